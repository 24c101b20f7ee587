"""Solves puzzles in their order, on several cores if asked, in bounded memory."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from threading import Thread

from game.cli.solve_input import Puzzle
from game.rules import Position, Settings
from game.solver import Verdict, solve

# Enough work in hand that the other jobs stay busy while one slow deal holds up the output.
_AHEAD_PER_JOB = 128
_MOST_JOBS = 61  # Windows allows no more.


def decide(puzzle: Puzzle, settings: Settings, shortest: bool, time_limit: float | None) -> Verdict:
    position = Position.from_deck(puzzle.deck, settings)
    return solve(position, shortest=shortest, time_limit=time_limit)


def in_order(
    task: Callable[[Puzzle], Verdict], puzzles: Iterable[Puzzle], jobs: int
) -> Generator[tuple[Puzzle, Verdict], None, None]:
    """Each puzzle with its verdict. Closing the generator stops the jobs at once."""
    if jobs == 1:
        yield from ((puzzle, task(puzzle)) for puzzle in puzzles)
        return
    jobs = min(jobs, os.cpu_count() or jobs, _MOST_JOBS)
    others = set(multiprocessing.active_children())
    pending: deque[tuple[Puzzle, Future[Verdict]]] = deque()
    with ProcessPoolExecutor(jobs, initializer=_start_job) as pool:
        try:
            for puzzle in puzzles:
                pending.append((puzzle, pool.submit(task, puzzle)))
                if len(pending) >= jobs * _AHEAD_PER_JOB:
                    oldest, future = pending.popleft()
                    yield oldest, future.result()
            yield from ((puzzle, future.result()) for puzzle, future in pending)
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
