"""What `solve` is asked to decide. All of it is checked before any of it is solved."""

import os
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.decks import BadDeck, Reading, decode, read_decks
from game.rules import BadDealNumber, Deck, parse_deal_number, shuffled

MAX_FILE_MB = 16
MAX_FILE_BYTES = MAX_FILE_MB * 1_000_000
MAX_FILE_LINES = 600_000

_TO = r"(?:[-‐-―−:]|\.\.\.?|…|to)"
_RANGE = re.compile(rf"(.*?\d) *{_TO} *(#?\d.*)", re.I)
_THOUSANDS = re.compile(r"#?\d{1,3}(?:,\d{3})+")
_LONGEST_RANGE = 100
_OPENING = 50_000  # Characters.


class BadInput(ValueError):
    """Arguments or a file that cannot be used. The message says why."""


class Puzzle(NamedTuple):
    name: str
    deal: int | None  # None for a typed deck.
    deck: Deck
    suits_invented: bool = False


@dataclass(frozen=True)
class Puzzles:
    """Deals, then typed decks. A range is never held in memory."""

    ranges: list[range]
    readings: list[Reading]

    @property
    def count(self) -> int:
        return sum(map(len, self.ranges)) + len(self.readings)

    @property
    def has_range(self) -> bool:
        return any(len(deals) > 1 for deals in self.ranges)

    def __iter__(self) -> Iterator[Puzzle]:
        for deals in self.ranges:
            for deal in deals:
                yield Puzzle(f"Deal {deal}", deal, shuffled(deal))
        for number, reading in enumerate(self.readings, 1):
            yield Puzzle(f"Deck {number}", None, reading.deck, reading.suits_invented)


def read_puzzles(deals: list[str], files: list[str]) -> Puzzles:
    if not deals and not files:
        raise BadInput(
            "Give a deal such as 617 (with no #), a range such as 1-100, or --decks FILE."
        )
    ranges = [deals for text in _rejoined(deals) for deals in parse_deals(text)]
    return Puzzles(ranges, [reading for name in files for reading in _read_file(name)])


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


def _read_file(name: str) -> list[Reading]:
    shown = "Standard input" if name == "-" else f'"{name[-200:]}"'
    try:
        text = decode(_read_bytes(name))
        if max(text.count("\n"), text.count("\r")) > MAX_FILE_LINES:
            raise BadDeck(f"It is too long: the limit is {MAX_FILE_LINES:,} lines.")
        # Reading megabytes takes seconds, and the wrong file shows itself in its opening.
        if len(text) > _OPENING:
            _check(read_decks(text[:_OPENING], limit=_OPENING), shown, is_cut=True)
        readings = read_decks(text, limit=MAX_FILE_BYTES)
    except BadDeck as error:
        raise BadInput(f"{shown}: {error}") from error
    except OSError as error:
        raise BadInput(f"{shown} cannot be read: {error.strerror}.") from error
    _check(readings, shown, is_cut=False)
    return readings


def _check(readings: list[Reading], shown: str, is_cut: bool) -> None:
    """Names the first deck that has problems. Cutting a text may spoil its last two."""
    whole = readings[:-2] if is_cut else readings
    faulty = [(number, reading) for number, reading in enumerate(whole, 1) if reading.problems]
    if faulty:
        number, reading = faulty[0]
        where = f", deck {number} (line {reading.line})" if len(readings) > 1 else ""
        others = " Later decks have problems too." if len(faulty) > 1 else ""
        raise BadInput(f"{shown}{where}: {reading.complaint}{others}")


def _read_bytes(name: str) -> bytes:
    """Reads no more than the limit, since a pipe or a device may never end."""
    if name != "-":
        # Path.expanduser raises for "~nobody", which may be a file's name.
        with Path(os.path.expanduser(name)).open("rb") as file:  # noqa: PTH111
            data = file.read(MAX_FILE_BYTES + 1)
    elif sys.stdin is None:
        data = b""
    else:
        if sys.stdin.isatty():
            end = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
            print(f"Type the cards, then {end} on a new line.", file=sys.stderr)
        data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise BadDeck(f"It is too large: the limit is {MAX_FILE_MB} MB.")
    return data
