"""Depth-first search for any win, while a redeal is left.

`plies` argues why its plies miss nothing. Positions that are lost even with no limit on passes
are dropped: see `relaxed`. The last pass is left to `last_pass`, which is asked about each position
that has no other way on. It loses nothing by the pile pairs that were left to hindsight, since it
can make them as it turns them. If the search takes long, a `census` is taken beside it, which then
answers for the rest of the game too.
"""

from game.rules import Settings
from game.solver.board import PASS, Board, Start
from game.solver.census import Census, with_census
from game.solver.last_pass import LastPass
from game.solver.plans import Plan
from game.solver.plies import PLIES_PER_YIELD, Failures, Plies, Ply
from game.solver.relaxed import Relaxed
from game.solver.tasks import Task


class Search:
    """Searches positions of one deck and one set of rules, and remembers what failed."""

    def __init__(
        self, board: Board, relaxed: Relaxed, last_pass: LastPass, settings: Settings, room: int
    ) -> None:
        self._board, self._relaxed, self._room = board, relaxed, room
        self._last_pass = last_pass
        self._pass_limit = settings.pass_limit
        # A failure holds only for starts that have missed the same pairs, so they are kept apart.
        self._failed: dict[int, Failures] = {}
        self._census: Census | None = None

    def plan(self, start: Start) -> Task[Plan | None]:
        """A way to win, or None if there is none."""
        if census := self.known_census(start):
            return _plan_by(census, start)
        if not self._pass_limit:
            return (yield from self._depth_first(start))
        by_census = self._by_census(start)
        return (yield from with_census(self._depth_first(start), by_census))

    def _by_census(self, start: Start) -> Task[Plan | None]:
        return _plan_by((yield from self.take_census(start)), start)

    def known_census(self, start: Start) -> Census | None:
        return self._census if self._census and self._census.covers(start) else None

    def take_census(self, start: Start) -> Task[Census]:
        """One that is aimed at the wins. It needs a limit on passes, and may raise GaveUp."""
        assert self._pass_limit
        self._census = None  # There is room for only one.
        census = Census(self._board, start, self._pass_limit, self._relaxed.clearable)
        yield from census.take()
        clear_all = self._relaxed.leftovers is not None
        wins = [group for group in census.groups if not (group[0] or (clear_all and group[2]))]
        yield from census.aim_at_groups(wins)
        self._census = census
        return census

    def _depth_first(self, start: Start) -> Task[Plan | None]:
        if sum(map(len, self._failed.values())) > self._room // 2:
            self._failed = {}
        room = self._room - sum(map(len, self._failed.values()))
        plies = Plies(self._board, start, self._pass_limit and self._pass_limit - 1)
        floor_time = start.redeals * PASS + plies.floor if plies.floor else 0
        failed = self._failed.setdefault(floor_time, Failures())
        room += len(failed)
        clearable, leftovers, end = self._relaxed.clearable, self._relaxed.leftovers, plies.end

        path: list[Ply] = []
        branches = [iter([plies.root])]
        chosen = [(-1, 0)]  # At each depth, a need and left-over cards that suit it.
        countdown = PLIES_PER_YIELD
        while True:
            for ply in branches[-1]:
                time, shape, pile, need, _, _ = ply
                if failed.get(pile << 11 | shape, end) <= time:
                    continue
                if leftovers:
                    choice = chosen[-1]
                    if choice[0] != need or choice[1] & ~pile:
                        cards = leftovers.choose(pile, need)
                        if cards is None:
                            failed[pile << 11 | shape] = 0
                            continue
                        choice = need, cards
                    chosen.append(choice)
                path.append(ply)
                if not shape and (plan := self._finish(plies, path)):
                    return plan
                branches.append(iter(plies.after(ply, clearable)))
                break
            else:
                if not path:
                    return None
                time, shape, pile, need, _, _ = path[-1]
                if self._pass_limit and pile << 11 | shape not in failed:
                    countdown -= 1  # It takes as long as the plies did.
                    redealt = Start(shape, pile, 0, self._pass_limit - 1, need, turned_pair=False)
                    if rest := (yield from self._last_pass.plan(redealt)):
                        plan = plies.plan(path)
                        plan.removals.extend(rest.removals)
                        return plan
                path.pop()
                failed[pile << 11 | shape] = time
                branches.pop()
                if leftovers:
                    chosen.pop()
                countdown -= 1
                if countdown <= 0:
                    countdown = PLIES_PER_YIELD
                    failed.keep_within(room)
                    yield

    def _finish(self, plies: Plies, path: list[Ply]) -> Plan | None:
        """The plan for a path that clears the pyramid, unless cards that must go are stranded."""
        pairs: dict[int, int] = {}
        if self._relaxed.leftovers:
            time, _, pile, _, _, _ = path[-1]
            pairs, stranded = plies.pair_off(pile, plies.floor_at(time))
            if stranded:  # The pairs that the start had missed can be made after a redeal.
                pairs, stranded = plies.pair_off(pile)
            if stranded:
                return None
        plan = plies.plan(path)
        plan.pile_pairs.update(pairs)
        return plan


def _plan_by(census: Census, start: Start) -> Plan | None:
    removals = census.route(start)
    return None if removals is None else Plan(removals, {})
