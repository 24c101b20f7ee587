"""The searches of the latest game, kept so that the next question about it is quicker."""

from functools import cached_property

from game.rules import Position
from game.solver.most.finder import BestFinder
from game.solver.plies import ROOM
from game.solver.tasks import Task
from game.solver.verdicts import BOUNDED_WIDTHS, Verdict, Widths, solver_for

_TIDYING_WIDTHS = (24,)  # People watch a line, and one narrow sweep takes out most of its detours.


class Searches:
    """Those of one deck under one set of rules."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self.solver = solver_for(position, ROOM)
        self.decided: dict[Position, bool] = {}  # Whether each can be won.

    @cached_property
    def finder(self) -> BestFinder:
        return BestFinder(self._position, ROOM)

    def is_winnable(self, position: Position) -> Task[bool]:
        if position not in self.decided:
            self.decided[position] = (yield from self.solver.plan(position)) is not None
        return self.decided[position]

    def verdict(self, position: Position, widths: Widths, deadline: float) -> Task[Verdict]:
        if self.decided.get(position) is False:
            return Verdict(False, why=self.solver.why_lost(position))
        verdict = yield from self.solver.verdict(position, widths, deadline)
        if verdict.winnable is not None:
            self.decided[position] = verdict.winnable
        return verdict

    def short_win(self, position: Position, shortest: bool, deadline: float) -> Task[Verdict]:
        widths = BOUNDED_WIDTHS if shortest else _TIDYING_WIDTHS
        return self.verdict(position, widths, deadline)


class Memory:
    def __init__(self) -> None:
        self._kept: Searches | None = None

    def of(self, position: Position) -> Searches:
        kept = self._kept
        if not kept or (kept.solver.deck, kept.solver.settings) != (
            position.deck,
            position.settings,
        ):
            kept = self._kept = Searches(position)
        return kept
