"""Progress: the headlines, one picture, and then the details for one set of rules at a time."""

from game.awards import Award
from game.browser.dialogs import close_dialogs, fill_figures, game_row, show_dialog, table_row
from game.browser.dom import Element, by_id, fill, make, set_text, show
from game.features.progress import figures
from game.play.changes import Change
from game.play.deal import Deal
from game.rules import PRESETS, Settings
from game.solver.levels import Level, has_levels
from game.table.screen.page import Page
from game.words import formats
from game.words.language import _
from game.words.names import level_name, rules_name


class ProgressDialog:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._deals: dict[str, Deal | None] = {}
        page.session.subscribe(self._follow)
        page.actions.on("open-progress", self._open)
        page.actions.on("progress-rules", lambda: self._draw_details(_chosen_rules()))
        page.actions.on_value("replay-recent", self._replay)

    def _open(self) -> None:
        set_text("data-message", "")
        self._draw(None)
        show_dialog("progress")

    def _follow(self, change: Change) -> None:
        if by_id("progress").open:
            is_other_game = change.after.game.id != change.before.game.id
            self._draw(None if is_other_game else _chosen_rules())

    def _replay(self, game_id: str) -> None:
        if deal := self._deals[game_id]:
            close_dialogs()
            self._session.start(deal)

    def _draw(self, chosen: Settings | None) -> None:
        session, number = self._session, formats.style.number
        rules = figures.rules_to_show(session)
        for name, count in figures.headlines(session, rules).items():
            set_text(f"stat-{name}", number(count))
        set_text("streak-scope", figures.streak_scope(session, rules))
        earned = figures.awards_earned(session.store)
        show("progress-awards", any(earned[award] for award in Award))
        for award in Award:
            show(f"earned-{award}", earned[award] > 0)
            set_text(f"earned-{award}-count", f"× {number(earned[award])}")
        trends = figures.trends(session, rules)
        set_text("trends-about", figures.about_trends(rules, bool(trends)))
        fill("trends", map(_trend, trends))
        self._draw_details(chosen or rules)

    def _draw_details(self, rules: Settings) -> None:
        ledger = self._session.ledger
        offered = dict.fromkeys([*PRESETS.values(), rules, *ledger.rules_played()])
        fill("progress-rules", [make("option", rules_name(r), value=r.code) for r in offered])
        by_id("progress-rules").value = rules.code
        fill_figures("progress-figures", figures.figures(ledger.totals(rules)))
        show("progress-levels", has_levels(rules))
        levels = [figures.level_row(level, ledger.totals(rules, level)) for level in Level]
        fill("progress-level-rows", map(table_row, levels))
        recent = figures.recent_results(self._session, rules)
        show("progress-recent", bool(recent))
        rows = {each.id.hex(): figures.result_row(each, self._session) for each in reversed(recent)}
        self._deals = {game_id: row.deal for game_id, row in rows.items()}
        fill("progress-games", [game_row(*row[:3]) for row in rows.values()])


def _chosen_rules() -> Settings:
    return Settings.from_code(by_id("progress-rules").value)


def _trend(trend: figures.Trend) -> Element:
    parts = [make("b", level_name(trend.level))]
    for when, wins in ((_("Before"), trend.before), (_("Lately"), trend.lately)):
        bar = make("i", aria_hidden="true")
        bar.style["--share"] = f"{wins / trend.out_of:.0%}"
        parts += [make("span", when), bar, make("span", trend.text(wins))]
    return make("li", *parts)
