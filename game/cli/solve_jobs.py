"""Solves problems in their order, on several cores if asked, in bounded memory."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from threading import Thread
from time import monotonic
from typing import NamedTuple

from game.cli.solve_input import Problem
from game.solver import Best, Target, Verdict, best, solve

# Enough work in hand that the other jobs stay busy while one slow deal holds up the output.
_AHEAD_PER_JOB = 128
_MOST_JOBS = 61  # Windows allows no more.


class Request(NamedTuple):
    """What is asked about each problem, beyond whether it can be won."""

    shortest: bool
    most: Target | None
    need: int | None
    time_limit: float | None


class Solved(NamedTuple):
    verdict: Verdict
    best: Best | None = None


def decide(request: Request, problem: Problem) -> Solved:
    position, time_limit = problem.position, request.time_limit
    if not request.most:
        return Solved(solve(position, shortest=request.shortest, time_limit=time_limit))
    started = monotonic()
    found = best(position, request.most, need=request.need, time_limit=time_limit)
    winning = (found.clearing or found).line
    if position.after_line(winning).is_won:
        return Solved(Verdict(True, winning), found)
    if time_limit is not None:
        time_limit = max(time_limit - (monotonic() - started), 0)
    return Solved(solve(position, time_limit=time_limit), found)


def in_order(
    task: Callable[[Problem], Solved], problems: Iterable[Problem], jobs: int
) -> Generator[tuple[Problem, Solved], None, None]:
    """Each problem with its result. Closing the generator stops the jobs at once."""
    if jobs == 1:
        yield from ((problem, task(problem)) for problem in problems)
        return
    jobs = min(jobs, os.cpu_count() or jobs, _MOST_JOBS)
    others = set(multiprocessing.active_children())
    pending: deque[tuple[Problem, Future[Solved]]] = deque()
    with ProcessPoolExecutor(jobs, initializer=_start_job) as pool:
        try:
            for problem in problems:
                pending.append((problem, pool.submit(task, problem)))
                if len(pending) >= jobs * _AHEAD_PER_JOB:
                    oldest, future = pending.popleft()
                    yield oldest, future.result()
            yield from ((problem, future.result()) for problem, future in pending)
        except BaseException:
            # The pool would wait for the deals in hand, however long they take.
            for process in set(multiprocessing.active_children()) - others:
                process.terminate()
            raise


def _start_job() -> None:
    """A job leaves Ctrl+C to the command, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
