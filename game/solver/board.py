"""A deck and a position as the searches see them.

`shape`  the number of the pyramid's shape, with its free kings already gone
`pile`   a bit for each card left in the stock or waste, by its place in the deal's stock
`cursor` the place where the waste ends and the stock begins
`time`   PASS for each redeal so far, plus the cursor
`need`   for each of the six kinds of pair (ace with queen ... 6 with 7), the pyramid's cards of
         one rank less the pile's cards of the other. If positive, so many pairs must be made inside
         the pyramid; if negative, so many pile pairs will be left over. A pair inside the pyramid
         lowers it, a pair inside the pile raises it, and no other move changes it. It is packed
         four bits to a kind, counting from BALANCED.
`tally`  how many cards there are of each rank, packed four bits to a rank
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import combinations, repeat
from operator import add
from typing import NamedTuple

from game.rules import Deck, Position
from game.rules.cards import KING, PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE
from game.solver.shapes import all_shapes
from game.solver.tasks import T

KINDS = range(1, 7)  # A kind of pair is named by its lower rank.
PASS = 32
BALANCED = 0x888888
NEED_OF_RANK = (0, *(16 ** (min(rank, PAIR_TOTAL - rank) - 1) for rank in range(1, KING)), 0)

Cards = tuple[int, ...]  # Indexes into the deck.


def places(pile: int) -> Iterator[int]:
    while pile:
        lowest = pile & -pile
        yield lowest.bit_length() - 1
        pile ^= lowest


def by_byte(values: Sequence[T], combine: Callable[[T, T], T], empty: T) -> list[list[T]]:
    """For each of a pile's three bytes, a table that combines the values of its places."""
    tables = [[empty], [empty], [empty]]
    for place, value in enumerate(values):
        table = tables[place // 8]
        table += map(combine, table.copy(), repeat(value))
    return tables


def count_of(tally: int, rank: int) -> int:
    return tally >> (4 * rank) & 15


def need_of_kind(need: int, kind: int) -> int:
    return need // NEED_OF_RANK[kind] % 16 - 8


class Start(NamedTuple):
    shape: int
    pile: int  # With its kings.
    cursor: int
    redeals: int  # So far. Always 0 if there is no limit.
    need: int
    turned_pair: bool  # The card just turned can pair with the one that it landed on.


class ShapeMoves(NamedTuple):
    pairs: list[tuple[int, int, Cards]]  # The next shape, the fall in need, the two slots.
    singles: list[tuple[int, int, int]]  # The next shape, the pile of its partners, the slot.


class Board:
    """What can be removed from each shape of one deck."""

    def __init__(self, deck: Deck, overlap: bool) -> None:
        self.shapes = all_shapes()
        self.overlap = overlap
        self.index_of = {card: index for index, card in enumerate(deck)}
        self.ranks = [card.rank for card in deck]
        self.pile_ranks = self.ranks[PYRAMID_SIZE:]
        self.pile_of_rank = [0] * (KING + 1)
        for place, rank in enumerate(self.pile_ranks):
            self.pile_of_rank[rank] |= 1 << place
        self.pile_kings = self.pile_of_rank[KING]
        self.slots_of_rank = [0] * (KING + 1)
        for slot in range(PYRAMID_SIZE):
            self.slots_of_rank[self.ranks[slot]] |= 1 << slot
        self._moves: dict[int, ShapeMoves] = {}

    def start(self, position: Position) -> Start:
        """Raises ValueError for a made-up position that no play could reach."""
        slots = [slot for slot, card in enumerate(position.pyramid) if card]
        run = [self.index_of[card] - PYRAMID_SIZE for card in position.waste + position.stock]
        left = [self.ranks[slot] for slot in slots] + [self.pile_ranks[place] for place in run]
        shape = sum([self.shapes.weight[slot] for slot in slots])
        if (
            run != sorted(run)
            or any(left.count(kind) != left.count(PAIR_TOTAL - kind) for kind in KINDS)
            or self.shapes.slots[shape] != sum([1 << slot for slot in slots])
        ):
            raise ValueError("No line of play reaches this position.")
        # Each kind needs a pair inside the pyramid for every card there beyond its number of pairs.
        need = BALANCED + sum([NEED_OF_RANK[rank] for rank in left[: len(slots)]])
        need -= sum([NEED_OF_RANK[kind] * left.count(kind) for kind in KINDS])
        under = position.covered_waste_card
        return Start(
            shape=self.without_kings(shape),
            pile=sum([1 << place for place in run]),
            cursor=run[len(position.waste) - 1] + 1 if position.waste else 0,
            redeals=position.pass_number - 1 if position.settings.pass_limit else 0,
            need=need,
            turned_pair=under is not None and under.rank + position.waste[-1].rank == PAIR_TOTAL,
        )

    def moves(self, shape: int) -> ShapeMoves:
        found = self._moves.get(shape)
        if found is None:
            pairs, singles = found = self._moves[shape] = ShapeMoves([], [])
            weight, free, kings = self.shapes.weight, self.shapes.free, self.slots_of_rank[KING]
            for slot in self.shapes.free_slots[shape]:
                rest, wanted = shape - weight[slot], PAIR_TOTAL - self.ranks[slot]
                if partners := self.pile_of_rank[wanted]:
                    after = self.without_kings(rest) if free[rest] & kings else rest
                    singles.append((after, partners, slot))
                if others := free[rest if self.overlap else shape] & self.slots_of_rank[wanted]:
                    for other in places(others & (1 << slot) - 1):
                        after = self.without_kings(rest - weight[other])
                        pairs.append((after, NEED_OF_RANK[wanted], (slot, other)))
        return found

    @cached_property
    def pyramid_pairs(self) -> dict[int, list[tuple[int, int]]]:
        """By kind, each pair inside the pyramid: its weight, and the shapes that can make it."""
        pairs: dict[int, list[tuple[int, int]]] = {kind: [] for kind in KINDS}
        ranks, shapes = self.ranks, self.shapes
        for upper, lower in combinations(range(PYRAMID_SIZE), 2):
            if ranks[upper] + ranks[lower] == PAIR_TOTAL and (
                with_pair := shapes.with_pair(upper, lower, self.overlap)
            ):
                weight = shapes.weight[upper] + shapes.weight[lower]
                pairs[min(ranks[upper], ranks[lower])].append((weight, with_pair))
        return pairs

    @cached_property
    def shape_tallies(self) -> list[int]:
        return self.shapes.sums([16**rank for rank in self.ranks])

    @cached_property
    def _byte_tallies(self) -> list[list[int]]:
        return by_byte([16**rank for rank in self.pile_ranks], add, 0)

    def tally(self, pile: int) -> int:
        low, middle, high = self._byte_tallies
        return low[pile & 255] + middle[pile >> 8 & 255] + high[pile >> 16]

    def without_kings(self, shape: int) -> int:
        while kings := self.shapes.free[shape] & self.slots_of_rank[KING]:
            shape -= self.shapes.weight[kings.bit_length() - 1]
        return shape
