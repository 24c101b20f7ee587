"""The runs of Tut's Tomb, numbered so that a set of them is one integer.

The stock and the waste keep their order, so together they are one *run*. Its cards are named by
their *places* in the run that the search starts with, and a *cursor* is the place at which the
waste ends. Kings count too, as taking one shifts the cards behind it.

A set holds runs with the same tally. They differ only in which cards of each rank are left, and
each rank gives one digit of a run's number: the sum of the weights of those cards, less the least
that so many can weigh. Taking one card then changes the number of every run by the same amount,
so it is one mask and one shift.
"""

from collections.abc import Container, Iterator
from functools import cache
from itertools import combinations, pairwise
from math import comb

from game.rules import TUT
from game.rules.cards import KING

TURN = TUT.holding.cards_per_turn
_WEIGHTS = (0, 1, 2, 4)  # No two choices of equally many have the same sum.
ONE_OF_RANK = [16**rank for rank in range(KING + 1)]  # In a tally.

# A place, its rank, the runs that have its card, those that lack it, and by how much taking it
# lowers their numbers. The hot loops unpack these plain tuples.
Card = tuple[int, int, int, int, int]


@cache
def reach(size: int, waste: int) -> dict[int, int]:
    """The indexes of the cards that can come to the top, with the stock moves, the fewest first."""
    wastes = [*range(waste, size, TURN), size, *range(0, size, TURN), size]
    return {shown - 1: wastes.index(shown) for shown in wastes if shown}


def offset(size: int, waste: int) -> int:
    """`waste`, or 0 if turning from there shows no card that a fresh pass would not."""
    return waste if waste % TURN and waste < size else 0


@cache
def _digits(cards: int) -> list[tuple[int, int, list[int], int]]:
    """For a rank with so many cards: how many are left, which one, its digits, and their fall."""
    weights, found = _WEIGHTS[:cards], []
    for count in range(1, cards + 1):
        least = sum(weights[:count])
        for which, weight in enumerate(weights):
            digits = [sum(left) - least for left in combinations(weights, count) if weight in left]
            found.append((count, which, digits, weight - weights[count - 1]))
    return found


class Runs:
    """The sets of runs that lie within `run`. The set of that run alone is 1."""

    def __init__(self, run: bytes) -> None:
        self.tally = sum([ONE_OF_RANK[rank] for rank in run])
        of_rank: dict[int, list[int]] = {}
        for place, rank in enumerate(run):
            of_rank.setdefault(rank, []).append(place)
        # By place, and by how many of its rank are left.
        by_count: list[list[Card | None]] = [[None] * 5 for _ in run]
        strides = [1]
        for places in of_rank.values():
            strides.append(strides[-1] * comb(len(places), len(places) // 2))
        every = (1 << strides[-1]) - 1
        for rank, (stride, period) in zip(of_rank, pairwise(strides), strict=True):
            places = of_rank[rank]
            digit_zero = every // ((1 << period) - 1) * ((1 << stride) - 1)
            for count, which, digits, fall in _digits(len(places)):
                having = sum([digit_zero << stride * digit for digit in digits])
                lacking = every ^ having if count < len(places) else 0
                place = places[which]
                by_count[place][count] = place, rank, having, lacking, stride * fall
        self._places = [(cards, 4 * rank) for cards, rank in zip(by_count, run, strict=True)]

    def cards(self, tally: int) -> list[Card]:
        """Those that a run with this tally may have, in order."""
        return [card for cards, shift in self._places if (card := cards[tally >> shift & 15])]

    def gaps(self, tally: int, number: int) -> tuple[int, list[tuple[int, int, int]]]:
        """The size of one run, and each card it lacks: its index, its rank, and the run with it."""
        size, gaps = 0, []
        for cards, shift in self._places:
            count = tally >> shift & 15
            if (card := cards[count]) and card[2] >> number & 1:
                size += 1
            elif fuller := cards[count + 1]:
                gaps.append((size, fuller[1], number + fuller[4]))
        return size, gaps


def takes(
    cards: list[Card], by_cursor: dict[int, int], every: int, ranks: Container[int]
) -> Iterator[tuple[int, int, int]]:
    """Each place and rank that can be taken, of these ranks, and the runs that this leaves.

    `by_cursor` has a set of runs for each cursor, and `every` is all of them. A card can be taken
    if it is on top of the waste, or last, or a third card from the cursor or from the start.
    """
    cursors = sorted(by_cursor)
    on_top, runs = {}, every
    ahead = cursors.copy()
    for place, _, _, lacking, _ in reversed(cards):
        while ahead and ahead[-1] > place:
            runs |= by_cursor[ahead.pop()]
        if runs:
            on_top[place] = runs
            runs &= lacking

    # The runs in which the next card would be the first, the second and the third of a turn.
    first, second, third = every, 0, 0
    cursors.reverse()
    for place, rank, having, lacking, fall in cards:
        while cursors and cursors[-1] <= place:
            first |= by_cursor[cursors.pop()]
        if rank in ranks and (runs := (third | on_top.get(place, 0)) & having):
            yield place, rank, runs >> fall if fall >= 0 else runs << -fall
        if lacking:
            first, second, third = (
                (first & lacking) | (third & having),
                (second & lacking) | (first & having),
                (third & lacking) | (second & having),
            )
        else:
            first, second, third = third, first, second
