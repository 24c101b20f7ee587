"""Leaves only the cards of a text, without JSON's keys, comments and dates."""

import json
import re

from game.decks.reading import DECK_SIZE
from game.decks.tables import card_columns
from game.rules.notation import GONE

MAX_LINE = 100_000

# Every pattern is bounded, or stops at its own opening mark, so the work stays linear.
_JSON = re.compile(
    rf"^\[.*\]$|^.{{{MAX_LINE},}}"  # A list on one line, or a line too long to be anything else.
    r"|\{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\}",  # An object, up to three deep.
    re.M,
)
_OTHER_FIELD = re.compile(
    "moves|solution|name|title|date|rules|notes?|comment|id"
    "|deal|winnable|line|reason|level|shortest|best|proven|clearing"  # These are from `solve`.
)
_NOTES = (
    r"\x1b\[[\d;]{0,20}[mK]",  # A terminal's colours.
    r"\*\*(?=[a-z]{3})|(?<=[a-z]{2}[a-z:])\*\*",  # Bold type, as in "**Stock:**".
    r"(?<=\d)\.00?(?![\w.])",  # The decimals that a spreadsheet adds.
    r'(?<![^\s,;"])#(?!\d).*',  # A comment. "#617" is a number.
    # A comment, unless cards follow the slashes: "7d // Ad 5c".
    r"^\s*//.*|//(?=[^/]*\b[a-z]{4})(?![^/]*(?:club|diamond|heart|spade)).*",
    # What `solve` prints around the cards: moves, rules, a heading, and verdicts.
    r"^ *\d+\. +(?:Pair|Remove|Turn|Redeal)\b.*",
    r"^Rules: \w+ \(stock=.*|^(?:Deck|Position) \d{1,6}$",
    r"^(?:(?:[\d,]{1,9} of [\d,]{1,9} )?Can(?:not)? be won|Clearing the board gives)\b.*",
    r"\b\d\d? cards?\b(?! \d)",  # A count of cards.
    r"(?<![\w/.:-])(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})\b",  # A full date.
)
_NOTE = re.compile("|".join(_NOTES), re.I)
_SHORT_DATE = re.compile(r"\b\d\d?([-/.])\d\d?\1\d\d\b|\b\d\d?:\d\d(?::\d\d)?\b")
_CHAIN = re.compile(r"\b\w\w?([-/.:])\w\w?\1\w\w?\1\w")


def without_json(text: str) -> str:
    """`text`, with its JSON written as plain rows. A vertical tab parts the rows of one line."""

    def rows(match: re.Match[str]) -> str:
        source = match[0]
        if source.count("[") + source.count("{") > max(len(source), MAX_LINE) // 8:
            return source  # So many tiny lists are no decks, and would take long to read.
        if '"' not in source:  # Python prints its lists and dictionaries almost as JSON.
            source = re.sub("True|False|None", "null", source.replace("'", '"'))
        try:
            return _written(json.loads(source)).replace("\n", " ") + "\n" * source.count("\n")
        except (ValueError, RecursionError):
            return match[0]

    return _JSON.sub(rows, text)


def _written(value: object) -> str:
    if isinstance(value, list):
        items = [_written(item) for item in value]
        are_decks = max(map(len, items), default=0) >= DECK_SIZE
        return ("\v" if are_decks or list in map(type, value) else ", ").join(items)
    if not isinstance(value, dict):
        return GONE if value is None else str(value)
    fields = {key.lower(): item for key, item in value.items() if item is not None}
    if rank := fields.get("rank", fields.get("value", fields.get("card"))):
        return f"{_written(rank)} {fields.get('suit', '')}"
    # The sign keeps a number from being taken for a rank.
    return "\v" + "".join(
        f"{key}: {'#' if isinstance(item, int) else ''}{_written(item)}\v"
        for key, item in fields.items()
        if not (isinstance(item, float) or _OTHER_FIELD.fullmatch(key))
    )


def without_notes(lines: list[str]) -> list[str]:
    lines = [_NOTE.sub("", line) for line in card_columns(lines)]
    if any(map(_CHAIN.search, lines)):
        return lines  # Where cards are chained like 3-5-10-K, 3-5-10 is a row and not a date.
    return [_SHORT_DATE.sub(" ", line) for line in lines]
