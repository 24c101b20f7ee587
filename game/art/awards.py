"""The four monthly awards: a lotus, an ankh, a scarab and the winged sun."""

from game.art.backs import stepped_pyramid
from game.art.svg import (
    CARNELIAN,
    GOLD,
    LAPIS,
    NIGHT,
    SAND,
    TEAL,
    TURQUOISE,
    as_css_image,
    circle,
    fill,
    mirrored,
    moved,
    polar,
    stroke,
)

_COPPER, _PALE_COPPER = "#b9692f", "#eab183"
_SILVER, _DULL_SILVER = "#e4e9f0", "#94a1b4"
_OLD_GOLD = "#b9861f"


def award_pictures() -> dict[str, str]:
    """Each award by name, as an SVG file 100 across, drawn around the origin."""
    designs = {"bronze": _lotus(), "silver": _ankh(), "gold": _scarab(), "perfect": _winged_sun()}
    return {
        name: f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">{design}</svg>'
        for name, design in designs.items()
    }


def award_styles() -> str:
    """CSS that paints each `.award`. As elements, the shapes would slow the page's start."""
    return "".join(
        f".award[data-award={name}]{{background-image:{as_css_image(picture)}}}"
        for name, picture in award_pictures().items()
    )


def _star(points: int, outer: float, inner: float) -> str:
    corners = (
        polar(0, 0, inner if at % 2 else outer, at * 180 / points) for at in range(2 * points)
    )
    return f"M{'L'.join(corners)}z"


def _lotus() -> str:
    """On a round coin."""
    petal = "M0 0C-8-10-7-24 0-35 7-24 8-10 0 0z"

    def petals(colour: str, *angles: int) -> str:
        one = stroke(TEAL, 2.4, petal) + fill(colour, petal)
        return "".join(moved(f"rotate({angle})", one) for angle in angles)

    flower = petals(_COPPER, -62, 62) + petals(_PALE_COPPER, -31, 31) + petals(SAND, 0)
    return "".join(
        (
            fill(_COPPER, circle(0, 0, 42)),
            stroke(_PALE_COPPER, 1.6, circle(0, 0, 38), "1.6 3.1"),
            fill(TEAL, circle(0, 0, 34)),
            moved("translate(0 10)scale(.92)", flower),
            stroke(TURQUOISE, 2.2, "M-18 17h36M-10 23h20"),
        )
    )


def _ankh() -> str:
    """On a tablet with a pointed top, like an obelisk's."""
    loop = "M0-2C-6-8-10-13-10-19a10 10 0 0 1 20 0C10-13 6-8 0-2z"
    return "".join(
        (
            fill(_DULL_SILVER, "M0-48 33-27 37 44H-37L-33-27z"),
            fill(_SILVER, "M0-48V44H-37L-33-27z"),
            fill(LAPIS, "M0-40 26.5-23 30 37H-30L-26.5-23z"),
            moved(
                "translate(0 2)",
                stroke(_SILVER, 5, loop),
                fill(_SILVER, "M-20-5-3-2.5h6L20-5V6L3 3.5 6.5 30h-13L-3 3.5-20 6z"),
            ),
        )
    )


def _scarab() -> str:
    """On a star of eight points, rolling the sun before it."""
    return "".join(
        (
            moved("rotate(22.5)", fill(_OLD_GOLD, _star(8, 46, 34))),
            fill(GOLD, _star(8, 50, 36)),
            fill(NIGHT, circle(0, 0, 32)),
            mirrored(
                stroke(GOLD, 2.2, "M8-7l8-6-3-8-6-2M11 3l9-1 4 6M10 13l8 4-3 8"),
                fill(GOLD, "M.9 2H12.5C13.5 14 8 23 .9 24z"),
                fill(TURQUOISE, "M3.4 4.6h6.7C10.2 12 7.6 18 3.4 20.5z"),
            ),
            fill(GOLD, "M-12 .2C-12-7-6-9.5 0-9.5S12-7 12 .2zM-6-10.5a6 5 0 0 1 12 0z"),
            fill(CARNELIAN, circle(0, -23, 5.5)),
            stroke(GOLD, 1.2, circle(0, -23, 5.5)),
        )
    )


def _winged_sun() -> str:
    """It spreads over the tip of a pyramid."""
    angles = range(-60, 61, 20)
    rays = "".join(f"M{polar(0, -18, 17, angle)}L{polar(0, -18, 29, angle)}" for angle in angles)
    feather = "M6-4H{0}q3 0 1 3.5T{1} 3H6z"
    feathers = (
        moved(
            f"rotate({angle})",
            stroke(NIGHT, 2, feather.format(length, length - 6)),
            fill(colour, feather.format(length, length - 6)),
        )
        for angle, length, colour in (
            (26, 27, GOLD),
            (12, 35, TURQUOISE),
            (-2, 42, SAND),
            (-16, 47, GOLD),
        )
    )
    return "".join(
        (
            stroke(GOLD, 2.4, rays),
            fill(GOLD, "M0-26 47 44H-47z"),
            fill(_OLD_GOLD, "M0-26 47 44H0z"),
            fill(LAPIS, "M0-14 35 38H-35z"),
            moved("translate(0 2)", stepped_pyramid(0, 6, 4.4, 6)),
            moved(
                "translate(0 -18)",
                mirrored(*feathers),
                fill(NIGHT, circle(0, 0, 13)),
                fill(GOLD, circle(0, 0, 12)),
                fill(CARNELIAN, circle(0, 0, 9)),
            ),
        )
    )
