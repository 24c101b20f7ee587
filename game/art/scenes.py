"""The landscapes behind the cards. styles/scenes.css gives each its sky, and places it."""

import math
import random

from game.art.svg import (
    GOLD,
    SAND,
    as_css_image,
    circle,
    fill,
    mirrored,
    moved,
    point,
    polar,
    stroke,
)

# Land is 1600 by 480, and stands on the foot of the table.
# A sky is 1600 by 900, and hangs from the top. A phone shows only its middle 660.
_LAND, _SKY = "0 0 1600 480", "0 0 1600 900"


def scene_pictures() -> dict[str, tuple[str, str]]:
    """The land and the sky of each value of the option `felt` that has them, as SVG files."""
    scenes = {
        "nile": (_river(), _dusk_sky()),
        "lapis": (_night_desert(), _night_sky()),
        "desert": (_dunes(), _dawn_sky()),
    }
    return {name: (_file(_LAND, land), _file(_SKY, sky)) for name, (land, sky) in scenes.items()}


def scene_styles() -> str:
    """CSS that paints the table, and the samples in Options. The river is the default."""
    rules = []
    for name, pictures in scene_pictures().items():
        layers = ",".join(map(as_css_image, pictures))
        page = "html:not([data-felt])," if name == "nile" else ""
        chosen = (
            f":is({page}html[data-felt={name}]) .felt::before,.sample[data-felt={name}]::before"
        )
        rules.append(f"{chosen}{{background-image:var(--dusk),{layers},var(--sky)}}")
    return "".join(rules)


