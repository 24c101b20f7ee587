"""Decides Giza and the last pass of Apophis by working back from the win.

Play forwards is slow when it fails only near the apex, after every order of the earlier removals.
Backwards, that is the first thing found. With no redeal to come, each card has a known pile and a
known turn that deals it. A step back puts a card on top of its pile, or takes back a turn once its
cards are all there. Kings are left out. Every step is tried, with three exceptions:

- A turn is taken back as soon as it can be. Its cards are then on top, so only a pile that it
  dealt no card, or a king, can have changed since. That could as well have come before the turn.
- The start must be able to lead to the shape and the need, with every pile card to hand.
- A card that is put back buries the cards that are missing beneath it, which must then have gone
  before it was dealt. So each must have been able to go by then: see `_soonest`.
"""

from game.rules.cards import KING, PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import BALANCED, KINDS, NEED_OF_RANK, Board, need_of_kind
from game.solver.games.prospects import Prospect
from game.solver.games.search import Action
from game.solver.rebuilding import rebuilding
from game.solver.tasks import GaveUp, Pause, Task

STATES_PER_YIELD = 200
TURN: Action = (1, (), KING)


class Ahead(dict[int, int]):
    """For each `need`, the set of shapes to which a prospect can lead. Filled in on demand.

    Only a pair inside the pyramid lowers need, so play must make enough of each kind.
    """

    def __init__(self, board: Board, prospect: Prospect) -> None:
        self._board, self.prospect = board, prospect
        needs = prospect.needs.values()
        self._high = [(kind, max([need_of_kind(need, kind) for need in needs])) for kind in KINDS]
        self._takeable: dict[int, int] = {}

    def __missing__(self, need: int) -> int:
        short = [(kind, high - need_of_kind(need, kind)) for kind, high in self._high]
        if spare := sum([NEED_OF_RANK[kind] * -count for kind, count in short if count < 0]):
            found = self[need - spare]
        else:
            found = 0
            for shape, own in self.prospect.needs.items():
                if (need + BALANCED - own) & BALANCED == BALANCED:  # No kind is below `own`.
                    found |= 1 << shape
            for kind, count in short:
                if count and (earlier := self[need + NEED_OF_RANK[kind]]):
                    for weight, with_pair in self._board.pyramid_pairs[kind]:
                        found |= (earlier & with_pair) >> weight
            found = found and self._board.shapes.shrunk(found)
        self[need] = found
        return found

    def takeable(self, ranks: int) -> int:
        """The ranks that could find a free partner, given any number of cards of these ranks.

        Both sets have a bit for each rank.
        """
        if ranks not in self._takeable:
            board, shapes = self._board, self._board.shapes
            wanted = [PAIR_TOTAL - rank for rank in board.ranks[:PYRAMID_SIZE]]
            removals = [
                (shapes.weight[slot], shapes.with_free[slot])
                for slot in reversed(range(PYRAMID_SIZE))
                if not wanted[slot] or ranks >> wanted[slot] & 1
            ]
            for pairs in board.pyramid_pairs.values():
                removals += pairs
            found, before = self.prospect.shapes, 0
            while found != before:
                before = found
                for weight, allowing in removals:
                    found |= (found & allowing) >> weight
            free = zip(wanted, shapes.with_free, strict=True)
            self._takeable[ranks] = sum({1 << rank for rank, having in free if found & having})
        return self._takeable[ranks]


