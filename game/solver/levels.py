"""How hard each graded deal is. `python -m game.solver.make_levels` grades them.

A preset's line in the file holds its name, a space, and a mark for each deal from 1 to 5,000. If a
level has later deals too, a line such as `giza/easy` lists their numbers.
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
    """None if the deal cannot be won or has not been graded, or if the rules have no levels.

    So a deal that has a level can be won, even if it is beyond the table of solved deals.

    >>> level_of(492, Settings()), level_of(5001, Settings())
    (<Level.EASY: 'easy'>, None)
    """
    row = _row(settings)
    if 1 <= deal <= len(row):
        return next((level for level in Level if MARKS[level] == row[deal - 1]), None)
    name = settings.preset_name
    return next((level for level in Level if f" {deal} " in f" {_later(name, level)} "), None)


def deals_at(level: Level, settings: Settings) -> tuple[int, ...]:
    """In ascending order. Empty if the rules have no levels."""
    wanted = MARKS[level]
    marked = (deal for deal, mark in enumerate(_row(settings), 1) if mark == wanted)
    return (*marked, *map(int, _later(settings.preset_name, level).split()))


@cache
def rows() -> dict[str, str]:
    """The lines of the file, by their first words."""
    with open(LEVELS_FILE, "rb") as file:  # noqa: PTH123 (pathlib would slow the page's start)
        return dict(line.split(" ", 1) for line in file.read().decode().splitlines())


def _row(settings: Settings) -> str:
    return rows().get(settings.preset_name or "", "")


def _later(preset: str | None, level: Level) -> str:
    return rows().get(f"{preset}/{level}", "")
