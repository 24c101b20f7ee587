"""Renders each sound once, away from the page's thread, and plays it. Nothing is downloaded."""

import asyncio
import random
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from game.features.rewards.sounds import SOUNDS, Part

_RATE = 48_000
_NOISE_SAMPLES = 9_600
_DIED_AWAY = 0.002  # The share of its level at which a part is cut off.


class Speaker:
    """Made at the first sound, since browsers allow one only once the player has acted."""

    def __init__(self) -> None:
        self._audio = window.AudioContext.new()
        self._rendered: dict[str, Any] = {}
        self._playing: asyncio.Future[None] | None = None
        chance = random.Random(13)
        samples = to_js([chance.random() * 2 - 1 for _ in range(_NOISE_SAMPLES)])
        self._noise = self._audio.createBuffer(1, _NOISE_SAMPLES, _RATE)
        self._noise.copyToChannel(window.Float32Array.new(samples), 0)

    def play(self, name: str) -> None:
        if self._audio.state != "running":
            self._audio.resume()
        self._playing = asyncio.ensure_future(self._play(name))

    async def _play(self, name: str) -> None:
        if name not in self._rendered:
            self._rendered[name] = await self.render(SOUNDS[name])
        source = self._audio.createBufferSource()
        source.buffer = self._rendered[name]
        source.connect(self._audio.destination)
        source.start()

    def render(self, parts: list[Part]) -> Any:
        """Gives the promise of an AudioBuffer."""
        seconds = max(part.at + part.length for part in parts)
        studio = window.OfflineAudioContext.new(1, round(seconds * _RATE), _RATE)
        for part in parts:
            end, volume = part.at + part.length, studio.createGain()
            volume.gain.value = 0
            volume.gain.setValueAtTime(0, part.at)
            volume.gain.linearRampToValueAtTime(part.level, part.at + part.attack)
            volume.gain.exponentialRampToValueAtTime(part.level * _DIED_AWAY, end)
            volume.connect(studio.destination)
            source = self._source(studio, part, volume)
            source.start(part.at)
            source.stop(end)
        return studio.startRendering()

    def _source(self, studio: Any, part: Part, volume: Any) -> Any:
        if part.glides_to is None:
            tone = studio.createOscillator()
            tone.frequency.value = part.hertz
            tone.connect(volume)
            return tone
        noise, band = studio.createBufferSource(), studio.createBiquadFilter()
        noise.buffer, noise.loop, band.type = self._noise, True, "bandpass"
        band.frequency.setValueAtTime(part.hertz, part.at)
        band.frequency.exponentialRampToValueAtTime(part.glides_to, part.at + part.length)
        noise.connect(band).connect(volume)
        return noise
