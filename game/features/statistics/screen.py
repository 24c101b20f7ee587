"""Statistics, for one set of rules at a time."""

from game.browser.dialogs import close_dialogs, fill_figures, game_row, show_dialog, table_row
from game.browser.dom import by_id, fill, make, set_text, show
from game.features.statistics import words
from game.play.changes import Change
from game.play.deal import Deal
from game.play.results import Result
from game.rules import PRESETS, Settings
from game.solver.levels import Level, has_levels
from game.table.screen.page import Page
from game.words.names import rules_name

_FEWEST_CHARTED = 5  # Games.


class StatisticsDialog:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._deals: dict[str, Deal | None] = {}
        page.session.subscribe(self._follow)
        page.actions.on("open-statistics", self._open)
        page.actions.on("statistics-rules", lambda: self._show(_chosen_rules()))
        page.actions.on_value("replay-recent", self._replay)

    def _open(self) -> None:
        set_text("data-message", "")
        self._show(words.rules_to_show(self._session))
        show_dialog("statistics")

    def _follow(self, change: Change) -> None:
        if by_id("statistics").open:
            is_other_game = change.after.game.id != change.before.game.id
            self._show(words.rules_to_show(self._session) if is_other_game else _chosen_rules())

    def _replay(self, game_id: str) -> None:
        if deal := self._deals[game_id]:
            close_dialogs()
            self._session.start(deal)

    def _show(self, rules: Settings) -> None:
        ledger = self._session.ledger
        offered = dict.fromkeys([*PRESETS.values(), rules, *ledger.rules_played()])
        fill("statistics-rules", [make("option", rules_name(r), value=r.code) for r in offered])
        by_id("statistics-rules").value = rules.code

        fill_figures("statistics-figures", words.figures(ledger.totals(rules)))
        show("statistics-levels", has_levels(rules))
        levels = [words.level_row(level, ledger.totals(rules, level)) for level in Level]
        fill("statistics-level-rows", map(table_row, levels))
        recent = words.recent_results(self._session, rules)
        show("statistics-recent", bool(recent))
        show("statistics-chart-area", len(recent) >= _FEWEST_CHARTED)
        _draw_chart(recent)
        rows = {each.id.hex(): words.result_row(each, self._session) for each in reversed(recent)}
        self._deals = {game_id: row.deal for game_id, row in rows.items()}
        fill(
            "statistics-games",
            [game_row(row.title, row.detail, row.offers) for row in rows.values()],
        )


def _chosen_rules() -> Settings:
    return Settings.from_code(by_id("statistics-rules").value)


def _draw_chart(recent: list[Result]) -> None:
    longest = max([1, *(result.moves for result in recent if result.is_win)])
    bars = [make("span", data_won="" if result.is_win else None) for result in recent]
    for bar, result in zip(bars, recent, strict=True):
        if result.is_win:
            bar.style["height"] = f"{result.moves / longest:.0%}"
    fill("statistics-chart", bars)
    by_id("statistics-chart").setAttribute("aria-label", words.chart_label(recent))
