"""What a pile card can open in the pyramid, for the search for shortest lines.

A pair inside the pyramid does not touch the pile, so a line that makes one may as well make it at
the first chance. Only such lines are searched. A ply takes one pyramid card with a pile card, and
then makes any of the pairs that this has newly allowed. A pair that is passed over is never made,
which raises the lower bound on the removals to come, and so drops many positions. A card that then
has no pair left must go with a pile card, so the rest of the shape must meet the need without it.

The bound is a table of *enough* removals. It has the bit `removals * ROW + column` if so many
could clear the pyramid, with every partner to hand. The column is the number of places that the
stock has left. Some stock cards are *paid for*: a move has been counted for them already. Taking
one straight from the stock then counts as no removal, but that can only be done in their order.
"""

from collections.abc import Container
from itertools import combinations

from game.rules.cards import KING, PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import NEED_OF_RANK, Board, Cards, places

PLACES = 24
ROW = PLACES + 2  # A bit for each column, and one to borrow from.
MOST_REMOVALS = 28
FIRST_COLUMN = sum(1 << (removals * ROW) for removals in range(MOST_REMOVALS + 1))
_LENDERS = FIRST_COLUMN << (ROW - 1)
_WHOLE_TABLE = _LENDERS - FIRST_COLUMN

# What a ply can do in the pyramid. These are plain tuples, since the hot loop unpacks them:
# - the table of enough removals for its pairs and all that follows them;
# - the moves of its pairs;
# - the shape that it leaves;
# - the part of that shape which can still make pairs;
# - the fall in need;
# - how many layers it goes down;
# - the slot that goes with the pile card, and then each pair.
Sequel = tuple[int, int, int, int, int, int, tuple[Cards, ...]]
# The fewest removals that clear the shape, the pile cards that it can take, and the sequels for
# the rank of each.
Opening = tuple[int, int, dict[int, list[Sequel]]]


def fewest_in(enough: int, column: int) -> int:
    return MOST_REMOVALS + 1 - ((enough >> column) & FIRST_COLUMN).bit_count()


