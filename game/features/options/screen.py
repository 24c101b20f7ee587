"""Options. Every choice counts at once: rules that are ticked are those of the next new game."""

from game.browser.dialogs import close_dialogs, show_dialog
from game.browser.dom import Element, by_id, listen, set_text, show
from game.features.options.words import other_rules_text
from game.play.changes import Cause, Change
from game.play.options import CHOICES
from game.rules import CLASSIC, SETTING_VALUES, Settings
from game.table import remarks
from game.table.screen.page import Page
from game.words.rules_words import setting_words
from game.words.solver_words import fair_hints_text


class OptionsDialog:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._notes = page.notes
        self._rules_when_opened = page.session.rules
        page.session.subscribe(self._follow)
        listen(by_id("options"), "close", lambda _: self._closed())
        page.actions.on("open-options", self._open)
        page.actions.on("open-games", self._open_at_games)
        page.actions.on_element("choice", self._choose)
        page.actions.on_element("rule", self._choose_rule)
        page.actions.on_value("apply-rules", self._apply_rules)

    def _open(self) -> None:
        self._rules_when_opened = self._session.rules
        self._draw()
        by_id("each-setting").open = self._session.rules.preset_name is None
        show_dialog("options")

    def _open_at_games(self) -> None:
        self._open()
        games = by_id("games-and-rules")
        games.open = True
        (games.querySelector("[name=rules]:checked") or games.querySelector("summary")).focus()
        games.scrollIntoView()

    def _follow(self, change: Change) -> None:
        if change.cause is Cause.CHOSEN:
            self._draw()

    def _choose(self, field: Element) -> None:
        value = ("on" if field.checked else "off") if field.type == "checkbox" else field.value
        self._session.choose(field.name, value)

    def _choose_rule(self, radio: Element) -> None:
        if radio.name == "rules":
            self._session.choose_rules(Settings.preset(radio.value))
        else:
            self._session.choose_rules(self._adjustable_rules.changed(**{radio.name: radio.value}))

    @property
    def _adjustable_rules(self) -> Settings:
        """A game with fixed rules has no settings, so one that is chosen changes Classic."""
        return CLASSIC if self._session.rules.is_fixed else self._session.rules

    def _draw(self) -> None:
        session, rules = self._session, self._session.rules
        values = {name: session.option(name) for name in CHOICES} | rules.as_dict()
        values["rules"] = rules.preset_name or ""
        for field in by_id("options").querySelectorAll("input"):
            # A checkbox's value is "on" unless it says otherwise.
            field.checked = field.value == values.get(field.name)
        for name in SETTING_VALUES:
            about = setting_words(name, values[name]).rule if name in values else ""
            set_text(f"about-{name}", about)
        show("from-classic", rules.is_fixed)
        set_text("about-hints", fair_hints_text(rules, session.preferences.is_on("fair-hints")))

        differ = rules != session.game.deal.settings
        set_text("options-restart", other_rules_text(session.game, rules) if differ else "")
        show("options-new", differ)
        show("options-same", differ and session.game.deal.suits(rules))
        by_id("options-done").classList.toggle("primary", not differ)

    def _apply_rules(self, how: str) -> None:
        session = self._session
        close_dialogs()
        if how == "new":
            session.new_game()
        elif how == "same":
            session.start(session.game.deal.under(session.rules))

    def _closed(self) -> None:
        rules = self._session.rules
        if rules not in (self._rules_when_opened, self._session.game.deal.settings):
            self._notes.show(remarks.next_rules(rules))
