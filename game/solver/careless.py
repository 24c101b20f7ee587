"""The careless player who defines Easy, made quick enough to try a million deals.

It takes any removal with a pyramid card, else any other removal, else the stock move, and chooses
among equals at random. A card is its place in the deck, and a set of cards has a bit for each.
"""

from collections.abc import Iterable
from functools import cache
from random import Random

from game.rules import Settings, shuffled
from game.rules.cards import KING, PAIR_TOTAL
from game.rules.layout import COVERING_SLOTS, PYRAMID_SIZE

WHOLE_PYRAMID = (1 << PYRAMID_SIZE) - 1


class CarelessGames:
    """Plays one deal, with its number as the seed."""

    def __init__(self, deal: int, settings: Settings) -> None:
        if settings.stock_face_up or settings.auto_kings or settings.overlap_pairs:
            raise ValueError(f"The careless player does not know the rules {settings.code}.")
        self._settings, self._chance = settings, Random(deal).random
        # Only later cards are partners, so that a pair is found once, and from its pyramid card.
        # A king is its own partner.
        self._partners: list[int] = []
        of_rank = [0] * (KING + 1)
        for card, (rank, _) in reversed(list(enumerate(shuffled(deal)))):
            self._partners.append(1 << card if rank == KING else of_rank[PAIR_TOTAL - rank])
            of_rank[rank] |= 1 << card
        self._partners.reverse()

    def wins(self) -> bool:
        """Plays one more game. With no limit on passes, it ends at a pass with no removal."""
        settings, holding, partners = self._settings, self._settings.holding, self._partners
        pile_count, per_turn = holding.pile_count, holding.cards_per_turn
        left = left_at_redeal = (1 << len(partners)) - 1
        must_go = left if settings.clear_all else WHOLE_PYRAMID
        outside = range(PYRAMID_SIZE, len(partners))
        stock = list(outside) if per_turn else []
        piles = [[] if per_turn else list(outside[at::pile_count]) for at in range(pile_count)]
        pass_number, just_turned = 1, False
        while left & must_go:
            slots, free = _free_slots(left & WHOLE_PYRAMID)
            tops = []
            for pile in piles:
                while pile and not left >> pile[-1] & 1:
                    pile.pop()
                if pile:
                    tops.append(pile[-1])
                    free |= 1 << pile[-1]
            removals = self._removals(slots, free) or self._removals(tops, free)
            if just_turned and not removals and len(piles[0]) > 1:
                removals = self._removals(piles[0][-2:], sum(1 << card for card in piles[0][-2:]))
            just_turned = False
            if removals:
                # Of a generator's methods, only `random` gives the same numbers in every Python.
                left ^= removals[int(self._chance() * len(removals))]
            elif stock:
                for at, card in enumerate(stock[:per_turn]):
                    piles[at % pile_count].append(card)
                del stock[:per_turn]
                just_turned = holding.turned_card_pairs
            elif pass_number == settings.pass_limit or (
                settings.pass_limit is None and left == left_at_redeal
            ):
                return False
            else:
                stock = [card for pile in reversed(piles) for card in pile]
                piles = [[] for _ in piles]
                pass_number, left_at_redeal = pass_number + 1, left
        return True

    def _removals(self, cards: Iterable[int], free: int) -> list[int]:
        """Each pair of one of `cards` with a later free card, and each king among them."""
        found = []
        for card in cards:
            partners = self._partners[card] & free
            while partners:
                lowest = partners & -partners
                found.append((1 << card) | lowest)
                partners ^= lowest
        return found


@cache
def _free_slots(pyramid: int) -> tuple[list[int], int]:
    """The free cards of a pyramid, as a list and as a set."""
    slots = [
        slot
        for slot, covers in enumerate(COVERING_SLOTS)
        if pyramid >> slot & 1 and not any(pyramid >> cover & 1 for cover in covers)
    ]
    return slots, sum(1 << slot for slot in slots)
