"""What the player and the link have chosen for a visit, and so what New game deals."""

from game.play.address import Address
from game.play.deal import Deal
from game.play.dealer import pick_deal
from game.play.levels import ANY
from game.play.links import Link
from game.play.preferences import Preferences
from game.play.storage.ledger import Ledger
from game.play.storage.options import read_preferences, store_choice
from game.play.storage.store import Store
from game.rules import Settings
from game.solver.levels import Level


class Choices:
    """The part of a `Session` that knows nothing of the table."""

    def __init__(self, store: Store, ledger: Ledger, link: Link) -> None:
        self.store = store
        self.ledger = ledger
        self.is_first_visit = self.ledger.is_blank
        self._defaults = link.defaults
        if self.is_first_visit and "level" not in link.defaults:
            store_choice(store, "level", Level.EASY)
        self.preferences = self._read_preferences()
        self._address = Address(link, self.own_rules)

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

    def next_deal(self, rules: Settings, winnable_only: bool) -> Deal:
        return pick_deal(rules, winnable_only, self.level, self.ledger.recent_deals)

    def _usual_deal(self) -> Deal:
        return self.next_deal(self.rules, self.preferences["deals"] == "winnable")

    def _read_preferences(self) -> Preferences:
        stored = read_preferences(self.store)
        return Preferences(stored.rules, self._defaults | stored.chosen)
