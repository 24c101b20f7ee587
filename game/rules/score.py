"""The score. It follows from the cards that are left, so undo takes points back."""

from collections.abc import Sequence

from game.rules.cards import ALL_CARDS, SUIT_NAMES, Card
from game.rules.layout import ROW_SLOTS

REMOVAL_POINTS = 5
ROW_POINTS = (500, 250, 150, 100, 75, 50, 25)  # For clearing each row, apex first.


def score(pyramid: Sequence[Card | None], cards_left: Sequence[Card]) -> int:
    kings = len(SUIT_NAMES) - sum(card.is_king for card in cards_left)
    pairs = (len(ALL_CARDS) - len(cards_left) - kings) // 2
    rows = sum(
        points
        for points, slots in zip(ROW_POINTS, ROW_SLOTS, strict=True)
        if not any(pyramid[slots.start : slots.stop])
    )
    return REMOVAL_POINTS * (kings + pairs) + rows
