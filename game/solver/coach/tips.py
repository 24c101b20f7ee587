"""Why a hint suggests its move, in a few words that depend only on what the player has seen.

The best reason is a shortage: a more tempting pair would leave the pyramid short of partners,
whatever the order of the stock.

Say that a position passes the counting test, and fails it after a pair. Then no way to clear the
pyramid has these two cards together, since the pair could as well have been made first. So:

- if just one is a pyramid card, it has to pair inside the pyramid, as its partners outside it are
  all alike;
- if neither is, no pair of their kind is to spare outside the pyramid;
- if both are, one has to pair with a third pyramid card. Were both to take partners from outside,
  they could have taken each other.

Hall's condition (game/solver/proofs.py) often goes further, and names the cards left short.
"""

from itertools import takewhile
from typing import NamedTuple

from game.rules import Card, King, Move, Pair, Position, Rank, Reason, Removal
from game.solver.coach.sentences import Loss, Tip
from game.solver.counting import Counting
from game.solver.hints import ranked_removals
from game.solver.proofs import dead_at_a_glance

_FREES = {2: Tip.FREES_TWO, 3: Tip.FREES_THREE, 4: Tip.FREES_FOUR}


def why_hint(position: Position, move: Move) -> Reason:
    """For a move that any of the hints suggests. It does no search.

    >>> from game.rules import parse_move
    >>> str(why_hint(Position.deal(617), parse_move("Kd")))
    'A king needs no partner.'
    """
    if position.after(move).is_won:
        return Reason(Tip.WINS)
    removals = ranked_removals(position)
    # A card may be named by its rank alone, so "Keep the 9" must not go with a move of any 9.
    used = {card.rank for card in move.cards} if isinstance(move, Pair | King) else set()
    for tempting in takewhile(lambda removal: removal != move, removals):
        shortage = shortage_after(position, tempting)
        if shortage and used.isdisjoint(card.rank for card in shortage.kept):
            return shortage.tip
    if isinstance(move, Pair | King):
        return _gain(position, move)
    return Reason(Tip.WAIT if removals else Tip.NOTHING_PAIRS)


def _gain(position: Position, move: Removal) -> Reason:
    used = set(move.cards)
    covers = {card: position.cards_covering(card) for card in position.cards_left}
    touched = [card for card in covers if card not in used and used.intersection(covers[card])]
    freed = [card for card in touched if used.issuperset(covers[card])]
    if freed:
        return (
            Reason(Tip.FREES_ONE, card=freed[0]) if len(freed) == 1 else Reason(_FREES[len(freed)])
        )
    if isinstance(move, King):
        return Reason(Tip.KING)
    return Reason(Tip.HELPS_TO_FREE, card=touched[0]) if touched else Reason(Tip.CLEARS_THE_WAY)


class Shortage(NamedTuple):
    tip: Reason  # To say before the pair is made.
    loss: Reason  # To say afterwards.
    kept: tuple[Card, ...]  # The cards of the pair that are needed elsewhere.
    short: tuple[Card, ...]  # The pyramid cards that may need them.


def shortage_after(position: Position, move: Move) -> Shortage | None:
    """None unless `move` is the one that makes the position fail the counting test."""
    if not isinstance(move, Pair):
        return None
    counting, after = Counting(position), position.after(move)
    if counting.passes(after) or not counting.passes(position):
        return None
    if dead := dead_at_a_glance(after):
        return _named(move, tuple(card for card in dead.cards if card.rank == dead.cards[0].rank))

    inside = tuple(card for card in move.cards if card in position.pyramid)
    if len(inside) == 1:
        (kept,) = inside
        rank = next(card.rank for card in move.cards if card != kept)
        return Shortage(
            Reason(Tip.KEEP_FOR_PYRAMID, kept=kept),
            Reason(Loss.NEEDED_INSIDE, card=kept, ranks=Rank(rank, plural=True)),
            inside,
            tuple(card for card in after.pyramid_cards if card.rank == rank),
        )
    first, second = move.cards
    return Shortage(
        Reason(Tip.KEEP_APART if inside else Tip.KEEP_BOTH, kept=first, other=second),
        Reason(Loss.NEEDED_APART if inside else Loss.NEEDED_BY_PYRAMID, card=first, other=second),
        move.cards,
        tuple(card for card in after.pyramid_cards if card.rank in (first.rank, second.rank)),
    )


def _named(move: Pair, short: tuple[Card, ...]) -> Shortage:
    kept = next(card for card in move.cards if card.rank != short[0].rank)
    rank, card = Rank(kept.rank), short[0]
    if len(short) == 1:
        tip = Reason(Tip.KEEP_FOR_CARD, kept=kept, card=card)
        loss = Reason(Loss.LAST_PARTNER, rank=rank, card=card)
    else:
        tip = Reason(Tip.KEEP_FOR_EITHER, kept=kept, card=card, other=short[1])
        loss = Reason(Loss.ONE_PARTNER_FOR_TWO, rank=rank, card=card, other=short[1])
    return Shortage(tip, loss, (kept,), short)
