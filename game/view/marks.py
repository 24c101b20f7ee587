"""What is pointed out on the table. None of it is game state."""

from typing import NamedTuple

from game.rules import Card, Move, Removal


class Marks(NamedTuple):
    selected: Card | None = None
    hinted: tuple[Card, ...] = ()
    stock_hinted: bool = False
    flagged: tuple[Card, ...] = ()  # The cards that prove a deal dead, or that lost the game.

    def selecting(self, card: Card | None) -> "Marks":
        """A hint stays for as long as it is being followed."""
        return Marks(card, self.hinted if card in self.hinted else (), flagged=self.flagged)


def pointing_at(move: Move) -> Marks:
    return Marks(hinted=move.cards) if isinstance(move, Removal) else Marks(stock_hinted=True)
