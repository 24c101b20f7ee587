"""Asking the solver for a goal."""

from typing import NamedTuple

from game.play.puzzle.goal import BOARD, Goal
from game.play.waiting import Solver
from game.rules import Move, Position, Reason
from game.solver.questions import HowToWin, MostOf

Line = tuple[Move, ...]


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
