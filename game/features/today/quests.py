"""The three quests of a date.

They are the same for everyone and fixed for ever, so nothing that picks them may change: no
number, no order and no rounding. It uses whole numbers only, and a generator of its own.

They are made of a pool of deals, with what is known of each under the `open` rules. So pool.bin
must never change either. `make_pool` shows where it came from.
"""

from collections.abc import Sequence
from datetime import date
from enum import Enum, IntEnum, auto
from functools import cache, lru_cache
from struct import Struct
from typing import NamedTuple, TypeVar

from game.rules import PRESETS, Position
from game.rules.cards import KING
from game.solver.targets import Target

RULES = PRESETS["open"]
POOL_FILE = __file__.rpartition("quests.")[0] + "pool.bin"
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


T = TypeVar("T")


class Tier(IntEnum):
    EASY = 0
    MEDIUM = 1
    HARD = 2


class Aim(Enum):
    CLEAR = auto()
    SCORE = auto()
    RANK = auto()


class Quest(NamedTuple):
    day: date
    tier: Tier
    aim: Aim
    rank: int  # 0 unless the aim is a rank.
    amount: int  # The target: boards, points or cards.
    deals: tuple[int, ...]
    bests: tuple[int, ...]  # The most that each deal can give.

    def count(self, position: Position) -> int:
        """What one board has given so far."""
        if self.aim is Aim.CLEAR:
            return int(position.is_won)
        return Target("rank", self.rank).count(position) if self.rank else position.score


class _Board(Enum):
    """The first three are the deals that can be cleared, by how much careless play gets."""

    GENTLE = auto()
    MIDDLING = auto()
    SHARP = auto()
    CLOSED = auto()  # It cannot be cleared, and careless play misses some of what it can give.


_GENTLE, _MIDDLING, _SHARP, _CLOSED = _Board
_AIMS = (Aim.CLEAR, Aim.SCORE, Aim.RANK)
_RECIPES = {
    Tier.EASY: [(_GENTLE,), (_GENTLE, _GENTLE)],
    Tier.MEDIUM: [(_GENTLE, _MIDDLING), (_MIDDLING, _CLOSED), (_GENTLE, _CLOSED, _MIDDLING)],
    Tier.HARD: [(_MIDDLING, _SHARP), (_CLOSED, _SHARP), (_MIDDLING, _CLOSED, _SHARP)],
}
# A target is so many tenths of what careless play gets, plus so many tenths of the best.
_TENTHS = {Tier.EASY: (8, 0), Tier.MEDIUM: (7, 3), Tier.HARD: (1, 9)}
_WORTH_SCORING = 200  # A board that cannot give so many points is over too soon.
_ROUND_TO = {Aim.CLEAR: 1, Aim.SCORE: 100, Aim.RANK: 1}


class _Draws:
    """A 64-bit linear congruential generator."""

    def __init__(self, seed: int) -> None:
        self._state = seed * 0x9E3779B97F4A7C15

    def one_of(self, choices: Sequence[T]) -> T:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return choices[(self._state >> 32) % len(choices)]


@lru_cache(maxsize=8)
def quests_of(day: date) -> tuple[Quest, ...]:
    """From easy to hard. Each has another aim, and no deal comes twice in a day.

    >>> [quest.aim.name for quest in quests_of(date(2026, 3, 14))]
    ['CLEAR', 'SCORE', 'RANK']
    """
    draws = _Draws(day.toordinal())
    used: list[int] = []
    quests = []
    for tier in Tier:
        aim = _AIMS[(day.toordinal() + tier) % len(_AIMS)]
        rank = draws.one_of(range(1, KING + 1)) if aim is Aim.RANK else 0
        recipe = draws.one_of(_RECIPES[tier])
        for board in recipe:
            # A board that cannot be cleared would only waste the time of one who must clear it.
            kind = _MIDDLING if (aim, board) == (Aim.CLEAR, _CLOSED) else board
            used.append(draws.one_of([d for d in _boards(aim, rank)[kind] if d not in used]))
        deals = tuple(used[-len(recipe) :])
        bests = tuple(_yield_of(deal, aim).best for deal in deals)
        quests.append(Quest(day, tier, aim, rank, _target(tier, aim, deals), deals, bests))
    return tuple(quests)


class _Yield(NamedTuple):
    best: int
    careless: int  # The sum of GAMES games.


def _yield_of(deal: int, aim: Aim) -> _Yield:
    facts = pool()[deal]
    if aim is Aim.CLEAR:
        return _Yield(facts.best_clears, facts.careless_clears)
    if aim is Aim.SCORE:
        return _Yield(facts.best_score, facts.careless_score)
    return _Yield(facts.best_of_rank, facts.careless_of_rank)


@cache
def _boards(aim: Aim, rank: int) -> dict[_Board, list[int]]:
    yields = {deal: _yield_of(deal, aim) for deal in pool() if rank in (0, featured_rank(deal))}
    # The percentage of its best that careless play gets from each deal.
    ease = {deal: 100 * y.careless // (GAMES * y.best) for deal, y in yields.items() if y.best}
    ranked = sorted(ease, key=lambda deal: -ease[deal])
    clearable = [deal for deal in ranked if pool()[deal].best_clears]
    closed = [deal for deal in ranked if not pool()[deal].best_clears]
    closed = [deal for deal in closed if rank or pool()[deal].best_score >= _WORTH_SCORING]
    quarter = len(clearable) // 4
    return {
        _GENTLE: clearable[:quarter],
        _MIDDLING: clearable[quarter : 2 * quarter],
        _SHARP: clearable[2 * quarter :],
        _CLOSED: closed[len(closed) // 2 :],
    }


def _target(tier: Tier, aim: Aim, deals: Sequence[int]) -> int:
    """The nearest round number, but never more than the deals can give."""
    yields = [_yield_of(deal, aim) for deal in deals]
    best, careless = sum(y.best for y in yields), sum(y.careless for y in yields)
    (of_careless, of_best), step = _TENTHS[tier], _ROUND_TO[aim]
    divisor = 10 * GAMES * step
    steps = (of_careless * careless + of_best * best * GAMES + divisor // 2) // divisor
    return step * min(max(steps, 1), best // step)
