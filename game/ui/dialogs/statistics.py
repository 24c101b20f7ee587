"""Statistics, for one set of rules at a time."""

from game.play.deal import Deal
from game.play.statistics import Result
from game.rules import PRESETS, Settings
from game.ui.actions import Actions
from game.ui.controller import Controller
from game.ui.dialogs.frame import fill_figures, game_row, show_dialog
from game.ui.dom import Element, by_id, fill, make, set_text, show
from game.view import wording

_NONE = "–"


class StatisticsDialog:
    def __init__(self, controller: Controller, actions: Actions) -> None:
        self._controller = controller
        self._deals: dict[str, Deal] = {}
        actions.on("open-statistics", self._open)
        actions.on_element(
            "statistics-rules", lambda box: self._show(Settings.from_code(box.value))
        )
        actions.on_element(
            "replay-recent", lambda button: controller.start(self._deals[button.dataset.value])
        )

    def _open(self) -> None:
        set_text("data-message", "")
        self.refresh()
        show_dialog("statistics")

    def refresh(self) -> None:
        rules = self._controller.game.deal.settings
        played = self._controller.session.ledger.rules_played()
        offered = dict.fromkeys([*PRESETS.values(), rules, *played])
        options = [make("option", wording.rules_name(each), value=each.code) for each in offered]
        fill("statistics-rules", options)
        by_id("statistics-rules").value = rules.code
        self._show(rules)

    def _show(self, rules: Settings) -> None:
        totals = self._controller.session.ledger.statistics(rules)
        streak, best_streak = totals.streaks(playing=self._controller.game.id)
        best, fewest = totals.best_seconds, totals.fewest_moves
        figures = {
            "Played": f"{totals.played:,}",
            "Won": f"{totals.won:,}",
            "Win rate": f"{totals.won / totals.played:.0%}" if totals.played else _NONE,
            "Won without help": f"{totals.won_unaided:,}",
            "Streak": f"{streak:,}",
            "Best streak": f"{best_streak:,}",
            "Best time": _NONE if best is None else wording.clock_time(best),
            "Fewest moves": _NONE if fewest is None else f"{fewest:,}",
        }
        fill_figures("statistics-figures", figures)
        show("statistics-recent", bool(totals.recent))
        self._draw_chart(totals.recent)
        self._deals = {result.id: result.deal for result in totals.recent}
        fill("statistics-games", [self._row(result) for result in reversed(totals.recent)])

    def _draw_chart(self, recent: list[Result]) -> None:
        longest = max([1, *(result.moves for result in recent)])
        bars = [make("span", data_won="" if result.won else None) for result in recent]
        for bar, result in zip(bars, recent, strict=True):
            if result.won:
                bar.style.height = f"{result.moves / longest:.0%}"
        fill("statistics-chart", bars)
        won = sum(result.won for result in recent)
        label = f"{won} won of the last {wording.counted(len(recent), 'game')}"
        by_id("statistics-chart").setAttribute("aria-label", label)

    def _row(self, result: Result) -> Element:
        if result.won:
            outcome = f"Won: {wording.moves_and_time(result.moves, result.seconds)}"
        elif result.id == self._controller.game.id:
            outcome = "On the table now"
        else:
            outcome = "Could not be won" if result.hopeless else "Not won"
        return game_row(
            wording.deal_name(result.deal), outcome, "Replay", "replay-recent", result.id
        )
