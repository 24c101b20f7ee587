"""Depth-first search for any win, while a redeal is left.

`plies` argues why its plies miss nothing. Positions that are lost even with no limit on passes
are dropped: see `relaxed`.
"""

from game.rules import Settings
from game.solver.board import PASS, Board, Start
from game.solver.plans import Plan
from game.solver.plies import PLIES_PER_YIELD, Failures, Plies, Ply
from game.solver.relaxed import Relaxed
from game.solver.tasks import Task


class Search:
    """Searches positions of one deck and one set of rules, and remembers what failed."""

    def __init__(self, board: Board, relaxed: Relaxed, settings: Settings, room: int) -> None:
        self._board, self._relaxed, self._room = board, relaxed, room
        self._pass_limit = settings.pass_limit
        # A failure holds only for starts that have missed the same pairs, so they are kept apart.
        self._failed: dict[int, Failures] = {}

    def plan(self, start: Start) -> Task[Plan | None]:
        """A way to win, or None if there is none."""
        if sum(map(len, self._failed.values())) > self._room // 2:
            self._failed = {}
        room = self._room - sum(map(len, self._failed.values()))
        plies = Plies(self._board, start, self._pass_limit)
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
                time, shape, pile, _, _, _ = path.pop()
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
