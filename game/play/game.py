"""A game, one moment of it, and what it is played for."""

import os
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import ClassVar, Protocol

from game.play.deal import Deal
from game.play.notes import Honour, Meter, Note, Notice
from game.play.storage.store import Store
from game.play.waiting import Solver
from game.rules import Move, Position


class Clock:
    """Counts while running, by a monotonic time: setting the device's clock is harmless."""

    def __init__(self, seconds: float = 0, now: Callable[[], float] = time.monotonic) -> None:
        self._banked = seconds
        self._now = now
        self._started_at: float | None = None

    @property
    def seconds(self) -> float:
        running = 0 if self._started_at is None else self._now() - self._started_at
        return self._banked + running

    @property
    def is_running(self) -> bool:
        return self._started_at is not None

    def set_running(self, running: bool) -> None:
        self._banked = self.seconds
        self._started_at = self._now() if running else None


class Game:
    """A deal, a list of moves and a cursor into that list.

    Undo and redo only move the cursor; a new move drops the moves beyond it.

    >>> from game.rules import CLASSIC, Turn
    >>> game = Game(Deal.numbered(617, CLASSIC))
    >>> game.play(Turn())
    >>> game.undo(), game.cursor, game.can_redo
    (True, 0, True)
    """

    def __init__(
        self, deal: Deal, purpose: "Purpose | None" = None, line: Iterable[Move] = ()
    ) -> None:
        self.id = os.urandom(6).hex()
        self.deal = deal
        self.purpose = purpose or Purpose()
        self.clock = Clock()
        self.cursor = 0
        self.undos = 0
        self.hints = 0
        self.shown = False  # "Show me" made a move, so a win is not the player's.
        self.has_been_won = False  # By the player, whatever has been undone since.
        self.begun = 0  # When the statistics first counted it, in seconds since 1970.
        self.top_score = 0  # The highest that the player's own moves reached.
        self.honour: Honour | None = None  # Earned during this visit. It is not saved.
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
        """`Session.count_help` says what counts as a hint."""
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


class Mode(Enum):
    PLAYING = auto()
    WATCHING = auto()  # The table shows someone else's moves. The player's game waits unchanged.
    REVIEWING = auto()  # The table shows the moves of one of the player's games, changing nothing.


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

    @cached_property
    def ending(self) -> str | None:
        return self.game.purpose.ending(self)


class Status(StrEnum):
    """How a saved game stands. Only a live one is kept for ever."""

    UNTOUCHED = "untouched"
    LIVE = "live"
    LOST = "lost"
    WON = "won"


class Guide(Protocol):
    """What Hint and "Show me" aim at, in the position that the game has now."""

    async def hint(self, wants_fair: bool) -> Note:
        """`wants_fair`: the player has chosen hints that do not peek. Raises SolverFailed."""

    async def line(self) -> tuple[Move, ...] | Note:
        """The moves to show, or why there are none."""

    def went_back(self, mistake: Move) -> Note:
        """What to say once every move from `mistake` on has been taken back."""


@dataclass(frozen=True)
class Purpose:
    """What a game is played for. This one is nothing but to win it.

    A feature makes a subclass that says how its games differ, and names it in its `PURPOSES`.
    """

    kind: ClassVar[str] = ""
    is_counted: ClassVar[bool] = True  # Whether the statistics count the game.
    is_apart: ClassVar[bool] = False  # If so, opening the same cards never goes on with this game.
    remembers_help: ClassVar[bool] = True  # Whether a hint in an earlier try is one in this try.

    # Saving it, and opening it

    @property
    def text(self) -> str:
        """Its kind, and then the words that `read` takes."""
        return self.kind

    @classmethod
    def read(cls, words: list[str], deal: Deal) -> "Purpose":
        """Raises ValueError if no game of `deal` can have this purpose."""
        return cls()

    @classmethod
    def from_link(
        cls, values: dict[str, str], deal: Deal | None, today: date
    ) -> "tuple[Deal, Purpose]":
        """`deal` is what the link has named so far. Raises Refused."""
        raise NotImplementedError

    @property
    def link(self) -> dict[str, str]:
        """The parameters that `from_link` reads, if Share should give those and not the deal's."""
        return {}

    @classmethod
    def claim(cls, deal: Deal, today: date) -> "Purpose | None":
        """The purpose that these cards have, however the player came by them."""
        return None

    def afresh(self) -> "Purpose":
        """For Replay: the same purpose, without whatever `after_move` has added."""
        return self

    # How the game goes

    def refusal(self, now: Moment, move: Move) -> Note | None:
        """Why a legal move is not to be made here, if it is not."""
        return None

    def after_move(self, now: Moment) -> "Purpose":
        """A purpose that remembers something of the player's play gives its next state here."""
        return self

    def is_solved(self, now: Moment) -> bool:
        """Whether it counts as won, for a site that frames the game too."""
        return now.state == "won"

    def ending(self, now: Moment) -> str | None:
        """Any name for an end that calls for a notice."""
        return None if now.state == "playing" else now.state

    def status(self, now: Moment) -> Status:
        if now.state != "playing":
            return Status.WON if now.state == "won" else Status.LOST
        # Cards with no number would be hard to come by again.
        return Status.LIVE if now.game.has_started or not now.game.deal.number else Status.UNTOUCHED

    def record(self, now: Moment, store: Store, today: date) -> Honour | None:
        """Stores whatever the player's move has achieved. It may be called again for that move."""
        return None

    def guide(self, solver: Solver, game: Game) -> Guide | None:
        """None leaves Hint playing for a win."""
        return None

    @property
    def known_win(self) -> tuple[Move, ...]:
        """Someone else's winning line, which the player can watch."""
        return ()

    # What the page says

    def heading(self, deal: Deal) -> str | None:
        """It stands in place of the name of the rules."""
        return None

    def title(self, deal: Deal) -> str | None:
        """It stands in place of the name of the deal, in a list of games."""
        return None

    def meter(self, now: Moment) -> Meter | None:
        return None

    def note(self, now: Moment, before: Moment | None, usual: Note | None) -> Note | None:
        """`before` is None if the game has just come to the table."""
        return usual

    def notice(self, now: Moment, store: Store, today: date, usual: Notice) -> Notice:
        """For a moment that has an `ending`."""
        return usual
