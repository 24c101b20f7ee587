"""Sound and vibration, for a player who has chosen them. Both come after the tap's own work."""

from functools import cached_property
from typing import TYPE_CHECKING

from pyscript import document, window
from pyscript.ffi import to_js

from game.play.changes import Cause, Change
from game.play.session import Session
from game.ui.dom import Timer

if TYPE_CHECKING:
    from game.ui.rewards.speaker import Speaker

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
    def _speaker(self) -> "Speaker":
        from game.ui.rewards.speaker import Speaker

        return Speaker()