def _file(box: str, shapes: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{shapes}</svg>'


def _fade(name: str, top: str, foot: str) -> str:
    stops = f'<stop stop-color="{top}"/><stop offset="1" stop-color="{foot}"/>'
    return f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'


def _disc(x: int, y: int, radius: int, colour: str) -> str:
    """A sun in rings of its own light."""
    rings = (fill(f"{colour}1c", circle(x, y, round(radius * size))) for size in (2.7, 2, 1.45))
    return "".join(rings) + fill(colour, circle(x, y, radius))


def _pyramid(x: int, base: int, height: int, lit: str, shaded: str) -> str:
    half, ridge = round(height * 1.08), round(height * 0.3)
    whole = fill(lit, f"M{x} {base - height}l{half} {height}H{x - half}z")
    return whole + fill(shaded, f"M{x} {base - height}L{x + ridge} {base}H{x - half}z")


def _palm(x: int, base: int, size: float, colour: str) -> str:
    """A negative size leans it the other way."""
    fronds = "".join(
        f"M14-100Q{polar(14, -114, 30, angle * 0.8)} {polar(14, -96, 44, angle)}"
        f"Q{polar(14, -102, 24, angle * 0.9)} 14-100"
        for angle in (-128, -98, -66, -28, 14, 54, 90, 122)
    )
    shapes = fill(colour, "M-4 0Q0-60 12-101h4Q6-56 4 0z"), fill(colour, fronds)
    return moved(f"translate({x} {base})scale({size} {abs(size)})", *shapes)


def _papyrus(colour: str) -> str:
    """A clump for the right-hand corner, measured from the middle."""
    stems, heads = "", ""
    for x, height, lean in ((770, 230, -9), (735, 160, -16), (792, 135, 3), (690, 95, -22)):
        top = round(x + height * math.sin(math.radians(lean))), 480 - height
        stems += f"M{x} 480Q{x} {480 - height // 2} {point(*top)}"
        heads += moved(
            f"translate({point(*top)})rotate({lean * 2})",
            fill(colour, "M0 10C-4-10-16-24-32-30Q0-58 32-30C16-24 4-10 0 10z"),
        )
    blades = "M640 480q-4-50-34-84 44 30 48 84zM712 480q6-70-10-122 30 50 22 122z"
    return stroke(colour, 4, stems) + heads + fill(colour, blades)


def _river() -> str:
    chance = random.Random(4)
    ripples = "".join(
        f"M{chance.randrange(1600)} {y}h{chance.randrange(20, y // 3)}"
        for y in range(228, 470, 13)
        for _ in range(3)
    )
    glitter = "".join(
        f"M{1335 - width // 2 + chance.randrange(-12, 12)} {220 + 13 * row}h{width}"
        for row, width in enumerate((104, 128, 84, 104, 58, 76, 36, 48, 18))
    )
    bank = "#123f48"
    boat = moved(
        "translate(262 312)",
        fill("#f1d9a8", "M-34-16Q-18-80 34-132Q16-70 30-14z"),
        stroke("#0a2c35", 2.5, "M-42-8Q-20-80 36-136M0-4V-84"),
        fill("#0a2c35", "M-56-14Q0 2 58-18L42 4h-82z"),
        stroke("#f1d9a833", 3, "M-30 14h62M-18 25h44M-4 36h22"),
    )
    return "".join(
        (
            _fade("w", "#2f8079", "#08343e"),
            _disc(1335, 168, 58, "#ffdf94"),
            fill("#6c8676", "M0 176q150-34 330-6t420 4 400 14 450-22v50H0z"),
            _pyramid(250, 204, 92, "#b79a6c", "#4d6f69"),
            _pyramid(128, 204, 132, "#c4a26e", "#456a66"),
            fill("url(#w)", "M0 208h1600v272H0z"),
            fill(bank, "M0 196q200-8 420 4t420 4 420 2q180-20 340-22v36q-300-4-420-8T0 216z"),
            _palm(1470, 202, 1.15, bank),
            _palm(1520, 198, -0.8, bank),
            _palm(1560, 198, 1.4, bank),
            _palm(470, 206, 0.5, bank),
            _palm(505, 206, -0.38, bank),
            stroke("#bfe8d81c", 2, ripples),
            stroke("#ffdf9470", 3.5, glitter),
            boat,
            moved("translate(800)", mirrored(_papyrus("#05252d"))),
        )
    )


def _dunes() -> str:
    return "".join(
        (
            _fade("a", "#d98a52", "#a4523c"),
            _fade("b", "#b9623c", "#6e3230"),
            _fade("c", "#84402f", "#47222b"),
            _disc(205, 160, 58, "#ffe9b0"),
            _pyramid(1440, 206, 150, "#8f5560", "#e8a56f"),
            _pyramid(1268, 206, 92, "#9c5f63", "#edb07a"),
            fill("#c47c62", "M0 170q140-30 300 14t480 6 440 4 380-8v120H0z"),
            fill("url(#a)", "M0 250q120-14 230-52 170 56 470 44t480-26q200 30 420 6v160H0z"),
            fill("#8d4a48", "M230 198q170 56 470 44L420 330q-150-40-130-72t-60-60z"),
            fill("url(#b)", "M0 290q260 50 560 6t760-34q130 46 280 50v168H0z"),
            fill("#66323b", "M1320 262q130 46 280 50v130q-300-30-240-96 26-36-40-84z"),
            fill("url(#c)", "M0 392q90-14 170-48 330 84 700 56t730 14v66H0z"),
            fill("#41212e", "M170 344q230 60 500 64L380 480q-170-40-150-76t-60-60z"),
            stroke(
                "#ffd9a022", 2, "M1010 430q120-14 260-2M1090 448q130-12 280 4M30 420q70-8 130-30"
            ),
        )
    )


def _night_desert() -> str:
    near = "#091330"
    return "".join(
        (
            _fade("a", "#2b4687", "#14234f"),
            _fade("b", "#1a2d62", near),
            *(fill("#cfdcff10", circle(1325, 84, radius)) for radius in (56, 82)),
            fill(SAND, "M1329 50a34 34 0 1 0 27 49 29 29 0 0 1-27-49z"),
            _pyramid(408, 250, 96, "#6f86bd", "#1a2c60"),
            _pyramid(200, 250, 190, "#8598c8", "#172859"),
            _pyramid(1210, 250, 62, "#6078b1", "#243a73"),
            fill(GOLD, "M200 60l19.4 18h-38.8z"),
            fill("url(#a)", "M0 236q260-14 520 8t560-2 520-18v256H0z"),
            fill("url(#b)", "M0 350q200-70 480-20t620-4q280-56 500-10v164H0z"),
            _palm(1420, 322, 1.6, near),
            _palm(1500, 322, -1.1, near),
            _palm(1548, 326, 1.9, near),
            fill(near, "M0 420q300-30 700 14 420 10 620-104 140-30 280-12v162H0z"),
        )
    )


def _stars(count: int, depth: int, colour: str) -> str:
    chance = random.Random(count)

    def scatter(width: float, share: int) -> str:
        spots = ((chance.randrange(1600), chance.randrange(depth)) for _ in range(count // share))
        line = "".join(f"M{x} {y}h.1" for x, y in spots)
        return f'<path stroke="{colour}" stroke-width="{width}" stroke-linecap="round" d="{line}"/>'

    return scatter(2, 1) + scatter(3.6, 4)


def _clouds(colour: str, *places: tuple[int, int, int]) -> str:
    """Each is two flat bars, as in a wall painting."""
    bars = "".join(f"M{x} {y}h{long}m{-long // 3} 13h{long * 2 // 3}" for x, y, long in places)
    return f'<path stroke="{colour}" stroke-width="14" stroke-linecap="round" d="{bars}"/>'


def _birds(colour: str, x: int, y: int) -> str:
    wings = "q9-7 15 3q7-9 16-5"
    return stroke(colour, 2.4, f"M{x} {y}{wings}m14-22{wings}m-8 38{wings}")


def _dusk_sky() -> str:
    clouds = _clouds("#ffe6b01a", (90, 372, 190), (470, 290, 110), (1200, 400, 170))
    return _stars(40, 220, "#fff8e766") + clouds + _birds("#082c36", 1010, 200)


def _dawn_sky() -> str:
    clouds = _clouds(
        "#ffd2b022", (60, 330, 200), (450, 270, 120), (1010, 160, 110), (1330, 350, 150)
    )
    return _stars(24, 160, "#fff8e755") + clouds + _birds("#3a2747", 1020, 250)


def _night_sky() -> str:
    bright = ((120, 300), (330, 380), (520, 270), (1100, 290), (1290, 90), (1480, 250), (1030, 60))
    arms = "".join(
        f"M{x} {y}L{polar(x, y, 8, angle)}" for x, y in bright for angle in range(0, 360, 72)
    )
    return _stars(170, 680, "#e6edff99") + stroke(f"{GOLD}cc", 2, arms)
