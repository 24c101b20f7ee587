"""Tables from spreadsheets, whose header says which columns hold the cards."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from game.decks.reading import DECK_SIZE

_NUMBERED = re.compile(r"[a-z _#]{0,12}(\d\d?)")
_NAME = re.compile(r"[^\d]*|[^\W\d]{3}.*")
_PARTS = ("pyramid", "tableau", "stock", "draw", "draw pile", "talon", "waste")
_POSITIONS = ("position", "pos", "order", "index", "n", "no", "number", "place")


class _Header(NamedTuple):
    delimiter: str
    width: int
    cards: list[int]  # The columns to read, in order.
    position: int | None = None

    def cards_in(self, line: str) -> str:
        """`line` without its other columns. One of another width is no row of this table."""
        cells = _cells(line, self.delimiter)
        is_numbered = len(self.cards) == DECK_SIZE
        if len(cells) != self.width and not (is_numbered and len(cells) > self.width // 2):
            return line
        cards = [cells[column] if column < len(cells) else "" for column in self.cards]
        number = "" if self.position is None else cells[self.position]
        marker = f"{number}. " if number.isdecimal() else ""
        if not any(cards) and not marker:
            return ""
        part = next((f"{cell}: " for cell in cells if cell.lower() in _PARTS), "")
        cards = [card or "?" for card in cards] if is_numbered or not any(cards) else cards
        return part + marker + " ".join(cards + cells[self.width :])


def card_columns(lines: list[str]) -> Iterator[str]:
    """`lines`, with each row under a known header cut down to its cards."""
    header = None
    for line in lines:
        found = _header(line)
        header = found or header
        yield "" if found else header.cards_in(line) if header else line


def _cells(line: str, delimiter: str) -> list[str]:
    [cells] = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip() for cell in cells]


def _header(line: str) -> _Header | None:
    delimiter = next((mark for mark in "\t;|," if mark in line), "")
    names = _cells(line.lower(), delimiter) if delimiter else []
    numbers = {int(m[1]): i for i, name in enumerate(names) if (m := _NUMBERED.fullmatch(name))}
    if len(numbers) == DECK_SIZE == max(numbers) - min(numbers) + 1:
        return _Header(delimiter, len(names), [numbers[number] for number in sorted(numbers)])

    def column(*choices: str) -> int | None:
        return next((names.index(name) for name in choices if names.count(name) == 1), None)

    cards = column("card", "rank", "deck", "cards", "value")
    if cards is None or not all(map(_NAME.fullmatch, names)):
        return None
    if names[cards] in ("deck", "cards"):
        # Beside a pyramid, "deck" means the stock. Empty names after it mean that it spans cells.
        is_alone = column("pyramid", "stock") is None and "" not in names[cards:]
        return _Header(delimiter, len(names), [cards]) if is_alone else None
    suit = None if names[cards] == "card" else column("suit")
    columns = [cards] if suit is None else [cards, suit]
    return _Header(delimiter, len(names), columns, column(*_POSITIONS))
