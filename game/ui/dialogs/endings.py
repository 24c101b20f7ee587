"""The notices that a game is won, or stuck."""

from game.play.advice import News
from game.play.endings import fewest_moves
from game.play.game import Game
from game.play.levels import level_of_deal, level_to_offer
from game.play.losses import Lost, find_loss, known_hopeless, outcome_of
from game.play.session import Session
from game.play.waiting import Latest, Solver, SolverFailed
from game.solver.questions import offers_best_play
from game.ui.dialogs.pieces import fill_figures, table_row
from game.ui.dialogs.showing import show_dialog
from game.ui.dom import by_id, fill, set_text, show
from game.ui.input.actions import Actions
from game.view import endings
from game.view.advice import news_text
from game.view.levels import next_level_label


class EndingDialogs:
    def __init__(self, session: Session, solver: Solver, actions: Actions) -> None:
        self._session = session
        self._solver = solver
        self._work = Latest()
        self._about = session.moment
        session.subscribe(lambda _: self._close_if_past())
        actions.on("show-ending", self._show)

    def _close_if_past(self) -> None:
        if self._about != self._session.moment:
            self._about = self._session.moment
            self._work.cancel()
            by_id("won").close()
            by_id("stuck").close()

    def _show(self) -> None:
        self._close_if_past()
        if self._about.state == "won":
            self._show_win(self._about.game)
        else:
            self._show_stuck(self._about.game)

    def _show_stuck(self, game: Game) -> None:
        hopeless = known_hopeless(game.deal)
        set_text("stuck-loss", endings.loss_text(hopeless, game.deal.settings) if hopeless else "")
        set_text("stuck-score", "")
        show("stuck-back", False)
        show_dialog("stuck")
        self._work.run(self._explain_loss(game))

    async def _explain_loss(self, game: Game) -> None:
        try:
            if loss := await find_loss(self._solver, game):
                set_text("stuck-loss", endings.loss_text(loss, game.deal.settings))
            if isinstance(loss, Lost):
                by_id("stuck-back").setAttribute("data-value", loss.kept)
                show("stuck-back")
            if offers_best_play(game.deal.settings):
                set_text("stuck-score", endings.outcome_text(await outcome_of(self._solver, game)))
        except SolverFailed:
            set_text("stuck-score", news_text(News.SOLVER_FAILED))

    def _show_win(self, game: Game) -> None:
        challenge = None if game.shown else game.challenge
        set_text("won-title", endings.win_title(game))
        set_text("won-text", endings.win_summary(game, self._session.today()))
        fill_figures("won-figures", endings.win_figures(game, self._session.preferences.is_on))
        show("won-figures", not challenge and not game.shown)
        show("won-versus", challenge is not None)
        if challenge:
            fill("won-versus-rows", map(table_row, endings.comparison(game, challenge)))
        show("won-watch", challenge is not None)
        show("won-challenge", not game.shown)
        self._offer_next_level(game)
        self._lead_to_today(game)
        show("won-replay", game.shown)
        set_text("won-challenge", endings.challenge_label(game))
        set_text("won-fewest", endings.fewest_text(game, None))
        show("won-fewest", offers_best_play(game.deal.settings))
        show_dialog("won")
        if offers_best_play(game.deal.settings):
            self._work.run(self._compare_with_fewest(game))

    def _lead_to_today(self, game: Game) -> None:
        show("won-today", game.deal.day is not None)
        show("won-award", False)
        set_text("won-award-text", "")
        if game.deal.day:
            from game.ui.dialogs.awards import show_award  # Most wins have no need of it.

            show_award("won", self._session)

    def _offer_next_level(self, game: Game) -> None:
        level, offer = level_of_deal(game.deal), None
        if level and level == self._session.level and game.is_own_win:
            totals = self._session.ledger.level_statistics(game.deal.settings, level)
            offer = level_to_offer(level, totals)
        show("won-level", offer is not None)
        if offer:
            set_text("won-level", next_level_label(offer))
            by_id("won-level").setAttribute("data-value", offer.value)

    async def _compare_with_fewest(self, game: Game) -> None:
        set_text("won-fewest", endings.fewest_text(game, await fewest_moves(self._solver, game)))
