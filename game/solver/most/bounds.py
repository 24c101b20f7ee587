"""The best of the game with no limit on passes, found without playing it.

A limit on passes only takes lines away, so this bounds the best under any limit.

No removal lowers a target. So with every pile card to hand, some best line plays on until nothing
can be removed from the pyramid, or until the only such removal would end the game. Call the shape
at which it stops an *ending*. A deck has few of them, since each free card of a stuck shape must
have run out of partners: the shape itself holds them all.

An ending fixes how many cards of each rank the pyramid gives up, and two tests follow, as in
`relaxed`:

- The pyramid must make inside itself the pairs for which the pile has no partners. Making more
  never helps: it takes fewer cards out of the pile, and leaves it more pairs to make.
- The pile must keep a partner for each card that is unmatched within the ending. The rest of what
  the pyramid does not take is pairs. Each is either made or *stranded*, which adds to the loss.
  Pairs can all be made just if no two cross and no card that stays lies between the two of a pair.

The partner of a game's last pyramid card is a card that stays, since nothing moves after it.
"""

from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from game.rules.cards import KING, PAIR_TOTAL
from game.solver.board import BALANCED, KINDS, NEED_OF_RANK, Board, count_of, need_of_kind
from game.solver.most.query import Query
from game.solver.relaxed import PilePairs, Reducible

_EIGHTS = int("8" * (KING + 1), 16)  # Added to a tally, so that a subtraction never borrows.
_BOTH_RANKS = {kind: 16**kind + 16 ** (PAIR_TOTAL - kind) for kind in KINDS}
_TOO_MUCH = 10**6


class Ending:
    """It `wins` if the pyramid has gone, or if one more removal takes it and ends the game."""

    def __init__(self, board: Board, shape: int, wins: bool) -> None:
        self._board, self.shape = board, shape
        tally = board.shape_tallies[shape]
        self.need = BALANCED  # The need at which the pile has no pairs left over.
        self.staying = 0  # A tally of the partners that stay in the pile.
        for kind in KINDS:
            low, high = count_of(tally, kind), count_of(tally, PAIR_TOTAL - kind)
            self.need += NEED_OF_RANK[kind] * min(low, high)
            self.staying += abs(low - high) * 16 ** (kind if high > low else PAIR_TOTAL - kind)
        # Stranding a pair of these kinds would leave a partner for a free card, and so no ending.
        free = () if wins else board.shapes.free_slots[shape]
        self.used_up = {min(board.ranks[slot], PAIR_TOTAL - board.ranks[slot]) for slot in free}

    @cached_property
    def reducible(self) -> Reducible:
        return Reducible(self._board, {self.need: 1 << self.shape})


class Endings:
    """The endings of one deck. `ends_early` is whether clearing the pyramid ends the game."""

    def __init__(self, board: Board, ends_early: bool) -> None:
        self._board, self._ends_early = board, ends_early
        self.pile_pairs = PilePairs(board)

    @cached_property
    def winning(self) -> list[Ending]:
        board = self._board
        if not self._ends_early:
            return [Ending(board, 0, wins=True)]
        shapes = [0]
        for _ in range(2):  # One removal takes the last one or two cards that are not kings.
            shapes += [larger for shape in shapes for larger in self._with_one_more(shape)]
        return [
            Ending(board, shape, wins=True)
            for shape in sorted(set(shapes))
            if any(not move[0] for moves in board.moves(shape) for move in moves)
        ]

    def _with_one_more(self, shape: int) -> set[int]:
        """The shapes that leave `shape` when a card goes and the kings that it frees follow."""
        board, shapes = self._board, self._board.shapes
        found, under_kings = set(), [shape]
        for smaller in under_kings:
            for slot, weight in enumerate(shapes.weight):
                if shapes.with_free[slot] >> (larger := smaller + weight) & 1:
                    if board.ranks[slot] == KING:
                        under_kings.append(larger)
                    elif board.without_kings(larger) == larger:
                        found.add(larger)
        return found

    @cached_property
    def stuck(self) -> list[Ending]:
        board = self._board
        movable = 1  # The empty shape is not stuck.
        for pairs in board.pyramid_pairs.values():
            for _, with_pair in pairs:
                movable |= with_pair
        own = [4 * rank for rank in board.ranks]
        partner = [4 * (PAIR_TOTAL - rank) for rank in board.ranks]  # For a king, a count of 0.
        found = []
        for shape, tally in enumerate(board.shape_tallies):
            for slot in board.shapes.free_slots[shape]:
                if tally >> own[slot] & 15 > tally >> partner[slot] & 15:
                    break
            else:
                if not movable >> shape & 1:
                    found.append(Ending(board, shape, wins=False))
        return found


