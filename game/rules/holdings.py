"""How each game holds cards 29 to 52: in open piles, and in a stock that is turned onto them."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from game.rules.cards import Card

Cards = tuple[Card, ...]
Piles = tuple[Cards, ...]  # From left to right, each with its top card last.


class Place(StrEnum):
    PYRAMID = "pyramid"
    STOCK = "stock"
    WASTE = "waste"
    COLUMN = "column"
    GONE = "gone"


class Pile(NamedTuple):
    """A waste or a column. Its top card is free."""

    place: Place
    cards: Cards  # Top last.
    shown: Cards  # Those that the player can read, top last.


class Holding(NamedTuple):
    place: Place  # What the open piles are.
    pile_count: int
    cards_per_turn: int  # 0 if there is no stock: then every card is dealt to the piles.
    cards_shown: int  # From the top of each pile.
    turned_card_pairs: bool = False  # A card just turned may pair with the one that it lands on.

    @property
    def has_stock(self) -> bool:
        return self.cards_per_turn > 0

    def dealt(self, cards: Cards) -> tuple[Cards, Piles]:
        """The stock and the piles at the start."""
        empty: Piles = ((),) * self.pile_count
        return (cards, empty) if self.has_stock else ((), self._laid_on(empty, cards))

    def turned(self, stock: Cards, piles: Piles) -> tuple[Cards, Piles]:
        count = self.cards_per_turn
        return stock[count:], self._laid_on(piles, stock[:count])

    def redealt(self, piles: Piles) -> tuple[Cards, Piles]:
        """The new stock, top first, is each waste from its bottom card up, from right to left."""
        return self.dealt(sum(reversed(piles), ()))

    def meetings(self, stock: Cards, piles: Piles, redeals: int | None) -> Iterator[Cards]:
        """After each turn to come, if no card leaves, the cards that could pair with each other.

        `redeals` is how many remain, or None if there is no limit.
        """
        depth = 2 if self.turned_card_pairs else 1
        passes: list[Cards] = []
        while True:
            while stock:
                stock, piles = self.turned(stock, piles)
                yield tuple([card for pile in piles for card in pile[-depth:]])
            stock, piles = self.redealt(piles)
            if len(passes) == redeals or stock in passes:
                return
            passes.append(stock)

    def _laid_on(self, piles: Piles, cards: Cards) -> Piles:
        """Cards go one to each pile from left to right, round and round."""
        return tuple([pile + cards[at :: self.pile_count] for at, pile in enumerate(piles)])


STOCK_AND_WASTE = Holding(
    Place.WASTE, pile_count=1, cards_per_turn=1, cards_shown=1, turned_card_pairs=True
)
TURNED_IN_THREES = Holding(Place.WASTE, pile_count=1, cards_per_turn=3, cards_shown=3)
THREE_WASTES = Holding(Place.WASTE, pile_count=3, cards_per_turn=3, cards_shown=1)
EIGHT_COLUMNS = Holding(Place.COLUMN, pile_count=8, cards_per_turn=0, cards_shown=3)
