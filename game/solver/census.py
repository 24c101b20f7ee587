"""Every position that play can reach within a limit on passes, found a set of piles at a time.

A depth-first search is slow when it has to try the same removals with each of a hundred piles that
differ only in which 6 or which jack is left. Here the positions with the same shape and tally are
one *group*, which holds a set of piles for each time: see `pile_sets`. Every move removes cards,
so all the ways into a group are known before its turn comes, and it is visited once.

Nothing is pruned but the groups that the caller does not find hopeful. Kings are left out, and the
stock is played as if it were face up. The cursor may move on by turning, and back over places whose
cards have gone. A card can be taken when the cursor is just after it, and two neighbours can pair
when the cursor is just before the second. A *tick* is a time, with TICKS to a pass.
"""

from collections.abc import Iterator, Mapping
from itertools import accumulate
from operator import and_, or_

from game.rules.cards import PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import KINDS, NEED_OF_RANK, PASS, Board, Cards, Start, places
from game.solver.pile_sets import PileSets, Take
from game.solver.tasks import GaveUp, T, Task, race

TICKS = 25
GROUPS_PER_YIELD = 24
HEAD_START = 40  # Pauses of the depth-first search, before a census is begun.
ROOM_BYTES = 40_000_000
_ONE = [16**rank for rank in range(PAIR_TOTAL)]  # The tally of one card.
_PAIR = {kind: _ONE[kind] + _ONE[PAIR_TOTAL - kind] for kind in KINDS}

Group = tuple[int, int, int]  # The shape, the need and the tally.
Arrivals = list[int]  # For each tick, the set of piles with which play enters a group then.
# The next group, the slots that leave, and the ways to take the pile cards that do, if any.
Exit = tuple[Group, Cards, list[Take] | None]


def with_census(search: Task[T], by_census: Task[T]) -> Task[T]:
    """A depth-first search nearly always ends at once. If not, a census tends to be quicker."""
    return race(search, by_census, HEAD_START, share=5)


