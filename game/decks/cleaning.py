"""Leaves only the cards of a text, without JSON's keys, a table's other columns, and dates."""

import csv
import json
import re
from collections.abc import Iterator

from game.decks.headings import backwards_words, is_label
from game.decks.mistakes import Mistake
from game.decks.reading import DECK_SIZE, BadDeck
from game.nesting import MAX_NESTING, is_too_deep
from game.rules import Reason
from game.rules.notation import GONE

MAX_LINE = 100_000

# Every pattern is bounded, or stops at its own opening mark, so the work stays linear.
_JSON = re.compile(
    rf"^\[.*\]$|^.{{{MAX_LINE},}}"  # A list on one line, or a line too long to be anything else.
    r"|\{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\}",  # An object, up to three deep.
    re.M,
)
_LAST_COMMA = re.compile(r",(?=\s*+[}\]])")  # Python allows it, and JSON does not.
_OTHER_FIELD = re.compile(
    "moves|solution|name|title|date|rules|notes?|comment|remarks|id"
    "|deal|winnable|line|reason|level|shortest|best|proven|clearing"  # These are from `solve`.
)
_NOTES = (
    r"\x1b\[[\d;]{0,20}[mK]",  # A terminal's colours.
    r"\*\*(?=[a-z]{3})|(?<=[a-z]{2}[a-z:])\*\*",  # Bold type, as in "**Stock:**".
    r"(?<=\d)\.00?(?![\w.])",  # The decimals that a spreadsheet adds.
    # What `solve` prints around the cards: moves, rules, a heading, and verdicts.
    r"^ *\d+\. +(?:Pair|Remove|Turn|Redeal)\b.*",
    r"^Rules: \w+(?: \(stock=.*|$)|^Not known: the time.*|^(?:Deck|Position) \d{1,6}$",
    r"^(?:(?:[\d,]{1,9} of [\d,]{1,9} )?Can(?:not)? be won|Clearing the board gives)\b.*",
    r"(?<![\w/.:-])(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})\b",  # A full date.
)
_NOTE = re.compile("|".join(_NOTES), re.I)
_SHORT_DATE = re.compile(r"\b\d\d?([-/.])\d\d?\1\d\d\b|\b\d\d?:\d\d(?::\d\d)?\b")
_CHAIN = re.compile(r"\b\w\w?([-/.:])\w\w?\1\w\w?\1\w")
_NUMBERED_COLUMN = re.compile(r"[a-z _#]{0,12}(\d\d?)")
_COLUMN_NAME = re.compile(r"[^\d]*|[^\W\d]{3}.*")
_POSITIONS = ("position", "pos", "order", "index", "n", "no", "number", "place")


def without_json(text: str) -> str:
    """`text`, with its JSON written as plain rows. A vertical tab parts the rows of one line."""

    def rows(match: re.Match[str]) -> str:
        source = match[0]
        if '"' not in source:  # Python prints its lists and dictionaries almost as JSON.
            source = re.sub("True|False|None", "null", source.replace("'", '"'))
        source = _LAST_COMMA.sub("", source)
        if is_too_deep(source):
            raise BadDeck(Reason(Mistake.TOO_DEEP, limit=MAX_NESTING))
        if source.count("[") + source.count("{") > max(len(source), MAX_LINE) // 8:
            return match[0]  # So many tiny lists are no decks, and would take long to read.
        try:
            return _written(json.loads(source)).replace("\n", " ") + "\n" * source.count("\n")
        except ValueError:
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
    notes = " ".join(str(fields.get(name, "")) for name in ("note", "notes", "comment", "remarks"))
    # The sign keeps a number from being taken for a rank.
    return f"\v{backwards_words(notes)}\v".replace("\v\v", "\v") + "".join(
        f"{key}: {'#' if isinstance(item, int) else ''}{_written(item)}\v"
        for key, item in fields.items()
        if not (isinstance(item, float) or _OTHER_FIELD.fullmatch(key))
    )


def without_notes(lines: list[str]) -> list[str]:
    lines = [_NOTE.sub("", line) for line in _card_columns(lines)]
    if any(map(_CHAIN.search, lines)):
        return lines  # Where cards are chained like 3-5-10-K, 3-5-10 is a row and not a date.
    return [_SHORT_DATE.sub(" ", line) for line in lines]


def _card_columns(lines: list[str]) -> Iterator[str]:
    """`lines`, with each row under a known header cut down to its cards."""
    header: list[str] = []
    labels: set[int] = set()  # The columns that have been seen to say where a card lies.
    for line in lines:
        mark = next((mark for mark in "\t;|," if mark in line), "")
        if mark and (found := _columns_of_cards(names := _cells(line.lower(), mark))):
            header, delimiter, columns, labels, line = names, mark, found, set(), ""
        yield (header and _cards_in(_cells(line, delimiter), header, columns, labels)) or line


def _cards_in(cells: list[str], header: list[str], columns: list[int], labels: set[int]) -> str:
    """The cards of a row, with its label and number. A row of quite another width gives nothing."""
    is_numbered = len(columns) == DECK_SIZE
    is_too_wide = len(cells) > len(header) + 1 and not is_numbered
    if is_too_wide or 2 * len(cells) <= len(header) or not any(cells):
        return ""
    cells += [""] * (len(header) - len(cells))
    cards = [cells[column] for column in columns]
    if is_numbered or not any(cards):  # An empty cell keeps its place, as does a cell too many.
        cards = [card or "?" for card in cards] + cells[len(header) :]
    labels |= {i for i, cell in enumerate(cells) if not is_numbered and is_label(f"{cell}:")}
    label = [f"{cell}:" for i, cell in enumerate(cells) if cell and i in labels]
    number = [f"{cells[header.index(name)]})" for name in _POSITIONS if name in header]
    return " ".join(label + number[:1] + cards)


def _cells(line: str, delimiter: str) -> list[str]:
    [cells] = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip() for cell in cells]


def _columns_of_cards(names: list[str]) -> list[int]:
    """The columns to read under this header, in order. A row of cards gives none."""
    numbered = {int(m[1]): i for i, n in enumerate(names) if (m := _NUMBERED_COLUMN.fullmatch(n))}
    if len(numbered) == DECK_SIZE:
        return [numbered[number] for number in sorted(numbered)]
    choices = [["card"], ["rank", "suit"], ["value", "suit"], ["rank"], ["value"]]
    # Beside a pyramid, "deck" means the stock. Empty names after it mean that it spans cells.
    if "pyramid" not in names and "stock" not in names and names[-1:] != [""]:
        choices[3:3] = [["deck"], ["cards"]]
    for choice in choices:
        if all(names.count(n) == 1 for n in choice) and all(map(_COLUMN_NAME.fullmatch, names)):
            return [names.index(name) for name in choice]
    return []
