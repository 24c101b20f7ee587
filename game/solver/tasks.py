"""Long computations that can be paused, resumed or dropped."""

import gc
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

# A task yields every millisecond or so, and returns its result.
Task = Generator[None, None, T]


class GaveUp(Exception):
    """A task ran out of the time or the memory that it was given."""


class Pause(Exception):
    """Unwinds a recursion that keeps what it has finished, so that trying again makes progress."""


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


class Allowance:
    """Work, counted in the pauses of tasks, so that every machine stops at the same point."""

    def __init__(self, pauses: int) -> None:
        self.left = pauses

    def spend(self, task: Task[T]) -> Task[T]:
        """`task`, raising GaveUp once the allowance has run out. It can then be resumed."""
        while self.left > 0:
            try:
                next(task)
            except StopIteration as finished:
                result: T = finished.value
                return result
            self.left -= 1
            yield
        raise GaveUp


@contextmanager
def without_collecting() -> Iterator[None]:
    """The garbage collector waits, since a search keeps what it makes."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


@without_collecting()
def finish(task: Task[T]) -> T:
    """Runs `task` to its end."""
    try:
        while True:
            next(task)
    except StopIteration as finished:
        result: T = finished.value
        return result
