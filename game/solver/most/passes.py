"""Depth-first search for the best, while a redeal is left.

It takes the plies of the search for a win, and at each position asks what stopping there would
give. Stopping gets every pile pair that can be made in hindsight or by turning on, and every pile
king, since a whole pass is still to come or has been made. Only a game that ends early gets less.

The first search looks only for the best of the unlimited game, which three passes nearly always
match. If there is no such line, a second search keeps beating the best line so far. Its limit only
gets stricter, so a position that has failed stays failed. With a limit on passes, `by_partners`
takes over if this is not soon done.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.layout import PYRAMID_SIZE
from game.solver.board import PASS, Cards, places
from game.solver.most.bounds import Bound, Endings, Way
from game.solver.most.by_partners import ByPartners
from game.solver.most.query import Query
from game.solver.plans import Plan
from game.solver.plies import PLIES_PER_YIELD, Failures, Plies, Ply
from game.solver.tasks import Allowance, GaveUp, Task

HEAD_START = 20  # Pauses of the depth-first search, before partners are chosen.


class _Stop(NamedTuple):
    """A way to end a line from some position."""

    loss: int
    pairs: dict[int, int]  # As in a `Plan`.
    staying: int  # The pile that is left.
    last: Cards  # The removal that ends the game, if one does.


class Passes:
    def __init__(self, query: Query, endings: Endings, room: int) -> None:
        self._query, self._endings, self._room = query, endings, room
        self._board, self._losses = query.board, query.losses
        self._plies = Plies(self._board, query.start, query.pass_limit)
        self._last_shapes = {ending.shape for ending in endings.winning if query.ends_early}

    def run(self) -> Task[None]:
        query = self._query
        self._stop_at([self._plies.root])
        bound = yield from self._first_bound()
        if bound and query.loss > bound.limit:
            search = self._depth_first(bound)
            if not query.pass_limit:
                yield from search
                return
            try:
                yield from Allowance(HEAD_START).spend(search)
            except GaveUp:
                yield from ByPartners(query, self._endings, query.pass_limit).run(bound.limit)

    def _depth_first(self, bound: Bound) -> Task[None]:
        yield from self._search(bound, bound.limit)
        next_best = bound.limit + self._losses.unit
        if self._query.loss > next_best:
            yield from self._search(self._bound(self._query.loss - 1), next_best)

    def _bound(self, limit: int) -> Bound:
        return Bound(self._query, self._endings, limit)

    def _first_bound(self) -> Task[Bound | None]:
        """The bound with the least loss that the unlimited game allows, or that is enough."""
        _, shape, pile, need, _, _ = self._plies.root
        low, high = self._query.enough, self._query.loss - 1
        limit, found = low, None
        while low <= high:  # Most often the first try holds. Otherwise this bisects.
            bound = self._bound(limit)
            if bound.way(shape, pile, need):
                found, high = bound, limit - 1
            else:
                low = limit + 1
            limit = (low + high) // 2
            yield
        return found

    def _search(self, bound: Bound, enough: int) -> Task[None]:
        """Looks for lines within the bound, and tightens it, until a loss is `enough`."""
        query, plies, end = self._query, self._plies, self._plies.end
        failed = Failures()
        path: list[Ply] = []
        ways: list[Way | None] = [None]
        branches = [iter([plies.root])]
        countdown = PLIES_PER_YIELD
        while True:
            for ply in branches[-1]:
                time, shape, pile, need, _, _ = ply
                if failed.get(pile << 11 | shape, end) <= time:
                    continue
                countdown -= 1
                if countdown < 0:
                    countdown = PLIES_PER_YIELD
                    failed.keep_within(self._room)
                    yield
                way = bound.way(shape, pile, need, ways[-1])
                if not way:
                    failed[pile << 11 | shape] = 0
                    continue
                path.append(ply)
                ways.append(way)
                self._stop_at(path)
                if query.loss <= bound.limit:
                    if query.loss <= enough:
                        return
                    bound, ways = self._bound(query.loss - 1), [None] * len(ways)
                branches.append(iter(plies.after(ply, bound.hopeful)))
                break
            else:
                if not path:
                    return
                time, shape, pile, _, _, _ = path.pop()
                failed[pile << 11 | shape] = time
                branches.pop()
                ways.pop()

    def _stop_at(self, path: list[Ply]) -> None:
        """Keeps the best way to stop at the end of `path`, if it beats the best so far."""
        time, shape, pile, _, _, _ = path[-1]
        for stop in self._stops(time, shape, pile, self._query.loss):
            if stop.loss < self._query.loss:
                self._keep(self._plies.plan(path), stop)

    def _stops(self, time: int, shape: int, pile: int, to_beat: int) -> Iterator[_Stop]:
        losses = self._losses
        if not (self._query.must_win and shape) and losses.least(shape) < to_beat:
            pairs, staying = self._plies.pair_off(pile)
            yield _Stop(losses.of_shape[shape] + losses.of_pile(staying), pairs, staying, ())
        if shape in self._last_shapes:
            for last, pairs, staying in self._last_removals(time, shape, pile):
                yield _Stop(losses.of_pile(staying), pairs, staying, last)

    def _keep(self, plan: Plan, stop: _Stop) -> None:
        query = self._query
        if stop.loss < query.loss:  # The other search may have got there first.
            plan.pile_pairs.update(stop.pairs)
            must_go = query.start.pile & ~stop.staying
            if stop.last:
                plan.removals.append(stop.last)
                must_go &= ~(1 << stop.last[-1] >> PYRAMID_SIZE)
            query.loss = stop.loss
            query.plan = plan._replace(must_go=must_go, ends_game=bool(stop.last))

    def _last_removals(
        self, time: int, shape: int, pile: int
    ) -> Iterator[tuple[Cards, dict[int, int], int]]:
        """Each removal that ends the game, the pile pairs made before it, and the pile it leaves.

        It loses nothing by waiting for the last pass. A partner from the pile then parts the pile
        in two. The cards before it pair off as they are turned. Of those after it, a first run may
        pair off to nothing, which uncovers the partner again, and must if the run is in the waste.
        The rest can only have paired in the pass before, and so have kings been removed. If the
        search started in that pass, the pairs and kings that its waste had buried were missed.
        """
        plies, start = self._plies, self._query.start
        pyramid_pairs, singles = self._board.moves(shape)
        for after, _, slots in pyramid_pairs:
            if not after:
                yield slots, *plies.pair_off(pile)
        is_last_pass = time >= plies.end - PASS
        waste = pile & ((1 << time % PASS) - 1) if is_last_pass else 0
        has_missed = plies.first_redeal == plies.end - PASS
        floor = plies.floor if has_missed else 0
        first_waste = start.pile & ((1 << start.cursor) - 1) if has_missed else 0
        for after, partners, slot in singles:
            for place in places(0 if after else partners & pile):
                before, staying = plies.pair_off(pile & ((1 << place) - 1))
                later = pile >> (place + 1) << (place + 1)
                for last in (place, *places(later)):
                    run = later & ((2 << last) - 1)
                    run_pairs, unpaired = plies.pair_off(run)
                    if unpaired or (later ^ run) & waste:
                        continue
                    rest_pairs, rest = plies.pair_off(later ^ run, floor)
                    if buried := rest & first_waste:
                        between = (1 << buried.bit_length()) - (buried & -buried)
                        rest |= between & first_waste & self._board.pile_kings
                    pairs = before | run_pairs | rest_pairs
                    yield (slot, PYRAMID_SIZE + place), pairs, staying | rest
