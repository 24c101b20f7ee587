"""Works on one job a slice at a time, so that a newer job can get in between two slices."""

from collections.abc import Callable
from time import monotonic

from game.solver.memory import Memory
from game.solver.tasks import Task

SLICE_SECONDS = 0.03


class Sliced:
    def __init__(self, respond: Callable[[str, Memory], Task[str]]) -> None:
        self._respond = respond
        self._memory = Memory()
        self._job: Task[str] | None = None

    def begin(self, request: str) -> None:
        """Drops the job in hand for this one."""
        self._job = self._respond(request, self._memory)

    def work(self) -> str | None:
        """Works for one slice. Returns the answer, once, when the job is finished."""
        stop = monotonic() + SLICE_SECONDS
        while self._job:
            try:
                next(self._job)
            except StopIteration as finished:
                self._job = None
                return str(finished.value)
            if monotonic() >= stop:
                break
        return None
