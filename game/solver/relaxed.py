"""The game with no limit on passes, decided without playing it.

With passes to spare, every pile card is to hand whenever it is wanted. Then:

- The pyramid can be cleared just if it can make, inside itself, the pairs that `need` counts.
  Every other card finds a partner in the pile.
- The pile can be cleared just if its left-over pairs can be chosen so that no two cross. The
  pyramid takes the cards between them, and they then meet, innermost first.

Making more pairs than `need` asks for never helps either test, so the two are independent. A
limit on passes only takes lines away, so a position that fails a test is lost under any limit.
"""

from collections.abc import Mapping
from operator import or_

from game.rules.cards import PAIR_TOTAL
from game.solver.board import (
    BALANCED,
    KINDS,
    NEED_OF_RANK,
    Board,
    Start,
    by_byte,
    need_of_kind,
    places,
)


class Relaxed:
    def __init__(self, board: Board, clear_all: bool) -> None:
        self.clearable = Clearable(board)
        self.leftovers = Leftovers(board) if clear_all else None

    def clears_pyramid(self, start: Start) -> bool:
        return bool(self.clearable[start.need] >> start.shape & 1)

    def clears_pile(self, start: Start) -> bool:
        """True too if the pile need not be cleared."""
        return not self.leftovers or self.leftovers.choose(start.pile, start.need) is not None


class Reducible(dict[int, int]):
    """For each `need`, the set of shapes that can be played down to a goal. Filled in on demand.

    `goals` maps a need to a set of shapes. Play must get to one of those shapes, and make enough
    pairs inside the pyramid to bring every kind down to that need or below.
    """

    def __init__(self, board: Board, goals: Mapping[int, int]) -> None:
        self._board, self._goals = board, goals
        # For each kind, a need so low that every goal accepts it.
        self._low = [(kind, min(need_of_kind(need, kind) for need in goals)) for kind in KINDS]

    def __missing__(self, need: int) -> int:
        excess = [(kind, need_of_kind(need, kind) - low) for kind, low in self._low]
        if spare := sum(NEED_OF_RANK[kind] * -count for kind, count in excess if count < 0):
            found = self[need + spare]
        else:
            found = 0
            for most, shapes in self._goals.items():
                if (most + BALANCED - need) & BALANCED == BALANCED:  # No kind is above `most`.
                    found |= shapes
            for kind, count in excess:
                if count:
                    rest = self[need - NEED_OF_RANK[kind]]
                    for weight, with_pair in self._board.pyramid_pairs[kind]:
                        found |= (rest << weight) & with_pair
            found = found and self._board.shapes.grown(found)
        self[need] = found
        return found


class Clearable(Reducible):
    """For each `need`, the set of shapes that can be cleared."""

    def __init__(self, board: Board) -> None:
        super().__init__(board, {BALANCED: 1})


class PilePairs:
    """Every pair that two pile cards could make. A set of pairs has a bit for each, by index."""

    def __init__(self, board: Board) -> None:
        of_rank = board.pile_of_rank
        pairs = [
            (kind, min(low, high), max(low, high))
            for kind in KINDS
            for low in places(of_rank[kind])
            for high in places(of_rank[PAIR_TOTAL - kind])
        ]
        pairs.sort(key=lambda pair: pair[1] - pair[2])  # The highest bits are the closest pairs.
        self.of_kind = dict.fromkeys(KINDS, 0)
        using = [0] * len(board.pile_ranks)
        for index, (kind, first, last) in enumerate(pairs):
            self.of_kind[kind] |= 1 << index
            using[first] |= 1 << index
            using[last] |= 1 << index
        self.cards = [1 << first | 1 << last for _, first, last in pairs]
        self.spans = [(2 << last) - (1 << first) for _, first, last in pairs]
        self.compatible = []  # For each pair, those that neither cross it nor share a card.
        for _, first, last in pairs:
            crossing = 0  # Those with just one end inside.
            for pairs_of_card in using[first + 1 : last]:
                crossing ^= pairs_of_card
            self.compatible.append(~(crossing | using[first] | using[last]))
        self._using = by_byte(using, or_, 0)

    def within(self, pile: int) -> int:
        """The pairs whose cards are both in `pile`."""
        low, middle, high = self._using
        return ~(low[~pile & 255] | middle[~pile >> 8 & 255] | high[~pile >> 16 & 255])


class Leftovers:
    """Whether a pile's left-over pairs can be chosen so that none cross."""

    def __init__(self, board: Board) -> None:
        self._pairs = PilePairs(board)
        self._wanted: dict[int, list[int]] = {}

    def choose(self, pile: int, need: int) -> int | None:
        """The cards of one such choice, or None if there is none."""
        wanted = self._wanted.get(need)
        if wanted is None:
            of_kind = self._pairs.of_kind
            wanted = [of_kind[k] for k in KINDS for _ in range(-need_of_kind(need, k))]
            self._wanted[need] = wanted = sorted(wanted, key=int.bit_count, reverse=True)
        return self._choose(self._pairs.within(pile), wanted, len(wanted))

    def _choose(self, allowed: int, wanted: list[int], count: int) -> int | None:
        if not count:
            return 0
        options = allowed & wanted[count - 1]
        while options:
            index = options.bit_length() - 1
            options ^= 1 << index
            allowed ^= 1 << index
            cards = self._choose(allowed & self._pairs.compatible[index], wanted, count - 1)
            if cards is not None:
                return cards | self._pairs.cards[index]
        return None
