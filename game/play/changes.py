"""The one event that tells of every change to what is on the table."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.play.game import Moment
from game.rules import Move


class Cause(Enum):
    LOADED = auto()  # The page has just come alive.
    OPENED = auto()  # Another game is on the table.
    MOVED = auto()
    SHOWN = auto()  # "Show me" made a move.
    UNDONE = auto()
    REDONE = auto()
    SYNCED = auto()  # Another tab or an import changed this game.
    WATCHED = auto()  # Watching or reviewing began, stepped or ended.
    CHOSEN = auto()  # Options or rules changed: here, in another tab or by an import.
    RECORDED = auto()  # Records may have changed, other than by play in this tab.


class Change(NamedTuple):
    before: Moment
    after: Moment
    cause: Cause
    move: Move | None = None  # The move made, redone or stepped over, or the earliest one undone.
    is_first_win: bool = False  # True once in a game at most, and only of the player's own play.

    @property
    def is_new_position(self) -> bool:
        return self.cause not in (Cause.CHOSEN, Cause.RECORDED)

    @property
    def is_arrival(self) -> bool:
        return self.cause in (Cause.LOADED, Cause.OPENED)


Listener = Callable[[Change], None]


class Audience:
    """Every listener hears every change in the same order, even if a listener causes one."""

    def __init__(self) -> None:
        self.listeners: list[Listener] = []
        self._queue: list[Change] = []
        self._is_telling = False

    def tell(self, changes: list[Change]) -> None:
        self._queue += changes
        if self._is_telling:
            return
        self._is_telling = True
        try:
            while self._queue:
                change = self._queue.pop(0)
                for listener in tuple(self.listeners):
                    listener(change)
        finally:
            self._is_telling = False
