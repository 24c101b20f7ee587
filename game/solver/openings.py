"""What a pile card can open in the pyramid, for the search for shortest lines.

A pair inside the pyramid does not touch the pile, so a line that makes one may as well make it at
the first chance. Only such lines are searched. A ply takes one pyramid card with a pile card, and
then makes any of the pairs that this has newly allowed. A pair that is passed over is never made,
which raises the lower bound on the removals to come, and so drops many positions.
"""

from game.rules.cards import PAIR_TOTAL
from game.solver.board import Board, Cards

NO_WAY = 10**6

# What a ply can do in the pyramid. These are plain tuples, since the hot loop unpacks them:
# - the moves of its pairs, plus the fewest removals that follow them;
# - the moves of its pairs;
# - the shape that it leaves;
# - the fall in need;
# - how many layers it goes down;
# - the slot that goes with the pile card, and then each pair.
Sequel = tuple[int, int, int, int, int, tuple[Cards, ...]]
# The fewest removals that clear the shape, the pile cards that it can take, and for the rank of
# each of them the sequels, best first.
Opening = tuple[int, int, dict[int, tuple[Sequel, ...]]]


class Openings(dict[int, Opening]):
    """The opening of each shape, filled in on demand.

    `removal_cost` is 1, or 0 if every winning line makes the same number of removals.
    """

    def __init__(self, board: Board, removal_cost: int) -> None:
        self._board, self._removal_cost = board, removal_cost
        self[0] = 0, 0, {}
        self.quickest: dict[int, int] = {}  # The pile cards that start the fewest removals.

    def __missing__(self, shape: int) -> Opening:
        pairs, singles = self._board.moves(shape)
        passed_over = [slots for _, _, slots in pairs]
        fewest, wanted, quickest = NO_WAY, 0, 0
        by_rank: dict[int, tuple[Sequel, ...]] = {}
        for after, partners, slot in singles:
            rank = PAIR_TOTAL - self._board.ranks[slot]
            sequels = self.sequels(after, (slot,), passed_over)
            sequels += by_rank.get(rank, ())
            sequels.sort()
            by_rank[rank] = tuple(sequels)
            wanted |= partners
            if sequels[0][0] < fewest:
                fewest, quickest = sequels[0][0], partners
            elif sequels[0][0] == fewest:
                quickest |= partners
        self.quickest[shape] = quickest
        opening = self[shape] = (fewest + 1) * self._removal_cost, wanted, by_rank
        return opening

    def sequels(self, shape: int, taken: Cards, passed_over: list[Cards]) -> list[Sequel]:
        """Every way to go on making pairs once the slot `taken` has gone, the first being none."""
        moves, cost = self._board.moves, self._removal_cost
        found: list[Sequel] = [(self[shape][0], 0, shape, 0, 2, (taken,))]
        for _, made, before, fall, down, removals in found:
            for after, more, slots in moves(before).pairs:
                if slots not in passed_over and all(after != other[2] for other in found):
                    to_go = made + cost + self[after][0]
                    found.append(
                        (to_go, made + cost, after, fall + more, down + 2, (*removals, slots))
                    )
        return found
