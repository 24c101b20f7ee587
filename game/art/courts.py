"""The court figures: a pharaoh, a queen and a scribe. Each wears its suit's colour."""

from game.art.svg import (
    BRONZE,
    CARNELIAN,
    GOLD,
    INK,
    LAPIS,
    NIGHT,
    SAND,
    TURQUOISE,
    circle,
    define,
    fill,
    mirrored,
    moved,
    point,
    polar,
    stroke,
)

_SKIN = "#d9955c"
_SKIN_SHADE = "#a9622f"
_LIPS = "M34.6 79.8l4.9 2.5-4.3 2.2-.3-.3.7-2-1.3-1.4z"


def courts() -> str:
    """Drawings named `court-J`, `court-Q` and `court-K`, placed on a card 100 by 140."""
    return _scribe() + _queen() + _pharaoh()


def _bust() -> str:
    """The sun, and before it the broad collar that all three wear."""

    def arc(radius: float) -> str:
        start, end = polar(50, 97, radius, 105), polar(50, 97, radius, 255)
        return f"M{start}A{radius:g} {radius:g} 0 0 1 {end}"

    shapes = (
        fill("var(--card-halo)", circle(50, 84, 39)),
        stroke(GOLD, 0.9, circle(50, 84, 42)),
        fill(_SKIN, "M44 84h14c-1 11 0 14.5 6 16.7L65 115H35l1-14.3c7-2 9-5.7 8-16.7z"),
        stroke(GOLD, 24, arc(25.5)),
        stroke(TURQUOISE, 3.6, arc(17)),
        stroke(INK, 6, arc(23.2)),
        stroke(GOLD, 6.2, arc(23.2), "0 4.7 .8 0"),
        stroke(TURQUOISE, 2.4, arc(28.8)),
        stroke(LAPIS, 4.6, arc(33.8), "0 1.1 2.220 1.1"),
    )
    return "".join(shapes)


def _profile() -> str:
    shapes = (
        fill(
            _SKIN,
            "M38 56c-1 4-1.3 7-1.5 9.5L32 75c-.6 1.5 1.2 2.3 3.2 2.7l-.9 3.1 1.3 1.4"
            "-.7 2c1.8 1.3 1.6 2.4 1.4 4.3-.2 3 2.2 4.3 5.2 3.7l4-.9L58 92l5-22-5-14z",
        ),
        fill(_SKIN_SHADE, "M44.3 91.6c5-1 9-3.6 11.2-8.6-1 6-5.5 10-11.3 11.5z"),
        fill(NIGHT, "M38.7 68.4c3-4 7-3.8 10.3-1.2l5 .3v1.1l-5 .2c-3.5 2-7 1.8-10.3-.4z"),
        fill(SAND, "M40.6 68.2c2.2-2 4.6-2 7-.2-2.4 1.4-4.8 1.4-7 .2z"),
        fill(NIGHT, circle(43.4, 67.7, 1.7)),
        stroke(NIGHT, 1.1, "M38.3 64c4-2.6 8.5-2 14.7.3"),
    )
    return "".join(shapes)


def _scribe() -> str:
    return define(
        "court-J",
        _bust(),
        fill(TURQUOISE, "M65 60c0-11 6-19 16-19 4 0 6 3 4.5 6-5-1-7 9-16 14z"),
        stroke(SAND, 0.7, "M68 57c2-7 6-11.5 12-13.5"),
        _profile(),
        fill(_SKIN_SHADE, _LIPS),
        fill(
            NIGHT,
            "M35.5 60.5C35 50 42 43.5 52 43.5c12 0 19 8 19.5 20c.5 8-1 16-5.5 22H57"
            "c1-7 .5-14-3-21.5-1-2-2-3.5-5-3.5z",
        ),
        stroke(
            TURQUOISE,
            0.6,
            "M58 64c2.5 6 3 13 2 19M62 64.5c2 6 2 12 .6 18.5M66.5 65.5c1 6 .5 12-1.5 17.5",
        ),
        fill(GOLD, "M36 53.5c12-1.5 24 0 35 4l.6 6C60 59.5 48 58 35.3 59z"),
        stroke(INK, 2.6, "M35.8 56.2c12-1.3 24 .2 35.4 4.3", "3.4 1.2"),
        stroke(BRONZE, 1.3, "M25 104L22 80"),
        fill(TURQUOISE, "M22.4 83c-2-5-5.4-8-8.4-9.5q6-5.5 14-3C25 74 23 78 22.4 83z"),
    )


