"""What is on the table, and the one event that tells of every change to it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from game.play.game import Game
from game.rules import Move, Position

if TYPE_CHECKING:
    from game.play.quests.progress import Progress, Standing


class Mode(Enum):
    PLAYING = auto()
    WATCHING = auto()  # The table shows someone else's moves. The player's game waits unchanged.
    REVIEWING = auto()  # The table shows the moves of one of the player's games, changing nothing.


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
    RECORDED = auto()  # Statistics changed by a reset, an import or another tab.


@dataclass(frozen=True)
class Moment:
    """What is on the table. Unless playing, `position` and `moves` are not those of `game`."""

    game: Game
    position: Position
    moves: int
    mode: Mode

    @staticmethod
    def of(game: Game) -> "Moment":
        """The game as it stands, being played."""
        return Moment(game, game.position, game.cursor, Mode.PLAYING)

    @cached_property
    def state(self) -> str:
        """One of "playing", "stuck" and "won"."""
        if self.position.is_won:
            return "won"
        # Saying "stuck" before the whole stock was seen would give the stock away.
        return "stuck" if self.position.stock_seen and self.position.is_stuck else "playing"

    @cached_property
    def score(self) -> int:
        return self.position.score

    @property
    def progress(self) -> "Progress | None":
        """None unless the game is a quest."""
        return self.game.progress_at(self.position)

    @cached_property
    def ending(self) -> "str | Standing | None":
        """What calls for a notice: "won" or "stuck", or in a quest how that stands."""
        has_ended = self.state != "playing"
        if progress := self.progress:
            return progress.standing(has_ended)
        return self.state if has_ended else None


class Change(NamedTuple):
    before: Moment
    after: Moment
    cause: Cause
    move: Move | None = None  # The move made, redone or stepped over, or the earliest one undone.

    @property
    def is_new_position(self) -> bool:
        return self.cause not in (Cause.CHOSEN, Cause.RECORDED)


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
