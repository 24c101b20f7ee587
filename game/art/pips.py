"""The traditional patterns of pips on the cards from 2 to 10, and the ace's ornament."""

from game.art.glyphs import SUIT_OUTLINES
from game.art.svg import (
    BRONZE,
    GOLD,
    INK,
    TURQUOISE,
    circle,
    define,
    fill,
    moved,
    ornament,
    polar,
    shifted,
    stroke,
)
from game.rules.cards import SUIT_NAMES

# For each rank, the heights of the pips in the two side columns and in the middle one,
# from -1 (top) to 1 (bottom).
_PATTERNS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-0.7, 0.7)),
    3: ((), (-1, 0, 1)),
    4: ((-0.8, 0.8), ()),
    5: ((-0.9, 0.9), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-0.5,)),
    8: ((-1, 0, 1), (-0.5, 0.5)),
    9: ((-1, -1 / 3, 1 / 3, 1), (0,)),
    10: ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}
_CENTRE_Y = 91


def pips() -> str:
    """Drawings named `pips-RANKSUIT` for the numbers, and `ace-SUIT`."""
    patterns = (_pattern(rank, suit) for suit in SUIT_NAMES for rank in _PATTERNS)
    aces = (
        define(f"ace-{suit}", _sunburst(), moved("translate(50 88)scale(1.05)", fill(INK, outline)))
        for suit, outline in SUIT_OUTLINES.items()
    )
    return "".join((*patterns, *aces))


def _pattern(rank: int, suit: str) -> str:
    sides, middle = _PATTERNS[rank]
    scale, reach = (0.42, 29) if rank > 8 else (0.5, 26.5) if rank > 5 else (0.56, 26.5)
    spots = [(x, y) for x in (-23, 23) for y in sides] + [(0, y) for y in middle]
    placed = (shifted(SUIT_OUTLINES[suit], x / scale, y * reach / scale) for x, y in spots)
    field = moved(f"translate(50 {_CENTRE_Y})scale({scale})", fill(INK, "".join(placed)))
    return define(f"pips-{rank}{suit}", _frame(), field)


def _frame() -> str:
    """A border with stepped corners. It keeps the corner's suit from being counted as a pip."""
    border = "M14 48h72v3h3v3h3v74h-3v3h-3v3H14v-3h-3v-3H8V54h3v-3h3z"
    return ornament(fill("var(--card-tint)", border), stroke(GOLD, 0.9, border))


def _sunburst() -> str:
    rays = "".join(
        f"M{polar(0, 88, 33, angle - 4)}L{polar(0, 88, 40 if angle % 30 else 45, angle)}"
        f" {polar(0, 88, 33, angle + 4)}z"
        for angle in range(0, 360, 15)
    )
    return ornament(
        moved(
            "translate(50)",
            fill(GOLD, rays),
            fill("var(--card-tint)", circle(0, 88, 31)),
            stroke(BRONZE, 1.2, circle(0, 88, 31)),
            stroke(TURQUOISE, 1.4, circle(0, 88, 28), "1.4 2.6"),
        ),
    )