def _queen() -> str:
    return define(
        "court-Q",
        _bust(),
        _profile(),
        fill(CARNELIAN, _LIPS),
        fill(LAPIS, "M37.5 59L44 30c13-1 27 5 37 16L62 79l-4-1c2-12-7-18-20.5-19z"),
        stroke(GOLD, 1.6, "M43.9 30.6c13-1 27 5 36.7 16"),
        stroke(GOLD, 7, "M40.7 44.5c11 .5 23 6 31.6 16.5"),
        stroke(INK, 4.4, "M40.7 44.5c11 .5 23 6 31.6 16.5", "0 1.2 3.4 0"),
        stroke(GOLD, 3.2, "M37.8 58c14 .5 24 7 23 21"),
        fill(GOLD, "M38 57c-4-2-5.5-6-4-10l-2.5-1.5c2-3 6-2 6 1.5 0 3 1 4 2.5 4.5z"),
        stroke(_SKIN_SHADE, 0.9, "M54.5 72c2.5-2.5 4 2 .8 5.5"),
        fill(GOLD, circle(55.5, 82, 3.8)),
        fill(TURQUOISE, circle(55.5, 82, 2)),
    )


def _pharaoh() -> str:
    def edge(y: float) -> float:
        return 23 + (y - 49) * 11 / 39

    wing_stripes = "".join(
        f"M12 {y + 2:g}L{point(edge(y), y)} {point(edge(y + 3.2), y + 3.2)} 12 {y + 5.2:g}z"
        for y in range(54, 85, 6)
    )
    half = (
        fill(LAPIS, wing_stripes),
        fill(
            LAPIS, "M2.5 55L3 38.1l4.2.3L5.8 55zM9 56l2.5-16.8 4 1.2L12 57zM14.5 58l4.5-15.3 3 3.8z"
        ),
        stroke(LAPIS, 10, "M14.5 94v23", "2.6 2.4"),
        stroke(BRONZE, 0.7, "M9.5 92v27h10V94L15.5 60"),
        fill(_SKIN, "M13 66c5-4 5.5 6 0 11z"),
    )
    eye = (
        fill(NIGHT, "M2.6 69c2.4-3.4 5.6-3.4 8.2-1.2l3 .1v1.1l-3 .2c-2.6 1.8-5.6 1.6-8.2-.2z"),
        fill(SAND, "M4 68.8c1.8-1.9 3.8-1.9 5.8-.3-2 1.3-4 1.3-5.8.3z"),
        fill(NIGHT, circle(6.8, 68.2, 1.5)),
        stroke(NIGHT, 1.1, "M2.5 64.6c3.5-2.2 7-2 11 0"),
        stroke(_SKIN_SHADE, 0.8, "M1.8 71l1.2 6.3-3 1.3"),
    )
    return define(
        "court-K",
        _bust(),
        moved(
            "translate(50)",
            fill(
                GOLD,
                "M0 38c-11 0-19 2-23 11l-11 39q5 6 14.5 7v24h10V92h19v27h10V95Q29 94 34 88L23 49"
                "C19 40 11 38 0 38z",
            ),
            fill(_SKIN_SHADE, "M-9.5 84h19v16q-9.5 7-19 0z"),
            mirrored(*half),
            fill(LAPIS, "M-2.6 91h5.2l1.4 17h-8z"),
            stroke(GOLD, 0.6, "M-2.9 96h5.8M-3.2 99.5h6.4M-3.5 103h7"),
            fill(_SKIN, "M-14 58h28v16C14 85 7 92.5 0 92.5S-14 85-14 74z"),
            mirrored(*eye),
            fill(_SKIN_SHADE, "M-5.2 83q3.4-2 5.2-1 1.8-1 5.2 1-5.2 3.8-10.4 0z"),
            stroke(GOLD, 6, "M-15.5 59.5q15.5-5 31 0"),
            stroke(INK, 2.6, "M-15.5 59.5q15.5-5 31 0"),
            fill(GOLD, "M0 42c6 0 5 8 2 12l-2 8-2-8c-3-4-4-12 2-12z"),
            fill(CARNELIAN, "M0 44.5c3 0 2.5 4 0 9-2.5-5-3-9 0-9z"),
        ),
    )
