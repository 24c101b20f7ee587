"""The solver's end of the line to the page. web/worker.js calls `begin` and `work`."""

from time import monotonic

from game.solver.memory import Memory
from game.solver.tasks import Task, without_collecting
from game.solver.wire import pack, unpack

SLICE_SECONDS = 0.03


class Worker:
    """Works on one job a slice at a time, so that a newer job can get in between two slices."""

    def __init__(self) -> None:
        self._memory = Memory()
        self._job: Task[str] | None = None

    def begin(self, request: str) -> None:
        """Drops the job in hand for this one."""
        self._job = self._respond(request)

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

    def _respond(self, request: str) -> Task[str]:
        """A request is (id, question, seconds). One with no question only ends the job in hand."""
        number, question, seconds = unpack(request)
        if question is None:
            return pack((number, None))
        with without_collecting():
            answer = yield from question.answer(self._memory, monotonic() + seconds)
            return pack((number, answer))


_worker = Worker()
begin = _worker.begin
work = _worker.work
