"""The score. It follows from the position alone, so undo takes points back."""

from game.rules import Position
from game.rules.layout import ROW_SLOTS

REMOVAL_POINTS = 5
ROW_POINTS = (500, 250, 150, 100, 75, 50, 25)  # Apex first.


def score(position: Position) -> int:
    left = position.cards_left
    kings = 4 - sum(card.is_king for card in left)
    pairs = (len(position.deck) - len(left) - kings) // 2
    rows = sum(
        points
        for points, slots in zip(ROW_POINTS, ROW_SLOTS, strict=True)
        if not any(position.pyramid[slots.start : slots.stop])
    )
    return REMOVAL_POINTS * (kings + pairs) + rows
