"""Long computations that can be paused, resumed or dropped."""

import gc
from collections.abc import Generator
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

# A task yields every millisecond or so, and returns its result.
Task = Generator[None, None, T]


class GaveUp(Exception):
    """A task ran out of the time or the memory that it was given."""


def until(deadline: float | None, task: Task[T]) -> Task[T]:
    """`task`, raising GaveUp at its first pause after the `monotonic` deadline."""
    while True:
        try:
            next(task)
        except StopIteration as finished:
            result: T = finished.value
            return result
        if deadline is not None and monotonic() >= deadline:
            raise GaveUp
        yield


def finish(task: Task[T]) -> T:
    """Runs `task` to its end. The garbage collector waits, since a search keeps what it makes."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        while True:
            next(task)
    except StopIteration as finished:
        result: T = finished.value
        return result
    finally:
        if was_collecting:
            gc.enable()
