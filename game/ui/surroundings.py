"""Keeps what is around the game in step with it: the address, the stored picture, a host page."""

import json
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from game.play.links import deal_parameters, write_query
from game.play.store import StorageError
from game.ui.controller import Change, Controller
from game.ui.dom import Timer, listen
from game.ui.look import Look
from game.view.scene import picture_of

_PICTURE = "picture"


class Surroundings:
    def __init__(self, controller: Controller, look: Look, frame: str | None) -> None:
        self._controller = controller
        self._look = look
        self._frame = frame
        self._query: str = window.location.search
        self._state = "playing"
        self._is_picture_stale = False
        self._picture_timer = Timer(self._store_picture)
        listen(window, "pagehide", lambda _: self._store_picture())
        controller.on_change(self._changed)

    def _changed(self, change: Change) -> None:
        if self._controller.session.is_watching:
            return
        if change in (Change.LOADED, Change.OPENED):
            self.follow_game()
        elif change is not Change.SYNCED:
            self._store_picture_soon()
        if self._frame is not None:
            self._tell_host(change)

    def follow_game(self) -> None:
        if self._frame is None:
            self._set_address()
        else:
            self._drop_stale_pictures()
        self._store_picture_soon()

    def _set_address(self) -> None:
        theme = {"theme": self._look.link_theme} if self._look.link_theme else {}
        self._query = write_query(deal_parameters(self._controller.game.deal) | theme)
        # Safari refuses after a hundred changes in a few seconds.
        with suppress(JsException):
            window.history.replaceState(None, "", self._query)

    def _store_picture_soon(self) -> None:
        """Unlike the save, the picture can wait until the tap has been drawn."""
        self._is_picture_stale = True
        self._picture_timer.start(0.1)

    def _store_picture(self) -> None:
        """For web/picture.js, which draws it before Python starts. It is never read as a game."""
        if not self._is_picture_stale or self._controller.session.is_watching:
            return
        self._is_picture_stale = False
        key = _PICTURE if self._frame is None else f"{_PICTURE}:{self._frame}"
        picture = {"query": self._query, "scene": picture_of(self._controller.table.scene)}
        with suppress(StorageError):
            self._controller.session.store.put_or_raise(key, json.dumps(picture))

    def _drop_stale_pictures(self) -> None:
        session = self._controller.session
        wanted = {f"{_PICTURE}:{summary.frame}" for summary in session.shelf.all_games()}
        for key in set(session.store.names(_PICTURE)) - wanted:
            session.store.put(key, None)

    def _tell_host(self, change: Change) -> None:
        controller = self._controller
        game, state = controller.game, controller.state
        is_move = change in (Change.MOVED, Change.UNDONE, Change.REDONE)
        events = ["move"] if is_move else ["ready"] if change is Change.LOADED else []
        if is_move and state != self._state and (state == "stuck" or game.is_own_win):
            events.append(state)
        self._state = state
        detail = {
            "deal": game.deal.number,
            "rules": game.deal.settings.preset_name or game.deal.settings.code,
            "moves": game.cursor,
            "seconds": int(game.clock.seconds),
        }
        for event in events:
            message = {"source": "pyramid-solitaire", "type": event, "detail": detail}
            window.pyramidPage.tellHost(json.dumps(message))
