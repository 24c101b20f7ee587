"""Follows whether the page is in view and what other tabs do, and ticks the clock."""

from collections.abc import Callable

from pyscript import document, window

from game.ui.controller import Controller
from game.ui.dom import Event, Timer, listen
from game.view.wording import clock_time


class Presence:
    def __init__(
        self,
        controller: Controller,
        options_changed: Callable[[], None],
        hidden: Callable[[], None],
    ) -> None:
        self._controller = controller
        self._options_changed = options_changed
        self._hidden = hidden
        self._timer = Timer(self._tick)
        listen(document, "visibilitychange", lambda _: self._set_visible(not document.hidden))
        listen(window, "pagehide", lambda _: self._set_visible(False))
        listen(window, "pageshow", lambda _: self._set_visible(not document.hidden))
        listen(window, "storage", self._storage_changed)
        controller.session.set_visible(not document.hidden)
        controller.on_change(lambda _: self._tick())

    def _set_visible(self, visible: bool) -> None:
        # A tab that was frozen heard no storage events, and must not save over a newer game.
        self._controller.catch_up()
        self._controller.session.set_visible(visible)
        if not visible:
            self._hidden()
        self._tick()

    def _storage_changed(self, event: Event) -> None:
        key = event.key or ""
        if key.endswith(self._controller.game.id):
            self._controller.catch_up()
        elif key.endswith(":settings"):
            self._controller.session.reload_preferences()
            self._options_changed()

    def _tick(self) -> None:
        clock = self._controller.game.clock
        self._controller.table.set_text("clock", clock_time(clock.seconds))
        if clock.is_running:
            self._timer.start(1.01 - clock.seconds % 1)
        else:
            self._timer.cancel()
