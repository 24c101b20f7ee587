"""The last pass through the stock, decided in polynomial time.

With no redeal to come, the waste is a plain stack, and what happens above a card does not depend
on what lies beneath it. So call a shape and a number of stock cards left a *point*, and remember
for each point its *reach*: the points that play can get to with the waste just as it was. A
position is won if its waste can be taken off, card by card, with any reach between the cards,
so as to end with nothing left.

For the goal of clearing only the pyramid, cards leave for nothing once the pyramid has gone.
A set of points is one integer: a set of shapes for each number of cards left.
"""

from game.rules.cards import KING, PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import Board, Cards, Start, places
from game.solver.lines import Plan
from game.solver.tasks import Task

POINTS_PER_YIELD = 100


class _Pause(Exception):
    """Unwinds the recursion. Every finished reach is kept, so trying again makes progress."""


class LastPass:
    """Serves every position whose stock is a tail of `stock`, a list of ranks with the top last."""

    def __init__(self, board: Board, stock: list[int], clear_all: bool) -> None:
        self.board, self.stock, self._clear_all = board, stock, clear_all
        shapes = board.shapes
        self._stride = stride = len(shapes.free_slots)
        levels = range(len(stock) + 1)
        self._cleared = 0 if clear_all else sum(1 << left * stride for left in levels)
        # By rank: the points where a partner is free in the pyramid, or on top of the stock.
        self._in_pyramid: list[list[tuple[int, int]]] = [[] for _ in range(KING)]
        self._on_stock = [0] * KING
        for slot, rank in enumerate(board.ranks[:PYRAMID_SIZE]):
            points = 0
            for _ in levels:
                points = points << stride | shapes.with_free[slot]
            self._in_pyramid[PAIR_TOTAL - rank].append((points, shapes.weight[slot]))
        for left, rank in enumerate(stock, 1):
            self._on_stock[PAIR_TOTAL - rank] |= shapes.every << left * stride
        self._reach: dict[int, int] = {}
        self._pause_at = 0

    def plan(self, start: Start) -> Task[Plan | None]:
        """A way to win, or None if there is none."""
        while True:
            self._pause_at = len(self._reach) + POINTS_PER_YIELD
            try:
                return self._plan(start)
            except _Pause:
                yield

    def _plan(self, start: Start) -> Plan | None:
        board, ranks = self.board, self.board.ranks
        pile = start.pile & ~board.pile_kings
        run = [PYRAMID_SIZE + place for place in places(pile)]
        turned = (pile & (1 << start.cursor) - 1).bit_count()
        shape, waste, stock = start.shape, run[:turned], run[turned:][::-1]
        removals: list[Cards] = []
        unfinished = shape or self._clear_all
        if unfinished and start.turned_pair and self._wins(shape, waste[:-2], len(stock)):
            removals.append((waste[-2], waste[-1]))
            del waste[-2:]
        elif not self._wins(shape, waste, len(stock)):
            return None

        # Each round keeps the win in hand: if no removal does, then turning must.
        while shape or (self._clear_all and (waste or stock)):
            pairs, singles = board.moves(shape)
            options = [(slots, after, waste, stock) for after, _, slots in pairs]
            for after, _, slot in singles:
                if waste and ranks[slot] + ranks[waste[-1]] == PAIR_TOTAL:
                    options.append(((slot, waste[-1]), after, waste[:-1], stock))
                if stock and ranks[slot] + ranks[stock[-1]] == PAIR_TOTAL:
                    options.append(((slot, stock[-1]), after, waste, stock[:-1]))
            if waste and stock and ranks[waste[-1]] + ranks[stock[-1]] == PAIR_TOTAL:
                options.append(((waste[-1], stock[-1]), shape, waste[:-1], stock[:-1]))
            for cards, after, waste_after, stock_after in options:
                if self._wins(after, waste_after, len(stock_after)):
                    removals.append(cards)
                    shape, waste, stock = after, waste_after, stock_after
                    break
            else:
                waste.append(stock.pop())
        return Plan(removals, {})

    def _wins(self, shape: int, waste: list[int], left: int) -> bool:
        points = self._reach_of_all(1 << left * self._stride + shape)
        for card in reversed(waste):
            if not points or points & self._cleared:
                break
            points = self._reach_of_all(self._taking(self.board.ranks[card], points))
        return bool(points & (self._cleared or 1))

    def _taking(self, rank: int, points: int) -> int:
        """Where `points` lead if a waste card of this rank is paired at once."""
        found = (points & self._on_stock[rank]) >> self._stride
        for with_partner, weight in self._in_pyramid[rank]:
            found |= (points & with_partner) >> weight
        return found | points & self._cleared

    def _reach_of_all(self, points: int, found: int = 0) -> int:
        # A reach holds the reach of each of its points, so those found already can be skipped.
        points ^= points & found
        while points:
            point = points.bit_length() - 1
            reach = self._reach.get(point) or self._reach_of(point)
            found |= reach
            points ^= points & reach
        return found

    def _reach_of(self, point: int) -> int:
        known = self._reach
        if len(known) >= self._pause_at:
            raise _Pause
        left, shape = divmod(point, self._stride)
        level = point - shape
        found = 1 << point
        if (settled := self.board.without_kings(shape)) != shape:
            found |= known.get(level + settled) or self._reach_of(level + settled)
        else:
            for after, _, _ in self.board.moves(shape).pairs:
                found |= known.get(level + after) or self._reach_of(level + after)
            if left:
                turned = known.get(point - self._stride) or self._reach_of(point - self._stride)
                found = self._reach_of_all(self._taking(self.stock[left - 1], turned), found)
        known[point] = found
        return found
