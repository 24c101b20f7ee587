"""A pyramid as the searches that work back from a win see it, putting its cards back.

Near the apex only one or two cards can be put back, so these searches branch little. Here a shape
is a set of *slots*, a bit for each card that is not a king: a king goes as soon as it is free.

The *balance* of some cards is, for each kind of pair, the low ranks less the high ranks. A pair
has none. So the balance of a run of pile cards settles that of the pyramid cards that leave while
the run is cleared, and few shapes have any one balance.
"""

from functools import cached_property, lru_cache
from typing import NamedTuple

from game.rules.cards import KING, PAIR_TOTAL
from game.rules.layout import COVERING_SLOTS, PYRAMID_SIZE
from game.solver.board import KINDS, NEED_OF_RANK, Board, Cards, places
from game.solver.shapes import HIDDEN, all_shapes

BALANCE_OF_RANK = tuple(need if rank in KINDS else -need for rank, need in enumerate(NEED_OF_RANK))


class Returns(NamedTuple):
    """The removals that can have led to a shape. Each starts with the shape before it."""

    singles: list[tuple[int, int, int]]  # Then the rank of the pile card, and the slot.
    pairs: list[tuple[int, int, Cards]]  # Then the fall in need, and the two slots.


class Rebuilding(dict[int, Returns]):
    """Maps slots to their `Returns`, filled in on demand."""

    def __init__(self, ranks: tuple[int, ...], overlap: bool) -> None:
        self._ranks, self._overlap = ranks, overlap
        self._all = sum(1 << slot for slot, rank in enumerate(ranks) if rank != KING)
        shapes = all_shapes()
        self.slots = [slots & self._all for slots in shapes.slots]  # By the shape's number.
        balances = shapes.sums([BALANCE_OF_RANK[rank] for rank in ranks])
        self.balance = dict(zip(self.slots, balances, strict=True))
        self.with_balance: dict[int, list[int]] = {}
        for slots, balance in self.balance.items():
            self.with_balance.setdefault(balance, []).append(slots)
        self._hidden = [slots & self._all for slots in HIDDEN]

    @cached_property
    def number(self) -> dict[int, int]:
        """Of the shapes that differ only in kings, the lowest number has the fewest."""
        return {slots: shape for shape, slots in reversed(list(enumerate(self.slots)))}

    def __missing__(self, slots: int) -> Returns:
        ranks, hidden, gone = self._ranks, self._hidden, ~slots
        fitting = [slot for slot in places(self._all & gone) if not hidden[slot] & gone]
        found = self[slots] = Returns([], [])
        for slot in fitting:
            before, wanted = slots | 1 << slot, PAIR_TOTAL - ranks[slot]
            found.singles.append((before, wanted, slot))
            others = [other for other in fitting if other > slot]
            if self._overlap:
                others += [cover for cover in COVERING_SLOTS[slot] if not hidden[cover] & ~before]
            for other in others:
                if ranks[other] == wanted:
                    found.pairs.append((before | 1 << other, NEED_OF_RANK[wanted], (other, slot)))
        return found


def rebuilding(board: Board) -> Rebuilding:
    return _kept(tuple(board.ranks[:PYRAMID_SIZE]), board.overlap)


# The coach tries hundreds of stocks with one pyramid.
_kept = lru_cache(maxsize=2)(Rebuilding)
