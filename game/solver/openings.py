"""What a pile card can open in the pyramid, for the search for shortest lines.

A pair inside the pyramid does not touch the pile, so a line that makes one may as well make it at
the first chance. Only such lines are searched. A ply takes one pyramid card with a pile card, and
then makes any of the pairs that this has newly allowed. A pair that is passed over is never made,
which raises the lower bound on the removals to come, and so drops many positions.
"""

from game.rules.cards import PAIR_TOTAL
from game.solver.board import Board, Cards

NO_WAY = 10**6
ROW = 25  # A bit for each cursor.
MOST_REMOVALS = 28
_FIRST_OF_ROWS = sum(1 << removals * ROW for removals in range(MOST_REMOVALS + 1))
_WHOLE_ROWS = _FIRST_OF_ROWS * (2**ROW - 1)
# Shifts that together copy each bit to all those below it, each with the bits that stay in a row.
_SMEARS = [(shift, _FIRST_OF_ROWS * (2 ** (ROW - shift) - 1)) for shift in (1, 2, 4, 8, 16)]

# What a ply can do in the pyramid. These are plain tuples, since the hot loop unpacks them:
# - the moves of its pairs, plus the fewest removals that follow them;
# - the moves of its pairs;
# - the shape that it leaves;
# - the fall in need;
# - how many layers it goes down;
# - the slot that goes with the pile card, and then each pair;
# - the table of `enough` moves for its pairs and all that follows them.
Sequel = tuple[int, int, int, int, int, tuple[Cards, ...], int]
# The fewest removals that clear the shape; the pile cards that it can take; for the rank of each
# the sequels, best first; the cards that start the fewest removals; the table of `enough` moves;
# and that table for after taking each card, with its bit at the card's place.
Opening = tuple[int, int, dict[int, list[Sequel]], int, int, int]


class Openings(dict[int, Opening]):
    """The opening of each shape, filled in on demand.

    `removal_cost` is 1, or 0 if every winning line makes the same number of removals.

    `paid_for` holds stock cards for which a move has been counted already. Taking one straight
    from the stock is then free, but that can only be done in the stock's order. A table of *enough*
    moves has the bit `moves * ROW + cursor` if so many other removals could clear the pyramid,
    with every partner to hand and the stock starting at that cursor.
    """

    def __init__(self, board: Board, removal_cost: int, paid_for: int) -> None:
        self._board, self._removal_cost = board, removal_cost
        self._paid_for = paid_for * _FIRST_OF_ROWS
        self._in_rows = [cards * _FIRST_OF_ROWS for cards in board.pile_of_rank]
        self[0] = 0, 0, {}, 0, _WHOLE_ROWS, 0

    def __missing__(self, shape: int) -> Opening:
        pairs, singles = self._board.moves(shape)
        passed_over = [slots for _, _, slots in pairs]
        fewest, wanted, quickest, enough, takes = NO_WAY, 0, 0, 0, 0
        by_rank: dict[int, list[Sequel]] = {}
        for after, partners, slot in singles:
            rank = PAIR_TOTAL - self._board.ranks[slot]
            sequels = self.sequels(after, (slot,), passed_over)
            afterwards = 0
            for sequel in sequels:
                afterwards |= sequel[6]
            enough |= afterwards
            takes |= afterwards >> 1 & self._in_rows[rank]
            if rank in by_rank:
                sequels += by_rank[rank]
            sequels.sort()
            by_rank[rank] = sequels
            wanted |= partners
            if sequels[0][0] < fewest:
                fewest, quickest = sequels[0][0], partners
            elif sequels[0][0] == fewest:
                quickest |= partners
        if free := takes & self._paid_for:
            for shift, staying in _SMEARS:
                free |= free >> shift & staying
        fewest, enough = (fewest + 1) * self._removal_cost, (enough << ROW | free) & _WHOLE_ROWS
        opening = self[shape] = fewest, wanted, by_rank, quickest, enough, takes
        return opening

    def sequels(self, shape: int, taken: Cards, passed_over: list[Cards]) -> list[Sequel]:
        """Every way to go on making pairs once the slot `taken` has gone, the first being none."""
        moves, cost, opening = self._board.moves, self._removal_cost, self[shape]
        found: list[Sequel] = [(opening[0], 0, shape, 0, 2, (taken,), opening[4])]
        for _, made, before, fall, down, removals, _ in found:
            for after, more, slots in moves(before).pairs:
                if slots not in passed_over and all(after != other[2] for other in found):
                    paid, (fewest, _, _, _, enough, _) = made + cost, self[after]
                    rest = fall + more, down + 2, (*removals, slots), enough << paid * ROW
                    found.append((paid + fewest, paid, after, *rest))
        return found

    def fewest_unpaid(self, shape: int, cursor: int) -> int:
        """The least that is enough."""
        return MOST_REMOVALS + 1 - (self[shape][4] >> cursor & _FIRST_OF_ROWS).bit_count()
