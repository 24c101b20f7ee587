"""How hard each winnable deal from 1 to 5,000 is. `python -m game.solver.make_levels` grades them.

The file has a line for each preset: its name, a space, and one mark for each deal.
"""

from enum import StrEnum
from functools import cache

from game.rules import Settings

LEVELS_FILE = __file__.rpartition("levels.")[0] + "levels.txt"
UNGRADED = "."


class Level(StrEnum):
    """In rising order. The values are the words used in links and JSON."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


MARKS = {level: str(number) for number, level in enumerate(Level, 1)}


def has_levels(settings: Settings) -> bool:
    return bool(_row(settings))


def level_of(deal: int, settings: Settings) -> Level | None:
    """None if the deal cannot be won or is beyond the table, or if the rules have no levels.

    >>> level_of(492, Settings()), level_of(5001, Settings())
    (<Level.EASY: 'easy'>, None)
    """
    row = _row(settings)
    mark = row[deal - 1] if 1 <= deal <= len(row) else UNGRADED
    return next((level for level in Level if MARKS[level] == mark), None)


def deals_at(level: Level, settings: Settings) -> tuple[int, ...]:
    """In ascending order. Empty if the rules have no levels."""
    wanted = MARKS[level]
    return tuple(deal for deal, mark in enumerate(_row(settings), 1) if mark == wanted)


@cache
def rows() -> dict[str, str]:
    """The marks of each preset that has levels."""
    with open(LEVELS_FILE, "rb") as file:  # noqa: PTH123 (pathlib would slow the page's start)
        return dict(line.split() for line in file.read().decode().splitlines())


def _row(settings: Settings) -> str:
    return rows().get(settings.preset_name or "", "")
