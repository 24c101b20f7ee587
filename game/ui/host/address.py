"""Keeps the page's address in step with the session, and remembers this tab's game beside it."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.play.changes import Change
from game.play.session import Session


def remembered_game() -> str | None:
    """The id of the game that this tab had before it was reloaded."""
    game = getattr(window.history.state, "game", None)
    return game if isinstance(game, str) else None


class Address:
    def __init__(self, session: Session, is_framed: bool) -> None:
        self._session = session
        self._is_framed = is_framed
        self._written: tuple[str, str] | None = None
        session.subscribe(self._follow)

    def _follow(self, change: Change) -> None:
        # A frame's query is the key of its saved game, so it stays as it is.
        query = window.location.search if self._is_framed else self._session.address
        if (query, change.after.game.id) == self._written:
            return
        # Safari refuses after a hundred changes in a few seconds, and a sandbox refuses them all.
        with suppress(JsException):
            state = to_js({"game": change.after.game.id})
            url = str(window.location.href).partition("#")[0].partition("?")[0] + query
            window.history.replaceState(state, "", *([] if self._is_framed else [url]))
        self._written = query, change.after.game.id
