"""The three card backs."""

from game.art.svg import (
    BRONZE,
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
    point,
    polar,
    stroke,
)

BACKS = ("sun", "reeds", "stars")


def back_pictures() -> dict[str, str]:
    """Each back by name, as an SVG file of a card 100 by 140. Each is drawn around x = 0."""
    designs = zip(BACKS, (LAPIS, TEAL, NIGHT), (_sunrise(), _reeds(), _stars()), strict=True)
    border = stroke(GOLD, 1.1, "M15 9h70v3h3v3h3v110h-3v3h-3v3H15v-3h-3v-3H9V15h3v-3h3z")
    return {
        name: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">'
        f'<rect x="4" y="4" width="92" height="132" rx="5" fill="{ground}"/>'
        f"{moved('translate(50)', design)}{border}</svg>"
        for name, ground, design in designs
    }


def back_styles() -> str:
    """CSS that paints each `.back`. Its parent's data-back outranks the page's, for a chooser.

    As elements, the shapes of 52 backs would slow the page's start.
    """
    rules = []
    for name, picture in back_pictures().items():
        chosen = ".back" if name == BACKS[0] else f":where([data-back={name}]) .back"
        image = as_css_image(picture)
        rules.append(f"{chosen},[data-back={name}]>.back{{background-image:{image}}}")
    return "".join(rules)


def stepped_pyramid(top: float, steps: int, tread: float, rise: float) -> str:
    """A pyramid around x = 0, lit from the left, with an edge of sky to part it from the sun."""
    down = f"h{tread:g}v{rise:g}" * steps
    up = f"v{-rise:g}h{tread:g}" * steps
    whole = f"M0 {top:g}{down}H{-steps * tread:g}{up}z"
    shaded = f"M0 {top:g}{down}H0z"
    return stroke(LAPIS, round(tread * 0.55, 1), whole) + fill(SAND, whole) + fill(BRONZE, shaded)


def _sunrise() -> str:
    lengths = (46, 37, 48, 37, 48, 35, 38, 32, 36, 32, 40)
    rays = "".join(
        f"M{polar(0, 62, 26, angle)}L{polar(0, 62, length, angle)}"
        for angle, length in zip(range(0, 121, 12), lengths, strict=True)
    )
    return "".join(
        (
            mirrored(stroke(GOLD, 1.3, rays)),
            fill(GOLD, circle(0, 62, 22)),
            stepped_pyramid(62, 7, 5, 6),
            stroke(TURQUOISE, 2, "M-35 110h70M-26 116h52M-15 122h30"),
        )
    )


def _reeds() -> str:
    def papyrus(x: float, y: float, size: float) -> str:
        ribs = "".join(f"M0 0L{polar(0, 0, 19, angle)}" for angle in (-24, -8, 8, 24))
        head = (
            fill(GOLD, "M0 4C-2-5-8-11-15-14Q0-27 15-14C8-11 2-5 0 4z"),
            stroke(TEAL, 0.9, ribs),
        )
        stem = stroke(GOLD, 1.4, f"M{point(x, y)}V108")
        return stem + moved(f"translate({point(x, y)})scale({size})", *head)

    waves = "".join(f"M-35 {y}" + "l3.5-3 3.5 3" * 10 for y in (113, 119, 125))
    return "".join(
        (
            papyrus(0, 42, 1.25),
            mirrored(
                papyrus(23, 62, 0.9),
                papyrus(11.5, 84, 0.62),
                fill(TURQUOISE, "M25 108c0-12 3-22 10-29-2 10-3 20-7 29z"),
            ),
            stroke(TURQUOISE, 1.7, waves),
        )
    )


def _stars() -> str:
    """The five-armed stars that are painted on the ceilings of tombs, around the moon."""
    spots = [
        (x, y)
        for row, y in enumerate(range(22, 120, 16))
        for x in ((-18, 0, 18) if row % 2 == 0 else (-28, -9, 9, 28))
        if x * x + (y - 70) ** 2 > 28**2
    ]
    arms = "".join(
        f"M{x} {y}L{polar(x, y, 5.2, angle)}" for x, y in spots for angle in range(0, 360, 72)
    )
    return "".join(
        (
            stroke(GOLD, 1.4, arms),
            fill(LAPIS, circle(0, 70, 22)),
            stroke(GOLD, 1, circle(0, 70, 22)),
            fill(SAND, "M-15 63a16.5 16.5 0 1 0 30 0 15.2 15.2 0 0 1-30 0z"),
            fill(GOLD, circle(0, 64, 7.5)),
        )
    )
