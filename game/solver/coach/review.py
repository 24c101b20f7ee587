"""A whole review. The page can ask for the parts one by one instead, and show each as it comes."""

from time import monotonic

from game.rules import Move, Position
from game.solver.coach.findings import Review
from game.solver.coach.questions import MistakeOrLuck, MovesToSave, PointsToSave, WhyLost
from game.solver.memory import Memory
from game.solver.questions import positions_along
from game.solver.tasks import Task


def review(start: Position, moves: tuple[Move, ...], deadline: float) -> Task[Review | None]:
    """None if not even the turning point was found by the `monotonic` deadline."""
    memory = Memory()
    found = yield from WhyLost(start, moves).answer(memory, deadline)
    if found is None:
        return None
    positions = yield from positions_along(start, moves)
    if found.better and (at := found.last_winnable) is not None:
        judgement = yield from MistakeOrLuck(positions[at], moves[at]).answer(memory, deadline)
        return Review(found, judgement)
    if not positions[-1].is_won:
        return Review(found)
    points = yield from PointsToSave(start, moves).answer(memory, (monotonic() + deadline) / 2)
    shorter = yield from MovesToSave(start, moves).answer(memory, deadline)
    return Review(found, moves=shorter, points=points)
