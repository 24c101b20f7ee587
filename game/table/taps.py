"""What a tap on a card means, and which card a dragged one was dropped on."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from game.rules import Card, King, Move, Pair, Position, Refusal, Turn


class Tapped(NamedTuple):
    """A move to make; or else the card now selected, and perhaps why there was no move."""

    move: Move | None = None
    selected: Card | None = None
    refusal: Refusal | None = None


@lru_cache(maxsize=1)  # Each tap asks several times.
def playable_cards(position: Position) -> frozenset[Card]:
    """The free cards, and those that may leave with the card that lies on them."""
    if position.is_won:
        return frozenset()
    playable = set(position.free_cards)
    playable.update(card for move in position.removals() for card in move.cards)
    if (under := position.covered_waste_card) and not under.is_king:
        playable.add(under)
    return frozenset(playable)


def tap(position: Position, selected: Card | None, card: Card, quick_pair: bool = False) -> Tapped:
    """`quick_pair`: a card with only one partner pairs without a second tap."""
    is_on_stock = card in position.stock
    if card == selected:
        return Tapped(Turn() if is_on_stock else None)
    refusal = position.refusal(Pair(selected, card)) if selected else None
    if selected and not refusal:
        return Tapped(Pair(selected, card))
    if card not in playable_cards(position):
        return Tapped(None, selected, position.refusal(King(card)))
    if card.is_king:
        return Tapped(King(card))
    # Where passes are limited, one tap must not bury a card that could have been paired.
    if is_on_stock and not (position.settings.pass_limit and position.partners(card)):
        return Tapped(Turn())
    if quick_pair and len(partners := position.partners(card)) == 1:
        return Tapped(Pair(card, partners[0]))
    return Tapped(None, card, None if is_on_stock else refusal)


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
