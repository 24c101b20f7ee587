"""Keeps the page's address in step with the session, and remembers this tab's game beside it."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.play.session import Session
from game.ui.dom import Event, by_id, listen


def remembered_game() -> str | None:
    """The id of the game that this tab had before it was reloaded."""
    game = getattr(window.history.state, "game", None)
    return game if isinstance(game, str) else None


class Address:
    def __init__(self, session: Session, is_framed: bool, screen: str | None) -> None:
        """`screen` is the dialog that the link opened on. It stays in the address while open."""
        self._screen = screen
        self._session = session
        self._is_framed = is_framed
        self._written: tuple[str, str] | None = None
        session.subscribe(lambda _: self._write())
        if screen:
            listen(by_id(screen), "close", self._screen_closed, once=True)

    def _screen_closed(self, _: Event) -> None:
        self._screen = None
        self._write()

    def _write(self) -> None:
        query = self._session.address
        if self._screen:
            query += f"{'&' if query else '?'}open={self._screen}"
        # A frame's query is the key of its saved game, so it stays as it is.
        if self._is_framed:
            query = window.location.search
        if (query, self._session.game.id) == self._written:
            return
        # Safari refuses after a hundred changes in a few seconds, and a sandbox refuses them all.
        with suppress(JsException):
            state = to_js({"game": self._session.game.id})
            url = str(window.location.href).partition("#")[0].partition("?")[0] + query
            window.history.replaceState(state, "", *([] if self._is_framed else [url]))
        self._written = query, self._session.game.id
