"""What `solve` is asked to decide. All of it is checked before any of it is solved."""

import os
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.decks import MAX_BYTES, MAX_LINE, BadDeck, Reading, decode, read_decks
from game.decks.mistakes import Mistake
from game.rules import (
    BadDealNumber,
    BadNotation,
    Position,
    Settings,
    parse_deal_number,
    parse_position,
)

MAX_FILE_LINES = 600_000
MAX_POSITION_LENGTH = 1_000

_TO = r"(?:[-‐-―−:]|\.\.\.?|…|to)"
_RANGE = re.compile(rf"(.*?\d) *{_TO} *(#?\d.*)", re.I)
_THOUSANDS = re.compile(r"#?\d{1,3}(?:,\d{3})+")
_LONGEST_RANGE = 100
_OPENING = MAX_LINE + 1  # Characters: just enough to show that a first line is too long.


class BadInput(ValueError):
    """Arguments or a file that cannot be used. The message says why."""


class Problem(NamedTuple):
    name: str
    deal: int | None  # None for typed cards.
    position: Position
    suits_invented: bool = False


@dataclass(frozen=True)
class Puzzles:
    """Deals, then typed decks, then positions. A range is never held in memory."""

    settings: Settings
    ranges: list[range]
    typed: list[Problem]

    @property
    def count(self) -> int:
        return sum(map(len, self.ranges)) + len(self.typed)

    @property
    def has_range(self) -> bool:
        return any(len(deals) > 1 for deals in self.ranges)

    def __iter__(self) -> Iterator[Problem]:
        for deals in self.ranges:
            for deal in deals:
                yield Problem(f"Deal {deal}", deal, Position.deal(deal, self.settings))
        yield from self.typed


def read_problems(
    deals: list[str], files: list[str], positions: list[str], settings: Settings
) -> Puzzles:
    if not (deals or files or positions):
        raise BadInput(
            "Give a deal such as 617 (with no #), a range such as 1-100, --decks FILE"
            " or --position TEXT."
        )
    ranges = [deals for text in _rejoined(deals) for deals in parse_deals(text)]
    decks = (deck for name in files for deck in _read_file(name, settings))
    typed = [deck._replace(name=f"Deck {number}") for number, deck in enumerate(decks, 1)]
    typed += [_read_position(number, text, settings) for number, text in enumerate(positions, 1)]
    return Puzzles(settings, ranges, typed)


def _read_position(number: int, text: str, settings: Settings) -> Problem:
    name = f"Position {number}"
    if len(text) > MAX_POSITION_LENGTH:
        raise BadInput(f"{name} is too long: the limit is {MAX_POSITION_LENGTH:,} characters.")
    try:
        return Problem(name, None, parse_position(text, settings))
    except BadNotation as error:
        raise BadInput(f"{name}: {error}") from error


def _rejoined(arguments: list[str]) -> list[str]:
    """The shell cuts "1 - 100" and "deal 617" apart."""
    joined: list[str] = []
    for text in arguments:
        is_open = joined and re.search(rf"(?:\d{_TO}|^deals?|^game|^#)$", joined[-1][-20:], re.I)
        if joined and (is_open or re.fullmatch(_TO, text, re.I)):
            joined[-1] += text
        else:
            joined.append(text)
    return joined


def parse_deals(text: str) -> list[range]:
    """A deal, a range, or a list of them. A comma before three digits marks thousands.

    >>> parse_deals("12,345"), parse_deals("#1-3,7")
    ([range(12345, 12346)], [range(1, 4), range(7, 8)])
    """
    text = text.strip().rstrip(",;") or text
    try:
        return [_parse_range(text)]
    except BadDealNumber:
        parts = re.split(r"[,;] *", text)
        if len(parts) == 1 or _THOUSANDS.search(text):
            raise
        return [_parse_range(part) for part in parts]


def _parse_range(text: str) -> range:
    match = _RANGE.fullmatch(text) if len(text) <= _LONGEST_RANGE else None
    ends = match.groups() if match else (text, text)
    # Read as one number, "1 2" would be deal 12.
    if any(re.search(r"\d\s+(?!\d{3}\b)\d", end) for end in ends):
        raise BadDealNumber(text)
    first, last = (parse_deal_number(re.sub("(?i)^deals", "", end)) for end in ends)
    if first > last:
        raise BadInput(f'The range "{text}" runs backwards. Write {last}-{first}.')
    return range(first, last + 1)


def _read_file(name: str, settings: Settings) -> list[Problem]:
    shown = "Standard input" if name == "-" else f'"{name[-200:]}"'
    try:
        text = decode(_read_bytes(name))
        if max(text.count("\n"), text.count("\r")) > MAX_FILE_LINES:
            raise BadDeck(f"It is too long: the limit is {MAX_FILE_LINES:,} lines.")
        # Reading megabytes takes seconds, and the wrong file shows itself in its opening.
        end = len(text) - len(text.lstrip()) + _OPENING
        if len(text) > end:
            opening = _read_opening(text[:end])
            _problems(opening[:-2], settings, shown, len(opening))
        readings = read_decks(text, limit=MAX_BYTES)
    except BadDeck as error:
        raise BadInput(f"{shown}: {error}") from error
    except OSError as error:
        raise BadInput(f"{shown} cannot be read: {error.strerror}.") from error
    return _problems(readings, settings, shown, len(readings))


def _read_opening(text: str) -> list[Reading]:
    try:
        return read_decks(text, limit=MAX_BYTES)
    except BadDeck as error:
        if error.reason.why == Mistake.NO_CARDS:
            raise BadDeck(f"No cards were found in its first {MAX_LINE:,} characters.") from error
        raise


def _problems(readings: list[Reading], settings: Settings, shown: str, count: int) -> list[Problem]:
    """Unnamed problems. Raises BadInput for the first of a file's `count` decks that is faulty."""
    problems = []
    for number, reading in enumerate(readings, 1):
        try:
            problems.append(Problem("", None, reading.position(settings), reading.suits_invented))
        except BadDeck as error:
            where = f", deck {number} (line {reading.line})" if count > 1 else ""
            has_more = any(later.mistakes for later in readings[number:])
            others = " Later decks have problems too." if has_more else ""
            raise BadInput(f"{shown}{where}: {error}{others}") from error
    return problems


def _read_bytes(name: str) -> bytes:
    """Reads just one byte more than `decode` accepts, since a pipe or a device may never end."""
    if name != "-":
        # Path.expanduser raises for "~nobody", which may be a file's name.
        with Path(os.path.expanduser(name)).open("rb") as file:  # noqa: PTH111
            data = file.read(MAX_BYTES + 1)
    elif sys.stdin is None:
        data = b""
    else:
        if sys.stdin.isatty():
            end = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
            print(f"Type the cards, then {end} on a new line.", file=sys.stderr)
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
    return data
