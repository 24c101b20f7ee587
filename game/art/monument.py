"""The pyramid that is built when a game is won: a block for each card, under a golden cap."""

from game.art.svg import GOLD, fill, point, stroke
from game.rules.layout import ROWS

_HALF, _HEIGHT = 56, 63
_RIDGE = 0.3  # How far to the right of the middle the near edge stands, as a share of the half.


def monument() -> str:
    """One SVG for each course, apex first, so that each can move without being painted again."""
    box = f"{-_HALF} 0 {2 * _HALF} {_HEIGHT}"
    return "".join(f'<svg viewBox="{box}">{_course(row)}</svg>' for row in range(ROWS))


def _course(row: int) -> str:
    def at(across: float, level: float) -> str:
        return point(across * _HALF * level / ROWS, _HEIGHT * level / ROWS)

    def side(left: float, right: float) -> str:
        foot = row + 1.03  # It laps the next course, or a hair of sky would show between them.
        return f"M{at(left, row)}L{at(right, row)} {at(right, foot)} {at(left, foot)}z"

    if row == 0:
        return fill("#fff3c2", side(-1, 1)) + fill(GOLD, side(_RIDGE, 1))
    places = (2 * block / (row + 1) - 1 for block in range(1, row + 1))
    joints = "".join(f"M{at(across, row)}L{at(across, row + 1)}" for across in places)
    return (
        fill("var(--stone-lit)", side(-1, 1))
        + fill("var(--stone-shaded)", side(_RIDGE, 1))
        + stroke("#5a35104d", 0.45, f"M{at(-1, row)}L{at(1, row)}{joints}")
    )
