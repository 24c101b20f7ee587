"""The best of the last pass through the stock, in polynomial time. `reach` explains its words.

Any line first takes some cards off the waste that it starts with. From then on it *strands* cards:
it turns one that never leaves. Between any two of these events, it moves within a reach. So the
search finds sets of points in *waves*, the least loss first, and keeps each point only in the
first wave that gets to it. A line can stop at any point, and then loses its shape and its stock.

Kings are removed as they show. One stays only if a card that stays comes before it in the stock or
lies on it in the waste, or if the game ends with the removal that uncovers it.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import partial
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from game.rules.cards import KING, PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import Board, Cards, places
from game.solver.most.query import Query
from game.solver.most.reach import Reach
from game.solver.plans import Plan
from game.solver.tasks import Task


class Arrival(NamedTuple):
    """Points at which a wave is entered, and how play got to them from the wave before."""

    points: int
    before: "Wave | None"
    taken: Cards = ()  # The waste cards removed. With none, the top of the stock was stranded.


class Wave(NamedTuple):
    arrivals: list[Arrival]
    points: int
    waste: int  # What is left of the first waste. Not used once a card has been stranded on it.


class Stop(NamedTuple):
    left: int
    loss: int  # Of the waste and the stock.
    shapes: int
    wave: Wave


def reach_for_best(board: Board, stock: list[int], ends_early: bool) -> Reach:
    kings = sum(1 << slot for slot in range(PYRAMID_SIZE) if board.ranks[slot] == KING)
    over = sum(1 << shape for shape, slots in enumerate(board.shapes.slots) if not slots & ~kings)
    return Reach(board, stock, over if ends_early else 0)


class OnePass:
    def __init__(self, query: Query, reach: Reach) -> None:
        self._query, self._reach = query, reach
        self._board, self._losses, start = query.board, query.losses, query.start
        self._waste = start.pile & ((1 << start.cursor) - 1)
        self._whole_stock = start.pile ^ self._waste
        self._stock = list(places(self._whole_stock & ~self._board.pile_kings))[::-1]  # Top last.

    def run(self) -> Task[None]:
        query = self._query
        stops = yield from self._stops()
        by_loss: dict[int, int] = defaultdict(int)
        for shape, loss in enumerate(self._losses.of_shape[: 1 if query.must_win else None]):
            by_loss[loss] |= 1 << shape
        losses = sorted(by_loss)
        up_to = [0, *accumulate((by_loss[loss] for loss in losses), or_)]

        def within(stop: Stop, limit: int) -> int:
            return stop.shapes & up_to[bisect_right(losses, limit - stop.loss)]

        limits = range(query.enough, query.loss)
        first = bisect_left(limits, True, key=lambda limit: any(within(s, limit) for s in stops))
        if first == len(limits):
            return
        yield
        # The fewest turns, and then the fewest pyramid cards, make for a short line.
        stop = max((s for s in stops if within(s, limits[first])), key=lambda stop: stop.left)
        slots = self._board.shapes.slots
        shapes = map(self._board.without_kings, places(within(stop, limits[first])))
        shape = max(shapes, key=lambda shape: slots[shape].bit_count())
        query.plan = yield from self._reach.pausing(partial(self._plan, stop, shape))
        query.loss = stop.loss + self._losses.of_shape[shape]

    def _stops(self) -> Task[list[Stop]]:
        reach, stride, every = self._reach, self._reach.stride, self._board.shapes.every
        worths = [self._losses.worth[self._board.pile_ranks[place]] for place in self._stock]
        by_worth: dict[int, int] = defaultdict(int)  # The points where the next card is worth this.
        for left, worth in enumerate(worths, 1):
            by_worth[worth] |= (every << (left * stride)) & ~reach.over
        stock_losses = [self._losses.of_pile(self._unturned(n)) for n in range(len(worths) + 1)]

        stops: list[Stop] = []
        waiting: dict[int, list[Arrival]] = defaultdict(list)

        def go_on_from(wave: Wave, loss: int) -> None:
            for left, stock_loss in enumerate(stock_losses):
                if shapes := wave.points >> (left * stride) & every:
                    stops.append(Stop(left, loss + stock_loss, shapes, wave))
            for worth, points in by_worth.items():
                if stranding := wave.points & points:
                    waiting[loss + worth].append(Arrival(stranding >> stride, wave))

        for wave in (yield from self._digging_waves()):
            go_on_from(wave, self._losses.of_pile(wave.waste))
        seen = 0
        while waiting:
            loss = min(waiting)
            arrivals = waiting.pop(loss)
            found = yield from reach.pausing(partial(reach.of_all, _points_of(arrivals), seen))
            go_on_from(Wave(arrivals, found ^ seen, 0), loss)
            seen = found
            yield
        return stops

    def _digging_waves(self) -> Task[list[Wave]]:
        """A wave for each number of cards that can be taken off the first waste."""
        reach, start, kings = self._reach, self._query.start, self._board.pile_kings
        cards = [PYRAMID_SIZE + place for place in places(self._waste & ~kings)][::-1]
        first = 1 << (len(self._stock) * reach.stride + start.shape)
        waves: list[Wave] = []
        arrivals, waste = [Arrival(first, None)], self._waste
        for depth in range(len(cards) + 1):
            waste &= (1 << (waste & ~kings).bit_length()) - 1
            points = yield from reach.pausing(partial(reach.of_all, _points_of(arrivals)))
            waves.append(wave := Wave(arrivals, points, waste))
            if depth == len(cards):
                break
            card = cards[depth]
            waste ^= 1 << (card - PYRAMID_SIZE)
            taking = reach.taking(self._board.ranks[card], points)
            if not self._query.auto_kings and (ended := taking & reach.over):
                waves.append(Wave([Arrival(ended, wave, (card,))], ended, waste))
                taking ^= ended
            arrivals = [Arrival(taking, wave, (card,))]
            if depth == 1 and start.turned_pair:
                arrivals.append(Arrival(first, None, (card, cards[0])))
        return waves

    def _unturned(self, left: int) -> int:
        """The stock, with its kings, from the first of its last `left` other cards."""
        return self._whole_stock & (-1 << self._stock[left - 1]) if left else 0

    def _plan(self, stop: Stop, shape: int) -> Plan:
        """Walks back through the waves."""
        query, reach = self._query, self._reach
        point = stop.left * reach.stride + shape
        removals: list[Cards] = []
        wave: Wave | None = stop.wave
        waste = self._waste
        while wave:
            entered = self._entered_at(_points_of(wave.arrivals), point)
            arrival = next(arrival for arrival in wave.arrivals if arrival.points >> entered & 1)
            removals[:0] = self._path(entered, point)
            if arrival.taken or not arrival.before:
                waste &= wave.waste
            if not arrival.before:
                removals[:0] = [arrival.taken] if arrival.taken else []
            elif arrival.taken:
                point, cards = self._taken_from(arrival.before.points, arrival.taken[0], entered)
                removals.insert(0, cards)
            else:
                point = entered + reach.stride
            wave = arrival.before
        must_go = self._whole_stock ^ self._unturned(stop.left)
        if not query.auto_kings:
            must_go |= self._waste ^ waste
        must_go &= self._board.pile_kings
        return Plan(removals, {}, must_go=must_go, ends_game=query.ends_early and not shape)

    def _entered_at(self, points: int, goal: int) -> int:
        """One of `points` that has `goal` in its reach, or -1."""
        while points >> goal:  # Play only ever lowers a point's number.
            point = points.bit_length() - 1
            reach = self._reach.of(point)
            if reach >> goal & 1:
                return point
            points ^= points & reach
        return -1

    def _path(self, point: int, goal: int) -> list[Cards]:
        """The removals that lead to a point in reach."""
        reach, board = self._reach, self._board
        removals: list[Cards] = []
        while True:
            left, shape = divmod(point, reach.stride)
            level, shape = point - shape, board.without_kings(shape)
            if level + shape <= goal:
                return removals
            for after, _, slots in board.moves(shape).pairs:
                if reach.of(level + after) >> goal & 1:
                    removals.append(slots)
                    point = level + after
                    break
            else:
                card = PYRAMID_SIZE + self._stock[left - 1]
                turned = level + shape - reach.stride
                above = reach.of(turned)
                point = self._entered_at(reach.taking(board.ranks[card], above), goal)
                before, cards = self._taken_from(above, card, point)
                removals += [*self._path(turned, before), cards]

    def _taken_from(self, points: int, card: int, goal: int) -> tuple[int, Cards]:
        """One of `points` from which pairing this waste card leads to `goal`, and that pair."""
        board, stride = self._board, self._reach.stride
        left, shape = divmod(goal, stride)
        for slot, weight in enumerate(board.shapes.weight):
            if (
                board.ranks[slot] + board.ranks[card] == PAIR_TOTAL
                and board.shapes.with_free[slot] >> (shape + weight) & 1
                and points >> (goal + weight) & 1
            ):
                return goal + weight, (slot, card)
        return goal + stride, (card, PYRAMID_SIZE + self._stock[left])


def _points_of(arrivals: list[Arrival]) -> int:
    points = 0
    for arrival in arrivals:
        points |= arrival.points
    return points
