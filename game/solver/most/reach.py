"""Where play can get to in the last pass through the stock, found in polynomial time.

With no redeal to come, the waste is a plain stack, and what happens above a card does not depend
on what lies beneath it. So call a shape and a number of stock cards left a *point*, and remember
for each point its *reach*: the points that play can get to with the waste just as it was.

A set of points is one integer: a set of shapes for each number of cards left. Kings are left out.
There are at most 1,430 shapes and 25 numbers, which bounds both the time and the memory.
"""

from collections.abc import Callable
from typing import TypeVar

from game.rules.cards import KING, PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import Board
from game.solver.tasks import Pause, Task

POINTS_PER_YIELD = 100
T = TypeVar("T")


class Reach:
    """Serves every position whose stock is a tail of `stock`, a list of ranks with the top last.

    Play stops at the set of shapes `over`.
    """

    def __init__(self, board: Board, stock: list[int], over: int) -> None:
        self.board, self.stock = board, stock
        shapes = board.shapes
        self.stride = stride = len(shapes.free_slots)
        self.over = self.at_every_level(over)
        # By rank: the points where a partner is free in the pyramid, or on top of the stock.
        self._in_pyramid: list[list[tuple[int, int]]] = [[] for _ in range(KING)]
        self._on_stock = [0] * KING
        for slot, rank in enumerate(board.ranks[:PYRAMID_SIZE]):
            points = self.at_every_level(shapes.with_free[slot])
            self._in_pyramid[PAIR_TOTAL - rank].append((points, shapes.weight[slot]))
        for left, rank in enumerate(stock, 1):
            self._on_stock[PAIR_TOTAL - rank] |= (shapes.every ^ over) << (left * stride)
        self._known: dict[int, int] = {}
        self._pause_at = 0

    def serves(self, stock: list[int]) -> bool:
        return self.stock[: len(stock)] == stock

    def at_every_level(self, shapes: int) -> int:
        """The points that have one of these shapes, with any number of cards left."""
        points = shapes
        for _ in self.stock:
            points = points << self.stride | shapes
        return points

    def pausing(self, work: Callable[[], T]) -> Task[T]:
        """Runs `work`, which asks for reaches, again and again until it gets to its end."""
        while True:
            self._pause_at = len(self._known) + POINTS_PER_YIELD
            try:
                return work()
            except Pause:
                yield

    def taking(self, rank: int, points: int) -> int:
        """Where `points` lead if a waste card of this rank is paired at once."""
        found = (points & self._on_stock[rank]) >> self.stride
        for with_partner, weight in self._in_pyramid[rank]:
            found |= (points & with_partner) >> weight
        return found

    def of_all(self, points: int, found: int = 0) -> int:
        """The reach of a set of points, added to `found`, which must be a reach itself."""
        # A reach holds the reach of each of its points, so those found already can be skipped.
        points ^= points & found
        while points:
            point = points.bit_length() - 1
            reach = self._known.get(point) or self._find(point)
            found |= reach
            points ^= points & reach
        return found

    def of(self, point: int) -> int:
        return self._known.get(point) or self._find(point)

    def _find(self, point: int) -> int:
        known = self._known
        if len(known) >= self._pause_at:
            raise Pause
        left, shape = divmod(point, self.stride)
        level = point - shape
        found = 1 << point
        if (settled := self.board.without_kings(shape)) != shape:
            found |= known.get(level + settled) or self._find(level + settled)
        else:
            for after, _, _ in self.board.moves(shape).pairs:
                found |= known.get(level + after) or self._find(level + after)
            if left:
                turned = known.get(point - self.stride) or self._find(point - self.stride)
                found = self.of_all(self.taking(self.stock[left - 1], turned), found)
        known[point] = found
        return found
