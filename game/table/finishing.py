"""Finds the end of a game in which nothing is left to decide."""

from collections import Counter
from functools import lru_cache

from game.rules import Position, Removal
from game.rules.cards import KING, PAIR_TOTAL

_MOST_CARDS = 12  # With more to go, the search could delay a tap.


@lru_cache(maxsize=2)  # A move's position is asked about again after the next.
def forced_finish(position: Position) -> tuple[Removal, ...]:
    """The fewest removals that win, if removals win in whatever order they are made. Else none.

    It never counts on a stock card that the player cannot see.
    """
    must_go = position.cards_left if position.settings.clear_all else position.pyramid_cards
    if len(must_go) > _MOST_CARDS:
        return ()
    hidden = set(position.stock) - set(position.free_cards)
    at_hand = Counter(card.rank for card in position.cards_left if card not in hidden)
    wanted = Counter(PAIR_TOTAL - card.rank for card in must_go if card.rank != KING)
    if not wanted <= at_hand:
        return ()
    lines: dict[Position, tuple[Removal, ...] | None] = {}

    def line_from(here: Position) -> tuple[Removal, ...] | None:
        if here.is_won:
            return ()
        if here not in lines:
            found = []
            for move in here.removals():
                if hidden.isdisjoint(move.cards):
                    if (rest := line_from(here.after(move))) is None:
                        return None
                    found.append((move, *rest))
            lines[here] = min(found, key=len, default=None)
        return lines[here]

    return line_from(position) or ()
