"""After a win: the moves after which the shortest finish got longer, or the best score lower.

The best that a game can still come to never improves as it goes on, so the moves that spoil it are
found by bisection. Every figure given has a line that reaches it, and only what is marked `proven`
claims that nothing better exists. Deadlines are by `time.monotonic`.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from time import monotonic
from typing import NamedTuple

from game.rules import Move, Position
from game.solver.coach.findings import Saving, Savings
from game.solver.memory import Memory
from game.solver.questions import positions_along
from game.solver.targets import SCORE
from game.solver.tasks import Task
from game.solver.verdicts import BOUNDED_WIDTHS, Widths


class _Finish(NamedTuple):
    """A line from some position of the game."""

    merit: int  # Of the whole game, if it ends so. More is better.
    proven: bool
    line: tuple[Move, ...]


# Searches from the position after so many moves. None if it found nothing in time.
_Search = Callable[[int], Task[_Finish | None]]


def find_saved_moves(
    start: Position, moves: Sequence[Move], memory: Memory, deadline: float
) -> Task[Savings]:
    positions = yield from positions_along(start, moves)
    solver = memory.of(start).solver

    def searching(widths: Widths) -> _Search:
        def search(index: int) -> Task[_Finish | None]:
            found = yield from solver.verdict(positions[index], widths, deadline)
            merit = -index - len(found.line)
            return _Finish(merit, found.shortest, found.line) if found.winnable else None

        return search

    finishes = _Finishes(moves, -len(moves), deadline)
    # Narrow searches first, so that there is something to say about the whole game in good time.
    for widths in (BOUNDED_WIDTHS[:1], BOUNDED_WIDTHS[:3], BOUNDED_WIDTHS):
        yield from finishes.bisect(searching(widths))
    return Savings(len(moves), -finishes[0].merit, finishes[0].proven, finishes.savings())


def find_saved_points(
    start: Position, moves: Sequence[Move], memory: Memory, deadline: float
) -> Task[Savings]:
    positions = yield from positions_along(start, moves)
    finder, score = memory.of(start).finder, positions[-1].score

    def search(index: int) -> Task[_Finish | None]:
        found = yield from finder.best(positions[index], SCORE, deadline=deadline)
        return _Finish(found.amount, found.proven, found.line)

    finishes = _Finishes(moves, score, deadline)
    yield from finishes.bisect(search)
    return Savings(score, finishes[0].merit, finishes[0].proven, finishes.savings())


class _Finishes(list[_Finish]):
    """The best finish known after each number of moves. At first, each is the one played."""

    def __init__(self, moves: Sequence[Move], merit: int, deadline: float) -> None:
        counts = range(len(moves) + 1)
        super().__init__(_Finish(merit, at == len(moves), tuple(moves[at:])) for at in counts)
        self._moves, self._deadline = moves, deadline
        self._searched = {len(moves)}

    def bisect(self, search: _Search) -> Task[None]:
        """Searches the start, and then until the position after each fall has been searched."""
        tried: set[int] = set()
        while monotonic() < self._deadline:
            done = [at in tried or finish.proven for at, finish in enumerate(self)]
            open_falls = (at for at in reversed(self._falls()) if not done[at + 1])
            if not done[0]:
                index = 0
            elif (fall := next(open_falls, None)) is not None:
                index = (fall + done.index(True, fall + 1)) // 2
            else:
                return
            tried.add(index)
            if found := (yield from search(index)):
                self._learn(index, found)

    def _learn(self, index: int, found: _Finish) -> None:
        self._searched.add(index)
        if found.merit > self[index].merit:
            self[index] = found
        elif found.proven:
            self[index] = self[index]._replace(proven=True)
        # A finish serves every earlier position, by way of the moves played.
        for at in reversed(range(index)):
            later = self[at + 1]
            if later.merit > self[at].merit:
                self[at] = _Finish(later.merit, False, (self._moves[at], *later.line))
        # It serves later ones for as long as it agrees with those moves.
        for at, move in enumerate(self._moves):
            here = self[at]
            if here.line[:1] == (move,) and here.merit > self[at + 1].merit:
                self[at + 1] = here._replace(line=here.line[1:])
            if here.proven and here.merit == self[at + 1].merit:
                self[at + 1] = self[at + 1]._replace(proven=True)

    def _falls(self) -> list[int]:
        return [at for at, (here, then) in enumerate(pairwise(self)) if here.merit > then.merit]

    def savings(self) -> tuple[Saving, ...]:
        return tuple(
            Saving(at, here.merit - then.merit, here.line, here.proven and then.proven)
            for at, (here, then) in enumerate(pairwise(self))
            if here.merit > then.merit and (then.proven or at + 1 in self._searched)
        )
