"""Hint, the way back from a lost game, and the line for "Show me"."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.play.changes import Change
from game.play.losses import (
    Hopeless,
    Lost,
    Outcome,
    best_score,
    find_loss,
    known_hopeless,
    outcome_of,
)
from game.play.session import Session
from game.play.waiting import Latest, Solver, SolverFailed, meanwhile
from game.rules import Move, Reason
from game.solver.coach.questions import WhichMoveAndWhy
from game.solver.hints import plain_hint
from game.solver.questions import HowToWin, offers_best_play

THINKING_AFTER = 0.3  # Seconds.
PATIENCE = 1.5  # Seconds before the plain hint stands in; twice that while the solver starts.


class News(Enum):
    THINKING = auto()
    SEARCHING = auto()  # For a line to show.
    NOT_KNOWN = auto()
    NO_MOVES = auto()
    LOST = auto()  # But it is not known where.
    SOLVER_FAILED = auto()


class Basis(Enum):
    """What a suggested move rests on."""

    PROOF = auto()  # It keeps the game winnable.
    WHAT_WAS_SEEN = auto()  # It is the likeliest to win, without a look at the unseen cards.
    GUESS = auto()  # The solver has not answered yet.
    NO_SOLVER = auto()
    PLAYING_ON = auto()  # The game cannot be won, and the best score is not known.
    BEST_SCORE = auto()  # The game cannot be won, and this move leads to the best score.


class Suggestion(NamedTuple):
    move: Move
    basis: Basis
    loss: Lost | None = None  # Where the game was lost, so that the way back stays on offer.
    score: int = 0  # The best score that can still be reached.
    why: Reason | None = None


class WentBack(NamedTuple):
    mistake: Move


Advice = News | Suggestion | Hopeless | Lost | Outcome | WentBack


class Adviser:
    """Calls `tell` with each piece of advice, but never for a position that has been left."""

    def __init__(self, session: Session, solver: Solver, tell: Callable[[Advice], None]) -> None:
        self._session = session
        self._solver = solver
        self._listener = tell
        self._work = Latest()
        self._asked_at = session.moment
        self._told: tuple[str, Hopeless | Lost | None] | None = None  # A game's id, and its loss.
        session.subscribe(self._follow)

    def hint(self) -> None:
        if not self._session.game.position.is_won:
            self._begin()
            self._work.run(self._hint())

    def find_win(self, show: Callable[[tuple[Move, ...]], None]) -> None:
        """Hands a winning line to `show`, or tells why there is none."""
        if self._session.game.position.is_won:
            self._session.replay()
        self._begin()
        self._tell(News.SEARCHING)
        self._work.run(self._find_win(show))

    def go_back(self, kept: int) -> None:
        """Takes back every move after the first `kept`."""
        game = self._session.game
        if kept < game.cursor:
            mistake = game.move_number(kept + 1)
            self._session.count_hint()
            self._session.undo(game.cursor - kept)
            self._listener(WentBack(mistake))

    @property
    def _is_fair(self) -> bool:
        rules = self._session.game.deal.settings
        return self._session.preferences.is_on("fair-hints") and offers_best_play(rules)

    def _follow(self, change: Change) -> None:
        if change.after != self._asked_at:
            self._work.cancel()

    def _begin(self) -> None:
        self._session.count_hint()
        self._asked_at = self._session.moment

    def _tell(self, advice: Advice) -> None:
        if self._session.moment == self._asked_at:
            self._listener(advice)

    async def _hint(self) -> None:
        patience = PATIENCE if self._solver.is_ready else 2 * PATIENCE
        with (
            meanwhile(THINKING_AFTER, lambda: self._tell(News.THINKING)),
            meanwhile(patience, lambda: self._tell(self._unproven(Basis.GUESS))),
        ):
            try:
                advice = await self._worked_out()
            except SolverFailed:
                advice = self._unproven(Basis.NO_SOLVER)
        self._tell(advice)

    async def _worked_out(self) -> Advice:
        game = self._session.game
        if self._is_fair or not known_hopeless(game.deal):
            hint = await self._solver.ask(WhichMoveAndWhy(game.position, self._is_fair))
            if hint.move:
                basis = Basis.WHAT_WAS_SEEN if self._is_fair else Basis.PROOF
                return Suggestion(hint.move, basis, why=hint.why)
            if hint.winnable is None:
                return self._unproven(Basis.GUESS)
        loss = await find_loss(self._solver, game)
        if self._told != (game.id, loss):
            self._told = (game.id, loss)
            return loss or News.LOST
        # Asking again means that the player would like to play on all the same.
        lost = loss if isinstance(loss, Lost) else None
        if not offers_best_play(game.deal.settings):
            move = plain_hint(game.position)
            return (
                Suggestion(move, Basis.PLAYING_ON, lost)
                if move
                else self._unproven(Basis.PLAYING_ON)
            )
        best = await best_score(self._solver, game.position)
        if best.line:
            basis = Basis.BEST_SCORE if best.proven else Basis.PLAYING_ON
            return Suggestion(best.line[0], basis, lost, best.amount)
        if not best.proven:
            return self._unproven(Basis.PLAYING_ON)
        return await outcome_of(self._solver, game)

    def _unproven(self, basis: Basis) -> Advice:
        game = self._session.game
        if self._session.moment.state == "stuck":
            return News.NO_MOVES
        move = plain_hint(game.position) or game.position.stock_move
        if move and known_hopeless(game.deal) and not self._is_fair:
            return Suggestion(move, Basis.PLAYING_ON)
        return Suggestion(move, basis) if move else News.NO_MOVES

    async def _find_win(self, show: Callable[[tuple[Move, ...]], None]) -> None:
        game = self._session.game
        try:
            verdict = await self._solver.ask(HowToWin(game.position))
            if verdict.winnable:
                show(verdict.line)
            elif verdict.winnable is None:
                self._tell(News.NOT_KNOWN)
            else:
                self._tell(await find_loss(self._solver, game) or News.LOST)
        except SolverFailed:
            self._tell(News.SOLVER_FAILED)
