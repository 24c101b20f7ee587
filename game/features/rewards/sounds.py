"""The sounds, as recipes: card is filtered noise, and stone is a few resonances that die away."""

from typing import NamedTuple


class Part(NamedTuple):
    """A sine, or noise in a band, which swells for `attack` and has died away after `length`."""

    at: float  # Times are in seconds.
    hertz: float
    level: float
    length: float
    attack: float = 0.002
    glides_to: float | None = None  # Only noise has this: where its band ends, in hertz.


# A struck bar rings at these multiples of its note. Each has a level, and a share of the length.
_BAR = ((1, 1, 1), (2.756, 0.3, 0.45), (5.404, 0.1, 0.2))
_D, _E, _FS, _A, _B = 293.7, 329.6, 370.0, 440.0, 493.9  # A pentatonic scale.


def _slide(at: float, level: float, start: float, end: float, length: float = 0.13) -> list[Part]:
    return [Part(at, start, level, length, length * 0.4, end)]


def _snap(at: float, level: float, pitch: float = 1) -> list[Part]:
    """A card's edge meets the table."""
    edge = Part(at, 3000 * pitch, level, 0.035, 0.001, 1800 * pitch)
    return [edge, Part(at, 420 * pitch, level * 1.6, 0.08, 0.002, 240 * pitch)]


def _stone(at: float, hertz: float, level: float, length: float) -> list[Part]:
    knock = Part(at, hertz * 3, level * 0.9, 0.03, 0.001, hertz * 2)
    rings = (Part(at, hertz * mode, level * loud, length * long) for mode, loud, long in _BAR)
    return [knock, *rings]


def _riffle(count: int, gap: float) -> list[Part]:
    snaps = (
        _snap(gap * card**0.9, 0.2 + card % 3 * 0.04, 1 + card % 4 * 0.08) for card in range(count)
    )
    return [part for snap in snaps for part in snap]


def _tune(at: float, gap: float, level: float, length: float, *notes: float) -> list[Part]:
    struck = (_stone(at + gap * beat, note, level, length) for beat, note in enumerate(notes))
    return [part for note in struck for part in note]


_LIFT = _slide(0, 0.16, 1400, 3200)
_APEX = _LIFT + _stone(0.1, _D / 2, 0.14, 1.6) + _tune(0.1, 0.07, 0.08, 1.2, _D * 2, _A * 2, _D * 4)
_WON = _APEX + _tune(0.7, 0.11, 0.09, 0.9, _D, _E, _FS, _A, _B, _D * 2, _E * 2)

SOUNDS: dict[str, list[Part]] = {
    "turn": _slide(0, 0.18, 1800, 3600, 0.1) + _snap(0.08, 0.4),
    "pair": _LIFT + _stone(0.11, 830, 0.12, 0.16) + _stone(0.16, 1105, 0.1, 0.22),
    "king": _LIFT + _stone(0.09, 415, 0.16, 0.3),
    "undo": _slide(0, 0.24, 3000, 1100, 0.16) + _snap(0.13, 0.26, 0.8),
    "deal": _riffle(12, 0.052),
    "redeal": _riffle(6, 0.04) + _slide(0.1, 0.2, 900, 2200, 0.22),
    "row": _LIFT + _tune(0.11, 0.09, 0.09, 0.6, _A, _D * 2, _FS * 2),
    "apex": _APEX,
    "stuck": _snap(0, 0.3) + _tune(0.14, 0.2, 0.12, 0.45, _A / 2, _FS / 2),
    "won": _WON + _tune(1.55, 0.02, 0.06, 2, _D, _A, _FS * 2),
    "triumph": _WON
    + _tune(1.55, 0.02, 0.06, 2.6, _D / 2, _D, _A, _FS * 2)
    + _tune(2, 0.13, 0.06, 1.4, _A * 2, _B * 2, _D * 4, _B * 2, _D * 4, _FS * 4),
}
