"""Piles, numbered so that a set of them is one integer and a move applies to all of it at once.

A set holds piles with the same tally. They differ only in which cards of each rank are left, and
each rank gives one digit of a pile's number: the sum of the weights of those cards, less the least
that so many can weigh. Taking one card then changes the number of every pile by the same amount,
so it is one mask and one shift. A set is typically a thousand bits wide.
"""

from itertools import combinations
from operator import add
from typing import NamedTuple

from game.rules.cards import KING, PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import Board, Cards, by_byte, count_of, places

WEIGHTS = (0, 1, 2, 4)  # No two choices of equally many have the same sum.
_BASES = (1, 1, 2, 3, 6)  # How many values a digit can have, by the rank's number of cards.

# A way to remove pile cards: the cursor that it needs, the cursor that it leaves, the piles that
# allow it, the fall in their numbers, and the cards. The hot loop unpacks these plain tuples.
Take = tuple[int, int, int, int, Cards]


class Takes(NamedTuple):
    """What can be done with the piles of one tally."""

    singles: list[list[Take]]  # By rank.
    pairs: dict[int, list[Take]]  # By kind.
    gaps: list[tuple[int, int]]  # Each place that some piles lack, the last first, and those piles.


class PileSets(dict[int, Takes]):
    """The sets of piles that lie within `pile`, which has no kings. Maps a tally to its `Takes`."""

    def __init__(self, board: Board, pile: int) -> None:
        self._pile, self._board = pile, board
        self.width = 1
        strides: dict[int, int] = {}
        self._strides = strides
        for rank in range(1, KING):
            strides[rank] = self.width
            self.width *= _BASES[(board.pile_of_rank[rank] & pile).bit_count()]
        self._every = (1 << self.width) - 1
        # By place, and by how many of its rank are left: the piles without it, and its take.
        self._options: list[list[tuple[int, Take | None]]] = [
            [(self._every, None)] * 5 for _ in board.pile_ranks
        ]
        weights = [0] * len(board.pile_ranks)
        for rank, stride in strides.items():
            cards = list(places(board.pile_of_rank[rank] & pile))
            self._number_rank(cards, stride)
            for place, weight in zip(cards, WEIGHTS, strict=False):
                weights[place] = stride * weight
        self._weights = by_byte(weights, add, 0)
        self._least: dict[int, int] = {}

    def _number_rank(self, cards: list[int], stride: int) -> None:
        weight_of = dict(zip(cards, WEIGHTS, strict=False))
        period = stride * _BASES[len(cards)]
        digit_zero = self._every // ((1 << period) - 1) * ((1 << stride) - 1)
        for count in range(1, len(cards) + 1):
            least = sum(WEIGHTS[:count])
            for place, weight in weight_of.items():
                piles = sum(
                    digit_zero << stride * (sum(weight_of[card] for card in left) - least)
                    for left in combinations(cards, count)
                    if place in left
                )
                fall = stride * (weight - WEIGHTS[count - 1])
                take = place + 1, place, piles, fall, (PYRAMID_SIZE + place,)
                lacking = self._every ^ piles if count < len(cards) else 0
                self._options[place][count] = lacking, take

    def __missing__(self, tally: int) -> Takes:
        found = self[tally] = Takes([[] for _ in range(KING)], {}, [])
        singles, pairs, gaps = found
        # The cards that may be the next after this place, each with the piles in which it is.
        neighbours: list[tuple[int, Take, int]] = []
        for place in reversed(range(len(self._options))):
            rank = self._board.pile_ranks[place]
            lacking, take = self._options[place][tally >> (4 * rank) & 15]
            if lacking:
                gaps.append((place, lacking))
            if not take:
                continue
            singles[rank].append(take)
            nearest = [(rank, take, take[2])]
            for other, later, piles in neighbours:
                if other + rank == PAIR_TOTAL and (both := piles & take[2]):
                    pair = later[1], later[1], both, take[3] + later[3], take[4] + later[4]
                    pairs.setdefault(min(rank, other), []).append(pair)
                if still := piles & lacking:
                    nearest.append((other, later, still))
            neighbours = nearest
        return found

    def only(self, pile: int) -> int:
        """The set that holds just `pile`. It is empty if that does not lie within the whole."""
        if pile & ~self._pile:
            return 0
        tally = self._board.tally(pile)
        if (least := self._least.get(tally)) is None:
            counts = ((stride, count_of(tally, rank)) for rank, stride in self._strides.items())
            least = self._least[tally] = sum(stride * sum(WEIGHTS[:n]) for stride, n in counts)
        low, middle, high = self._weights
        return 1 << low[pile & 255] + middle[pile >> 8 & 255] + high[pile >> 16] - least

    def pile_of(self, tally: int, number: int) -> int:
        takes = (take for of_rank in self[tally].singles for take in of_rank)
        return sum(1 << place for _, place, piles, _, _ in takes if piles >> number & 1)
