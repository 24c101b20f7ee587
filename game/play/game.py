"""One game: a deal, a list of moves and a cursor into that list."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.play.challenge import Challenge
from game.play.clock import Clock
from game.play.deal import Deal
from game.rules import Move, Position

if TYPE_CHECKING:
    from game.play.quests.progress import Progress


class Game:
    """Undo and redo only move the cursor; a new move drops the moves beyond it.

    >>> from game.rules import CLASSIC, Turn
    >>> game = Game(Deal.numbered(617, CLASSIC))
    >>> game.play(Turn())
    >>> game.undo(), game.cursor, game.can_redo
    (True, 0, True)
    """

    def __init__(
        self, deal: Deal, challenge: Challenge | None = None, line: Iterable[Move] = ()
    ) -> None:
        self.id = os.urandom(6).hex()
        self.deal = deal
        self.challenge = challenge
        self.clock = Clock()
        self.cursor = 0
        self.undos = 0
        self.hints = 0
        self.shown = False  # "Show me" made a move, so a win is not the player's.
        self.counted = False  # The statistics know of this game,
        self.win_counted = False  # and of its win.
        self.played_at = 0  # The last move, undo or redo, in milliseconds since 1970; 0 if unknown.
        self._moves: list[Move] = []
        self._written: list[str] = []  # Kept as it grows, so that saving a long game stays quick.
        self._positions = [deal.start]
        for move in line:
            self.play(move)

    @property
    def position(self) -> Position:
        return self._positions[self.cursor]

    def position_at(self, count: int) -> Position:
        """The position after the first `count` moves. Undone moves can be had too."""
        return self._positions[count]

    def progress_at(self, position: Position) -> "Progress | None":
        """How the game's quest stands at one of its positions. None if it is no quest."""
        if not self.deal.leg:
            return None
        from game.play.quests.progress import Progress  # Only a quest pays for loading this.

        return Progress.at(self.deal.leg, position, self.shown)

    @property
    def line(self) -> list[Move]:
        """The moves that lead to the position."""
        return self._moves[: self.cursor]

    def move_number(self, number: int) -> Move:
        """The first move is number 1. Undone moves can be had too."""
        return self._moves[number - 1]

    def written(self, count: int | None = None) -> str:
        """The first `count` moves in notation; by default all, undone ones included."""
        return " ".join(self._written[:count])

    @property
    def has_started(self) -> bool:
        return bool(self._moves)

    @property
    def was_helped(self) -> bool:
        return bool(self.undos or self.hints or self.shown)

    @property
    def is_own_win(self) -> bool:
        return self.position.is_won and not self.shown

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self._moves)

    def play(self, move: Move) -> None:
        """Raises IllegalMove, and then changes nothing."""
        position = self.position.after(move)
        self._moves[self.cursor :] = [move]
        self._written[self.cursor :] = [str(move)]
        self.cursor += 1
        self._positions[self.cursor :] = [position]

    def undo(self, count: int = 1) -> bool:
        """Take back `count` moves, if there are so many."""
        if not 0 < count <= self.cursor:
            return False
        self.cursor -= count
        self.undos += 1
        return True

    def redo(self) -> bool:
        if not self.can_redo:
            return False
        self.cursor += 1
        return True
