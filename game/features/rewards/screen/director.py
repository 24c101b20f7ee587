"""Hands each change to the flourishes, the celebration, and the sound and vibration."""

from functools import cached_property
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from game.browser.dom import AfterPaint, Timer
from game.features.rewards.earnings import bests_of, cue_for, is_fresh_win, is_worth_celebrating
from game.features.rewards.screen.flourishes import Flourishes
from game.late import load
from game.play.changes import Cause, Change
from game.play.session import Session
from game.table.screen.page import Page

# Milliseconds on, off, on and so forth.
_VIBRATIONS = {
    "pair": [12],
    "king": [12],
    "row": [12, 70, 20],
    "apex": [20, 70, 40],
    "won": [20, 70, 20, 70, 50],
    "triumph": [20, 70, 20, 70, 50, 140, 80],
}


class Cues:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._timer = Timer(self._give)
        self._cue = ""
        self._due: set[str] = set()
        self._can_vibrate = hasattr(window.navigator, "vibrate")
        self._chosen = self._senses()
        session.subscribe(self._give_sample)
        document.documentElement.toggleAttribute("data-can-vibrate", self._can_vibrate)

    def give(self, cue: str, change: Change) -> None:
        # Only the player's own moves are felt.
        senses = self._chosen if change.cause is Cause.MOVED else self._chosen - {"vibration"}
        self._start(cue, senses)

    def _senses(self) -> set[str]:
        return {name for name in ("sound", "vibration") if self._session.option(name) == "on"}

    def _give_sample(self, change: Change) -> None:
        """Turning either on shows at once what it is like."""
        if change.cause is Cause.CHOSEN:
            before, self._chosen = self._chosen, self._senses()
            self._start("pair", self._chosen - before if document.hasFocus() else set())

    def _start(self, cue: str, senses: set[str]) -> None:
        if senses:
            self._cue, self._due = cue, senses
            self._timer.start(0)

    def _give(self) -> None:
        # A host's script can deal before anyone has touched the page, and the browser would object.
        activation = getattr(window.navigator, "userActivation", None)
        if activation and not activation.hasBeenActive:
            return
        if "vibration" in self._due and self._can_vibrate and self._cue in _VIBRATIONS:
            window.navigator.vibrate(to_js(_VIBRATIONS[self._cue]))
        if "sound" in self._due and hasattr(window, "AudioContext"):
            self._speaker.play(self._cue)

    @cached_property
    def _speaker(self) -> Any:
        return load("game.features.rewards.screen.speaker:Speaker")()


class Rewards:
    def __init__(self, page: Page) -> None:
        self._session = session = page.session
        self._cues = Cues(session)
        self._win: Change | None = None  # It brought the win that is on the table.
        self._after_paint = AfterPaint(self._celebrate)
        session.subscribe(Flourishes().follow)
        session.subscribe(self._follow)

    def _follow(self, change: Change) -> None:
        if not change.is_new_position:
            return
        if self._win:
            self._win = None
            self._celebration.hide()
        if change.after.state == "won":
            self._win = change
            self._after_paint.start()  # So the winning tap is no slower than any other.
        elif cue := cue_for(change):
            self._cues.give(cue, change)

    def _celebrate(self) -> None:
        if not (change := self._win):
            return
        game, is_fresh = change.after.game, is_fresh_win(change)
        bests = bests_of(game, self._session.ledger) if change.is_first_win else []
        is_great = is_fresh and bool(game.honour or bests)
        if is_worth_celebrating(game):
            self._celebration.show(bests, is_great, plays=is_fresh)
        if cue := cue_for(change, is_great):
            self._cues.give(cue, change)

    @cached_property
    def _celebration(self) -> Any:
        return load("game.features.rewards.screen.celebration:Celebration")()
