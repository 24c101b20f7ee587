"""The page's solver without the page, and a way to run coroutines as tests."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from time import monotonic

from game.play.waiting import SolverFailed
from game.solver.memory import Memory
from game.solver.tasks import finish


class LocalSolver:
    """Clear `may_answer` to hold its answers back, or set `is_broken` to make it fail."""

    is_ready = True

    def __init__(self):
        self.memory = Memory()
        self.is_broken = False
        self.may_answer = asyncio.Event()
        self.may_answer.set()

    async def ask(self, question, seconds=20):
        await self.may_answer.wait()
        if self.is_broken:
            raise SolverFailed
        return finish(question.answer(self.memory, monotonic() + 600))


def in_event_loop(test):
    """In a thread, since Playwright keeps a loop running in this one after any browser test."""

    @wraps(test)
    def run(*args, **kwargs):
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, test(*args, **kwargs)).result()

    return run


async def settled():
    """Waits until every other task has ended."""
    while others := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(others)
