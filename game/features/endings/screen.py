"""The notices that a game is won, or stuck."""

from game.browser.dialogs import fill_figures, offer_button, show_dialog, show_honour, table_row
from game.browser.dom import by_id, fill, set_text, show
from game.features.endings import words
from game.play.game import Game
from game.play.losses import Lost, fewest_moves, find_loss, known_hopeless, scored_in
from game.play.waiting import Latest, SolverFailed
from game.solver.questions import offers_best_play
from game.table.screen.page import Page
from game.words.solver_words import News, fewest_text, news_text, scored_text


class EndingDialogs:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._solver = page.solver
        self._work = Latest()
        self._about = page.session.moment
        page.session.subscribe(lambda _: self._close_if_past())
        page.actions.on("show-ending", self._show)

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
        set_text("stuck-loss", words.loss_text(hopeless, game.deal.settings) if hopeless else "")
        set_text("stuck-score", "")
        show("stuck-back", False)
        show_dialog("stuck")
        self._work.run(self._explain_loss(game))

    async def _explain_loss(self, game: Game) -> None:
        try:
            if loss := await find_loss(self._solver, game):
                set_text("stuck-loss", words.loss_text(loss, game.deal.settings))
            if isinstance(loss, Lost):
                by_id("stuck-back").setAttribute("data-value", loss.kept)
                show("stuck-back")
            if offers_best_play(game.deal.settings):
                set_text("stuck-score", scored_text(await scored_in(self._solver, game)))
        except SolverFailed:
            set_text("stuck-score", news_text(News.SOLVER_FAILED))

    def _show_win(self, game: Game) -> None:
        session = self._session
        told = words.win_words(game, session.today())
        set_text("won-title", words.win_title(game))
        set_text("won-text", told.summary)
        fill_figures("won-figures", words.win_figures(game, session.preferences.is_on))
        show("won-figures", not told.comparison and not game.shown)
        show("won-versus", bool(told.comparison))
        fill("won-versus-rows", map(table_row, told.comparison))
        level = words.next_level(game, session.level, session.ledger)
        fill("won-level", [offer_button(level, class_="whole")] if level else [])
        fill("won-offers", map(offer_button, told.offers))
        show_honour("won", game.honour)
        set_text("won-fewest", fewest_text(game, None))
        show("won-fewest", offers_best_play(game.deal.settings))
        show_dialog("won")
        if offers_best_play(game.deal.settings):
            self._work.run(self._compare_with_fewest(game))

    async def _compare_with_fewest(self, game: Game) -> None:
        set_text("won-fewest", fewest_text(game, await fewest_moves(self._solver, game)))
