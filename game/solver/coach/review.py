"""A whole review. The page can run the parts one by one instead, and show each as it comes."""

from collections.abc import Sequence
from dataclasses import dataclass
from time import monotonic

from game.rules import Move, Position
from game.solver.coach.judgement import Judgement, judge
from game.solver.coach.savings import Savings, find_saved_moves, find_saved_points
from game.solver.coach.turning_point import TurningPoint, find_turning_point, positions_of
from game.solver.tasks import Task


@dataclass(frozen=True, slots=True)
class Review:
    turning_point: TurningPoint
    judgement: Judgement | None = None  # If a move lost the game.
    moves: Savings | None = None  # If it was won.
    points: Savings | None = None


def review(start: Position, moves: Sequence[Move], deadline: float) -> Task[Review]:
    """The `monotonic` deadline bounds only the search for savings.

    Raises IllegalMove for moves that cannot be played, and GaveUp if a search outgrows its room.
    """
    found = yield from find_turning_point(start, moves)
    positions = yield from positions_of(start, moves)
    if found.better and (at := found.last_winnable) is not None:
        return Review(found, (yield from judge(positions[at], moves[at])))
    if not positions[-1].is_won:
        return Review(found)
    points = yield from find_saved_points(start, moves, (monotonic() + deadline) / 2)
    return Review(found, None, (yield from find_saved_moves(start, moves, deadline)), points)
