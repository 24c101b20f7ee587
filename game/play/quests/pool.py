"""The deals that quests are made of, with what is known of each under the `open` rules.

Quests are fixed for ever, so pool.bin must never change. `make_pool` shows where it came from.
"""

from functools import cache
from struct import Struct
from typing import NamedTuple

from game.rules import PRESETS
from game.rules.cards import KING

RULES = PRESETS["open"]
POOL_FILE = __file__.rpartition("pool.")[0] + "pool.bin"
POOL_DEALS = 1040
GAMES = 8  # How often a careless player has played each deal.
ROW = Struct("<BHHBBB")


class Facts(NamedTuple):
    """The exact best of a deal, and what the careless player's games add up to."""

    best_clears: int
    best_score: int
    careless_score: int
    careless_clears: int
    best_of_rank: int  # Of the deal's `featured_rank`.
    careless_of_rank: int


def featured_rank(deal: int) -> int:
    """The one rank that a quest may ask for on this deal."""
    return deal % KING + 1


@cache
def pool() -> dict[int, Facts]:
    """By deal number."""
    with open(POOL_FILE, "rb") as file:  # noqa: PTH123 (the page does not ship pathlib)
        return {deal: Facts(*row) for deal, row in enumerate(ROW.iter_unpack(file.read()), 1)}