class Way(NamedTuple):
    """How the unlimited game can end within a loss. It often holds for the next position too."""

    ending: Ending
    need: int
    paired: int  # The pile cards that pair with each other.
    outside: int  # The places that lie outside all those pairs.
    staying: int  # A tally of the cards that must be found there.


class Bound:
    """Tests positions against one `limit` on the loss, as if there were no limit on passes."""

    def __init__(self, query: Query, endings: Endings, limit: int) -> None:
        self._board, self._losses, self.limit = query.board, query.losses, limit
        self._pairs = endings.pile_pairs
        # Each ending that is good enough, with the loss that it can spare. The best come first.
        self._slacks = [(ending, limit) for ending in endings.winning]
        if not query.must_win:
            stuck = [(ending, limit - self._losses.least(ending.shape)) for ending in endings.stuck]
            self._slacks += sorted((s for s in stuck if s[1] >= 0), key=itemgetter(1), reverse=True)
        self._wanted: dict[tuple[Ending, int], list[tuple[int, int, int]]] = {}

    @cached_property
    def hopeful(self) -> Reducible:
        """The pyramid's half of the test alone, which is far quicker than the whole."""
        goals = {BALANCED: 0}
        for ending, _ in self._slacks:
            goals[ending.need] = goals.get(ending.need, 0) | 1 << ending.shape
        return Reducible(self._board, goals)

    def way(self, shape: int, pile: int, need: int, earlier: Way | None = None) -> Way | None:
        """A way to end within the limit, or None if there is none. `pile` has no kings."""
        if earlier:
            ending, earlier_need, paired, outside, staying = earlier
            if (
                need == earlier_need
                and not paired & ~pile
                and ending.reducible[need] >> shape & 1
                and (self._board.tally(pile & outside) + _EIGHTS - staying) & _EIGHTS == _EIGHTS
            ):
                return earlier
        slots = self._board.shapes.slots
        gone, allowed = ~slots[shape], self._pairs.within(pile)
        for ending, slack in self._slacks:
            if not slots[ending.shape] & gone and ending.reducible[need] >> shape & 1:
                wanted = self._pairs_wanted(ending, need)
                found = self._choose(wanted, len(wanted), allowed, pile, ending.staying, slack)
                if found:
                    return Way(ending, need, *found)
        return None

    def _pairs_wanted(self, ending: Ending, need: int) -> list[tuple[int, int, int]]:
        """For each left-over pair: the loss if it is stranded, its choices, and its tally."""
        wanted = self._wanted.get((ending, need))
        if wanted is None:
            wanted = self._wanted[ending, need] = [
                (
                    _TOO_MUCH if kind in ending.used_up else self._losses.of_pair[kind],
                    self._pairs.of_kind[kind],
                    _BOTH_RANKS[kind],
                )
                for kind in KINDS
                for _ in range(need_of_kind(ending.need, kind) - need_of_kind(need, kind))
            ]
            # They are chosen from the end: first the dearest, and those with the fewest choices.
            wanted.sort(key=lambda pair: (pair[0], -pair[1].bit_count()))
        return wanted

    def _choose(
        self,
        wanted: list[tuple[int, int, int]],
        count: int,
        allowed: int,
        outside: int,
        staying: int,
        slack: int,
    ) -> tuple[int, int, int] | None:
        """Makes or strands each of the first `count` pairs. Gives the last fields of a `Way`."""
        if (self._board.tally(outside) + _EIGHTS - staying) & _EIGHTS != _EIGHTS:
            return None
        if not count:
            return 0, outside, staying
        count -= 1
        loss, choices, both = wanted[count]
        if loss <= slack:  # Choices are made before strandings, so this strands the kind's rest.
            found = self._choose(
                wanted, count, allowed & ~choices, outside, staying + both, slack - loss
            )
            if found:
                return found
        pairs = self._pairs
        options = allowed & choices
        while options:
            index = options.bit_length() - 1
            options ^= 1 << index
            allowed ^= 1 << index
            # A pair that is worth nothing is made only to get out from between another.
            if loss or not pairs.cards[index] & outside:
                rest, beyond = allowed & pairs.compatible[index], outside & ~pairs.spans[index]
                if found := self._choose(wanted, count, rest, beyond, staying, slack):
                    return found[0] | pairs.cards[index], found[1], found[2]
        return None