class Backwards:
    """One search, for these ranks of the stock (top first) and of each pile (top last)."""

    def __init__(self, board: Board, ahead: Ahead, stock: bytes, piles: tuple[bytes, ...]) -> None:
        self._ahead, self._pyramid = ahead, rebuilding(board)
        self.failed: set[int] = set()
        # Each card gets a bit, in order of piles, and in each from the bottom up.
        self._dealt_by = [0] * (1 - -len(stock) // len(piles))  # By turn. Turn 0 is the past.
        self._of_rank, self._piles = [0] * KING, [0] * len(piles)
        cards, bit = [], 1
        for at, pile in enumerate(piles):
            for turn, rank in enumerate(pile + stock[at :: len(piles)], 1 - len(pile)):
                if rank != KING:
                    cards.append((bit, at, max(turn, 0), self._piles[at]))
                    self._dealt_by[max(turn, 0)] |= bit
                    self._of_rank[rank] |= bit
                    self._piles[at] |= bit
                    bit <<= 1
        self._all = bit - 1
        soonest = self._soonest()
        # For each card: its pile, all but it and the cards beneath, and those that it may not bury.
        self._cards = {
            bit: (at, ~(beneath | bit), beneath & ~soonest[turn])
            for bit, at, turn, beneath in cards
        }

    def _soonest(self) -> list[int]:
        """For each turn, the cards that might go before it, were no pile card in their way."""
        found, dealt = [0], 0
        for cards in self._dealt_by[:-1]:
            dealt |= cards
            ranks = [rank for rank, of_rank in enumerate(self._of_rank) if of_rank & dealt]
            takeable = self._ahead.takeable(sum([1 << rank for rank in ranks]))
            paired = [r for r in ranks if takeable >> r & 1 or PAIR_TOTAL - r in ranks]
            found.append(sum([self._of_rank[rank] for rank in paired]))
        return found

    def actions(self, room: int) -> Task[list[Action] | None]:
        """A way to win but for the kings, or None. Raises GaveUp beyond `room` failed states."""
        while len(self.failed) <= room:
            try:
                return self._search()
            except Pause:
                yield
        raise GaveUp

    def _search(self) -> list[Action] | None:
        ahead, pyramid, failed, cards = self._ahead, self._pyramid, self.failed, self._cards
        dealt_by, of_rank, piles = self._dealt_by, self._of_rank, self._piles
        number, first_shapes = pyramid.number, ahead.prospect.shapes
        kinds = [(k, NEED_OF_RANK[k], of_rank[k], of_rank[PAIR_TOTAL - k]) for k in KINDS]
        pause_at = len(failed) + STATES_PER_YIELD

        def leading_to(
            gone: int, on_top: int, turn: int, slots: int, need: int
        ) -> list[Action] | None:
            """`on_top` holds the cards that are gone, and would lie on top of their pile."""
            if (key := gone << PYRAMID_SIZE | slots) in failed:
                return None
            if turn and not gone & dealt_by[turn]:
                there, on_top = sum(dealt_by[:turn]) ^ gone, 0
                for pile in piles:
                    on_top |= gone & pile & (-1 << (there & pile).bit_length())
                found = leading_to(gone, on_top, turn - 1, slots, need)
                return None if found is None else [*found, TURN]
            if not gone and first_shapes >> number[slots] & 1:
                return []
            if len(failed) > pause_at:
                raise Pause

            singles, pairs = pyramid[slots]
            for before, rank, _ in singles:
                options = of_rank[rank] & on_top
                while options and ahead[need] >> number[before] & 1:
                    card = options & -options
                    options ^= card
                    at, others, stuck = cards[card]
                    if not stuck & gone:
                        found = leading_to(gone ^ card, on_top & others, turn, before, need)
                        if found is not None:
                            return [*found, (0, (at,), rank)]
            for before, fall, _ in pairs:
                if ahead[need + fall] >> number[before] & 1:
                    found = leading_to(gone, on_top, turn, before, need + fall)
                    if found is not None:
                        return found
            for kind, rise, lows, highs in kinds:
                lows &= on_top
                while lows and highs & on_top and ahead[need - rise] >> number[slots] & 1:
                    low = lows & -lows
                    lows ^= low
                    at, others, stuck = cards[low]
                    options = 0 if stuck & gone else highs & on_top & ~piles[at]
                    while options:
                        high = options & -options
                        options ^= high
                        other_at, more, stuck = cards[high]
                        if not stuck & gone:
                            rest, tops = gone ^ low ^ high, on_top & others & more
                            found = leading_to(rest, tops, turn, slots, need - rise)
                            if found is not None:
                                return [*found, (0, (at, other_at), -kind)]
            failed.add(key)
            return None

        return leading_to(self._all, self._all, len(dealt_by) - 1, 0, BALANCED)
