"""Deals 1 to 5,000, solved ahead. `python -m game.solver.make_table` writes the data.

A file holds a row of bits for each of its rules, in order. Deal 1 is a row's lowest bit.
"""

from functools import cache
from itertools import compress, count

from game.rules import APOPHIS, DECIDING_SETTINGS, GIZA, TUT, Settings

TABLE_DEALS = 5000
ROW_BYTES = (TABLE_DEALS + 7) // 8
TABLE_FILE = __file__.rpartition("table.")[0] + "winnable.bin"
GAMES_FILE = __file__.rpartition("table.")[0] + "winnable_games.bin"
GAMES_ROWS = (TUT, APOPHIS, GIZA)


def is_winnable(deal: int, settings: Settings) -> bool | None:
    """Whether a deal can be won, or None if it is beyond the table.

    >>> is_winnable(617, Settings()), is_winnable(5001, Settings())
    (True, None)
    """
    if not 1 <= deal <= TABLE_DEALS:
        return None
    return bool(_row(settings.deciding) >> deal - 1 & 1)


def winnable_deals(settings: Settings) -> tuple[int, ...]:
    """The deals of the table that can be won, in ascending order."""
    bits = reversed(f"{_row(settings.deciding):b}")
    return tuple(compress(count(1), map("1".__eq__, bits)))


def winnable_share(settings: Settings) -> float:
    return _row(settings.deciding).bit_count() / TABLE_DEALS


@cache
def _row(deciding: Settings) -> int:
    path, rows = (GAMES_FILE, GAMES_ROWS) if deciding.is_fixed else (TABLE_FILE, DECIDING_SETTINGS)
    with open(path, "rb") as file:  # noqa: PTH123 (pathlib would slow the page's start)
        file.seek(rows.index(deciding) * ROW_BYTES)
        return int.from_bytes(file.read(ROW_BYTES), "little")
