"""Giza and the last pass of Apophis, as `pairings` sees them.

With no redeal to come, a removal can only help any other. Two cards never pair if one covers the
other, however deeply.
"""

from collections.abc import Callable

from game.rules import APOPHIS
from game.rules.layout import PYRAMID_SIZE
from game.solver.lanes import Lanes, Pile
from game.solver.pairings import Pairings
from game.solver.shapes import HIDDEN
from game.solver.tasks import Task

_WASTES = APOPHIS.holding.pile_count

Turns = list[list[Pile]]  # The piles before each turn, and after the last.


def pairings_of_piles(ranks: dict[int, int], pile_of: dict[int, int], turns: Turns) -> Pairings:
    return _pairings(ranks, pile_of, lambda _: turns)


def pairings_after_redeal(ranks: dict[int, int]) -> Pairings:
    return _pairings(ranks, {}, lambda lanes: _dealt_afresh(lanes.has, lanes.every))


def _pairings(
    ranks: dict[int, int], pile_of: dict[int, int], deal: Callable[[Lanes], Turns]
) -> Pairings:
    """`pile_of` has the cards whose pile is the same in every lane."""

    def can_pair(first: int, second: int) -> bool:
        if second < PYRAMID_SIZE:
            return not HIDDEN[second] >> first & 1
        return first not in pile_of or pile_of[first] != pile_of[second]

    def referee(lanes: Lanes) -> Task[int]:
        for piles in deal(lanes):
            yield from lanes.turn(piles)
        return lanes.without(ranks)

    return Pairings(ranks, can_pair, referee)


def _dealt_afresh(has: dict[int, int], every: int) -> Turns:
    """A whole pass of Apophis. In each lane, the stock is its pile cards in order of number."""
    cards = [card for card in has if card >= PYRAMID_SIZE]
    at_depth: list[dict[int, int]] = [{} for _ in cards]  # The lanes that have each card so deep.
    with_count = {0: every}  # The lanes that have had so many cards.
    for card in cards:
        before, with_count = with_count, {}
        for depth, lanes in before.items():
            if having := lanes & has[card]:
                at_depth[depth][card] = having
                with_count[depth + 1] = with_count.get(depth + 1, 0) | having
            if lacking := lanes ^ having:
                with_count[depth] = with_count.get(depth, 0) | lacking

    piles: list[dict[int, int]] = [{} for _ in range(_WASTES)]
    turns: Turns = [[]]
    for first in range(0, max(with_count), _WASTES):
        for pile, dealt in zip(piles, at_depth[first:], strict=False):
            for card, lanes in dealt.items():
                pile[card] = pile.get(card, every) ^ lanes
        turns.append([sorted(pile.items(), reverse=True) for pile in piles])
    return turns
