"""Deals that are dead at a glance, and why.

Two pyramid cards can never pair if one lies under the other through a chain of overlaps, since
one must leave before the other is free. If some cards of one rank have fewer possible partners
between them than their own number, the game is lost. By Hall's theorem, and Mendelsohn and
Dulmage's, there are such cards whenever the pyramid's cards cannot each be given a partner.
The blocked partners are then short of partners too, and one group has at most two cards.
"""

from itertools import combinations
from typing import NamedTuple

from game.rules import Card, Position, Rank, Reason
from game.rules.cards import KING, PAIR_TOTAL
from game.rules.layout import COLUMN_OF, ROW_OF
from game.solver.reasons import ABOVE, BOTH_SIDES, NO_PARTNER, ONE_PARTNER_FOR_TWO, UNDER


class DeadDeal(NamedTuple):
    why: Reason
    cards: tuple[Card, ...]  # Those short of partners, then the partners out of their reach.

    @property
    def reason(self) -> str:
        return str(self.why)


def dead_at_a_glance(position: Position) -> DeadDeal | None:
    """The simplest proof that some pyramid cards cannot each be given a partner, if any."""
    slot_of = {card: slot for slot, card in enumerate(position.pyramid) if card}
    of_rank: list[list[Card]] = [[] for _ in range(KING + 1)]
    for card in position.cards_left:
        of_rank[card.rank].append(card)
    nearest = 2 if position.settings.overlap_pairs else 1

    def blocked(card: Card, partner: Card) -> bool:
        if partner not in slot_of:
            return False
        upper, lower = sorted((slot_of[card], slot_of[partner]))
        rows = ROW_OF[lower] - ROW_OF[upper]
        return rows >= nearest and 0 <= COLUMN_OF[lower] - COLUMN_OF[upper] <= rows

    out_of_reach = {
        card: {partner for partner in of_rank[PAIR_TOTAL - card.rank] if blocked(card, partner)}
        for card in slot_of
    }
    hindered = [[card for card in cards if out_of_reach.get(card)] for cards in of_rank]
    for count in (1, 2):
        for cards in hindered:
            for needy in combinations(cards, count):
                partners = of_rank[PAIR_TOTAL - needy[0].rank]
                lost = [p for p in partners if all(p in out_of_reach[card] for card in needy)]
                if len(partners) - len(lost) < count:
                    under = {slot_of[p] > slot_of[card] for p in lost for card in needy}
                    side = BOTH_SIDES if len(under) == 2 else UNDER if True in under else ABOVE
                    return DeadDeal(_reason(needy, lost, side), (*needy, *lost))
    return None


def _reason(needy: tuple[Card, ...], lost: list[Card], side: str) -> Reason:
    why = ONE_PARTNER_FOR_TWO[side] if len(needy) == 2 else NO_PARTNER[side, len(lost)]
    rank = lost[0].rank
    return Reason(
        why, card=needy[0], other=needy[-1], rank=Rank(rank), ranks=Rank(rank, plural=True)
    )
