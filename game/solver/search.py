"""Depth-first search for any win. Each step removes pyramid cards.

Why nothing is missed:

- Kings are left out. Removing one costs nothing and blocks nothing.
- Turns are not searched. A step takes a pile card at the first time that it shows, since an
  earlier time can reach any later one by turning. For the same reason, a shape and pile that
  failed at one time fail at every later time.
- Pairs inside the pile are decided in hindsight. While a card lies in the waste, nothing beneath
  it changes, so two neighbours there could have been paired when the second was turned. Such
  pairs are removed only to dig out a card beneath them, or to finish. The exception is the waste
  that the search starts with, whose chance has passed until the next redeal: see `floor`.
- Positions lost with no limit on passes are dropped: see `relaxed`.
"""

from itertools import pairwise

from game.rules import Settings
from game.rules.cards import PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import NEED_OF_RANK, PASS, Board, Cards, Start, places
from game.solver.lines import Plan
from game.solver.relaxed import Relaxed
from game.solver.tasks import GaveUp, Task

NEVER = 64 * PASS  # No line needs so many passes: each step takes at most one.
STEPS_PER_YIELD = 128

# Time, shape, pile, need, the slots removed, the place taken (or -1).
Step = tuple[int, int, int, int, Cards, int]


class Search:
    """Searches positions of one deck and one set of rules, and remembers what failed."""

    def __init__(
        self, board: Board, relaxed: Relaxed, settings: Settings, room: int | None
    ) -> None:
        self._room = room
        self.board = board
        self.clearable = relaxed.clearable
        self.leftovers = relaxed.leftovers
        self._end = settings.pass_limit * PASS if settings.pass_limit else NEVER
        self._failed: dict[int, dict[int, int]] = {}
        self._digs: dict[int, tuple[int, int] | None] = {}

    def _forget_beyond(self, share: float) -> bool:
        """Forgets everything if more than this share of the room is used."""
        size = sum(map(len, self._failed.values())) + len(self._digs)
        if self._room is None or size <= self._room * share:
            return False
        self._failed, self._digs = {}, {}
        return True

    def plan(self, start: Start) -> Task[Plan | None]:
        """A way to win, or None if there is none."""
        self._forget_beyond(1 / 2)
        pile = start.pile & ~self.board.pile_kings
        redealt = start.redeals * PASS
        floor = self._floor(start, pile)
        floor_time = redealt + floor if floor else 0
        failed = self._failed.setdefault(floor_time, {})
        leftovers, end = self.leftovers, self._end

        path: list[Step] = []
        root: Step = (redealt + start.cursor, start.shape, pile, start.need, (), -1)
        branches = [iter([root])]
        chosen = [(-1, 0)]  # At each depth, a need and left-over cards that suit it.
        countdown = STEPS_PER_YIELD
        while True:
            for step in branches[-1]:
                time, shape, pile, need, _, _ = step
                if failed.get(pile << 11 | shape, end) <= time:
                    continue
                if leftovers:
                    choice = chosen[-1]
                    if choice[0] != need or choice[1] & ~pile:
                        cards = leftovers.choose(pile, need)
                        if cards is None:
                            failed[pile << 11 | shape] = 0
                            continue
                        choice = need, cards
                    chosen.append(choice)
                path.append(step)
                floor_now = floor if time < redealt + PASS else 0
                if not shape and (plan := self._finish(path, redealt, floor)):
                    return plan
                branches.append(iter(self._steps(time, shape, pile, need, floor_now)))
                break
            else:
                if not path:
                    return None
                time, shape, pile, _, _, _ = path.pop()
                failed[pile << 11 | shape] = time
                branches.pop()
                if leftovers:
                    chosen.pop()
                countdown -= 1
                if not countdown:
                    countdown = STEPS_PER_YIELD
                    if self._forget_beyond(1):
                        raise GaveUp
                    yield

    def _floor(self, start: Start, pile: int) -> int:
        """The first place that may pair with an earlier one before the next redeal."""
        ranks = self.board.pile_ranks
        waste = list(places(pile & (1 << start.cursor - start.turned_pair) - 1))
        missed = (b + 1 for a, b in pairwise(waste) if ranks[a] + ranks[b] == PAIR_TOTAL)
        return max(missed, default=0)

    def _steps(self, time: int, shape: int, pile: int, need: int, floor: int) -> list[Step]:
        """Every step worth trying, earliest first."""
        clearable = self.clearable
        pairs, singles = self.board.moves(shape)
        steps: list[Step] = [
            (time, after, pile, need - fall, slots, -1)
            for after, fall, slots in pairs
            if clearable[need - fall] >> after & 1
        ]
        cursor = time % PASS
        this_pass = time - cursor
        next_pass = this_pass + PASS
        has_pass = next_pass < self._end
        waste = pile & (1 << cursor) - 1
        alive = clearable[need]
        for after, partners, slot in singles:
            partners &= pile
            if not (partners and alive >> after & 1):
                continue
            while partners:
                card = partners & -partners
                partners ^= card
                place = card.bit_length() - 1
                below = (pile & card - 1).bit_length()
                if waste < card << 1:
                    steps.append((this_pass + below, after, pile ^ card, need, (slot,), place))
                    continue
                if dig := self._dig(pile, place, cursor, floor):
                    dug, rise = dig
                    if clearable[need + rise] >> after & 1:
                        rest = pile ^ card ^ dug
                        steps.append((this_pass + below, after, rest, need + rise, (slot,), place))
                if has_pass:
                    steps.append((next_pass + below, after, pile ^ card, need, (slot,), place))
        steps.sort()
        return steps

    def _dig(self, pile: int, place: int, cursor: int, floor: int) -> tuple[int, int] | None:
        """The fewest cards that can pair off to uncover a waste card, and the rise in need."""
        above = pile >> place + 1 << place + 1
        key = (above << 5 | cursor) << 5 | floor
        if key in self._digs:
            return self._digs[key]
        ranks = self.board.pile_ranks
        found = None
        unpaired = dug = rise = 0  # `unpaired` is a stack of ranks, four bits each.
        for at in places(above):
            dug |= 1 << at
            if unpaired % 16 + ranks[at] == PAIR_TOTAL and at >= floor:
                unpaired >>= 4
                rise += NEED_OF_RANK[ranks[at]]
                if not unpaired and not (above ^ dug) & (1 << cursor) - 1:
                    found = dug, rise
                    break
            else:
                unpaired = unpaired << 4 | ranks[at]
        self._digs[key] = found
        return found

    def _finish(self, path: list[Step], redealt: int, floor: int) -> Plan | None:
        """The plan for a path that clears the pyramid, unless cards that must go are stranded."""
        plan = Plan([], {})
        for (_, _, before, _, _, _), (time, _, pile, _, slots, place) in pairwise(path):
            if place < 0:
                plan.removals.append(slots)
            else:
                plan.removals.append((*slots, PYRAMID_SIZE + place))
                dug = before ^ pile ^ 1 << place
                plan.pile_pairs.update(self._pair_off(dug, floor * (time < redealt + PASS)) or {})
        if self.leftovers:
            time, _, pile, _, _, _ = path[-1]
            pairs = self._pair_off(pile, floor * (time < redealt + PASS))
            if pairs is None and redealt + PASS < self._end:
                pairs = self._pair_off(pile, 0)
            if pairs is None:
                return None
            plan.pile_pairs.update(pairs)
        return plan

    def _pair_off(self, pile: int, floor: int) -> dict[int, int] | None:
        """For each later card of a pair, the earlier one. None if some card is left."""
        ranks = self.board.pile_ranks
        unpaired: list[int] = []
        pairs = {}
        for place in places(pile):
            if unpaired and place >= floor and ranks[unpaired[-1]] + ranks[place] == PAIR_TOTAL:
                pairs[PYRAMID_SIZE + place] = PYRAMID_SIZE + unpaired.pop()
            else:
                unpaired.append(place)
        return None if unpaired else pairs
