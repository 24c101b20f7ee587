"""Statistics, for one set of rules at a time."""

from game.play.changes import Change
from game.play.deal import Deal
from game.play.session import Session
from game.play.statistics import Result
from game.rules import PRESETS, Settings
from game.solver.levels import Level, has_levels
from game.ui.dialogs.pieces import fill_figures, game_row, table_row
from game.ui.dialogs.showing import close_dialogs, show_dialog
from game.ui.dom import Element, by_id, fill, make, set_text, show
from game.ui.host.keeping import erases_idle_sites
from game.ui.input.actions import Actions
from game.view import records
from game.view.levels import level_row
from game.view.names import rules_name

_FEWEST_CHARTED = 5  # Games.


class StatisticsDialog:
    def __init__(self, session: Session, actions: Actions) -> None:
        self._session = session
        self._deals: dict[str, Deal] = {}
        show("data-at-risk", erases_idle_sites())
        session.subscribe(self._follow)
        actions.on("open-statistics", self._open)
        actions.on("statistics-rules", lambda: self._show(_chosen_rules()))
        actions.on_value("replay-recent", self._replay)

    def _open(self) -> None:
        set_text("data-message", "")
        self._show(self._session.game.deal.settings)
        show_dialog("statistics")

    def _follow(self, change: Change) -> None:
        if by_id("statistics").open:
            is_other_game = change.after.game.id != change.before.game.id
            self._show(change.after.game.deal.settings if is_other_game else _chosen_rules())

    def _replay(self, game_id: str) -> None:
        close_dialogs()
        self._session.start(self._deals[game_id])

    def _show(self, rules: Settings) -> None:
        ledger, playing = self._session.ledger, self._session.game.id
        offered = dict.fromkeys([*PRESETS.values(), rules, *ledger.rules_played()])
        fill("statistics-rules", [make("option", rules_name(r), value=r.code) for r in offered])
        by_id("statistics-rules").value = rules.code

        totals = ledger.statistics(rules)
        fill_figures("statistics-figures", records.statistics_figures(totals, playing))
        show("statistics-levels", has_levels(rules))
        levels = [level_row(level, ledger.level_statistics(rules, level)) for level in Level]
        fill("statistics-level-rows", map(table_row, levels))
        show("statistics-recent", bool(totals.recent))
        show("statistics-chart-area", len(totals.recent) >= _FEWEST_CHARTED)
        _draw_chart(totals.recent)
        self._deals = {result.id: result.deal for result in totals.recent}
        fill("statistics-games", map(self._row, reversed(totals.recent)))

    def _row(self, result: Result) -> Element:
        buttons = {"replay-recent": records.replay_label()}
        if self._session.can_review(result.id):
            buttons = {"review": records.review_label(), **buttons}
        return game_row(records.result_row(result, self._session.game.id), buttons)


def _chosen_rules() -> Settings:
    return Settings.from_code(by_id("statistics-rules").value)


def _draw_chart(recent: list[Result]) -> None:
    longest = max([1, *(result.moves for result in recent)])
    bars = [make("span", data_won="" if result.won else None) for result in recent]
    for bar, result in zip(bars, recent, strict=True):
        if result.won:
            bar.style["height"] = f"{result.moves / longest:.0%}"
    fill("statistics-chart", bars)
    by_id("statistics-chart").setAttribute("aria-label", records.chart_label(recent))
