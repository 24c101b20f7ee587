"""Decides positions of Tut's Tomb, Apophis and Giza."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from time import monotonic
from typing import Any, NamedTuple

from game.rules import (
    APOPHIS,
    GIZA,
    TUT,
    Move,
    Position,
    Reason,
    Settings,
    format_position,
    parse_position,
)
from game.rules.reasons import N_
from game.solver.answers import Verdict
from game.solver.games.offers import Extra, check_offered
from game.solver.games.prospects import Prospects
from game.solver.games.routes import write_line
from game.solver.games.search import Plan, Search
from game.solver.games.several_piles import SeveralPilesSearch
from game.solver.games.shorter import WIDTH, quick_plans
from game.solver.games.tut import TutSearch
from game.solver.proofs import dead_at_a_glance
from game.solver.reasons import Lost
from game.solver.tasks import GaveUp, Task, finish, until

TIDY = (WIDTH,)
MOST_ROOM = 200_000  # States remembered for one game, at up to 400 bytes each.


class _Game(NamedTuple):
    """A game's search, and the sentences that say why it is lost."""

    search: Callable[[Prospects], Search[Any]]
    no_order: str
    stuck: str = Lost.STUCK
    pyramid_blocked: str = Lost.PYRAMID_BLOCKED


_GAMES: dict[Settings, _Game] = {
    TUT: _Game(
        TutSearch,
        no_order=N_(
            "Cards are turned three at a time, and no order of play brings all those that the"
            " pyramid needs to the top of the waste."
        ),
    ),
    APOPHIS: _Game(SeveralPilesSearch, no_order=Lost.CARDS_OUTLAST),
    GIZA: _Game(
        SeveralPilesSearch,
        no_order=N_("Every order of play leaves cards that are never free with a partner."),
        stuck=N_("No card can be removed."),
        pyramid_blocked=N_(
            "The columns have too few partners for the pyramid, and the pyramid cards that would"
            " have to pair with each other cannot all be freed."
        ),
    ),
}


def solve_game(position: Position, shortest: bool, time_limit: float | None) -> Verdict:
    if shortest:
        check_offered(Extra.SHORTEST, position.settings)
    deadline = None if time_limit is None else monotonic() + time_limit
    return finish(GameSolver(position).verdict(position, TIDY, deadline))


class GameSolver:
    """Decides positions that share one deck and one of these games, and learns as it goes."""

    def __init__(self, position: Position, room: int = MOST_ROOM) -> None:
        """`room` is the most states to remember. Beyond it, some are searched again."""
        self.deck, self.settings = position.deck, position.settings
        self._game = _GAMES[self.settings]
        self._prospects = Prospects(self.deck, min(room, MOST_ROOM))
        self._search = self._game.search(self._prospects)

    def verdict(
        self, position: Position, widths: Sequence[int | None], deadline: float | None
    ) -> Task[Verdict]:
        """With any `widths`, one narrow sweep shortens the line. It is never proven shortest."""
        try:
            plan = yield from until(deadline, self.plan(position))
        except GaveUp:
            return Verdict(None)
        if plan is None:
            return Verdict(False, why=self.why_lost(position))
        plans, prospect = [plan], self._prospects.start(position)
        # All wins of Giza are equally long, and a plan with no stock move is hard to better.
        if widths and prospect is not None and any(moves for moves, _, _ in plan):
            with suppress(GaveUp):
                sweep = quick_plans(self._search, self._search.state_of(position), prospect)
                plans += yield from until(deadline, sweep)
        return Verdict(True, min((self.line(position, plan) for plan in plans), key=len))

    def plan(self, position: Position) -> Task[Plan | None]:
        """A way to win, or None if there is none.

        Raises BadNotation, a ValueError, for a made-up position that no play could reach.
        """
        parse_position(format_position(position), self.settings)
        prospect = self._prospects.start(position)
        if prospect is None:
            return None
        return (yield from self._search.plan(self._search.state_of(position), prospect))

    def line(self, position: Position, plan: Plan) -> tuple[Move, ...]:
        return write_line(self._prospects, position, plan)

    def why_lost(self, position: Position) -> Reason:
        """The simplest true reason, for a position that is known to be lost."""
        if dead := dead_at_a_glance(position):
            return dead.why
        if position.is_stuck:
            return Reason(self._game.stuck)
        is_blocked = self._prospects.start(position) is None
        return Reason(self._game.pyramid_blocked if is_blocked else self._game.no_order)
