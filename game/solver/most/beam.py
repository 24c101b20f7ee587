"""Looks for a shorter line to a goal, keeping a few promising positions for each removal made.

It proves nothing, and may find nothing. To keep its plies few, it plays as if kings left by
themselves. The caller puts the taps back, and checks the line by the real rules.
"""

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from game.rules.cards import KING, PAIR_TOTAL
from game.rules.layout import COVERING_SLOTS, PYRAMID_SIZE, ROW_SLOTS
from game.rules.score import REMOVAL_POINTS, ROW_POINTS
from game.solver.board import NEED_OF_RANK, Cards, places
from game.solver.most.bounds import Bound, Way
from game.solver.most.neighbours import Neighbours
from game.solver.most.query import Query
from game.solver.most.walk import Table, Walk
from game.solver.plans import Plan
from game.solver.tasks import Task

_LEAST_WIDTH = 12
_EFFORT = 500  # Positions kept for each removal, times the moves to beat. Short lines get more.
_PILE_PAIR = 4  # A guess at the removals that bring two pile cards together.


class Node(NamedTuple):
    table: Table
    need: int
    way: Way | None
    before: "Node | None"
    cards: Cards  # What the ply from `before` removed.


def shorter_plan(query: Query, walk: Walk, bound: Bound, length: int) -> Task[Plan | None]:
    """A plan that loses no more than the bound's limit, in under `length` moves of `walk`."""
    board, losses = query.board, query.losses
    neighbours, distance = Neighbours(board), Distance(query, bound.limit)
    layer = [Node(walk.first, query.start.need, None, None, ())]
    found, width = None, max(_LEAST_WIDTH, _EFFORT // (length + 1))
    while layer:
        options = []
        for node in layer:
            for cards, need in _plies(query, neighbours, bound, node):
                table = walk.after(node.table, cards)
                if not table or table.moves >= length:
                    continue
                loss = losses.of_table(table)
                if loss <= bound.limit and not (query.must_win and table.shape):
                    found, length = Node(table, need, None, node, cards), table.moves
                elif table.shape or not query.ends_early:
                    to_go = distance.of(table, loss)
                    rating = table.moves + 1.5 * to_go + _cards_passed(walk.first, table)
                    options.append((rating, table, need, node, cards))
        options.sort(key=itemgetter(0))
        layer, seen = [], set()
        for _, table, need, node, cards in options:
            pile = table.waste | table.stock
            if (table.shape, pile) not in seen:
                seen.add((table.shape, pile))
                if way := bound.way(table.shape, pile & ~board.pile_kings, need, node.way):
                    layer.append(Node(table, need, way, node, cards))
                    if len(layer) == width:
                        break
        yield
    return _plan(query, walk.first, found) if found else None


def _cards_passed(first: Table, table: Table) -> int:
    """How much of the stock has been used up, which later removals will pay for in turns."""
    pile = table.waste | table.stock
    return (first.redeals - table.redeals) * pile.bit_count() + table.waste.bit_count()


def _plies(
    query: Query, neighbours: Neighbours, bound: Bound, node: Node
) -> Iterator[tuple[Cards, int]]:
    """Each removal that may keep the goal in reach, and the need that it leaves."""
    board, hopeful, need = query.board, bound.hopeful, node.need
    shape, waste, stock, _, _ = node.table
    pile, kings = waste | stock, board.pile_kings
    pairs, singles = board.moves(shape)
    for after, fall, slots in pairs:
        if not after or hopeful[need - fall] >> after & 1:
            yield slots, need - fall
    for after, partners, slot in singles:
        if not after or hopeful[need] >> after & 1:
            for place in places(partners & pile):
                yield (slot, PYRAMID_SIZE + place), need
    for later in places(neighbours[pile]):
        rise = NEED_OF_RANK[board.pile_ranks[later]]
        if hopeful[need + rise] >> shape & 1:
            earlier = (pile & ~kings & ((1 << later) - 1)).bit_length() - 1
            yield (PYRAMID_SIZE + earlier, PYRAMID_SIZE + later), need + rise
    if query.losses.worth[KING] and pile & kings:
        yield (PYRAMID_SIZE + next(places(stock & kings or waste & kings)),), need


def _plan(query: Query, first: Table, last: Node) -> Plan:
    removals: list[Cards] = []
    node = last
    while node.before:
        if len(node.cards) == 2:
            removals.append(node.cards)
        node = node.before
    kings = query.board.pile_kings if query.losses.worth[KING] else 0
    gone = query.start.pile & ~(last.table.waste | last.table.stock)
    ends_game = query.ends_early and not last.table.shape
    return Plan(removals[::-1], {}, must_go=gone & kings, ends_game=ends_game)


class Distance:
    """A guess at the removals that are still needed to bring the loss within `limit`."""

    def __init__(self, query: Query, limit: int) -> None:
        self._board, self._must_win = query.board, query.must_win
        self._target, self._limit = query.losses.target, limit
        self._known: dict[tuple[int, int], float] = {}
        self._over = [1 << slot for slot in range(PYRAMID_SIZE)]  # Each slot, and all that hide it.
        for slot in reversed(range(PYRAMID_SIZE)):
            for cover in COVERING_SLOTS[slot]:
                self._over[slot] |= self._over[cover]

    def of(self, table: Table, loss: int) -> float:
        distance = self._known.get((table.shape, loss))
        if distance is None:
            slots, missing = self._board.shapes.slots[table.shape], loss - self._limit
            if self._must_win:
                distance = slots.bit_count() + max(missing, 0)
            elif self._target.kind == "cards":
                distance = missing / 2
            elif self._target.kind == "score":
                distance = self._for_score(slots, missing)
            else:
                distance = self._for_rank(slots, missing)
            self._known[table.shape, loss] = distance
        return distance

    def _for_score(self, slots: int, missing: int) -> float:
        """The nearest of the ways to get there, each of which clears one more row."""
        distance = missing / REMOVAL_POINTS
        for row, points in zip(reversed(ROW_SLOTS), reversed(ROW_POINTS), strict=True):
            if cards := (slots >> row.start).bit_count():
                missing -= points
                distance = min(distance, max(cards, missing / REMOVAL_POINTS))
        return distance

    def _for_rank(self, slots: int, missing: int) -> float:
        """Uncovering the nearest cards of the rank or its partner, and pairs in the pile."""
        ranks = (self._target.rank, PAIR_TOTAL - self._target.rank)
        hidden = [self._over[s] & slots for s in places(slots) if self._board.ranks[s] in ranks]
        hidden.sort(key=int.bit_count)
        distance, cards = missing * _PILE_PAIR, 0
        for count, over in enumerate(hidden[:missing], 1):
            cards |= over
            distance = min(distance, cards.bit_count() + (missing - count) * _PILE_PAIR)
        return distance
