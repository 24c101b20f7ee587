"""The palette, and short ways to write SVG shapes."""

import math
import re
from urllib.parse import quote

LAPIS = "#173a6b"
NIGHT = "#0d1b33"
TEAL = "#0f5c5a"
TURQUOISE = "#2f9c95"
GOLD = "#e9b949"
BRONZE = "#c08f2b"
SAND = "#f6eddb"
CARNELIAN = "#b3261e"
INK = "currentColor"  # The suit's colour, which the style sheet chooses.


def fill(colour: str, outline: str) -> str:
    return f'<path fill="{colour}" d="{outline}"/>'


def stroke(colour: str, width: float, line: str, dashes: str = "") -> str:
    dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
    return f'<path fill="none" stroke="{colour}" stroke-width="{width:g}"{dashed} d="{line}"/>'


def define(name: str, *shapes: str) -> str:
    """A drawing for a face to refer to. The prefix keeps its id clear of the page's own.

    A browser copies a drawing's nodes for each reference, so none refers to another.
    """
    if len(shapes) == 1:
        return shapes[0].replace(" ", f' id="art-{name}" ', 1)
    return f'<g id="art-{name}">{"".join(shapes)}</g>'


def moved(transform: str, *shapes: str) -> str:
    return f'<g transform="{transform}">{"".join(shapes)}</g>'


def shifted(outline: str, x: float, y: float) -> str:
    """An outline whose only absolute commands are M, moved over.

    >>> shifted("M1 -2h5v5z", 10, 10)
    'M11 8h5v5z'
    """
    start = r"M(-?[\d.]+) (-?[\d.]+)"
    return re.sub(start, lambda at: f"M{point(float(at[1]) + x, float(at[2]) + y)}", outline)


def mirrored(*shapes: str) -> str:
    """The shapes, and their reflection in x = 0."""
    return "".join(shapes) + moved("scale(-1 1)", *shapes)


def ornament(*shapes: str) -> str:
    """Shapes that the traditional face leaves out."""
    return f'<g class="ornament">{"".join(shapes)}</g>'


def point(x: float, y: float) -> str:
    return f"{round(x, 1) + 0:g} {round(y, 1) + 0:g}"


def polar(x: float, y: float, radius: float, degrees: float) -> str:
    """The point at `radius` from (x, y), `degrees` clockwise from straight up."""
    angle = math.radians(degrees)
    return point(x + radius * math.sin(angle), y - radius * math.cos(angle))


def circle(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 0 1"
    return f"M{point(x - radius, y)}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z"


def as_css_image(picture: str) -> str:
    """An SVG file as a value for `background-image`."""
    address = "data:image/svg+xml," + quote(picture.replace('"', "'"), safe=" '=/:")
    return f'url("{address}")'
