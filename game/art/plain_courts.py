"""The king, queen and jack of the traditional face. Their colours are the same in every suit."""

from game.art.svg import CARNELIAN, GOLD, NIGHT, as_css_image, circle, fill, mirrored, moved, stroke

_BLUE, _SKIN, _WHITE = "#1f4e9e", "#fde8d0", "#fff"


def plain_court_styles() -> str:
    """As pictures in CSS, they cost nothing to a player who has not chosen them."""
    return "".join(
        f"[data-face=plain] [data-court={code}]"
        f"{{background:{as_css_image(_file(figure))} 50% 90%/70% auto no-repeat var(--card-paper)}}"
        for code, figure in (("J", _jack()), ("Q", _queen()), ("K", _king()))
    )


def _file(figure: str) -> str:
    """A panel 84 by 86. Each figure is drawn around x = 0."""
    frame = stroke(_BLUE, 1.6, "M0 0h84v86H0z")
    shapes = moved("translate(42)", figure) + frame
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 84 86">{shapes}</svg>'


def _inked(colour: str, outline: str) -> str:
    return fill(colour, outline) + stroke(NIGHT, 0.8, outline)


def _robe(outer: str, inner: str) -> str:
    return _inked(outer, "M-38 86q0-24 26-30h24q26 6 26 30z") + mirrored(
        _inked(inner, "M0 56h10L6 86H0z"),
        _inked(GOLD, "M10 55l8 3-5 28H6z"),
        stroke(NIGHT, 1.6, "M14 60l-4.5 26", "1.6 3"),
        stroke(_WHITE, 1.2, "M24 64q-3 10-3 22M31 71q-3 7-3 15"),
    )


def _head() -> str:
    eye = stroke(NIGHT, 0.9, "M2.5 32q3.5-2 7 0") + fill(NIGHT, circle(5.6, 35.4, 1.4))
    return (
        _inked(_SKIN, "M-5 48v10q5 5 10 0V48z")
        + _inked(_SKIN, "M-12 25h24v14q-1 13-12 15-11-2-12-15z")
        + mirrored(eye)
        + stroke(NIGHT, 0.7, "M.5 35l1.7 7.5h-3.4")
        + fill(CARNELIAN, "M-3.6 46.5q3.6-1.6 7.2 0-3.6 3.4-7.2 0z")
    )


def _king() -> str:
    return (
        _inked(_WHITE, "M31 66V16l2.5-7 2.5 7v50z")
        + _robe(CARNELIAN, _BLUE)
        + _inked(GOLD, "M27 62h13v3.5H27z")
        + mirrored(_inked(_WHITE, "M10 25h6q0 14 4 20 1 8-10 7z"))
        + _head()
        + _inked(_WHITE, "M-12 41q3 9 12 9t12-9q1 18-12 25-13-7-12-25z")
        + mirrored(_inked(_WHITE, "M0 43.5q6-1 9 4.5-6 0-9-3z"))
        + _inked(GOLD, "M-15 27l-4-19 10 8 9-12 9 12 10-8-4 19z")
        + stroke(CARNELIAN, 3, "M-14.5 23h29", "4 1")
    )


def _queen() -> str:
    petals = circle(31, 40, 3.4) + circle(27, 45, 3.4) + circle(35, 45, 3.4) + circle(31, 49, 3.4)
    return (
        _inked(GOLD, "M-13 22q-7 14-8 38h42q-1-24-8-38z")
        + _robe(_BLUE, CARNELIAN)
        + _head()
        + mirrored(_inked(GOLD, "M0 24q4 7 13 10V22H0z"))
        + _inked(CARNELIAN, "M-13 23l-4-12 8 4 3-8 6 5 6-5 3 8 8-4-4 12q-13-4-26 0z")
        + stroke(GOLD, 2.4, "M-13 21.5q13-4 26 0")
        + stroke("#12672f", 1.4, "M31 50q1 9-2 18")
        + fill(CARNELIAN, petals)
        + fill(GOLD, circle(31, 44.6, 2.2))
    )


def _jack() -> str:
    return (
        stroke(NIGHT, 1.6, "M-32 76V22")
        + _inked(GOLD, "M-32 7q8 12 0 19-8-7 0-19z")
        + _robe(CARNELIAN, _WHITE)
        + mirrored(_inked(GOLD, "M10 25h6v15q5 8-6 9z"))
        + _head()
        + mirrored(_inked(_WHITE, "M0 60l6-7 7 4-6 8z"))
        + _inked(_WHITE, "M8 18Q14 2 32 6 26 18 8 18z")
        + _inked(_BLUE, "M-14 27q-10-8-2-13 16-6 32 2 5 5-2 11z")
        + _inked(GOLD, "M-14.5 24h29v4h-29z")
    )
