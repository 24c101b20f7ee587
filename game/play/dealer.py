"""Chooses the next deal."""

from collections.abc import Collection

from game.play.deal import Deal
from game.rules import CLASSIC, MAX_DEAL, Settings
from game.solver.table import winnable_deals

# What a newcomer sees first. It forgives careless play: a test holds it to that.
FIRST_DEAL = Deal.numbered(492, CLASSIC)


def pick_deal(rules: Settings, winnable_only: bool, recent: Collection[int]) -> Deal:
    """A deal at random. A winnable one is never among the `recent` numbers."""
    import random  # A visit that goes on with a saved game need not load it.

    if not winnable_only:
        return Deal.numbered(random.randint(1, MAX_DEAL), rules)
    return Deal.numbered(random.choice(list(set(winnable_deals(rules)).difference(recent))), rules)
