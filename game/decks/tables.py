"""Tables from spreadsheets, whose header says which columns hold the cards."""

import csv
import re
from collections.abc import Iterator

from game.decks.reading import DECK_SIZE

_NUMBERED_COLUMN = re.compile(r"[a-z _#]{0,12}(\d\d?)")
_COLUMN_NAME = re.compile(r"[^\d]*|[^\W\d]{3}.*")
_PARTS = ("pyramid", "tableau", "stock", "draw", "draw pile", "talon", "waste")
_POSITIONS = ("position", "pos", "order", "index", "n", "no", "number", "place")


def card_columns(lines: list[str]) -> Iterator[str]:
    """`lines`, with each row under a known header cut down to its cards."""
    header: list[str] = []
    for line in lines:
        mark = next((mark for mark in "\t;|," if mark in line), "")
        if mark and (found := _columns_of_cards(names := _cells(line.lower(), mark))):
            header, delimiter, columns, line = names, mark, found, ""
        yield (header and _cards_in(_cells(line, delimiter), header, columns)) or line


def _cards_in(cells: list[str], header: list[str], columns: list[int]) -> str:
    """The cards of a row, with its label and number. A row of quite another width gives nothing."""
    is_numbered = len(columns) == DECK_SIZE
    is_too_wide = len(cells) > len(header) + 1 and not is_numbered
    if is_too_wide or 2 * len(cells) <= len(header) or not any(cells):
        return ""
    cells += [""] * (len(header) - len(cells))
    cards = [cells[column] for column in columns]
    if is_numbered or not any(cards):  # An empty cell keeps its place, as does a cell too many.
        cards = [card or "?" for card in cards] + cells[len(header) :]
    label = [f"{cell}:" for cell in cells if cell.lower() in _PARTS]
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
