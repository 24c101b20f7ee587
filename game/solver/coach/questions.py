"""What the page may ask of the coach, in the form of game/solver/questions.py."""

from typing import TYPE_CHECKING, NamedTuple

from game.rules import Move, Position, Reason
from game.solver import coach
from game.solver.coach.findings import Judgement, Savings, TurningPoint, VisibleLoss
from game.solver.coach.sentences import Blame
from game.solver.questions import WhichMove
from game.solver.tasks import GaveUp, Task, until

if TYPE_CHECKING:
    from game.solver.memory import Memory


class ExplainedHint(NamedTuple):
    winnable: bool | None  # None: not known, or not to be told.
    move: Move | None = None
    why: Reason | None = None


class WhichMoveAndWhy(NamedTuple):
    position: Position
    is_fair: bool  # The answer may depend only on what the player has seen.
    ruled_out: tuple[Move, ...] = ()  # The player has been told that these lose.

    def answer(self, memory: "Memory", deadline: float) -> Task[ExplainedHint]:
        winnable: bool | None = None
        if self.is_fair:
            # This limits its own work. A clock, or a memory of the real deal, would change it.
            move = yield from coach.find_fair_hint(self.position, self.ruled_out)
        else:
            winnable, move = yield from WhichMove(self.position).answer(memory, deadline)
        return ExplainedHint(winnable, move, coach.why_hint(self.position, move) if move else None)


class IsVisiblyLost(NamedTuple):
    start: Position
    line: tuple[Move, ...]

    def answer(self, memory: "Memory", deadline: float) -> Task[VisibleLoss | None]:
        return coach.find_visible_loss(self.start, self.line)


class WhyLost(NamedTuple):
    start: Position
    line: tuple[Move, ...]

    def answer(self, memory: "Memory", deadline: float) -> Task[TurningPoint | None]:
        return coach.find_turning_point(self.start, self.line, memory, deadline)


class MistakeOrLuck(NamedTuple):
    """About the move that WhyLost names."""

    before: Position
    move: Move

    def answer(self, memory: "Memory", deadline: float) -> Task[Judgement]:
        try:
            return (yield from until(deadline, coach.judge(self.before, self.move)))
        except GaveUp:
            return Judgement(Blame.UNDECIDED)


class MovesToSave(NamedTuple):
    """About a game that was won."""

    start: Position
    line: tuple[Move, ...]

    def answer(self, memory: "Memory", deadline: float) -> Task[Savings]:
        return coach.find_saved_moves(self.start, self.line, memory, deadline)


class PointsToSave(NamedTuple):
    start: Position
    line: tuple[Move, ...]

    def answer(self, memory: "Memory", deadline: float) -> Task[Savings]:
        return coach.find_saved_points(self.start, self.line, memory, deadline)
