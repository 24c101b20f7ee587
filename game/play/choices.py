"""What the player and the link have chosen for a visit, and so what New game deals."""

import os
from collections.abc import Sequence

from game.play.deal import Deal
from game.play.links import Address, Link
from game.play.options import AIDS, ANY, OPTIONS, Preferences, read_preferences
from game.play.storage.kinds import MOST, RECENT, Chosen
from game.play.storage.store import Store
from game.rules import CLASSIC, MAX_DEAL, Settings
from game.solver.levels import Level, deals_at
from game.solver.table import winnable_deals

# What a newcomer sees first. It forgives careless play: a test holds it to that.
FIRST_DEAL = Deal.numbered(492, CLASSIC)
DEALT = RECENT.key("dealt")  # Deal numbers that New game should not repeat. "0" is any other deal.
_TIPS = MOST.key("tips")


class Choices:
    """The part of a `Session` that knows nothing of the table."""

    def __init__(self, store: Store, link: Link) -> None:
        self.store = store
        self.is_first_visit = store.read(DEALT) is None
        self._defaults = link.defaults
        if self.is_first_visit and "level" not in link.defaults:
            # It has no time, so a choice that is imported holds over it.
            store.merge(OPTIONS, {"level": Chosen(0, Level.EASY.value)})
        self._address = Address(link, read_preferences(store, self._defaults).rules)
        self.preferences = self._read_preferences()

    def _read_preferences(self) -> Preferences:
        own = read_preferences(self.store, self._defaults)
        aids = {name: value for name, value in self._address.options.items() if name in AIDS}
        return Preferences(own.rules, own.chosen | aids)

    @property
    def rules(self) -> Settings:
        """What New game deals and Options ticks: the link's rules, else the player's own."""
        return self._address.rules or self.own_rules

    @property
    def own_rules(self) -> Settings:
        return self.preferences.rules

    @property
    def address(self) -> str:
        """The query that the page's address should have now."""
        return self._address.query

    def option(self, name: str) -> str:
        return self._address.options.get(name) or self.preferences[name]

    @property
    def level(self) -> str:
        """What New game deals at, if the rules have levels. Only winnable deals have one."""
        is_overruled = self.preferences["deals"] == "any" and "level" not in self._address.options
        return ANY if is_overruled else self.option("level")

    def is_tip_due(self, name: str, most: int = 1) -> bool:
        """Whether a tip has been given fewer than `most` times. If so, it now counts as given."""
        given = (self.store.read(_TIPS) or {}).get(name, 0)
        if given < most:
            self.store.merge(_TIPS, {name: given + 1})
        return given < most

    def next_deal(self, rules: Settings, winnable_only: bool) -> Deal:
        """A deal at random, at the chosen level if the rules have levels."""
        numbers = set(() if self.level == ANY else deals_at(Level(self.level), rules))
        if not (numbers or winnable_only):
            return Deal.numbered(_one_of(range(1, MAX_DEAL + 1)), rules)
        numbers = numbers or set(winnable_deals(rules))
        dealt_at = self.store.read(DEALT) or {}
        fresh = [number for number in numbers if str(number) not in dealt_at]
        # Once a level's deals have all come up, the one that came up longest ago comes again.
        number = _one_of(fresh) if fresh else min(numbers, key=lambda n: dealt_at[str(n)])
        return Deal.numbered(number, rules)

    def _usual_deal(self) -> Deal:
        return self.next_deal(self.rules, self.preferences["deals"] == "winnable")

    def _first_deal(self) -> Deal:
        # Without storage every visit is a first one, and should not bring the same cards.
        is_newcomer = self.is_first_visit and self.store.is_available
        suits = self.rules == FIRST_DEAL.settings and self.level in (ANY, Level.EASY)
        return FIRST_DEAL if is_newcomer and suits else self._usual_deal()


def _one_of(numbers: Sequence[int]) -> int:
    """Importing `random` would delay start-up."""
    return numbers[int.from_bytes(os.urandom(8)) % len(numbers)]
