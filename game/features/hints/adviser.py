"""Hint, the way back from a lost game, and the line for "Show me"."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from game.play.changes import Change
from game.play.deal import Deal
from game.play.game import Guide
from game.play.losses import (
    Hopeless,
    Lost,
    Scored,
    best_score,
    find_loss,
    known_hopeless,
    scored_in,
)
from game.play.notes import Note, Offer
from game.play.session import Session
from game.play.waiting import Latest, Solver, SolverFailed, meanwhile
from game.rules import IllegalMove, Move, Position, Reason
from game.solver.coach.findings import VisibleLoss
from game.solver.coach.questions import IsVisiblyLost, WhichMoveAndWhy
from game.solver.hints import plain_hint, ranked_removals
from game.solver.questions import HowToWin, offers_best_play
from game.words.solver_words import News

THINKING_AFTER = 0.3  # Seconds.
PATIENCE = 1.5  # Seconds before the plain hint stands in; twice that while the solver starts.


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
    loss: Lost | VisibleLoss | None = None  # So that the way back stays on offer.
    score: int = 0  # The best score that can still be reached.
    why: Reason | None = None


class WentBack(NamedTuple):
    mistake: Move
    tip: Reason | None = None  # Why it loses, if it must not be told whether another move wins.


Advice = News | Suggestion | Hopeless | Lost | VisibleLoss | Scored | WentBack | Note


class Adviser:
    """Calls `tell` with each piece of advice, but never for a position that has been left."""

    def __init__(self, session: Session, solver: Solver, tell: Callable[[Advice], None]) -> None:
        self._session = session
        self._solver = solver
        self._listener = tell
        self._work = Latest()
        self._asked_at = session.moment
        self._is_hinting = False
        self._so_far: Advice | None = None  # The last that was told since the player asked.
        self._is_tracing_loss = False  # The game is proven lost, but not yet by which move.
        self._told: tuple[str, object] | None = None  # A game's id, and how it was lost.
        self._visible_loss: VisibleLoss | None = None  # Set while the way back on offer is its own.
        # What the player knows, which Undo does not take back.
        self._fully_seen: set[tuple[str, Deal]] = set()  # Games that have shown every card.
        self._lost_lines: set[tuple[Deal, tuple[Move, ...]]] = set()  # Each ends in its mistake.
        self._note_cards_seen()
        session.subscribe(self._follow)

    def hint(self) -> None:
        if self._is_hinting:  # To start again would only make the wait longer.
            if self._so_far:
                self._tell(self._so_far)
        elif not self._session.game.position.is_won:
            self._begin()
            self._is_hinting = True
            self._work.run(self._hint())

    def find_win(self, show: Callable[[tuple[Move, ...]], None]) -> None:
        """Hands a winning line to `show`, or tells why there is none."""
        if self._session.game.position.is_won:
            self._session.replay()
        self._begin()
        self._tell(News.THINKING if self._guide else News.SEARCHING)
        self._work.run(self._find_win(show))

    def go_back(self, kept: int) -> None:
        """Takes back every move after the first `kept`."""
        game = self._session.game
        if kept < game.cursor:
            mistake = game.move_number(kept + 1)
            loss = self._visible_loss if self._is_fair else None
            self._note_mistake(kept)
            self._session.count_help()
            self._session.undo(game.cursor - kept)
            guide = self._guide
            tip = loss.tip if loss and loss.kept == kept else None
            self._listener(guide.went_back(mistake) if guide else WentBack(mistake, tip))

    def find_way_back(self) -> None:
        """Goes back as far as it must, or tells why that is no use."""
        self._begin()
        self._work.run(self._find_way_back())

    async def _find_way_back(self) -> None:
        guide = self._guide
        found: Advice | tuple[Move, ...] | None
        with meanwhile(THINKING_AFTER, lambda: self._tell(News.THINKING)):
            try:
                found = await (
                    guide.line() if guide else find_loss(self._solver, self._session.game)
                )
            except SolverFailed:
                found = News.SOLVER_FAILED
        match found:
            case Lost(kept):
                self.go_back(kept)
            case Note(offer=Offer(action="back-to-winnable", value=str(moves))):
                self.go_back(int(moves))
            case _:
                self._tell(found if isinstance(found, Advice) else News.NOT_KNOWN)

    @property
    def _guide(self) -> Guide | None:
        """None unless the game's purpose is something other than to win it."""
        game = self._session.game
        return game.purpose.guide(self._solver, game)

    @property
    def _is_fair(self) -> bool:
        """Once a game has shown every card, there is nothing left to peek at."""
        game = self._session.game
        return (
            self._session.preferences.is_on("fair-hints")
            and offers_best_play(game.deal.settings)
            and (game.id, game.deal) not in self._fully_seen
        )

    @property
    def _has_bad_news(self) -> bool:
        """The game is proven lost, and the player has not heard of a loss in it before."""
        is_told = self._told is not None and self._told[0] == self._session.game.id
        return self._is_tracing_loss and not is_told

    def _note_cards_seen(self) -> None:
        game = self._session.game
        if game.position_at(-1).stock_seen:  # The last position, even if it has been undone.
            self._fully_seen.add((game.id, game.deal))

    def _note_mistake(self, kept: int) -> None:
        game = self._session.game
        self._lost_lines.add((game.deal, tuple(game.line[: kept + 1])))

    def _ruled_out(self) -> tuple[Move, ...]:
        """The moves that the player has been told lose, unless play has since changed matters."""
        game, lost = self._session.game, set[Position]()
        for deal, line in self._lost_lines:
            kept = len(line) - 1
            if deal == game.deal and tuple(game.line[:kept]) == line[:kept]:
                # A lost game stays lost, so the same moves made after the mistake lose too.
                with suppress(IllegalMove):
                    end = game.position_at(kept).after_line((line[kept], *game.line[kept:]))
                    lost |= {end, replace(end, just_turned=False)}
        return tuple(m for m in game.position.legal_moves() if game.position.after(m) in lost)

    def _follow(self, change: Change) -> None:
        self._note_cards_seen()
        if change.after != self._asked_at:
            self._work.cancel()
            self._is_hinting, self._visible_loss = False, None

    def _begin(self) -> None:
        self._session.count_help()
        self._asked_at = self._session.moment
        self._is_hinting = self._is_tracing_loss = False
        self._so_far = None

    def _tell(self, advice: Advice) -> None:
        if self._session.moment == self._asked_at:
            if isinstance(advice, Lost):
                self._note_mistake(advice.kept)
            loss = advice.loss if isinstance(advice, Suggestion) else advice
            self._visible_loss = loss if isinstance(loss, VisibleLoss) else None
            self._so_far = advice
            self._listener(advice)

    async def _hint(self) -> None:
        guide, patience = self._guide, PATIENCE if self._solver.is_ready else 2 * PATIENCE

        def stand_in() -> None:
            # A plain hint could work against another purpose, or hide that the game is lost.
            if not (guide or self._is_tracing_loss):
                self._tell(self._unproven(Basis.GUESS))

        def think_aloud() -> None:
            if not self._has_bad_news:  # That is about to be told instead.
                self._tell(News.THINKING)

        advice: Advice
        with meanwhile(THINKING_AFTER, think_aloud), meanwhile(patience, stand_in):
            try:
                if guide:
                    advice = await guide.hint(self._session.preferences.is_on("fair-hints"))
                else:
                    advice = await (
                        self._from_what_was_seen if self._is_fair else self._worked_out
                    )()
            except SolverFailed:
                advice = News.SOLVER_FAILED if guide else self._unproven(Basis.NO_SOLVER)
        self._is_hinting = False
        self._tell(advice)

    async def _from_what_was_seen(self) -> Advice:
        game = self._session.game
        loss = await self._solver.ask(IsVisiblyLost(game.deal.start, tuple(game.line)))
        if loss and self._told != (told := (game.id, (loss.kept, loss.tip))):
            self._told = told
            return loss
        hint = await self._solver.ask(WhichMoveAndWhy(game.position, True, self._ruled_out()))
        if not hint.move:
            return News.NO_MOVES
        if loss:
            return Suggestion(hint.move, Basis.PLAYING_ON, loss)
        return Suggestion(hint.move, Basis.WHAT_WAS_SEEN, why=hint.why)

    async def _worked_out(self) -> Advice:
        game = self._session.game
        if not known_hopeless(game.deal):
            hint = await self._solver.ask(WhichMoveAndWhy(game.position, is_fair=False))
            if hint.move:
                return Suggestion(hint.move, Basis.PROOF, why=hint.why)
            if hint.winnable is None:
                return self._unproven(Basis.GUESS)
            self._is_tracing_loss = True
        news = News.LOST if self._has_bad_news else News.THINKING
        with meanwhile(THINKING_AFTER, lambda: self._tell(news)):
            loss = await find_loss(self._solver, game)
        self._is_tracing_loss = False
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
        return await scored_in(self._solver, game)

    def _unproven(self, basis: Basis) -> Advice:
        game = self._session.game
        if self._session.moment.state == "stuck":
            return News.NO_MOVES
        ruled_out = self._ruled_out()
        moves = (*ranked_removals(game.position), game.position.stock_move, *ruled_out)
        move = min(filter(None, moves), key=ruled_out.__contains__, default=None)
        if move and known_hopeless(game.deal) and not self._is_fair:
            return Suggestion(move, Basis.PLAYING_ON)
        return Suggestion(move, basis) if move else News.NO_MOVES

    async def _find_win(self, show: Callable[[tuple[Move, ...]], None]) -> None:
        guide = self._guide
        found: Advice | tuple[Move, ...]
        try:
            found = await (guide.line() if guide else self._winning_line())
        except SolverFailed:
            found = News.SOLVER_FAILED
        if isinstance(found, Advice):
            self._tell(found)
        else:
            show(found)

    async def _winning_line(self) -> Advice | tuple[Move, ...]:
        game = self._session.game
        verdict = await self._solver.ask(HowToWin(game.position))
        if verdict.winnable is None:
            return News.NOT_KNOWN
        return (
            verdict.line if verdict.winnable else await find_loss(self._solver, game) or News.LOST
        )
