"""What a tap on a card means."""

from functools import lru_cache
from typing import NamedTuple

from game.rules import Card, King, Move, Pair, Position, Refusal, Turn


class Outcome(NamedTuple):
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


def tap(position: Position, selected: Card | None, card: Card, quick_pair: bool = False) -> Outcome:
    """`quick_pair`: a card with only one partner pairs without a second tap."""
    if card == selected:
        return Outcome()
    refusal = position.refusal(Pair(selected, card)) if selected else None
    if selected and not refusal:
        return Outcome(Pair(selected, card))
    if card not in playable_cards(position):
        return Outcome(None, selected, position.refusal(King(card)))
    if card.is_king:
        return Outcome(King(card))
    if card in position.stock:
        return Outcome(Turn())
    if quick_pair and len(partners := position.partners(card)) == 1:
        return Outcome(Pair(card, partners[0]))
    return Outcome(None, card, refusal)
