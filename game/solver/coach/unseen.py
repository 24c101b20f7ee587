"""The cards that the player has not seen, and the orders in which they might lie."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from random import Random

from game.rules import ALL_CARDS, Card, Position


def unseen_cards(position: Position) -> list[Card]:
    """Sorted, so that they tell nothing of their order. They are the bottom of the stock."""
    if position.stock_seen:
        return []
    return sorted(position.stock[1:] if position.settings.stock_face_up else position.stock)


def imagined(position: Position, order: Sequence[Card]) -> Position:
    """The position with its unseen cards in this order, and a deck made up to match."""
    stock = (*position.stock[: len(position.stock) - len(order)], *order)
    gone = sorted(set(ALL_CARDS).difference(position.cards_left))
    laid_out = [card or gone.pop() for card in position.pyramid]
    piles = [card for card in position.cards_left if card not in laid_out and card not in stock]
    return replace(position, stock=stock, deck=(*laid_out, *gone, *piles, *stock))


def as_seen(position: Position) -> Position:
    """One and the same position for all those that look alike to the player."""
    return imagined(position, unseen_cards(position))


def sampled_orders(position: Position, count: int) -> Iterator[Position]:
    """The seed is a constant, so the samples depend only on what has been seen."""
    chance, cards = Random(0), unseen_cards(position)
    for _ in range(count):
        yield imagined(position, sorted(cards, key=lambda _: chance.random()))


def every_order(position: Position) -> Iterator[Position]:
    return (imagined(position, order) for order in permutations(unseen_cards(position)))
