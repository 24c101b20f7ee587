"""The table before Python: the picture that web/picture.js draws, and the taps made on it."""

import json
from contextlib import suppress
from typing import NamedTuple

from pyscript import window

from game.browser.dom import Timer, listen
from game.play.changes import Cause, Change
from game.play.session import Session
from game.play.storage.store import StorageError
from game.rules import Card
from game.table.scene import CARD_IDS, STOCK, Scene, picture_of
from game.table.screen.hand import Hand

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
        # Unlike the save, the picture can wait until the cards have landed.
        is_own = change.cause not in (Cause.SYNCED, Cause.RECORDED, Cause.WATCHED)
        if is_own and not self._timer.is_running:
            self._timer.start(0.4)
        if self._frame is not None and change.is_arrival:
            self._drop_those_of_other_frames()

    def _store(self) -> None:
        game = self._session.game
        picture = {
            "query": window.location.search,
            "game": self._session.handle,
            "language": window.pyramidLanguage.code,
            "scene": picture_of(game),
        }
        key = KEY if self._frame is None else f"{KEY}:{self._frame}"
        with suppress(StorageError):
            self._session.store.texts.put(key, json.dumps(picture))

    def _drop_those_of_other_frames(self) -> None:
        """A frame's picture goes when its last saved game has."""
        session = self._session
        wanted = {f"{KEY}:{save.frame}" for save in session.shelf.saves_of_all_frames()}
        for key in set(session.store.texts.names(KEY)) - wanted:
            with suppress(StorageError):
                session.store.texts.put(key, None)


class EarlyTaps(NamedTuple):
    cards: dict[str, str]  # The spot at which each card was drawn.
    taps: list[str]

    @staticmethod
    def take() -> "EarlyTaps":
        """Call this before the live game is drawn over the cards that were tapped."""
        return EarlyTaps(**json.loads(window.pyramidPage.takeEarlyTaps()))

    def play(self, hand: Hand, scene: Scene) -> None:
        """Does nothing unless `scene`, the live game, has the cards where they were tapped."""
        live = {str(card): scene[name]["data-spot"] for card, name in CARD_IDS.items()}
        if self.cards != live or scene["game"]["data-state"] != "playing":
            return
        for name in self.taps:
            if name == STOCK:
                hand.turn()
            else:
                hand.tap(Card.parse(name))
