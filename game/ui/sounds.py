"""Quiet sounds, made by the browser's oscillators so that nothing is downloaded."""

from typing import Any

from pyscript import window

from game.play.changes import Cause, Change
from game.play.session import Session
from game.rules import Removal

# Notes in hertz, played one after another.
_TUNES = {
    "deal": (294, 392, 440),
    "turn": (330,),
    "remove": (587, 880),
    "undo": (440, 330),
    "won": (523, 587, 659, 784, 880, 1047),
    "stuck": (330, 262),
}
_VOLUME = 0.06


class Sounds:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._audio: Any = None
        session.subscribe(self._follow)

    def _follow(self, change: Change) -> None:
        if not self._session.preferences.is_on("sound"):
            return
        if change.cause is Cause.OPENED:
            self._play("deal")
        elif change.move and change.after.moves < change.before.moves:
            self._play("undo")
        elif change.move and change.after.state != "playing":
            self._play(change.after.state)
        elif change.move:
            self._play("remove" if isinstance(change.move, Removal) else "turn")

    def _play(self, tune: str) -> None:
        if not hasattr(window, "AudioContext"):
            return
        # Made at the first sound, since browsers allow it only once the player has acted.
        audio = self._audio = self._audio or window.AudioContext.new()
        if audio.state != "running":
            audio.resume()
        for index, hertz in enumerate(_TUNES[tune]):
            start = audio.currentTime + index * 0.08
            tone, volume = audio.createOscillator(), audio.createGain()
            tone.frequency.value = hertz
            volume.gain.setValueAtTime(0, start)
            volume.gain.linearRampToValueAtTime(_VOLUME, start + 0.008)
            volume.gain.exponentialRampToValueAtTime(0.0005, start + 0.22)
            tone.connect(volume).connect(audio.destination)
            tone.start(start)
            tone.stop(start + 0.25)
