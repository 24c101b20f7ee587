"""Takes out of a text what is written about the cards: comments, dates, remarks and JSON's keys.

Every pattern here is bounded, or stops at its own opening mark, so the work stays linear.
"""

import json
import re

from game.decks.words import Kind, count, join_cards, split_words
from game.rules.notation import GONE

BACKWARDS = r"bottom (?:card )?(?:first|to top|up)|top (?:card )?last|revers\w*|backwards"
BACKWARDS += "|right to left"

_OBJECT = re.compile(r"\{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\}")  # Up to three deep.
_OTHER_FIELD = re.compile("line|moves|solution|name|title|reason|date|rules|notes?|comment|id")
_NOISE = re.compile(
    r"\x1b\[[\d;]{0,20}[mK]"  # A terminal's colours.
    r"|(?<=\d)\.00?(?![\w.])"  # The decimals that a spreadsheet adds.
    r'|(?<![^\s,;"])#(?!\d).*'  # A comment. "#617" is a number.
    r"|^ *\d+\. +(?:Pair|Remove|Turn|Redeal)\b.*"  # A move, as `solve` prints it.
    r"|\b\d\d? (?i:cards?)\b(?! \d)"
)
_ASIDE = re.compile(r"\((?=[^()]{0,80}[a-z]{3})([^()]{1,80})\)", re.I)
_DATE = re.compile(
    r"(?<![\w/.:-])(?:\d{1,4}([-/.])\d\d?\1\d{2,4}|\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?)"
    r"(?![\w/-]|[.:]\w)",
    re.I,
)
_CHAIN = re.compile(r"\w([-/.:])\w\w?\1\w\w?\1\w")


def without_objects(text: str) -> str:
    """`text`, with each JSON object as plain rows. A vertical tab parts the rows of one line."""

    def rows(match: re.Match[str]) -> str:
        try:
            written = _written(json.loads(match[0] if '"' in match[0] else as_json(match[0])))
        except (ValueError, RecursionError):
            return match[0]  # Braces are separators too.
        return " ".join(written.split("\n")) + "\n" * match[0].count("\n")

    def as_json(python: str) -> str:
        return python.replace("'", '"').replace("None", "null").lower()

    return _OBJECT.sub(rows, text)


def _written(value: object) -> str:
    if isinstance(value, list):
        between = "\v" if any(isinstance(item, list) for item in value) else ", "
        return between.join(map(_written, value))
    if not isinstance(value, dict):
        return GONE if value is None else str(value)
    fields = {key.lower(): item for key, item in value.items() if item is not None}
    if rank := fields.get("rank", fields.get("value")):
        return f"{rank} {fields.get('suit', '')}"
    if "card" in fields:
        return _written(fields["card"])
    return "\v" + "".join(
        f"{key}: {_written(item)}\v"
        for key, item in fields.items()
        if key == "pass" or not (isinstance(item, int | float) or _OTHER_FIELD.fullmatch(key))
    )


def without_notes(lines: list[str]) -> list[str]:
    # Where cards are chained by dashes, 3-5-10 is a row and not a date.
    chains = {mark for line in lines for mark in _CHAIN.findall(line)}

    def unless_date(match: re.Match[str]) -> str:
        is_row = (match[1] or ":") in chains and not re.search(r"\d{3}", match[0])
        return match[0] if is_row else " "

    def cleaned(line: str) -> str:
        cards, _, rest = (line := _NOISE.sub("", line)).partition("//")
        # Two slashes start a comment, unless they part rows, as in "7d // Ad 5c".
        if rest and (not cards.strip() or count(join_cards(split_words(rest)), Kind.PROSE)):
            line = cards
        return _DATE.sub(unless_date, _ASIDE.sub(_unless_remark, line))

    return [cleaned(line) for line in lines]


def _unless_remark(match: re.Match[str]) -> str:
    """Parentheses stay if they hold cards, a label, or a warning about the order."""
    if warning := re.search(BACKWARDS, match[1], re.I):
        return f" {warning[0]} "
    words = join_cards(split_words(match[1]))
    is_label = re.fullmatch(r"pyramid|stock|waste|pass \d+", match[1], re.I)
    return match[0] if is_label or 2 * count(words, Kind.PROSE) < len(words) else " "
