"""The game with no limit on passes, decided without playing it.

With passes to spare, every pile card is to hand whenever it is wanted. Then:

- The pyramid can be cleared just if it can make, inside itself, the pairs that `need` counts.
  Every other card finds a partner in the pile.
- The pile can be cleared just if its left-over pairs can be chosen so that no two cross. The
  pyramid takes the cards between them, and they then meet, innermost first.

Making more pairs than `need` asks for never helps either test, so the two are independent. A
limit on passes only takes lines away, so a position that fails a test is lost under any limit.
"""

from itertools import combinations

from game.rules.cards import PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import KINDS, NEED_OF_RANK, Board, Start, need_of_kind, places


class Relaxed:
    def __init__(self, board: Board, clear_all: bool) -> None:
        self.clearable = Clearable(board)
        self.leftovers = Leftovers(board) if clear_all else None

    def clears_pyramid(self, start: Start) -> bool:
        return bool(self.clearable[start.need] >> start.shape & 1)

    def clears_pile(self, start: Start) -> bool:
        """True too if the pile need not be cleared."""
        return not self.leftovers or self.leftovers.choose(start.pile, start.need) is not None


class Clearable(dict[int, int]):
    """For each `need`, the set of shapes that can make those pairs. Filled in on demand."""

    def __init__(self, board: Board) -> None:
        self._shapes = shapes = board.shapes
        self._pairs: dict[int, list[tuple[int, int]]] = {kind: [] for kind in KINDS}
        ranks = board.ranks
        for upper, lower in combinations(range(PYRAMID_SIZE), 2):
            if ranks[upper] + ranks[lower] == PAIR_TOTAL and (
                with_pair := shapes.with_pair(upper, lower, board.overlap)
            ):
                weight = shapes.weight[upper] + shapes.weight[lower]
                self._pairs[min(ranks[upper], ranks[lower])].append((weight, with_pair))

    def __missing__(self, need: int) -> int:
        counts = [(kind, need_of_kind(need, kind)) for kind in KINDS]
        if spare := sum(NEED_OF_RANK[kind] * -count for kind, count in counts if count < 0):
            found = self[need + spare]
        elif wanted := [kind for kind, count in counts if count]:
            found = 0
            for kind in wanted:
                rest = self[need - NEED_OF_RANK[kind]]
                for weight, with_pair in self._pairs[kind]:
                    found |= rest << weight & with_pair
            found = self._shapes.grown(found)
        else:
            found = self._shapes.every
        self[need] = found
        return found


class Leftovers:
    """Whether a pile's left-over pairs can be chosen so that none cross."""

    def __init__(self, board: Board) -> None:
        of_rank = board.pile_of_rank
        pairs = [
            (kind, min(low, high), max(low, high))
            for kind in KINDS
            for low in places(of_rank[kind])
            for high in places(of_rank[PAIR_TOTAL - kind])
        ]
        # Sets of pairs are bits, by index into `pairs`.
        self._of_kind = dict.fromkeys(KINDS, 0)
        self._using = [0] * len(board.pile_ranks)
        for index, (kind, first, last) in enumerate(pairs):
            self._of_kind[kind] |= 1 << index
            self._using[first] |= 1 << index
            self._using[last] |= 1 << index
        self._cards = [1 << first | 1 << last for _, first, last in pairs]
        self._compatible = []
        for _, first, last in pairs:
            crossing = 0  # Those with just one end inside.
            for using in self._using[first + 1 : last]:
                crossing ^= using
            self._compatible.append(~(crossing | self._using[first] | self._using[last]))
        self._wanted: dict[int, list[int]] = {}

    def choose(self, pile: int, need: int) -> int | None:
        """The cards of one such choice, or None if there is none."""
        wanted = self._wanted.get(need)
        if wanted is None:
            wanted = [self._of_kind[k] for k in KINDS for _ in range(-need_of_kind(need, k))]
            self._wanted[need] = wanted = sorted(wanted, key=int.bit_count, reverse=True)
        gone = 0
        for place, using in enumerate(self._using):
            if not pile >> place & 1:
                gone |= using
        return self._choose(~gone, wanted, len(wanted))

    def _choose(self, allowed: int, wanted: list[int], count: int) -> int | None:
        if not count:
            return 0
        options = allowed & wanted[count - 1]
        while options:
            index = options.bit_length() - 1
            options ^= 1 << index
            allowed ^= 1 << index
            cards = self._choose(allowed & self._compatible[index], wanted, count - 1)
            if cards is not None:
                return cards | self._cards[index]
        return None
