"""The search of Tut's Tomb.

The stock and the waste keep their order, so together they are one *run* of ranks, with a *cursor*
that counts the cards in the waste. Turning shows every third card from the cursor on, the last
card, and after a redeal every third card from the start. A ply takes one of these: turns are not
searched. A king is taken or left like any other card, as taking it shifts the cards behind it.

A depth-first search decides most positions in a moment. Most other losses are proven by a longer
`head` than that search can afford, and the rest is left to `sweep`.
"""

from collections.abc import Iterator
from contextlib import suppress

from game.rules import Position
from game.solver.games.head import Heads
from game.solver.games.prospects import WORK_PER_YIELD, Prospect, Prospects
from game.solver.games.runs import offset, reach
from game.solver.games.search import Plan, Ply, Search
from game.solver.games.sweep import Steps, swept
from game.solver.tasks import Allowance, GaveUp, Task

DEPTH_FIRST_PAUSES = 10
_WASTE = (0,)

Run = tuple[bytes, int]  # With its cursor.


def _key(state: Run) -> Run:
    """What a state shares with those that are just as good."""
    run, cursor = state
    return run, offset(len(run), cursor)


class TutSearch(Search[Run]):
    def __init__(self, prospects: Prospects) -> None:
        super().__init__(prospects)
        self._heads, self._long_heads = Heads(prospects, turns=2), Heads(prospects, turns=3)
        self._steps = Steps(prospects)
        self._failed: dict[Run, int] = {}  # By key, the set of shapes that lose.
        self._won: dict[tuple[Run, int], Plan] = {}  # By state and prospect.
        self._swept: dict[Run, list[int]] = {}  # By key, the indexes that a sweep's win took.

    def state_of(self, position: Position) -> Run:
        return bytes(card.rank for card in position.waste + position.stock), len(position.waste)

    def plies(self, state: Run, prospect: Prospect) -> Iterator[Ply[Run]]:
        run, cursor = state
        for at, moves in reach(len(run), cursor).items():
            if (after := prospect[run[at]]) is not None:
                yield (run[:at] + run[at + 1 :], at), after, (moves, _WASTE, run[at])

    def may_win(self, state: Run, prospect: Prospect) -> Task[bool]:
        return self._heads.may_win(*state, prospect)

    def plan(self, state: Run, prospect: Prospect) -> Task[Plan | None]:
        """Hints that follow these plans never turn for ever.

        The depth-first search starts with the soonest ply that wins. If it is too slow at any
        point in a pass with no removal, one sweep gives the plan for all the rest of that pass.
        """
        if len(self._failed) + len(self._won) > self.prospects.room // 2:
            for memory in (self._failed, self._won, self._swept):
                memory.clear()
        lost = self._failed.get(_key(state), 0)
        if lost | prospect.shapes == lost:
            return None
        known = self._swept.get(_key(state))
        if known and (plan := self._followed(state, prospect, known)):
            return plan
        with suppress(GaveUp):
            return (yield from Allowance(DEPTH_FIRST_PAUSES).spend(self._search(state, prospect)))
        run, cursor = state
        indexes = None
        if (yield from self._long_heads.may_win(run, cursor, prospect)):
            indexes = yield from swept(self._steps, run, offset(len(run), cursor), prospect)
        if indexes is None:
            self._failed[_key(state)] = lost | prospect.shapes
            return None
        return self._followed(state, prospect, indexes)

    def _followed(self, state: Run, prospect: Prospect, indexes: list[int]) -> Plan | None:
        """The plan that takes these cards, if it wins. It is then kept for the next questions."""
        plan, along = [], {}
        for done, at in enumerate(indexes):
            along[_key(state)] = indexes[done:]
            run, cursor = state
            if (after := prospect[run[at]]) is None:
                return None
            plan.append((reach(len(run), cursor)[at], _WASTE, run[at]))
            state, prospect = (run[:at] + run[at + 1 :], at), after
        if not self.is_won(state, prospect):
            return None
        self._swept |= along
        return tuple(plan)

    def _search(self, state: Run, prospect: Prospect) -> Task[Plan | None]:
        """Each ply removes a card, so this never meets a state that it is still working on."""
        if self.is_won(state, prospect):
            return ()
        if plan := self._won.get((state, prospect.number)):
            return plan
        self.prospects.work += 2
        if self.prospects.work > WORK_PER_YIELD:
            yield from self.prospects.pause()
        if not (yield from self.may_win(state, prospect)):
            return None
        for after, next_prospect, action in self.plies(state, prospect):
            lost = self._failed.get(key := _key(after), 0)
            tried = lost | next_prospect.shapes if lost else next_prospect.shapes
            if tried != lost:
                rest = yield from self._search(after, next_prospect)
                if rest is not None:
                    self._won[state, prospect.number] = plan = (action, *rest)
                    return plan
                self._failed[key] = tried
        return None
