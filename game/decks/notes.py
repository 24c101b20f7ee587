"""Takes out of a text what is written about the cards: comments, dates, keys and moves.

Every pattern here is bounded, or stops at its own opening mark, so the work stays linear.
"""

import re

from game.decks.words import Kind, join_cards, split_words

_KEY = r"""["']({})["'] {{0,4}}:\s{{0,4}}"""
_STRING = r"""(?:"[^"\n]{0,400}"|'[^'\n]{0,400}')"""
_SMALL_OBJECT = re.compile(r"\{[^{}\[\]]{1,120}\}")
_OTHER_FIELD = re.compile(
    _KEY.format("line|moves|solution")
    + r"\[[^\[\]]*\]|"
    + _KEY.format("name|title|reason|date|rules|notes?|comment|id")
    + _STRING
    + "|"
    + _KEY.format(r"(?!rank|value)\w{1,30}")
    + r"(?:[\d.]{1,20}|true|false|null|none)\b",
    re.I,
)
_OTHER_KEY = re.compile(_KEY.format(r"(?!pyramid|tableau|stock|draw|waste|row)[a-z_]{3,30}"), re.I)
_CONSTRUCTOR = re.compile(r"Card(?:\.parse)?(?=\()")

_COMMENT = re.compile(r'(?<![^\s,;"])#(?!\d).*')  # "#617" is a number.
_MOVE = re.compile(r"^ *\d+\. +(?:Pair|Remove|Turn|Redeal)\b.*")
_ASIDE = re.compile(r"\((?=[^()]{0,80}[a-z]{3})([^()]{1,80})\)", re.I)
_COUNT = re.compile(r"\b\d\d? cards?\b", re.I)
_FRACTION = re.compile(r"(?<=\d)\.00?(?![\w.])")
_DATE = re.compile(
    r"(?<![\w/.:-])(?:\d{1,4}([-/.])\d\d?\1\d{2,4}|\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?)"
    r"(?![\w/-]|[.:]\w)",
    re.I,
)
_CHAIN = re.compile(r"\w([-/.:])\w\w?\1\w\w?\1\w")


def lines_without_notes(text: str) -> list[str]:
    """The lines of `text`. One that was only a note is left blank."""
    if '":' in text or "':" in text or '" :' in text:
        text = _SMALL_OBJECT.sub(_on_one_line, text)
        text = _OTHER_KEY.sub(_blank, _OTHER_FIELD.sub(_blank, text))
    text = _FRACTION.sub("", _CONSTRUCTOR.sub("", text))
    # Where cards are chained by dashes, 3-5-10 is a row and not a date.
    chains = set(_CHAIN.findall(text))

    def without_date(match: re.Match[str]) -> str:
        is_row = (match[1] or ":") in chains and not re.search(r"\d{3}", match[0])
        return match[0] if is_row else " "

    return [_DATE.sub(without_date, _without_comment(line)) for line in text.splitlines()]


def _blank(match: re.Match[str]) -> str:
    """Line breaks stay, so that messages can give line numbers."""
    return " " + "\n" * match[0].count("\n")


def _on_one_line(match: re.Match[str]) -> str:
    return " ".join(match[0].split()) + _blank(match)


def _without_comment(line: str) -> str:
    line = _COMMENT.sub("", _MOVE.sub("", line))
    cards, slashes, rest = line.partition("//")
    if not slashes:
        return line
    # "7d // Ad 5c" has rows.
    is_comment = any(word.kind is Kind.PROSE for word in join_cards(split_words(rest)))
    return cards if is_comment or not cards.strip() else line


def without_asides(line: str) -> str:
    """`line` without remarks such as "(top first)" and "24 cards"."""
    if "(" in line:
        line = _ASIDE.sub(_unless_remark, line)
    return _COUNT.sub(" ", line)


def _unless_remark(match: re.Match[str]) -> str:
    words = join_cards(split_words(match[1]))
    prose = sum(word.kind is Kind.PROSE for word in words)
    return " " if 2 * prose >= len(words) else match[0]
