"""Depth-first search over what is taken from the piles. A game says which plies it allows.

No ply can be undone: each removes a card, or uses up a turn of a pass that will not come again.
So the search never meets a state that it is still working on, and every failure is final.
"""

from collections.abc import Hashable, Iterator
from typing import Generic, TypeVar

from game.rules import Position
from game.solver.games.prospects import CLEARED, Prospect, Prospects
from game.solver.tasks import Task

WORK_PER_YIELD = 200
PROSPECT_ROOM = 4  # A prospect takes as much memory as this many remembered states.

State = TypeVar("State", bound=Hashable)  # A game's own record of its stock and piles.

# The stock moves to make, the piles whose top cards then go, and what `Prospect` calls those cards.
# A ply that takes nothing leaves the prospect as it is, just as one that takes a king does.
Action = tuple[int, tuple[int, ...], int]
# The next state, a key that it shares with the states as good as it, the next prospect, and how.
Ply = tuple[State, Hashable, Prospect, Action]
Plan = tuple[Action, ...]


class Search(Generic[State]):
    """Remembers what won and what failed, for all positions of one deck."""

    def __init__(self, prospects: Prospects, room: int) -> None:
        """`room` is the most states to remember. When it is full, the search forgets them."""
        self.prospects = prospects
        self.room = room
        self._failed: dict[Hashable, int] = {}  # For each key, the set of shapes that lose.
        self._won: dict[tuple[State, int], Plan] = {}

    def state_of(self, position: Position) -> State:
        raise NotImplementedError

    def plies(self, state: State, prospect: Prospect) -> Iterator[Ply[State]]:
        """Every ply worth trying, the quickest first."""
        raise NotImplementedError

    def cards_to_clear(self, state: State) -> int:
        """How many cards outside the pyramid must still go."""
        return 0

    def is_won(self, state: State, prospect: Prospect) -> bool:
        return bool(prospect.shapes & CLEARED) and not self.cards_to_clear(state)

    def may_win(self, state: State, prospect: Prospect) -> Task[bool]:
        """False only if a quick test proves the state lost."""
        yield from ()
        return True

    def plan(self, state: State, prospect: Prospect) -> Task[Plan | None]:
        """A way to win with some shape of `prospect`, or None if there is none."""
        if self.is_won(state, prospect):
            return ()
        if plan := self._won.get((state, prospect.number)):
            return plan
        self.prospects.work += 2
        if self.prospects.work > WORK_PER_YIELD:
            yield from self.pause()
        if not (yield from self.may_win(state, prospect)):
            return None
        failed = self._failed
        for after, key, next_prospect, action in self.plies(state, prospect):
            lost = failed.get(key, 0)
            tried = lost | next_prospect.shapes if lost else next_prospect.shapes
            if tried != lost:
                rest = yield from self.plan(after, next_prospect)
                if rest is not None:
                    self._won[state, prospect.number] = plan = (action, *rest)
                    return plan
                failed[key] = tried
        return None

    def pause(self) -> Task[None]:
        self.prospects.work = 0
        if len(self._failed) + len(self._won) > self.room:
            self._failed.clear()
            self._won.clear()
        if len(self.prospects.known) * PROSPECT_ROOM > self.room:
            self.prospects.forget()
        yield
