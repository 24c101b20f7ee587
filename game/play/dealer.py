"""Chooses the next deal."""

from collections.abc import Sequence

from game.play.deal import Deal
from game.play.levels import ANY
from game.rules import CLASSIC, MAX_DEAL, Settings
from game.solver.levels import Level, deals_at
from game.solver.table import winnable_deals

# What a newcomer sees first. It forgives careless play: a test holds it to that.
FIRST_DEAL = Deal.numbered(492, CLASSIC)


def pick_deal(rules: Settings, winnable_only: bool, level: str, recent: Sequence[int]) -> Deal:
    """A deal at random, at `level` if the rules have levels. `recent` is oldest first."""
    import random  # A visit that goes on with a saved game need not load it.

    numbers = set(() if level == ANY else deals_at(Level(level), rules))
    if not (numbers or winnable_only):
        return Deal.numbered(random.randint(1, MAX_DEAL), rules)
    numbers = numbers or set(winnable_deals(rules))
    # Once a level's deals have all come up, the one that came up longest ago comes again.
    fresh = list(numbers.difference(recent)) or [next(n for n in recent if n in numbers)]
    return Deal.numbered(random.choice(fresh), rules)
