"""The solver's end of the line to the page. web/worker.js calls `begin` and `work`."""

from time import monotonic

from game.solver.memory import Memory
from game.solver.slices import Sliced
from game.solver.tasks import Task
from game.solver.wire import pack, unpack


def respond(request: str, memory: Memory) -> Task[str]:
    """A request is (id, question, seconds). One with no question only ends the job in hand."""
    number, question, seconds = unpack(request)
    if question is None:
        return pack((number, None))
    return pack((number, (yield from question.answer(memory, monotonic() + seconds))))


_sliced = Sliced(respond)
begin = _sliced.begin
work = _sliced.work
