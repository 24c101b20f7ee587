"""Which key was meant, whatever the keyboard's script, and where an arrow key leads."""

from typing import NamedTuple

from game.table.spots import pile_of, slot_of

DIRECTIONS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Stop(NamedTuple):
    """A card or pile that can take the focus, and its centre."""

    name: str
    x: float
    y: float
    width: float
    is_pile: bool
    column: int = 0  # Columns may lie in two rows, and are gone through by number.


def step(here: Stop, stops: list[Stop], key: str) -> Stop:
    """Left and right go round the pyramid's stops and then the piles, so that they miss none."""
    across, _ = DIRECTIONS[key]
    if not across:
        return nearest_towards(here, stops, key)
    ring = sorted({here, *stops}, key=lambda s: (s.is_pile, s.column, round(s.x), s.y))
    return ring[(ring.index(here) + across) % len(ring)]


def nearest_towards(here: Stop, stops: list[Stop], key: str) -> Stop:
    """The nearest stop in the key's direction, or `here`. Sideways it keeps to the row."""
    across, down = DIRECTIONS[key]
    slack = here.width / 4  # A selected card is lifted a little, yet is still in its row.
    if across:
        ahead = [s for s in stops if (s.x - here.x) * across > 1 and abs(s.y - here.y) <= slack]
    else:
        ahead = [s for s in stops if (s.y - here.y) * down > slack]

    def distance(stop: Stop) -> tuple[int, float]:
        return round(abs(complex(stop.x - here.x, stop.y - here.y))), stop.x

    return min(ahead, key=distance, default=here)


def spot_distance(start: str, end: str) -> float:
    """For passing on the focus of a card that left: it stays in the pyramid, or on the piles."""
    first, second = slot_of(start), slot_of(end)
    if first and second:
        rows = first[0] - second[0]
        return abs(complex(first[1] - second[1] - rows / 2, rows * 0.7))
    if second:
        return 100
    if end.startswith("stock"):
        return 40 + (end == "stock") if start == "stock-top" else 60 + (end != "stock")
    return 50 + abs(pile_of(start) - pile_of(end)) + end.endswith("-under") / 2


# What a browser reports while an input method, such as the Japanese one, has taken the key.
_TAKEN = ("Process", "Unidentified")
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)} | {0x3000: 0x20}


def key_meant(key: str, code: str, shift: bool) -> str:
    """`key` and `code` are a keydown event's. A letter comes back as a small Latin one.

    Where the keyboard gives another script, a shortcut is the key in the Latin letter's place.
    """
    if key in _TAKEN and not code.startswith("Key"):
        digit = code.removeprefix("Digit")
        return {"Space": " ", "Slash": "?" if shift else "/"}.get(code, code if shift else digit)
    key = key.translate(_FULL_WIDTH)
    is_other_script = len(key) == 1 and key.isalpha() and not key.isascii()
    if (is_other_script or key in _TAKEN) and code.startswith("Key"):
        key = code[-1]
    return key.lower() if len(key) == 1 else key