class Census:
    """Counts from one start. After `take` and `aim_at`, it can route any position on the way."""

    def __init__(
        self, board: Board, start: Start, pass_limit: int, hopeful: Mapping[int, int]
    ) -> None:
        """`hopeful` gives, for each need, the set of shapes that are worth going on from."""
        self._board, self._start, self._hopeful = board, start, hopeful
        self._sets = PileSets(board, start.pile & ~board.pile_kings)
        self._ticks = (pass_limit - start.redeals) * TICKS
        self._passes = range(0, self._ticks, TICKS)
        self.groups: dict[Group, Arrivals] = {}  # Each comes before those that it leads to.
        self._goals: Mapping[Group, tuple[int, int]] = {}
        self._leading: dict[Group, Arrivals] = {}  # The arrivals from which a goal can be reached.

    def take(self) -> Task[None]:
        """Fills in `groups`. Raises GaveUp if they would not fit in ROOM_BYTES."""
        layer: dict[Group, Arrivals] = {}
        ahead: dict[Group, Arrivals] = {}
        for group, tick, pile, pair in self._firsts(self._start):
            (ahead if pair else layer)[group] = self._arriving(tick, pile)
        room = ROOM_BYTES
        while layer or ahead:
            for count, (group, arrivals) in enumerate(layer.items(), 1):
                self._spread(group, arrivals, ahead)
                if not count % GROUPS_PER_YIELD:
                    # This group stands for those since the last pause, with their takes.
                    sets = 4 + self._ticks - arrivals.count(0)
                    size = 1000 + 8 * self._ticks + sets * (32 + self._sets.width // 9)
                    if (room := room - size * GROUPS_PER_YIELD) < 0:
                        raise GaveUp
                    yield
            self.groups |= layer
            layer, ahead = ahead, {}

    def _firsts(self, start: Start) -> Iterator[tuple[Group, int, int, list[Cards]]]:
        """The start, and the pair that only the turn just made allows: group, tick, pile, pair."""
        board = self._board
        pile = start.pile & ~board.pile_kings
        tick = (start.redeals - self._start.redeals) * TICKS + start.cursor
        yield (start.shape, start.need, board.tally(pile)), tick, pile, []
        if start.turned_pair:
            *_, under, turned = places(pile & ((1 << start.cursor) - 1))
            pile ^= 1 << under | 1 << turned
            need = start.need + NEED_OF_RANK[board.pile_ranks[turned]]
            pair = PYRAMID_SIZE + under, PYRAMID_SIZE + turned
            if self._hopeful[need] >> start.shape & 1:
                yield (start.shape, need, board.tally(pile)), tick - 1, pile, [pair]

    def _arriving(self, tick: int, pile: int) -> Arrivals:
        arrivals = [0] * self._ticks
        arrivals[tick] = self._sets.only(pile)
        return arrivals

    def _exits(self, group: Group) -> list[Exit]:
        shape, need, tally = group
        hopeful, ranks = self._hopeful, self._board.ranks
        pairs, singles = self._board.moves(shape)
        takes, pile_pairs, _ = self._sets[tally]
        exits: list[Exit] = []
        for after, fall, slots in pairs:
            if hopeful[need - fall] >> after & 1:
                exits.append(((after, need - fall, tally), slots, None))
        alive = hopeful[need]
        for after, _, slot in singles:
            rank = PAIR_TOTAL - ranks[slot]
            if takes[rank] and alive >> after & 1:
                exits.append(((after, need, tally - _ONE[rank]), (slot,), takes[rank]))
        for kind, ways in pile_pairs.items():
            higher = need + NEED_OF_RANK[kind]
            if hopeful[higher] >> shape & 1:
                exits.append(((shape, higher, tally - _PAIR[kind]), (), ways))
        return exits

    def _showing(self, group: Group, arrivals: Arrivals) -> tuple[list[int], list[int]]:
        """The piles that can be at each tick, and the first tick of each pass that has any."""
        showing = list(accumulate(arrivals, or_))
        passes = [first for first in self._passes if showing[first + TICKS - 1]]
        gaps = self._sets[group[2]].gaps
        for first in passes:
            if showing[first] != showing[first + TICKS - 1]:
                for place, lacking in gaps:
                    if not (piles := showing[first + place + 1]):
                        break
                    showing[first + place] |= piles & lacking
        return showing, passes

    def _spread(self, group: Group, arrivals: Arrivals, ahead: dict[Group, Arrivals]) -> None:
        showing, passes = self._showing(group, arrivals)
        for after, _, takes in self._exits(group):
            into = ahead.get(after)
            if takes is None:
                ahead[after] = list(map(or_, into, arrivals)) if into else arrivals.copy()
                continue
            for first in passes:
                for needed, left, allowing, fall, _ in takes:
                    if piles := showing[first + needed] & allowing:
                        if into is None:
                            into = ahead[after] = [0] * self._ticks
                        into[first + left] |= piles >> fall if fall >= 0 else piles << -fall

    def positions(self, group: Group) -> Iterator[tuple[int, int]]:
        """Each pile of a group, with the earliest time at which it gets there."""
        seen = 0
        for tick, piles in enumerate(self.groups[group]):
            redeals, cursor = divmod(tick, TICKS)
            time = (self._start.redeals + redeals) * PASS + cursor
            for number in places(piles & ~seen):
                yield time, self._sets.pile_of(group[2], number)
            seen |= piles

    def aim_at_groups(self, groups: list[Group]) -> Task[None]:
        return self._aim_at(dict.fromkeys(groups, (self._ticks - 1, -1)))

    def aim_at_position(self, group: Group, time: int, pile: int) -> Task[None]:
        redeals, cursor = divmod(time, PASS)
        tick = (redeals - self._start.redeals) * TICKS + cursor
        return self._aim_at({group: (tick, self._sets.only(pile))})

    def _aim_at(self, goals: Mapping[Group, tuple[int, int]]) -> Task[None]:
        """Works back from the goals. Each is a last tick, and a set of piles."""
        self._goals = goals
        for count, (group, arrivals) in enumerate(reversed(self.groups.items()) if goals else ()):
            if group in goals:
                last, piles = goals[group]
                good = [piles if tick <= last else 0 for tick in range(self._ticks)]
            else:
                good = self._gather(group)
            if any(leading := list(map(and_, arrivals, good))):
                self._leading[group] = leading
            if not count % (2 * GROUPS_PER_YIELD):
                yield

    def _gather(self, group: Group) -> list[int]:
        """For each tick, the piles that have a move towards a goal. This is `_spread` backwards."""
        exits = [
            (leading, takes)
            for after, _, takes in self._exits(group)
            if (leading := self._leading.get(after))
        ]
        if not exits:
            return []
        good = [0] * self._ticks
        for leading, takes in exits:
            if takes is None:
                good = list(map(or_, good, leading))
                continue
            for first in self._passes:
                for needed, left, allowing, fall, _ in takes:
                    if piles := leading[first + left]:
                        piles = piles << fall if fall >= 0 else piles >> -fall
                        good[first + needed] |= piles & allowing
        for first in self._passes:
            for place, lacking in reversed(self._sets[group[2]].gaps):
                if piles := good[first + place]:
                    good[first + place + 1] |= piles & lacking
        return list(accumulate(reversed(good), or_))[::-1]

    def leads_on(self, shape: int, need: int, pile: int, time: int) -> bool:
        """Whether a goal can be reached, just after a removal that follows a covered position."""
        pile &= ~self._board.pile_kings
        leading = self._leading.get((shape, need, self._board.tally(pile)))
        if not leading:
            return False
        # The removal left the cursor somewhere between the waste and the stock.
        redeals, cursor = divmod(time, PASS)
        stock = (pile | 1 << TICKS - 1) >> cursor << cursor
        first, only = (redeals - self._start.redeals) * TICKS, self._sets.only(pile)
        between = leading[
            first + (pile & ~stock).bit_length() : first + (stock & -stock).bit_length()
        ]
        return any(piles & only for piles in between)

    def covers(self, start: Start) -> bool:
        """Whether play from the first start can get to this one."""
        return start.redeals >= self._start.redeals and all(
            group in self.groups
            and self._showing(group, self.groups[group])[0][tick] & self._sets.only(pile)
            for group, tick, pile, _ in self._firsts(start)
        )

    def route(self, start: Start) -> list[Cards] | None:
        """The removals from a start that is covered to a goal, or None if none can be reached."""
        for group, tick, pile, pair in self._firsts(start):
            if (rest := self._route(group, tick, pile)) is not None:
                return pair + rest
        return None

    def _route(self, group: Group, tick: int, pile: int) -> list[Cards] | None:
        if group not in self._leading:
            return None
        showing, passes = self._showing(group, self._arriving(tick, pile))
        last, goal = self._goals.get(group, (0, 0))
        if showing[last] & goal:
            return []
        options = []
        for after, slots, takes in self._exits(group):
            if takes is None:
                if (rest := self._route(after, tick, pile)) is not None:
                    return [slots, *rest]
            elif leading := self._leading.get(after):
                for first in passes:
                    for needed, left, allowing, fall, cards in takes:
                        piles = showing[first + needed] & allowing
                        piles = piles >> fall if fall >= 0 else piles << -fall
                        if piles & leading[first + left]:
                            options.append((first + left, after, slots, cards))
        if not options:
            return None
        tick, after, slots, cards = min(options)
        rest = self._route(after, tick, pile - sum(1 << card - PYRAMID_SIZE for card in cards))
        assert rest is not None, "An arrival that leads to a goal has a route."
        return [slots + cards, *rest]
