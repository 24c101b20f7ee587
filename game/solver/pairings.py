"""Decides a game by choosing which card pairs with which.

This serves wherever a removal can only help any other. Once each card has been given its partner,
there is then no choice left: remove every pair as soon as it is free, and else turn. The game can
be won just if some choice of partners wins in this way, and each of the six kinds of pair has at
most 24 *pairings*.

A *case* is some cards, with the pairings that each kind may still have. To narrow it, each pairing
is played with the other kinds left open: their cards may go with any of their possible partners,
and do not use them up. No card then goes later than in any real play that has this pairing, so a
pairing that loses is dropped. A case that does not narrow is split. `lanes` plays all the pairings
of hundreds of cases at once.
"""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from game.rules.cards import KING, PAIR_TOTAL
from game.solver.board import KINDS, places
from game.solver.kinds import Kind, pairings_of
from game.solver.lanes import CARDS, Lanes, Pair, Removal
from game.solver.tasks import Task

FIRST_BATCH, LARGEST_BATCH = 16, 512  # How many cases are narrowed at once.
MANY = 100  # More starts than this are first sifted, by one kind at a time.
_SIFTED_AT_ONCE = 2000
_NOTED = 24  # About so many cases of a batch are learnt from.
_DIGIT_OF_BIT = [bytes([b"01"[byte >> bit & 1] for byte in range(256)]) for bit in range(8)]

Case = tuple[int, int]  # A bit for each card, and a bit for each pairing.
Referee = Callable[[Lanes], Task[int]]  # Plays the lanes out, and gives those that win.


class Win(NamedTuple):
    cards: int  # Those that it starts with.
    removals: list[Removal]


