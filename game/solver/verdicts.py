"""Deciding a position: picks the search that suits it."""

from contextlib import suppress
from functools import cached_property
from time import monotonic

from game.rules import Move, Position, Reason
from game.solver.answers import Verdict as Verdict
from game.solver.board import Board
from game.solver.depth_first import Search
from game.solver.games.solver import GameSolver, solve_game
from game.solver.last_pass import LastPass
from game.solver.partners import Wins
from game.solver.plans import Plan, write_line
from game.solver.plies import ROOM
from game.solver.proofs import dead_at_a_glance
from game.solver.reasons import Lost
from game.solver.relaxed import Relaxed
from game.solver.shortest import Shortener
from game.solver.tasks import Allowance, GaveUp, Task, finish, until

# How many positions a layer keeps, in each sweep for a shorter line. None is a complete sweep.
Widths = tuple[int | None, ...]
BOUNDED_WIDTHS: Widths = (3, 12, 48, 192, None)
_SEARCH_HEAD_START = 4  # Pauses, before partners are chosen. Most wins are found sooner.
_TELLING_WIDTH = 48  # If such a sweep has found nothing, wins are few, and worth listing.
_WORK_FOR_ALL_WINS = 80  # Pauses.

Line = tuple[Move, ...]


def solve(
    position: Position, *, shortest: bool = False, time_limit: float | None = None
) -> Verdict:
    """Whether `position` can be won, with a winning line or a reason.

    If `time_limit` seconds pass first, `winnable` is None. If they pass while a line is being
    shortened, the verdict holds the best line so far.

    >>> verdict = solve(Position.deal(617))
    >>> Position.deal(617).after_line(verdict.line).is_won
    True
    """
    if position.settings.is_fixed:
        return solve_game(position, shortest, time_limit)
    deadline = None if time_limit is None else monotonic() + time_limit
    widths = BOUNDED_WIDTHS if shortest else ()
    return finish(Solver(position).verdict(position, widths, deadline))


class Solver:
    """Decides positions that share one deck and one set of rules, and learns as it goes."""

    def __init__(self, position: Position, room: int = ROOM) -> None:
        """`room` is the most failed positions to remember. Beyond it, some are searched again."""
        self.deck, self.settings = position.deck, position.settings
        self._board = Board(self.deck, self.settings.overlap_pairs)
        self._room = room

    @cached_property
    def _relaxed(self) -> Relaxed:
        return Relaxed(self._board, self.settings.clear_all)

    @cached_property
    def _search(self) -> Search:
        return Search(self._board, self._relaxed, self.settings, self._room)

    @cached_property
    def _last_pass(self) -> LastPass:
        return LastPass(self._board, self.settings.clear_all)

    def verdict(self, position: Position, widths: Widths, deadline: float | None) -> Task[Verdict]:
        try:
            plan = yield from until(deadline, self.plan(position))
        except GaveUp:
            return Verdict(None)
        if plan is None:
            return Verdict(False, why=self.why_lost(position))
        lines = [self.line(position, plan)]
        is_shortest = False
        if widths:
            with suppress(GaveUp):
                is_shortest = yield from until(deadline, self._shorten(position, widths, lines))
        return Verdict(True, lines[-1], shortest=is_shortest)

    def _shorten(self, position: Position, widths: Widths, lines: list[Line]) -> Task[bool]:
        """Adds each shorter line that it finds. Gives whether the last is proven shortest."""
        start = self._board.start(position)
        depth = 0 if self.settings.clear_all else (yield from self._last_pass.least_depth(start))
        shortener = Shortener(self._board, self._relaxed, position, depth)
        has_one_redeal = self.settings.pass_limit == position.pass_number + 1
        for width in widths:
            plan, complete = yield from shortener.sweep(len(lines[-1]), width)
            if plan:
                lines.append(min(lines[-1], self.line(position, plan), key=len))
            if complete:
                return True
            if has_one_redeal and width == _TELLING_WIDTH and len(lines) == 1:
                with suppress(GaveUp):
                    test = Wins(self._board, start, self.settings).test()
                    shortener.keep_to((yield from Allowance(_WORK_FOR_ALL_WINS).spend(test)))
        return False

    def plan(self, position: Position) -> Task[Plan | None]:
        """A way to win, or None if there is none."""
        start = self._board.start(position)
        if self.settings.clear_all and not position.has_pass_left:  # Quicker than the tests below.
            return (yield from self._last_pass.plan(start))
        if not (self._relaxed.clears_pyramid(start) and self._relaxed.clears_pile(start)):
            return None
        if not position.has_pass_left:
            return (yield from self._last_pass.plan(start))
        search = self._search.plan(start)
        if not self.settings.pass_limit:  # Only its order of plies keeps hints from cycling.
            return (yield from search)
        with suppress(GaveUp):
            return (yield from Allowance(_SEARCH_HEAD_START).spend(search))
        return (yield from Wins(self._board, start, self.settings).plan())

    def line(self, position: Position, plan: Plan) -> tuple[Move, ...]:
        if self.settings.clear_all:
            plan = plan._replace(must_go=self._board.start(position).pile)
        return write_line(self._board, position, plan)

    def why_lost(self, position: Position) -> Reason:
        """The simplest true reason, for a position that is known to be lost."""
        if dead := dead_at_a_glance(position):
            return dead.why
        if position.is_stuck:
            return Reason(Lost.STUCK)
        start = self._board.start(position)
        if not self._relaxed.clears_pyramid(start):
            return Reason(Lost.PYRAMID_BLOCKED)
        if not self._relaxed.clears_pile(start):
            return Reason(Lost.PILE_STRANDED)
        return Reason(Lost.CARDS_OUTLAST if self.settings.clear_all else Lost.PYRAMID_OUTLASTS)


def solver_for(position: Position, room: int = ROOM) -> Solver | GameSolver:
    """`Solver` serves the 48 settings, and `GameSolver` the games whose rules are fixed."""
    return (GameSolver if position.settings.is_fixed else Solver)(position, room)
