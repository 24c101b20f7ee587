"""Tables from spreadsheets, whose header says which columns hold the cards."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.rules.cards import ALL_CARDS

_DELIMITERS = "\t;|,"
_NUMBERED = re.compile(r"[a-z _#]{0,12}(\d\d?)")
_NAME = re.compile(r"[^\d]*|[^\W\d]{3}.*")
_CARD_COLUMNS = (("deck", "cards"), ("card",), ("rank",), ("value",))
_PARTS = ("pyramid", "tableau", "stock", "draw", "draw pile", "talon", "waste")
_POSITION_COLUMNS = ("position", "pos", "order", "index", "n", "no", "number", "place")


class _Header(NamedTuple):
    delimiter: str
    width: int
    cards: list[int]  # Columns, in dealing order.
    position: int | None = None

    def cards_in(self, line: str) -> str:
        """`line` without its other columns. One of another width is no row of this table."""
        cells = _cells(line, self.delimiter)
        if len(cells) != self.width:
            # Read from left to right, cards under a shuffled header would be in the wrong order.
            is_shuffled = len(self.cards) > 2 and self.cards != sorted(self.cards)
            if not (is_shuffled and len(cells) > self.width // 4):
                return line
            cells[self.width - 1 :] = [" ".join(cells[self.width - 1 :])]
            cells += [""] * (self.width - len(cells))
        cards = [cells[column] for column in self.cards]
        number = "" if self.position is None else cells[self.position]
        if not any(cards) and not number.isdecimal():
            return ""
        part = next((f"{cell}: " for cell in cells if cell.lower() in _PARTS), "")
        marker = f"{number}. " if number.isdecimal() else ""
        return part + marker + " ".join(card or "?" for card in cards)


def card_columns(lines: list[str]) -> Iterator[str]:
    """`lines`, with each row under a known header cut down to its cards."""
    header = None
    for line in lines:
        if found := _header(line):
            header = found
            yield ""
        else:
            yield header.cards_in(line) if header else line


def _cells(line: str, delimiter: str) -> list[str]:
    """As CSV has it: a delimiter between quotes is part of its cell."""
    runs = line.split('"')
    runs[::2] = [run.replace(delimiter, "\n") for run in runs[::2]]
    return [cell.strip() for cell in "".join(runs).split("\n")]


def _header(line: str) -> _Header | None:
    delimiter = next((mark for mark in _DELIMITERS if mark in line), None)
    if delimiter is None:
        return None
    names = _cells(line.lower(), delimiter)
    if len(names) >= len(ALL_CARDS) and "51" in line:
        numbers = {int(m[1]): i for i, name in enumerate(names) if (m := _NUMBERED.fullmatch(name))}
        if len(numbers) == len(ALL_CARDS) == max(numbers) - min(numbers) + 1:
            return _Header(delimiter, len(names), [numbers[number] for number in sorted(numbers)])

    def column(choices: tuple[str, ...]) -> int | None:
        return next((names.index(name) for name in choices if name in names), None)

    cards = next((found for name in _CARD_COLUMNS if (found := column(name)) is not None), None)
    if cards is None or names.count(names[cards]) > 1 or not all(map(_NAME.fullmatch, names)):
        return None
    if names[cards] in _CARD_COLUMNS[0]:
        # Beside a pyramid, "deck" is a name for the stock.
        is_alone = column(("pyramid", "stock", "card", "rank")) is None
        return (
            _Header(delimiter, len(names), [cards])
            if is_alone and "" not in names[cards:]
            else None
        )
    suit = column(("suit",)) if names[cards] != "card" else None
    columns = [cards] if suit is None else [cards, suit]
    return _Header(delimiter, len(names), columns, column(_POSITION_COLUMNS))