class Openings(dict[int, Opening]):
    """The opening of each shape within `first`, filled in on demand.

    `removal_cost` is 1, or 0 if every winning line makes the same number of removals.
    """

    def __init__(self, board: Board, first: int, removal_cost: int, paid_for: int) -> None:
        self._board, self._removal_cost, self._shift = board, removal_cost, removal_cost * ROW
        ranks = board.ranks[:PYRAMID_SIZE]
        self._partners = [board.pile_of_rank[PAIR_TOTAL - rank] for rank in ranks]
        # For each shape: its table, its pairs with the shape that each leaves, and what is left of
        # it once its free kings have gone.
        self.enough = [_WHOLE_TABLE] * (first + 1)
        self._pairs: list[dict[Cards, int]] = [{}] * (first + 1)
        self._settled = list(range(first + 1))
        self._pairables: dict[int, int] = {}
        self._mates = [0] * PYRAMID_SIZE  # For each slot, those with which it could ever pair.
        for upper, lower in combinations(range(PYRAMID_SIZE), 2):
            is_pair = ranks[upper] + ranks[lower] == PAIR_TOTAL
            if is_pair and board.shapes.with_pair(upper, lower, board.overlap):
                self._mates[upper] |= 1 << lower
                self._mates[lower] |= 1 << upper
        self._fill_tables(first, paid_for)

    def _fill_tables(self, first: int, paid_for: int) -> None:
        """Works up from the empty pyramid. Few of these shapes will need their whole opening."""
        board, enough, pairs, settled = self._board, self.enough, self._pairs, self._settled
        shapes, overlap, shift = board.shapes, board.overlap, self._shift
        free, weight, kings = shapes.free, shapes.weight, board.slots_of_rank[KING]
        outside = ~shapes.slots[first]
        mates = [others & ((1 << slot) - 1) for slot, others in enumerate(self._mates)]  # Earlier.
        # For each slot, the columns in which a partner that is paid for has just been taken.
        columns = [
            FIRST_COLUMN * sum(1 << (PLACES - 1 - place) for place in places(cards & paid_for))
            for cards in self._partners
        ]
        for shape in range(1, first + 1):
            if king := free[shape] & kings:
                settled[shape] = settled[shape - weight[king.bit_length() - 1]]
            elif not shapes.slots[shape] & outside:
                slots = shapes.free_slots[shape]
                own: dict[Cards, int] = {}
                for slot in slots:
                    if others := free[shape - weight[slot] if overlap else shape] & mates[slot]:
                        for other in places(others):
                            own[slot, other] = settled[shape - weight[slot] - weight[other]]
                by_any = by_paid = 0
                for slot in slots:
                    if self._partners[slot]:
                        rest = settled[shape - weight[slot]]
                        table = self._with_pairs(rest, own) if pairs[rest] else enough[rest]
                        by_any |= table
                        by_paid |= table & columns[slot]
                # Subtracting sets every column above the lowest, in each row that has one.
                by_paid <<= 1
                enough[shape] = ((by_any << shift) | by_paid | (_LENDERS - by_paid)) & _WHOLE_TABLE
                pairs[shape] = own

    def _with_pairs(self, shape: int, passed_over: Container[Cards]) -> int:
        table, pairs = self.enough[shape], self._pairs[shape]
        for slots in pairs:
            if slots not in passed_over:
                table |= self._with_pairs(pairs[slots], passed_over) << self._shift
        return table

    def __missing__(self, shape: int) -> Opening:
        board, wanted = self._board, 0
        by_rank: dict[int, list[Sequel]] = {}
        for slot in board.shapes.free_slots[shape]:
            if partners := self._partners[slot]:
                after = self._settled[shape - board.shapes.weight[slot]]
                sequels = self.sequels(after, (slot,), self._pairs[shape])
                by_rank.setdefault(PAIR_TOTAL - board.ranks[slot], []).extend(sequels)
                wanted |= partners
        opening = self[shape] = fewest_in(self.enough[shape], 0), wanted, by_rank
        return opening

    def sequels(self, shape: int, taken: Cards, passed_over: Container[Cards]) -> list[Sequel]:
        """Every way to go on making pairs once the slot `taken` has gone, the first being none."""
        found: list[Sequel] = [
            (self.enough[shape], 0, shape, self._pairable(shape), 0, 2, (taken,))
        ]
        for _, made, before, _, fall, down, removals in found:
            for slots, after in self._pairs[before].items():
                if slots not in passed_over and all(after != other[2] for other in found):
                    paid, pairable = made + self._removal_cost, self._pairable(after)
                    enough = (self.enough[after] << (paid * ROW)) & _WHOLE_TABLE
                    further = fall + NEED_OF_RANK[self._board.ranks[slots[0]]]
                    rest = further, down + 2, (*removals, slots)
                    found.append((enough, paid, after, pairable, *rest))
        return found

    def _pairable(self, shape: int) -> int:
        """The shape without the free cards whose only pairs have been passed over."""
        if not (pairs := self._pairs[shape]):
            return shape
        if shape in self._pairables:
            return self._pairables[shape]
        shapes = self._board.shapes
        free, lonely = shapes.free[shape], set()
        for slots in pairs:
            covered = shapes.slots[shape] & ~(free | 1 << slots[1])
            for slot in slots:
                if (free >> slot) & 1 and not self._mates[slot] & covered:
                    lonely.add(slot)
        self._pairables[shape] = shape - sum(shapes.weight[slot] for slot in lonely)
        return self._pairables[shape]

    def pile_pair(self, shape: int, rank: int) -> list[Sequel]:
        """The one sequel of a pair inside the pile."""
        return [
            (self.enough[shape], 0, shape, self._pairable(shape), -NEED_OF_RANK[rank], 2, ((),))
        ]
