"""Which card a dragged card was dropped on, given where things lie on the screen."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from game.rules import Card

# Shares of a card's area.
_SQUARELY = 0.7
_TOUCHING = 0.15


class Box(NamedTuple):
    x: float  # The centre.
    y: float
    width: float
    height: float

    def share_under(self, other: "Box") -> float:
        """How much of this box the other one covers, from 0 to 1."""
        across = min((self.width + other.width) / 2 - abs(self.x - other.x), self.width)
        down = min((self.height + other.height) / 2 - abs(self.y - other.y), self.height)
        return max(across, 0) * max(down, 0) / (self.width * self.height)


def drop_target(
    dropped: Box, pointed_at: Card | None, playable: Mapping[Card, Box], partners: Collection[Card]
) -> Card | None:
    """The card under the pointer, covered or not, unless the drop lies squarely on a partner.

    With the pointer on bare table, it is the playable card that the drop covers most.
    """
    shares = {card: box.share_under(dropped) for card, box in playable.items()}
    if pointed_at and pointed_at in partners:
        return pointed_at
    if squarely := [card for card in partners if shares[card] > _SQUARELY]:
        return squarely[0]
    touched = [card for card, share in shares.items() if share > _TOUCHING]
    return pointed_at or max(touched, key=lambda c: (c in partners, shares[c]), default=None)