class Pairings:
    """One search. Its `waiting` cases hold every choice that it has not yet decided."""

    def __init__(
        self,
        ranks: dict[int, int],
        can_pair: Callable[[int, int], bool],
        referee: Referee,
        some_may_stay: bool = False,
    ) -> None:
        """For cards of these ranks. `can_pair` is given the lower number first."""
        self._cards, self._referee = list(ranks), referee
        of_rank: list[list[int]] = [[] for _ in range(KING + 1)]
        for card, rank in ranks.items():
            of_rank[rank].append(card)
        self._kings = [(king, king) for king in of_rank[KING]]
        self.kinds: list[Kind] = []
        self._count = 0
        for kind in KINDS:
            lows, highs = of_rank[kind], of_rank[PAIR_TOTAL - kind]
            pairings = pairings_of(lows, highs, can_pair, some_may_stay)
            self.kinds.append(Kind(lows + highs, pairings, self._count))
            self._count += len(pairings)
        self.waiting: list[Case] = []
        self._batch_size = FIRST_BATCH

    def start_from(self, starts: Sequence[int]) -> Task[None]:
        """Each start is a set of cards. The first are tried first."""
        for cards in reversed(starts):
            if all(parts := [kind[cards & kind.cards] for kind in self.kinds]):
                self.waiting.append((cards, sum(parts)))
                if not len(self.waiting) % _SIFTED_AT_ONCE:
                    yield
        for kind in sorted(self.kinds, key=lambda kind: len(kind.numbers)):
            if len(self.waiting) > MANY:
                yield from self._sift(kind)

    def win(self, starts: Sequence[int]) -> Task[Win | None]:
        yield from self.start_from(starts)
        won = yield from self.more_wins()
        return (yield from self.played(won[0])) if won else None

    def more_wins(self) -> Task[list[Case]]:
        """Some cases in which every choice wins. It gives none only if none is left."""
        kinds, waiting = self.kinds, self.waiting
        won: list[Case] = []
        while waiting and not won:
            size = self._batch_size
            batch, waiting[-size:] = waiting[-size:], []
            narrowed = yield from self._narrowed(batch, kinds)
            has_room = len(waiting) < size
            for at, kind in product(range(0, len(batch), 1 + size // _NOTED), kinds):
                kind.note(batch[at][1], narrowed[at])
            slacks = [kind.slack for kind in kinds]
            for (cards, before), choices in zip(batch, narrowed, strict=True):
                if not all(parts := [choices & kind.bits for kind in kinds]):
                    continue
                unsettled = [
                    (count * slack, part)
                    for part, slack in zip(parts, slacks, strict=True)
                    if (count := part.bit_count()) > 1
                ]
                if sum([(before & kind.bits).bit_count() > 1 for kind in kinds]) <= 1:
                    won.append((cards, choices))  # No other kind was open.
                elif len(unsettled) > 1 and (choices == before or has_room):
                    _, part = min(unsettled)
                    waiting += [(cards, (choices ^ part) | 1 << one) for one in places(part)]
                else:
                    waiting.append((cards, choices))
            self._batch_size = min(size + size // 2, LARGEST_BATCH)
        return won

    def _sift(self, kind: Kind) -> Task[None]:
        """Narrows one kind in every case, which is far quicker than to narrow all."""
        cases, self.waiting = self.waiting, []
        for first in range(0, len(cases), _SIFTED_AT_ONCE):
            batch = cases[first : first + _SIFTED_AT_ONCE]
            narrowed = yield from self._narrowed(batch, [kind])
            for (cards, choices), part in zip(batch, narrowed, strict=True):
                if part:
                    self.waiting.append((cards, (choices & ~kind.bits) | part))

    def _narrowed(self, batch: list[Case], tried: list[Kind]) -> Task[list[int]]:
        """For each case, which of its pairings of these kinds may win.

        The lanes come in blocks, and in a block each case has one lane. A kind's first block tries
        the first pairing that each case has left, the next block its second, and so on.
        """
        size, width = len(batch), (CARDS + self._count + 7) // 8
        rows = b"".join([(choices << CARDS | cards).to_bytes(width) for cards, choices in batch])
        columns = [rows[-1 - at :: -width] for at in range(width)]

        def cases_with(bit: int) -> int:
            return int(columns[bit >> 3].translate(_DIGIT_OF_BIT[bit & 7]), 2)

        cases = [cases_with(CARDS + number) for number in range(self._count)]
        trying, total = [0] * self._count, 0  # For each pairing, the lanes that try it.
        for kind in tried:
            vacant = (1 << size) - 1  # Each case's first lane that has no pairing yet.
            for number in kind.numbers:
                if cases[number]:
                    taken = vacant & _repeated(cases[number], size, vacant.bit_length())
                    trying[number] = taken << total
                    vacant ^= taken ^ taken << size
            total += (vacant.bit_length() - 1) // size * size
        every = (1 << total) - 1

        has = {card: _repeated(cases_with(card), size, total) & every for card in self._cards}
        lanes, pairs = 0, [(king, every) for king in self._kings]
        for kind in self.kinds:
            blocks = 0
            if_open: dict[Pair, int] = {}
            if_tried: dict[Pair, int] = {}
            for number, pairing in kind.pairings.items():
                if cases[number]:
                    blocks |= trying[number]
                    for pair in pairing:
                        if_open[pair] = if_open.get(pair, 0) | cases[number]
                        if_tried[pair] = if_tried.get(pair, 0) | trying[number]
            lanes |= blocks
            others = every ^ blocks
            for pair, block in if_tried.items():
                allowed = (_repeated(if_open[pair], size, total) & others) | block
                pairs.append((pair, allowed & has[pair[0]]))
        won = yield from self._referee(Lanes(has, pairs, lanes))
        yield
        numbers = range(tried[0].numbers.start, tried[-1].numbers.stop)
        digits = "".join([f"{_folded(won & trying[n], size):0{size}b}" for n in reversed(numbers)])
        return [int(digits[at::size], 2) << numbers.start for at in reversed(range(size))]

    def played(self, won: Case) -> Task[Win]:
        cards, choices = won
        has = {card: cards >> card & 1 for card in self._cards}
        pairs = self._kings.copy()
        for kind in self.kinds:
            pairs += kind.pairings[(choices & kind.bits).bit_length() - 1]
        lane = Lanes(has, [(pair, has[pair[0]]) for pair in pairs], 1)
        yield from self._referee(lane)
        return Win(cards, lane.removals)


def _repeated(block: int, size: int, total: int) -> int:
    """A block of `size` lanes, over and over until it fills at least `total`."""
    while size < total:
        block |= block << size
        size *= 2
    return block


def _folded(lanes: int, size: int) -> int:
    """The union of all the blocks."""
    while (blocks := -(-lanes.bit_length() // size)) > 1:
        half = (blocks + 1) // 2 * size
        lanes = lanes >> half | lanes & (1 << half) - 1
    return lanes
