"""Which move to suggest. The page's main thread uses this too, so it does no search."""

from game.rules import Move, Position, Removal
from game.rules.layout import COVERING_SLOTS


def plain_hint(position: Position) -> Move | None:
    """The removal that opens the most of the pyramid, else the stock move. It may lose the game."""
    if position.is_stuck:
        return None
    return next(iter(ranked_removals(position)), position.stock_move)


def ranked_removals(position: Position) -> list[Removal]:
    """Those that free the most pyramid cards first, then those that take the most from it."""
    pyramid = position.pyramid

    def opened(move: Removal) -> tuple[int, int, int]:
        taken = {slot for slot, card in enumerate(pyramid) if card in move.cards}
        touched = [
            covers
            for slot, covers in enumerate(COVERING_SLOTS)
            if slot not in taken and taken.intersection(covers)
        ]
        freed = sum(
            all(slot in taken or not pyramid[slot] for slot in covers) for covers in touched
        )
        return freed, len(taken), len(touched)

    return sorted(position.removals(), key=opened, reverse=True)
