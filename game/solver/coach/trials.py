"""Trying moves with the exact solver, within an amount of work that no clock decides."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.rules import Move, Position
from game.solver.hints import ranked_removals
from game.solver.memory import Searches
from game.solver.tasks import GaveUp, Task

T = TypeVar("T")

# For one order of the unseen cards: whether the game can still be won after each move.
Trial = tuple[bool, ...]


class Allowance:
    """Work, counted in the pauses of tasks, so that every machine stops at the same point."""

    def __init__(self, pauses: int) -> None:
        self.left = pauses

    def spend(self, task: Task[T]) -> Task[T]:
        """`task`, raising GaveUp once the allowance has run out."""
        while self.left > 0:
            try:
                next(task)
            except StopIteration as finished:
                result: T = finished.value
                return result
            self.left -= 1
            yield
        raise GaveUp


def can_win(searches: Searches, position: Position) -> Task[bool]:
    yield  # Even a search too short to pause counts as work.
    return (yield from searches.is_winnable(position))


def ranked_moves(position: Position) -> list[Move]:
    """Every legal move, the most tempting first."""
    stock_move = position.stock_move
    return [*ranked_removals(position), *([stock_move] if stock_move else [])]


def try_moves(
    orders: Iterable[Position], moves: Sequence[Move], work: int, each: int
) -> Task[list[Trial]]:
    """A trial for each order that `each` pauses decide, until `work` pauses are spent."""
    allowance, trials = Allowance(work), []
    for position in orders:
        if allowance.left <= 0:
            break
        try:
            trials.append(
                (yield from allowance.spend(Allowance(each).spend(_try(position, moves))))
            )
        except GaveUp:
            continue
    return trials


def _try(position: Position, moves: Sequence[Move]) -> Task[Trial]:
    searches, wins = Searches(position), []
    for move in moves:
        wins.append((yield from can_win(searches, position.after(move))))
    return tuple(wins)


def wins_of_each(trials: Sequence[Trial]) -> list[int]:
    return [sum(column) for column in zip(*trials, strict=True)]
