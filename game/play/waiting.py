"""Waiting for the solver, and for time to pass, without holding up play."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Protocol, TypeVar

from game.solver.questions import Question

T = TypeVar("T")


class SolverFailed(Exception):
    """The solver could not be loaded, or it stopped answering. The next question tries again."""


class Solver(Protocol):
    """The page's worker, or in tests a solver in the same process."""

    @property
    def is_ready(self) -> bool: ...

    async def ask(self, question: Question[T], seconds: float = ...) -> T:
        """Raises SolverFailed. Cancelling the task that waits withdraws the question."""


class Latest:
    """Runs one piece of work at a time: new work cancels what was still under way."""

    def __init__(self) -> None:
        self._task: asyncio.Future[object] | None = None

    def run(self, work: Coroutine[None, None, object]) -> None:
        self.cancel()
        self._task = asyncio.ensure_future(work)
        # Without this, an error would stay hidden in a task that nobody awaits.
        self._task.add_done_callback(lambda task: task.cancelled() or task.result())

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None


@contextmanager
def meanwhile(seconds: float, action: Callable[[], object]) -> Iterator[None]:
    """Calls `action` if the block is still waiting after so many seconds."""
    timer = asyncio.get_event_loop().call_later(seconds, action)
    try:
        yield
    finally:
        timer.cancel()
