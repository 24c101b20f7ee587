"""The 1,430 shapes that a pyramid can take, numbered so that sets of them are cheap.

A shape is the heights of its seven columns, which never rise from left to right. Numbering the
shapes in dictionary order gives each slot a fixed weight, and a shape's number is the sum of the
weights of its cards. So a set of shapes is one 1,430-bit integer, and putting a card back on
every shape of a set is one shift.
"""

from collections.abc import Sequence
from functools import cache

from game.rules.layout import COLUMN_OF, COVERING_SLOTS, PYRAMID_SIZE, ROW_OF, ROW_SLOTS, ROWS


def _hidden() -> list[int]:
    hidden = [0] * PYRAMID_SIZE
    for slot, covers in enumerate(COVERING_SLOTS):
        for cover in covers:
            hidden[cover] |= hidden[slot] | 1 << slot
    return hidden


HIDDEN = _hidden()  # For each slot, a bit for each slot that cannot be free until it has gone.


class Shapes:
    def __init__(self) -> None:
        # Column by column from the right: every way to fill those columns, by first height.
        fillings: list[list[tuple[int, ...]]] = [[()]]
        self.weight = [0] * PYRAMID_SIZE
        for column in reversed(range(ROWS)):
            slots = [ROW_SLOTS[row][column] for row in range(column, ROWS)]
            fillings = [
                [
                    # A column's last card is free unless the next column is as high.
                    (slots[height - 1], *free) if next_height < height else free
                    for next_height, group in enumerate(fillings[: height + 1])
                    for free in group
                ]
                for height in range(len(slots) + 1)
            ]
            for slot in slots:
                self.weight[slot] = len(fillings[ROW_OF[slot] - COLUMN_OF[slot]])

        self.free_slots = [free for group in fillings for free in group]
        self.every = (1 << len(self.free_slots)) - 1
        self.with_free = [0] * PYRAMID_SIZE
        self.free = [0] * len(self.free_slots)  # A bit for each free slot.
        for shape, free in enumerate(self.free_slots):
            for slot in free:
                self.with_free[slot] |= 1 << shape
                self.free[shape] |= 1 << slot
        self._growth = list(zip(self.weight, self.with_free, strict=True))
        self.slots = self.sums([1 << slot for slot in range(PYRAMID_SIZE)])  # A bit for each.

    def sums(self, values: Sequence[int]) -> list[int]:
        """For each shape, the sum of the values of its slots."""
        sums, weight = [0], self.weight
        for free in self.free_slots[1:]:
            sums.append(sums[-weight[free[0]]] + values[free[0]])
        return sums

    def with_pair(self, upper: int, lower: int, overlap: bool) -> int:
        """The set of shapes from which these two slots can leave together."""
        if overlap and lower in COVERING_SLOTS[upper]:
            return self.with_free[lower] & self.with_free[upper] << self.weight[lower]
        return self.with_free[lower] & self.with_free[upper]

    def grown(self, shapes: int) -> int:
        """The set of shapes that hold one of `shapes`."""
        for weight, with_free in self._growth:
            shapes |= shapes << weight & with_free
        return shapes

    def shrunk(self, shapes: int) -> int:
        """The set of shapes that one of `shapes` holds."""
        for weight, with_free in reversed(self._growth):
            shapes |= (shapes & with_free) >> weight
        return shapes


@cache
def all_shapes() -> Shapes:
    return Shapes()
