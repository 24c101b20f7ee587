"""Which cards, under which rules."""

from dataclasses import dataclass
from datetime import date

from game.rules import Deck, Position, Settings, shuffled


@dataclass(frozen=True, slots=True)
class Deal:
    deck: Deck
    settings: Settings
    number: int | None = None  # None for a typed deck.
    day: date | None = None  # Set when this is played as the deal of that day.

    @staticmethod
    def numbered(number: int, settings: Settings, day: date | None = None) -> "Deal":
        return Deal(shuffled(number), settings, number, day)

    @property
    def start(self) -> Position:
        return Position.from_deck(self.deck, self.settings)

    def under(self, settings: Settings) -> "Deal":
        """The same cards under other rules, which have a daily deal of their own."""
        return self if settings == self.settings else Deal(self.deck, settings, self.number)
