"""What the search of each game offers. It decides only what is taken from the piles."""

from collections.abc import Hashable, Iterator
from typing import Generic, TypeVar

from game.rules import Position
from game.solver.games.prospects import CLEARED, Prospect, Prospects
from game.solver.tasks import Task

State = TypeVar("State", bound=Hashable)  # A game's own record of its stock and piles.

# The stock moves to make, the piles whose top cards then go, and what `Prospect` calls those cards.
# A ply that takes nothing leaves the prospect as it is, just as one that takes a king does.
Action = tuple[int, tuple[int, ...], int]
Ply = tuple[State, Prospect, Action]  # The next state, the next prospect, and how.
Plan = tuple[Action, ...]


class Search(Generic[State]):
    """Serves all positions that share one pyramid."""

    def __init__(self, prospects: Prospects) -> None:
        self.prospects = prospects

    def state_of(self, position: Position) -> State:
        raise NotImplementedError

    def plies(self, state: State, prospect: Prospect) -> Iterator[Ply[State]]:
        """Every ply worth trying, the quickest first."""
        raise NotImplementedError

    def plan(self, state: State, prospect: Prospect) -> Task[Plan | None]:
        """A way to win with some shape of `prospect`, or None if there is none."""
        raise NotImplementedError

    def may_win(self, state: State, prospect: Prospect) -> Task[bool]:
        """False only if a quick test proves the state lost."""
        yield from ()
        return True

    def cards_to_clear(self, state: State) -> int:
        """How many cards outside the pyramid must still go."""
        return 0

    def is_won(self, state: State, prospect: Prospect) -> bool:
        return bool(prospect.shapes & CLEARED) and not self.cards_to_clear(state)
