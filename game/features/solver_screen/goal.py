"""What the player needs (the board, a score, or cards of a rank), and the solver's answer."""

import re
from typing import NamedTuple

from game.features.solver_screen.sheet import Sheet
from game.features.solver_screen.steps import Steps
from game.late import load
from game.play.waiting import Solver
from game.rules import Move, Position, Reason, Settings
from game.solver.questions import HowToWin, MostOf
from game.solver.targets import SCORE, Target
from game.solver.tasks import Task

BOARD = "board"
GOAL_KINDS = (BOARD, "score", "rank")
LONGEST_AMOUNT = 9  # Characters.

_AMOUNT = re.compile(r"\d+|\d{1,3}([,.'\s]\d{3})+")
Line = tuple[Move, ...]


class Goal(NamedTuple):
    """The amounts are as they were typed, and may be totals over several boards."""

    kind: str = BOARD
    rank: int = 1
    wanted: str = ""  # Empty for as much as possible.
    so_far: str = ""  # Empty for what this board alone has given.
    is_used: bool = False  # It has had an answer, so it belongs to those cards and no others.

    @property
    def target(self) -> Target:
        return Target("rank", self.rank) if self.kind == "rank" else SCORE

    @property
    def unreadable(self) -> list[str]:
        """The names of the amounts that are no whole numbers."""
        typed = {"wanted": self.wanted.strip(), "so_far": self.so_far.strip()}
        return [name for name, text in typed.items() if text and not _AMOUNT.fullmatch(text)]

    @property
    def total_wanted(self) -> int | None:
        return _amount(self.wanted)

    @property
    def afresh(self) -> "Goal":
        """The same kind of goal, for a new challenge."""
        return Goal(self.kind, self.rank)

    def carried(self, start: Position) -> int:
        """What other boards gave: the player's total, less what `start` has already counted."""
        so_far = _amount(self.so_far)
        return 0 if so_far is None else so_far - self.target.count(start)

    def total(self, start: Position, later: Position) -> int:
        """What the player's game will show at `later`."""
        return self.carried(start) + self.target.count(later)

    def moved(self, start: Position, other: Position) -> "Goal":
        """The same goal, once the game stands at `other`."""
        if _amount(self.so_far) is None:
            return self
        return self._replace(so_far=str(max(self.total(start, other), 0)))

    def after(self, start: Position, end: Position) -> "Goal":
        """The goal for the next board, once this one has been played to `end`."""
        total, wanted = self.total(start, end), self.total_wanted
        if wanted is None or total >= wanted:
            return self.afresh
        return self._replace(so_far=str(total), is_used=False)

    def need(self, start: Position) -> int | None:
        """What this board must reach, counted from its deal as the solver counts.

        >>> Goal("score", wanted="2,500", so_far="1800").need(Position.deal(1))
        700
        """
        wanted = self.total_wanted
        return None if wanted is None else max(wanted - self.carried(start), 0)


def _amount(text: str) -> int | None:
    digits = "".join(filter(str.isdecimal, text))
    return int(digits) if digits else None


class Answer(NamedTuple):
    line: Line
    proven: bool  # False if time ran out.
    clearing: Line = ()  # A line that clears the board, if that gives fewer of the rank.
    why_lost: Reason | None = None


async def find_answer(solver: Solver, start: Position, goal: Goal, seconds: float) -> Answer:
    """Raises SolverFailed."""
    if goal.kind == BOARD:
        verdict = await solver.ask(HowToWin(start, shortest=True), seconds)
        return Answer(verdict.line, verdict.winnable is not None, why_lost=verdict.why)
    best = await solver.ask(MostOf(start, goal.target, goal.need(start)), seconds)
    return Answer(best.line, best.proven, best.clearing.line if best.clearing else ())


class Guess(NamedTuple):
    """With no move, the game is won, or else `why` says why it is lost whatever is unseen."""

    move: Move | None = None
    why: Reason | None = None  # It rests only on cards that the player has entered.


class WhichGuess(NamedTuple):
    """A question for the solver, as those of game/solver/questions.py are."""

    sheet: Sheet
    rules: Settings
    steps: Steps

    def answer(self, memory: object, deadline: float) -> Task[Guess]:
        task: Task[Guess] = load("game.features.solver_screen.guessing:find_guess")(*self)
        return task
