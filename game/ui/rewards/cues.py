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
        self._is_own_move = False
        self._can_vibrate = hasattr(window.navigator, "vibrate")
        document.documentElement.toggleAttribute("data-can-vibrate", self._can_vibrate)

    def give(self, cue: str, change: Change) -> None:
        if self._is_on("sound") or self._is_on("vibration"):
            self._cue, self._is_own_move = cue, change.cause is Cause.MOVED
            self._timer.start(0)

    def _is_on(self, option: str) -> bool:
        return self._session.option(option) == "on"

    def _give(self) -> None:
        # A host's script can deal before anyone has touched the page, and the browser would object.
        activation = getattr(window.navigator, "userActivation", None)
        if activation and not activation.hasBeenActive:
            return
        is_felt = self._is_own_move and self._cue in _VIBRATIONS
        if is_felt and self._can_vibrate and self._is_on("vibration"):
            window.navigator.vibrate(to_js(_VIBRATIONS[self._cue]))
        if self._is_on("sound") and hasattr(window, "AudioContext"):
            self._speaker.play(self._cue)

    @cached_property
    def _speaker(self) -> "Speaker":
        from game.ui.rewards.speaker import Speaker

        return Speaker()
