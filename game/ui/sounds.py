"""Quiet sounds, made by the browser's oscillators so that nothing is downloaded."""

from typing import Any

from pyscript import window

from game.rules import King, Pair
from game.ui.controller import Change, Controller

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
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._audio: Any = None
        controller.on_change(self._changed)

    def _changed(self, change: Change) -> None:
        controller = self._controller
        if change in (Change.LOADED, Change.SYNCED):
            return
        if not controller.session.preferences.is_on("sound"):
            return
        if change in (Change.OPENED, Change.UNDONE):
            self._play("deal" if change is Change.OPENED else "undo")
        elif controller.state != "playing":
            self._play(controller.state)
        else:
            move = controller.game.move_number(controller.game.cursor)
            self._play("remove" if isinstance(move, Pair | King) else "turn")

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
