"""Keeps the page's address in step with the session, and remembers this tab's game beside it."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.play.links import SCREENS
from game.play.session import Session
from game.ui.dialogs.showing import open_dialogs
from game.ui.dom import watch_attribute


def remembered_game() -> str | None:
    """The id of the game that this tab had before it was reloaded."""
    game = getattr(window.history.state, "game", None)
    return game if isinstance(game, str) else None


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
        query, game = self._session.address, self._session.game.id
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
