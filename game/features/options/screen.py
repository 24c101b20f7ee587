"""Options. Every choice counts at once."""

from game.browser.dialogs import show_dialog
from game.browser.dom import Element, by_id, set_text
from game.browser.language_picker import LanguagePicker
from game.play.changes import Cause, Change
from game.table.screen.page import Page
from game.words.solver_words import fair_hints_text


class OptionsDialog:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        page.session.subscribe(self._follow)
        page.actions.on("open-options", self._open)
        page.actions.on_element("choice", self._choose)
        if picker := by_id("languages"):  # A site that is built in one language has none.
            LanguagePicker(picker)

    def _open(self) -> None:
        self._draw()
        show_dialog("options")

    def _follow(self, change: Change) -> None:
        if change.cause is Cause.CHOSEN:
            self._draw()

    def _choose(self, field: Element) -> None:
        value = ("on" if field.checked else "off") if field.type == "checkbox" else field.value
        self._session.choose(field.name, value)

    def _draw(self) -> None:
        session = self._session
        for field in by_id("options").querySelectorAll("input"):
            # A checkbox's value is "on" unless it says otherwise.
            field.checked = field.value == session.option(field.name)
        wants_fair = session.preferences.is_on("fair-hints")
        set_text("about-hints", fair_hints_text(session.game.deal.settings, wants_fair))
