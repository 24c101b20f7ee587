"""Pairs that leave the pyramid short of partners, whatever the order of the stock.

Say that a position passes the counting test, and fails it after a pair. Then no way to clear the
pyramid has these two cards together, since the pair could as well have been made first. So:

- if just one is a pyramid card, it has to pair inside the pyramid, as its partners outside it are
  all alike;
- if neither is, no pair of their kind is to spare outside the pyramid;
- if both are, one has to pair with a third pyramid card. Were both to take partners from outside,
  they could have taken each other.

Hall's condition (game/solver/proofs.py) often goes further, and names the cards left short.
"""

from typing import NamedTuple

from game.rules import Card, Move, Pair, Position, Rank, Reason
from game.solver.coach.sentences import Loss, Tip
from game.solver.counting import Counting
from game.solver.proofs import dead_at_a_glance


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
        tip = Reason(Tip.KEEP_FOR_CARD, rank=rank, card=card)
        loss = Reason(Loss.LAST_PARTNER, rank=rank, card=card)
    else:
        tip = Reason(Tip.KEEP_FOR_EITHER, rank=rank, card=card, other=short[1])
        loss = Reason(Loss.ONE_PARTNER_FOR_TWO, rank=rank, card=card, other=short[1])
    return Shortage(tip, loss, (kept,), short)
