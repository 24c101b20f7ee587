"""A line of moves that the table shows in place of the player's own game."""

from collections.abc import Iterable
from itertools import accumulate

from game.play.changes import Mode, Moment
from game.play.game import Game
from game.rules import Move, Position


class Viewing:
    def __init__(self, game: Game, line: Iterable[Move], mode: Mode, count: int = 0) -> None:
        """`line` is played from the start of `game`, which stays unchanged. Raises IllegalMove."""
        self.game = game
        self.line = tuple(line)
        self.mode = mode
        self.count = count  # How many of the moves have been made.
        self._positions = list(accumulate(self.line, Position.after, initial=game.deal.start))

    @property
    def moment(self) -> Moment:
        return Moment(self.game, self._positions[self.count], self.count, self.mode)

    def go_to(self, count: int) -> Move | None:
        """Gives the move that was stepped over, if there was just one."""
        before, self.count = self.count, max(0, min(count, len(self.line)))
        return self.line[min(before, self.count)] if abs(self.count - before) == 1 else None
