"""The plies of a depth-first search while a redeal is left.

A *ply* is one removal from the pyramid, with all the moves that lead up to it.

Why these plies miss nothing:

- Kings are left out. Removing one costs nothing and blocks nothing.
- Turns are not searched. A ply takes a pile card at the first time that it shows, since an
  earlier time can reach any later one by turning. For the same reason, a shape and pile that
  failed at one time fail at every later time.
- Pairs inside the pile are decided in hindsight. While a card lies in the waste, nothing beneath
  it changes, so two neighbours there could have been paired when the second was turned. Such
  pairs are removed only to dig out a card beneath them, or to finish. The exception is the waste
  that the search starts with, whose chance has passed until the next redeal: see `Plies.floor`.
"""

from collections.abc import Mapping
from itertools import pairwise

from game.rules.cards import PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import NEED_OF_RANK, PASS, Board, Cards, Start, places
from game.solver.plans import Plan

NEVER = 64 * PASS  # No line needs so many passes: each ply takes at most one.
PLIES_PER_YIELD = 64
ROOM = 400_000  # The failed positions that one search remembers, at about 100 bytes each.
_MOST_DIGS = 100_000

# The time, shape, pile and need that a ply leaves, the slots that it removes, and the place of
# the pile card that it takes (or -1). A plain tuple is much quicker to make than a named one.
Ply = tuple[int, int, int, int, Cards, int]


class Failures(dict[int, int]):
    """The earliest time at which each `pile << 11 | shape` is known to fail."""

    def keep_within(self, room: int) -> None:
        """Makes room by forgetting the smallest piles, which are the quickest to search again."""
        if len(self) > room:
            largest = sorted(self, key=lambda key: (key >> 11).bit_count())[-(room // 2) :]
            kept = {key: self[key] for key in largest}
            self.clear()
            self.update(kept)


class Plies:
    """The plies that follow from one start."""

    def __init__(self, board: Board, start: Start, pass_limit: int | None) -> None:
        self._board = board
        self.end = pass_limit * PASS if pass_limit else NEVER
        self.first_redeal = (start.redeals + 1) * PASS
        pile = start.pile & ~board.pile_kings
        time = start.redeals * PASS + start.cursor
        self.root: Ply = (time, start.shape, pile, start.need, (), -1)

        ranks = board.pile_ranks
        waste = places(pile & ((1 << (start.cursor - start.turned_pair)) - 1))
        missed = (b + 1 for a, b in pairwise(waste) if ranks[a] + ranks[b] == PAIR_TOTAL)
        # Until the first redeal, only a card from this place on may pair with an earlier one.
        self.floor = max(missed, default=0)
        self._digs: dict[int, tuple[int, int] | None] = {}

    def floor_at(self, time: int) -> int:
        return self.floor if time < self.first_redeal else 0

    def after(self, ply: Ply, hopeful: Mapping[int, int]) -> list[Ply]:
        """The next plies, earliest first, whose shape is among those `hopeful` for their need."""
        time, shape, pile, need, _, _ = ply
        pairs, singles = self._board.moves(shape)
        plies: list[Ply] = [
            (time, after, pile, need - fall, slots, -1)
            for after, fall, slots in pairs
            if hopeful[need - fall] >> after & 1
        ]
        cursor = time % PASS
        this_pass = time - cursor
        next_pass = this_pass + PASS
        has_pass = next_pass < self.end
        floor = self.floor if time < self.first_redeal else 0
        waste = pile & ((1 << cursor) - 1)
        alive = hopeful[need]
        for after, partners, slot in singles:
            partners &= pile
            if not (partners and alive >> after & 1):
                continue
            while partners:
                card = partners & -partners
                partners ^= card
                place = card.bit_length() - 1
                below = (pile & (card - 1)).bit_length()
                if waste < card << 1:  # It is in the stock, or on top of the waste.
                    plies.append((this_pass + below, after, pile ^ card, need, (slot,), place))
                    continue
                if dig := self._dig(pile, place, cursor, floor):
                    dug, rise = dig
                    if hopeful[need + rise] >> after & 1:
                        rest = pile ^ card ^ dug
                        plies.append((this_pass + below, after, rest, need + rise, (slot,), place))
                if has_pass:
                    plies.append((next_pass + below, after, pile ^ card, need, (slot,), place))
        plies.sort()
        return plies

    def _dig(self, pile: int, place: int, cursor: int, floor: int) -> tuple[int, int] | None:
        """The fewest cards that can pair off to uncover a waste card, and the rise in need."""
        above = pile >> (place + 1) << (place + 1)
        key = (above << 5 | cursor) << 5 | floor
        if key in self._digs:
            return self._digs[key]
        if len(self._digs) > _MOST_DIGS:
            self._digs.clear()
        ranks = self._board.pile_ranks
        found = None
        unpaired = dug = rise = 0  # `unpaired` is a stack of ranks, four bits each.
        for at in places(above):
            dug |= 1 << at
            if unpaired % 16 + ranks[at] == PAIR_TOTAL and at >= floor:
                unpaired >>= 4
                rise += NEED_OF_RANK[ranks[at]]
                if not unpaired and not (above ^ dug) & ((1 << cursor) - 1):
                    found = dug, rise
                    break
            else:
                unpaired = unpaired << 4 | ranks[at]
        self._digs[key] = found
        return found

    def pair_off(self, pile: int, floor: int = 0) -> tuple[dict[int, int], int]:
        """Pairs neighbours until none can: the pairs, as in a `Plan`, and the pile that is left.

        With no floor, every order of pairing leaves the same ranks, so no order does better.
        """
        ranks = self._board.pile_ranks
        unpaired: list[int] = []
        pairs = {}
        for place in places(pile):
            if unpaired and place >= floor and ranks[unpaired[-1]] + ranks[place] == PAIR_TOTAL:
                earlier = unpaired.pop()
                pairs[PYRAMID_SIZE + place] = PYRAMID_SIZE + earlier
                pile ^= 1 << place | 1 << earlier
            else:
                unpaired.append(place)
        return pairs, pile

    def plan(self, path: list[Ply]) -> Plan:
        """The removals of a path from the root, with the pile pairs that its digging made."""
        plan = Plan([], {})
        for (_, _, before, _, _, _), (time, _, pile, _, slots, place) in pairwise(path):
            if place < 0:
                plan.removals.append(slots)
            else:
                plan.removals.append((*slots, PYRAMID_SIZE + place))
                dug = before ^ pile ^ (1 << place)
                plan.pile_pairs.update(self.pair_off(dug, self.floor_at(time))[0])
        return plan
