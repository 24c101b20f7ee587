"""What the page may ask of the solver. Each question knows how to work out its own answer.

A question and its answer are plain immutable values, so they can travel to the worker and back.
It reaches the searches only through the `Memory` that the worker hands it.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from game.rules import Move, Position, Reason
from game.solver.games.offers import offers_best_play as offers_best_play
from game.solver.hints import ranked_removals
from game.solver.tasks import Allowance, GaveUp, Task, until

if TYPE_CHECKING:  # The page only puts the questions, and must not load the searches to start.
    from game.solver.answers import Best, Verdict
    from game.solver.memory import Memory
    from game.solver.targets import Target

_MOVES_PER_YIELD = 20
WORK_FOR_ONE_REMOVAL = 50  # Pauses. To prove that one loses can take far longer than the verdict.

Answer = TypeVar("Answer", covariant=True)


class Question(Protocol[Answer]):
    def answer(self, memory: "Memory", deadline: float) -> Task[Answer]:
        """Past the `monotonic` deadline, the answer says what is known so far."""


class CanBeWon(NamedTuple):
    position: Position

    def answer(self, memory: "Memory", deadline: float) -> "Task[Verdict]":
        """The verdict's line is the first one found, and may be long."""
        return memory.of(self.position).verdict(self.position, (), deadline)


class HowToWin(NamedTuple):
    position: Position
    shortest: bool = False

    def answer(self, memory: "Memory", deadline: float) -> "Task[Verdict]":
        return memory.of(self.position).short_win(self.position, self.shortest, deadline)


class MostOf(NamedTuple):
    position: Position
    target: "Target"
    need: int | None = None

    def answer(self, memory: "Memory", deadline: float) -> "Task[Best]":
        return memory.of(self.position).finder.best(self.position, self.target, self.need, deadline)


class CanReach(NamedTuple):
    position: Position
    target: "Target"
    amount: int

    def answer(self, memory: "Memory", deadline: float) -> Task[bool | None]:
        search = memory.of(self.position).finder.reaches(self.position, self.target, self.amount)
        with suppress(GaveUp):
            return (yield from until(deadline, search))
        return None


class Hint(NamedTuple):
    winnable: bool | None  # None: not known in the time given.
    move: Move | None = None


class WhichMove(NamedTuple):
    position: Position

    def answer(self, memory: "Memory", deadline: float) -> Task[Hint]:
        """The best removal that is soon proven to keep the win, else the first move of a win.

        This cannot cycle. A removal is for good. With unlimited passes, the stock is suggested
        only on the way to the soonest removal that wins, and a limit on passes forbids cycles.
        """
        position = self.position
        verdict = yield from CanBeWon(position).answer(memory, deadline)
        if not verdict.line:
            return Hint(verdict.winnable)
        proven = verdict.line[0]
        for move in ranked_removals(position):
            keeps_win = memory.of(position).is_winnable(position.after(move))
            with suppress(GaveUp):
                quickly = Allowance(WORK_FOR_ONE_REMOVAL).spend(keeps_win)
                if move == proven or (yield from until(deadline, quickly)):
                    return Hint(True, move)
        return Hint(True, proven)


class LastWinnable(NamedTuple):
    winnable: bool | None  # After all the moves. None: not known in the time given.
    moves: int | None = None  # The most moves after which it could be won, if that is known.
    why_never: Reason | None = None  # Set if it could not be won even at the start.


class WhereLost(NamedTuple):
    start: Position
    line: tuple[Move, ...]

    def answer(self, memory: "Memory", deadline: float) -> Task[LastWinnable]:
        """Bisects, since a game that is lost stays lost. Often it was so from the start."""
        positions = yield from positions_along(self.start, self.line)
        searches = memory.of(self.start)
        won, lost, winnable = -1, len(self.line), None
        try:
            winnable = yield from until(deadline, searches.is_winnable(positions[lost]))
            if winnable:
                return LastWinnable(True, lost)
            while lost - won > 1:
                middle = 0 if won < 0 else (won + lost) // 2
                if (yield from until(deadline, searches.is_winnable(positions[middle]))):
                    won = middle
                else:
                    lost = middle
        except GaveUp:
            return LastWinnable(winnable)
        if won < 0:
            return LastWinnable(False, why_never=searches.solver.why_lost(self.start))
        return LastWinnable(False, won)


def positions_along(start: Position, line: Iterable[Move]) -> Task[list[Position]]:
    positions = [start]
    for move in line:
        positions.append(positions[-1].after(move))
        if len(positions) % _MOVES_PER_YIELD == 0:
            yield
    return positions
