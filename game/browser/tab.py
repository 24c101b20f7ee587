"""This tab: its address, its look, and following what other tabs do."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from game.browser.dialogs import open_dialogs
from game.browser.dom import Event, listen, watch_attribute
from game.play.changes import Cause, Change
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


class Address:
    """A screen that has a link of its own is named while it is open, so a reload returns to it."""

    def __init__(self, session: Session, is_framed: bool) -> None:
        self._session = session
        self._is_framed = is_framed
        self._screen: str | None = None
        self._written: tuple[str, str | None, str] | None = None
        session.subscribe(lambda _: self._write())
        watch_attribute("open", self._dialogs_changed)

    def _dialogs_changed(self) -> None:
        self._screen = next((dialog.id for dialog in open_dialogs() if dialog.id in SCREENS), None)
        self._write()

    def _write(self) -> None:
        query, game = self._session.address, self._session.handle
        if (query, self._screen, game) == self._written:
            return
        self._written = query, self._screen, game
        if self._screen:
            query += f"{'&' if query else '?'}open={self._screen}"
        url = str(window.location.href).partition("#")[0].partition("?")[0] + query
        # Safari refuses after a hundred changes in a few seconds, and a sandbox refuses them all.
        with suppress(JsException):
            # A frame's query is the key of its saved game, so it stays as it is.
            urls = [] if self._is_framed else [url]
            window.history.replaceState(to_js({"game": game}), "", *urls)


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
