"""Labels that say where cards lie: "Pyramid", "Row 3:", "Stock (24 cards):"."""

import re
from typing import NamedTuple

from game.decks.notes import without_asides
from game.decks.words import Kind, split_words


class Label(NamedTuple):
    part: str  # PYRAMID, STOCK or WASTE.
    row: int = 0  # From 1, if it names a row of the pyramid.
    backwards: bool = False  # It says that its cards are not in dealing order.


PYRAMID, STOCK, WASTE = "pyramid", "stock", "waste"

_LONGEST_CAPTION = 5  # In words, between a label and its colon.
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"]
_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven"]
_ROW_NUMBERS = {
    name: number
    for number, names in enumerate(zip("1234567", _ORDINALS, _NUMBERS, strict=True), 1)
    for name in names
}
_LABEL = re.compile(
    r"(?<![a-z])(?:(?P<pyramid>pyramid|tableau|triangle)"
    r"|(?P<stock>stock(?: ?pile)?|draw(?:[ _]?pile)?|talon)(?: card \d\d?(?= ?[:,;\t]))?"
    r"|(?P<waste>(?:waste|discards?)(?: ?pile)?)"
    rf"|(?:(?:row|line|level)[ _#]{{0,2}}|r)(?P<row>[1-7]|{'|'.join(_NUMBERS)})(?:,? card \d)?"
    rf"|(?P<nth>[1-7]|{'|'.join(_ORDINALS)})(?:st|nd|rd|th)? row"
    r"|(?P<end>apex|peak|(?:top|bottom|last) row)"
    r")(?![a-z\d])",
    re.I | re.A,
)
# Most lines have no label, and this finds that out far sooner.
_MAY_HAVE_LABEL = re.compile(r"[a-z]{3}|r\d", re.I)
_BACKWARDS = re.compile(
    r"bottom (?:card )?(?:first|to top|up)|top (?:card )?last|revers|backwards|right to left", re.I
)
_ENDS_CELL = re.compile(r"[\t,;|(\[-][ \"]*$")
_CLOSERS = ' \t,;|)]"'
_REMARK = re.compile(r"^[ ,]*(?:(?:cards?|top|first|to|bottom|left|right|in|order)\b[ ,]*)+", re.I)


def labelled_parts(line: str) -> list[tuple[Label | None, str]]:
    """`line`, cut at its labels. A title that only mentions the pyramid has none."""
    if not _MAY_HAVE_LABEL.search(line):
        return [(None, line)]
    matches = list(_LABEL.finditer(line))
    starts = [match.start() for match in matches] + [len(line)]
    lead = without_asides(line[: starts[0]])
    if (
        len(matches) == 1
        and _ENDS_CELL.search(lead[-4:])
        and not line[matches[0].end() :].strip(_CLOSERS)
    ):
        return [(_label(matches[0], ""), lead)]  # "8s,stock" and "8s 7h (stock)".
    parts: list[tuple[Label | None, str]] = [(None, lead)] if lead or not matches else []
    for match, end in zip(matches, starts[1:], strict=True):
        said = line[match.end() : end]
        rest = _REMARK.sub("", without_asides(said))
        ends_sentence = rest.strip() in (".", "!", "?") and _is_sentence(
            line[max(match.start() - 40, 0) : match.start()]
        )
        if ends_sentence or (":" not in rest and _is_sentence(rest)):
            parts.append((None, f"{match[0]} {rest}"))
        else:
            caption, colon, cards = rest.partition(":")
            is_caption = colon and ":" not in cards and len(split_words(caption)) < _LONGEST_CAPTION
            parts.append((_label(match, said), cards if is_caption else rest))
    return parts if any(label for label, _ in parts) else [(None, without_asides(line))]


def _is_sentence(text: str) -> bool:
    words = split_words(text)
    prose = sum(word.kind is Kind.PROSE and len(word.text) > 2 for word in words)
    return 2 * prose > len(words)


def _label(match: re.Match[str], said: str) -> Label:
    part = STOCK if match["stock"] else WASTE if match["waste"] else PYRAMID
    row = _ROW_NUMBERS.get((match["row"] or match["nth"] or "").lower(), 0)
    if match["end"]:
        row = 7 if match["end"].lower().startswith(("bottom", "last")) else 1
    return Label(part, row, bool(_BACKWARDS.search(said)))
