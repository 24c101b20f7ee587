"""Which cards, under which rules."""

from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from game.rules import Deck, Position, Settings, format_position, parse_position, shuffled

QUESTS_A_DAY = 3


class Task(NamedTuple):
    """One of the four things to play on a day."""

    day: date
    number: int  # 0 is the daily deal, and the quests follow from easy to hard.

    @property
    def tier(self) -> int | None:
        return self.number - 1 if self.number else None


class Leg(NamedTuple):
    """One board of a quest, as the player arrived at it."""

    day: date
    tier: int  # From 0, the easy quest.
    board: int = 0
    carried: int = 0  # The total of the earlier boards.


@dataclass(frozen=True, slots=True)
class Deal:
    deck: Deck
    settings: Settings
    number: int | None = None  # None for a typed deck or a position.
    day: date | None = None  # Set when this is played as the deal of that day.
    position: Position | None = None  # Set when the game starts part of the way through.
    leg: Leg | None = None  # Set when this is played as a board of a quest.

    @staticmethod
    def numbered(number: int, settings: Settings, day: date | None = None) -> "Deal":
        return Deal(shuffled(number), settings, number, day)

    @staticmethod
    def at(position: Position) -> "Deal":
        """A game that starts from `position`. Raises BadNotation if no game can reach it."""
        whole = Deal(position.deck, position.settings)
        if whole.start == position:
            return whole
        # Forgetting where the gone cards lay makes the deal equal to the one that its link opens.
        start = parse_position(format_position(position), position.settings)
        if position.covered_waste_card and start.waste == position.waste:
            start = replace(start, just_turned=not start.settings.stock_face_up)
        whole = Deal(start.deck, start.settings)
        return whole if whole.start == start else replace(whole, position=start)

    @property
    def start(self) -> Position:
        return self.position or Position.from_deck(self.deck, self.settings)

    @property
    def task(self) -> Task | None:
        if self.leg:
            return Task(self.leg.day, self.leg.tier + 1)
        return Task(self.day, 0) if self.day else None

    def on(self, day: date | None) -> "Deal":
        """The same game as the deal of `day`, or of no day."""
        return replace(self, day=day)

    def plays_like(self, other: "Deal") -> bool:
        """Whether cards, rules and quest are the same, whatever number or date they go by."""
        return (self.deck, self.settings, self.position, self.leg) == (
            other.deck,
            other.settings,
            other.position,
            other.leg,
        )

    def suits(self, settings: Settings) -> bool:
        """A whole deck suits any rules, but a position only those with the same piles."""
        return not self.position or settings.holding == self.settings.holding

    def under(self, settings: Settings) -> "Deal":
        """The same cards under other rules that it suits, which have a daily deal of their own."""
        if settings == self.settings:
            return self
        if not self.position:
            return Deal(self.deck, settings, self.number)
        number = self.position.pass_number
        last_pass = min(number, settings.pass_limit or number)
        return Deal.at(replace(self.position, settings=settings, pass_number=last_pass))
