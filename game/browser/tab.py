"""This tab: its address and history, its look, and following what other tabs do."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from game.browser.dialogs import open_dialogs
from game.browser.dom import Element, Event, listen, watch_attribute
from game.play.changes import Cause, Change
from game.play.game import Mode
from game.play.links import SCREENS
from game.play.options import CHOICES
from game.play.session import Session


def remembered_game(only_if_kept: bool) -> str | None:
    """The handle of the game that this tab had before it was reloaded.

    A page that reloads itself, for another language or look, marks its game as kept.
    """
    state = window.history.state
    game = getattr(state, "game", None)
    is_wanted = not only_if_kept or getattr(state, "isKept", False)
    return game if is_wanted and isinstance(game, str) else None


class AddressBar:
    """Names the open screen, so that a reload returns to it, and lets Back close that screen.

    A review, and each open dialog, stands on an entry of its own in the history. Closing one leaves
    its entry for the next to use, and Back passes over such spare entries. Going back at every
    close would cancel any navigation that had just begun. Only a tab's first page does so, because
    there Back has nowhere to pass on to, and should close the app at one press.
    """

    def __init__(self, session: Session, is_framed: bool) -> None:
        self._session = session
        self._is_framed = is_framed
        self._open: list[Element] = []  # The topmost is last.
        self._depth = _depth_in_history()
        self._is_first_page = self._is_returning = False
        self._written: tuple[str, str] | None = None
        session.subscribe(lambda _: self._update())
        watch_attribute("open", self._dialogs_changed)
        if not is_framed:
            listen(window, "popstate", self._travelled)

    def _closers(self) -> list[Callable[[], None]]:
        """What closes each open screen, the topmost last."""
        review = [self._session.stop_watching] if self._session.mode is Mode.REVIEWING else []
        return [*review, *(dialog.close for dialog in self._open if dialog.open)]

    def _dialogs_changed(self) -> None:
        self._open = [dialog for dialog in self._open if dialog.open]
        self._open += [dialog for dialog in open_dialogs() if dialog not in self._open]
        self._update()

    def _update(self) -> None:
        if self._is_returning:
            return
        # A frame's history is its host's too.
        while not self._is_framed and self._depth < len(self._closers()):
            try:
                window.history.pushState(None, "")
            except JsException:
                break
            self._depth, self._written = self._depth + 1, None
            self._is_first_page = window.history.length == self._depth + 1
            self._write()
        self._write()
        if self._is_first_page and self._depth and not self._closers():
            self._is_returning = True
            window.history.go(-self._depth)

    def _travelled(self, event: Event) -> None:
        was, self._depth, self._written = self._depth, _depth_in_history(), None
        if self._is_returning:
            self._is_returning = False
            self._dialogs_changed()
            return
        # An entry with no state is a new one, made by a change to the address's fragment.
        is_back = bool(event.state) and self._depth < was
        above = self._closers()[self._depth :]
        for close in reversed(above):
            close()
        self._dialogs_changed()
        if is_back and not above:
            window.history.back()

    def _write(self) -> None:
        query, game = self._session.address, self._session.handle
        if screens := [dialog.id for dialog in self._open if dialog.id in SCREENS]:
            query += f"{'&' if query else '?'}open={screens[-1]}"
        if (query, game) == self._written:
            return
        self._written = query, game
        url = str(window.location.href).partition("#")[0].partition("?")[0] + query
        # Safari refuses after a hundred changes in a few seconds, and a sandbox refuses them all.
        with suppress(JsException):
            # A frame's query is the key of its saved game, so it stays as it is.
            urls = [] if self._is_framed else [url]
            window.history.replaceState(to_js({"game": game, "depth": self._depth}), "", *urls)


def _depth_in_history() -> int:
    """How many entries for screens lie between this one and the table's."""
    return getattr(window.history.state, "depth", 0)


async def return_to_table() -> None:
    """Goes back over every screen's entry, which closes the screens."""
    if depth := _depth_in_history():
        arrived = asyncio.Event()
        listen(window, "popstate", lambda _: arrived.set(), once=True)
        window.history.go(-depth)
        await arrived.wait()


def follow_tabs(session: Session, tick: Callable[[], None]) -> None:
    """It also stops the clock while the table is not seen. `tick` shows the clock."""

    def set_paused(is_leaving: bool = False) -> None:
        session.set_paused(is_leaving or document.hidden or bool(open_dialogs()))
        tick()

    def view_changed(event: Event) -> None:
        # A tab that was frozen heard no storage events, and must not save over a newer game.
        session.catch_up()
        set_paused(is_leaving=event.type == "pagehide")

    def storage_changed(event: Event) -> None:
        if ":picture" not in (event.key or ""):
            session.catch_up()

    listen(document, "visibilitychange", view_changed)
    listen(window, "pagehide", view_changed)
    listen(window, "pageshow", view_changed)
    listen(window, "storage", storage_changed)
    watch_attribute("open", set_paused)
    set_paused()


def follow_options(session: Session) -> None:
    """Sets the options as attributes of the page. The style sheets do the rest."""

    def apply(change: Change) -> None:
        if change.cause not in (Cause.LOADED, Cause.CHOSEN):
            return
        for name in CHOICES.keys() - {"theme"}:
            document.documentElement.setAttribute(f"data-{name}", session.option(name))
        window.pyramidPage.setTheme(session.option("theme"))

    session.subscribe(apply)
