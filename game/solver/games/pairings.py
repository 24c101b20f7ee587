"""Decides Giza and the last pass of Apophis by choosing which card pairs with which.

With no redeal to come, a removal can only help any other. So once each card has been given its
partner there is no choice left: remove every pair as soon as it is free, and else turn. The game
can be won just if some choice of partners wins in this way, and each of the six kinds of pair has
at most 24 *pairings*. Two cards never pair if one covers the other, however deeply.

A *case* is some cards, with the pairings that each kind may still have. To narrow it, each pairing
is played with the other kinds left open: their cards may go with any of their possible partners,
and do not use them up. No card then goes later than in any real play that has this pairing, so a
pairing that loses is dropped. A case that does not narrow is split. `lanes` plays all the pairings
of hundreds of cases at once, and those may come from different ways to end the pass before.
"""

from collections.abc import Callable, Sequence
from itertools import permutations
from typing import NamedTuple

from game.rules.cards import KING, PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import KINDS, places
from game.solver.games.lanes import CARDS, Pair, Removal, Turns, play
from game.solver.shapes import HIDDEN
from game.solver.tasks import Task

FIRST_BATCH, LARGEST_BATCH = 4, 256  # How many cases are narrowed at once.
MANY = 600  # More starts than this are first sifted by one kind.
_CASE_COST = 25  # To lay out a case takes as long as to play so many of its pairings.

Pairing = tuple[Pair, ...]
Case = tuple[int, int]  # A bit for each card, and a bit for each pairing.
Dealer = Callable[[dict[int, int], int], Turns]  # From the lanes of each card, and all the lanes.


class Win(NamedTuple):
    cards: int  # Those that it starts with.
    removals: list[tuple[int, Pair]]  # In order, each with the number of turns made before it.


class Kind(dict[int, int]):
    """For those of a kind's cards that are left, the set of their pairings. Filled in on demand.

    The missing cards have paired with each other. Of the pairings that differ only in how they
    did, one is enough.
    """

    def __init__(self, cards: list[int], pairings: list[Pairing], first: int) -> None:
        self.cards = sum([1 << card for card in cards])
        self.pairings = dict(enumerate(pairings, first))  # By their bits' numbers.
        self.numbers = range(first, first + len(pairings))
        self.bits = (1 << self.numbers.stop) - (1 << first)
        self[self.cards] = self.bits

    def __missing__(self, cards: int) -> int:
        found = {
            tuple([pair for pair in pairing if cards >> pair[0] & 1]): 1 << number
            for number, pairing in self.pairings.items()
            if all(cards >> low & 1 == cards >> high & 1 for low, high in pairing)
        }
        self[cards] = sum(found.values())
        return self[cards]


