"""The Play screen. A tap on a game deals it, at the level that is ticked."""

from game.browser.dialogs import close_dialogs, show_dialog
from game.browser.dom import by_id, set_attribute, set_text, show
from game.features.choosing.unfinished import rows_of, unfinished_saves
from game.play.changes import Change
from game.rules import Settings
from game.table.screen.page import Page


class PlayDialog:
    def __init__(self, page: Page) -> None:
        self._session = session = page.session
        session.subscribe(self._follow)
        page.actions.on("open-play", self._open)
        page.actions.on_element("choose-level", lambda radio: session.choose("level", radio.value))
        page.actions.on_value("start-game", self._start)

    def _open(self) -> None:
        self._draw()
        show_dialog("play")

    def _follow(self, change: Change) -> None:
        if not change.is_new_position and by_id("play").open:
            self._draw()

    def _draw(self) -> None:
        session = self._session
        rows = rows_of(unfinished_saves(session)[:1], session)
        show("play-continue", bool(rows))
        for row in rows:
            set_attribute(by_id("play-last"), "data-value", row.handle)
            set_text("play-last-detail", f"{row.title} · {row.rules}")
        for radio in by_id("choose-level").querySelectorAll("input"):
            radio.checked = radio.value == session.level
        for button in by_id("play").querySelectorAll("[data-preset]"):
            is_current = button.dataset.preset == (session.rules.preset_name or "custom")
            set_attribute(button, "aria-current", "true" if is_current else None)

    def _start(self, preset: str) -> None:
        close_dialogs()
        self._session.choose_rules(Settings.preset(preset))
        self._session.new_game()
