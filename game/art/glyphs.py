"""Ranks and suits, drawn as shapes so that no font or emoji can change them."""

from game.art.svg import INK, circle, define, fill, moved, stroke

# Each character is 40 wide and 52 high: its curves as a line 10 thick, then its solid parts.
# The 6 and the 9 have straight tails, which cannot close up into an 8 on a small screen.
_CHARACTERS = {
    "A": ("", "M14 0h12l17 52H31.5l-3.2-11H11.7L8.5 52H-3zM20 12.5L14.3 32h11.4z"),
    "1": ("", "M17 0h9v52H15.5V12.5L9 16.5V6z"),
    "2": (
        "M7 17.5C7 9 12 4.5 20 4.5S33 9 33 16c0 6-4 10-9 14.5L8 45",
        "M2 52v-8.3l3-2.7 8 1.3h25V52z",
    ),
    "3": (
        "M7 15.5c.5-7 5.5-11 13-11s12.5 4 12.5 10.3S27 25 19 25h-3.5"
        "M19 25c9 0 14.5 4 14.5 11S28 47.5 20 47.5 6.5 43 6.2 36",
        "",
    ),
    "4": ("", "M22 0h12v32h6v9.5h-6V52H23.5V41.5H0v-9zM23.5 14.5L11 32h12.5z"),
    "5": (
        "M8.5 26.5c3-3.5 7-5 12-5 8 0 13 5.5 13 13s-5.5 13-13.5 13c-7.5 0-12.5-4-13.5-10",
        "M7 0h29v9.5H15.7L14 22l-1.7 7.8-8.8-1.3z",
    ),
    "6": (circle(20, 34, 13.5), "M4.5 23.9L20 0h12L12.9 29.4z"),
    "7": ("", "M2 0h36v8.5L19.5 52h-12L26 10H2z"),
    "8": (
        "M8 14.7a12 10.2 0 0 1 24 0 12 10.2 0 0 1-24 0z"
        "M6.2 36.2a13.8 11.3 0 0 1 27.6 0 13.8 11.3 0 0 1-27.6 0z",
        "",
    ),
    "9": (circle(20, 18, 13.5), "M35.5 28.1L20 52H8l19.1-29.4z"),
    "T": (
        "M20.5 17c0-8 3-12.5 9.5-12.5S39.5 9 39.5 17v18c0 8-3 12.5-9.5 12.5S20.5 43 20.5 35z",
        "M2.5 0H11v52H1V12.5l-5 3V5z",
    ),
    "J": ("M30 2v33c0 8-4 12.5-11.5 12.5S7 43 7 34", "M14 0h21v9.5H14z"),
    "Q": (
        "M4 26C4 12 10 4.5 20 4.5S36 12 36 26 30 47.5 20 47.5 4 40 4 26z",
        "M15 33h11l17 23H32z",
    ),
    "K": ("", "M1 0h10.5v22L28 0h13L22.5 23 42 52H29.5l-14-21-4 5v16H1z"),
}

# Each suit is about 40 across, around the origin. Only its M commands are absolute: see `shifted`.
SUIT_OUTLINES = {
    "c": circle(0, -10.8, 9.4)
    + circle(-10.4, 4.4, 9.4)
    + circle(10.4, 4.4, 9.4)
    + "M-4 -4h8l2 4-4.4 6c0.2 7 1.9 11 5.4 14h-14c3.5-3 5.2-7 5.4-14l-4.4-6z",
    "d": "M0 -21q7.5 11.5 17 21-9.5 9.5-17 21-7.5-11.5-17-21 9.5-9.5 17-21z",
    "h": "M0 19.5c-4-7.5-19-16.5-19-27.5c0-7 4.5-11 10-11 4.5 0 8 3 9 7 1-4 4.5-7"
    " 9-7 5.5 0 10 4 10 11c0 11-15 20-19 27.5z",
    "s": "M0 -21c4 8 18 15 18 25c0 6-4 9.5-8.5 9.5-3.5 0-6.2-1.7-7.8-4.5 0.3 5 2"
    " 8.5 5.3 11h-14c3.3-2.5 5-6 5.3-11-1.6 2.8-4.3 4.5-7.8 4.5"
    "c-4.5 0-8.5-3.5-8.5-9.5 0-10 14-17 18-25z",
}

VALUED_RANKS = (1, 11, 12, 13)
# For each of those, how far along each digit stands, so that the number is centred.
_DIGIT_PLACES = {1: (-18,), 11: (-33, -4), 12: (-40, -7), 13: (-40, -7)}


def glyphs() -> str:
    """Drawings named for each rank's code, each suit's letter, and `value-N`."""
    characters = (define(code, *_character(code)) for code in _CHARACTERS if code != "1")
    suits = (define(suit, fill(INK, outline)) for suit, outline in SUIT_OUTLINES.items())
    return "".join((*characters, *suits, *map(_value, VALUED_RANKS)))


def _character(code: str) -> list[str]:
    curves, solid = _CHARACTERS[code]
    return [stroke(INK, 10, curves)] * bool(curves) + [fill(INK, solid)] * bool(solid)


def _value(rank: int) -> str:
    """A number on a plate 40 wide and 29 high, around the origin."""
    digits = (
        moved(f"translate({x} -26)", *_character(digit))
        for digit, x in zip(str(rank), _DIGIT_PLACES[rank], strict=True)
    )
    plate = '<rect x="-20" y="-14.5" width="40" height="29" rx="7"/>'
    return define(f"value-{rank}", plate, moved("scale(.41)", *digits))