class Pairings:
    def __init__(self, ranks: dict[int, int], pile_of: dict[int, int], deal: Dealer) -> None:
        """For cards of these ranks. `pile_of` has those whose pile is the same in every case."""

        def can_pair(first: int, second: int) -> bool:
            if second < PYRAMID_SIZE:
                return not HIDDEN[second] >> first & 1
            return first not in pile_of or pile_of[first] != pile_of[second]

        self._cards, self._deal = list(ranks), deal
        of_rank: list[list[int]] = [[] for _ in range(KING + 1)]
        for card, rank in ranks.items():
            of_rank[rank].append(card)
        self._kings = [(king, king) for king in of_rank[KING]]
        self._kinds: list[Kind] = []
        self._count = 0
        for kind in KINDS:
            lows, highs = of_rank[kind], of_rank[PAIR_TOTAL - kind]
            pairs = {(a, b) for a in lows for b in highs if can_pair(min(a, b), max(a, b))}
            orders = [tuple(zip(lows, order, strict=True)) for order in permutations(highs)]
            pairings = list(filter(pairs.issuperset, orders))
            self._kinds.append(Kind(lows + highs, pairings, self._count))
            self._count += len(pairings)

    def win(self, starts: Sequence[int]) -> Task[Win | None]:
        """A win from one of these sets of cards, or None. The first are tried first."""
        kinds, size = self._kinds, FIRST_BATCH
        waiting: list[Case] = []
        for cards in reversed(starts):
            if all(parts := [kind[cards & kind.cards] for kind in kinds]):
                waiting.append((cards, sum(parts)))
                if not len(waiting) % MANY:
                    yield
        if len(waiting) > MANY:
            waiting = yield from self._sifted(waiting)
        while waiting:
            batch, waiting[-size:] = waiting[-size:], []
            narrowed = yield from self._narrowed(batch, range(self._count))
            has_room = len(waiting) < size
            for (cards, before), choices in zip(batch, narrowed, strict=True):
                if not all(parts := [choices & kind.bits for kind in kinds]):
                    continue
                if sum([(before & kind.bits).bit_count() > 1 for kind in kinds]) <= 1:
                    return (yield from self._played(cards, parts))  # No other kind was open.
                unsettled = [part for part in parts if part.bit_count() > 1]
                if unsettled and (choices == before or has_room):
                    part = min(unsettled, key=int.bit_count)
                    waiting += [(cards, (choices ^ part) | 1 << one) for one in places(part)]
                else:
                    waiting.append((cards, choices))
            size = min(size + size // 2, LARGEST_BATCH)
        return None

    def _sifted(self, cases: list[Case]) -> Task[list[Case]]:
        """Without those that one kind shows to be lost. Many mostly lose for the same reason."""
        sample = yield from self._narrowed(cases[:: len(cases) // 64], range(self._count))

        def cost(kind: Kind) -> float:
            kept = sum([bool(choices & kind.bits) for choices in sample]) / len(sample)
            return len(kind.numbers) + kept * (_CASE_COST + self._count)

        kind = min(self._kinds, key=cost)
        if cost(kind) > self._count:
            return cases
        left = []
        for first in range(0, len(cases), MANY):
            batch = cases[first : first + MANY]
            narrowed = yield from self._narrowed(batch, kind.numbers)
            for (cards, choices), part in zip(batch, narrowed, strict=True):
                if part:
                    left.append((cards, (choices & ~kind.bits) | part))
        return left

    def _narrowed(self, batch: list[Case], tried: range) -> Task[list[int]]:
        """For each case, which of its pairings among `tried` may win.

        Each of those pairings has a block of lanes, and in a block each case has one lane.
        """
        size, width = len(batch), CARDS + self._count
        total = size * len(tried)
        every = (1 << total) - 1
        rows = [f"{choices << CARDS | cards:0{width}b}" for cards, choices in batch]
        digits = "".join(rows)[::-1]

        def in_every_block(lanes: int) -> int:
            done = size
            while done < total:
                lanes |= lanes << done
                done *= 2
            return lanes & every

        has = {card: in_every_block(int(digits[card::width], 2)) for card in self._cards}
        lanes, pairs = 0, [(king, every) for king in self._kings]
        for kind in self._kinds:
            is_tried, blocks = kind.numbers.start in tried, 0
            if_open: dict[Pair, int] = {}
            if_tried: dict[Pair, int] = {}
            for number, pairing in kind.pairings.items():
                if cases := int(digits[CARDS + number :: width], 2):
                    block = cases << size * (number - tried.start) if is_tried else 0
                    blocks |= block
                    for pair in pairing:
                        if_open[pair] = if_open.get(pair, 0) | cases
                        if_tried[pair] = if_tried.get(pair, 0) | block
            lanes |= blocks
            others = every ^ blocks
            for pair, block in if_tried.items():
                allowed = (in_every_block(if_open[pair]) & others) | block
                pairs.append((pair, allowed & has[pair[0]]))
        won = yield from play(has, self._deal(has, every), pairs, lanes)
        digits = f"{won:0{total}b}"
        return [int(digits[at::size], 2) << tried.start for at in reversed(range(size))]

    def _played(self, cards: int, parts: list[int]) -> Task[Win]:
        """With a pairing of each kind from `parts`. Any of them wins."""
        has = {card: cards >> card & 1 for card in self._cards}
        pairs = self._kings.copy()
        for kind, part in zip(self._kinds, parts, strict=True):
            pairs += kind.pairings[part.bit_length() - 1]
        removals: list[Removal] = []
        yield from play(has, self._deal(has, 1), [(p, has[p[0]]) for p in pairs], 1, removals)
        return Win(cards, removals)
