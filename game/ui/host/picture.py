"""Stores how the table looks, for web/picture.js to draw before Python has started."""

import json
from contextlib import suppress

from pyscript import window

from game.play.changes import Cause, Change
from game.play.session import Session
from game.play.storage.store import StorageError
from game.ui.dom import Timer, listen
from game.view.scene import picture_of

KEY = "picture"


class Picture:
    """It is disposable, and never read as a game."""

    def __init__(self, session: Session, frame: str | None) -> None:
        self._session = session
        self._frame = frame
        self._timer = Timer(self._store)
        listen(window, "pagehide", lambda _: self._store() if self._timer.is_running else None)
        session.subscribe(self._follow)

    def _follow(self, change: Change) -> None:
        # Unlike the save, the picture can wait until the tap has been drawn.
        if change.cause not in (Cause.SYNCED, Cause.RECORDED, Cause.WATCHED):
            self._timer.start(0.1)
        if self._frame is not None and change.cause in (Cause.LOADED, Cause.OPENED):
            self._drop_those_of_other_frames()

    def _store(self) -> None:
        game = self._session.game
        picture = {
            "query": window.location.search,
            "game": game.id,
            "language": window.pyramidLanguage.code,
            "scene": picture_of(game),
        }
        key = KEY if self._frame is None else f"{KEY}:{self._frame}"
        with suppress(StorageError):
            self._session.store.put_or_raise(key, json.dumps(picture))

    def _drop_those_of_other_frames(self) -> None:
        """A frame's picture goes when its last saved game has."""
        session = self._session
        wanted = {f"{KEY}:{summary.frame}" for summary in session.shelf.all_games()}
        for key in set(session.store.names(KEY)) - wanted:
            session.store.put(key, None)
