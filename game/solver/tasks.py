"""Long computations that can be paused, resumed or dropped."""

from collections.abc import Generator
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

# A task yields every millisecond or so, and returns its result.
Task = Generator[None, None, T]


class OutOfTime(Exception):
    """The deadline passed before the task finished."""


def until(deadline: float | None, task: Task[T]) -> Task[T]:
    """`task`, raising OutOfTime at its first pause after the `monotonic` deadline."""
    while True:
        try:
            next(task)
        except StopIteration as finished:
            result: T = finished.value
            return result
        if deadline is not None and monotonic() >= deadline:
            raise OutOfTime
        yield


def finish(task: Task[T]) -> T:
    while True:
        try:
            next(task)
        except StopIteration as finished:
            result: T = finished.value
            return result
