"""Which cards, under which rules."""

from dataclasses import dataclass, replace

from game.rules import Deck, Position, Settings, format_position, parse_position, shuffled
from game.solver.levels import Level, level_of


@dataclass(frozen=True, slots=True)
class Deal:
    deck: Deck
    settings: Settings
    number: int | None = None  # None for a typed deck or a position.
    position: Position | None = None  # Set when the game starts part of the way through.

    @staticmethod
    def numbered(number: int, settings: Settings) -> "Deal":
        return Deal(shuffled(number), settings, number)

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
    def level(self) -> Level | None:
        return level_of(self.number, self.settings) if self.number else None

    def plays_like(self, other: "Deal") -> bool:
        """Whether cards and rules are the same, whether or not they go by a number."""
        return replace(other, number=self.number) == self

    def suits(self, settings: Settings) -> bool:
        """A whole deck suits any rules, but a position only those with the same piles."""
        return not self.position or settings.holding == self.settings.holding

    def under(self, settings: Settings) -> "Deal":
        """The same cards under other rules that it suits."""
        if settings == self.settings:
            return self
        if not self.position:
            return Deal(self.deck, settings, self.number)
        number = self.position.pass_number
        last_pass = min(number, settings.pass_limit or number)
        return Deal.at(replace(self.position, settings=settings, pass_number=last_pass))
