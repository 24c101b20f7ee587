"""Plays out a line on the table: "Show me" in the player's own game, or a game that is watched."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from game.play.changes import Cause, Change
from game.play.game import Mode
from game.play.session import Session
from game.play.waiting import Latest
from game.rules import Move, Removal

SECONDS_A_REMOVAL = 1.1
SECONDS_A_TURN = 0.55
_OWN_STEPS = (Cause.SHOWN, Cause.WATCHED)


class Cue(NamedTuple):
    """Where a playback stands."""

    played: int
    total: int
    move: Move | None  # The next one. None at the end of the line.
    is_paused: bool


class Playback:
    """Calls `show` whenever the cue changes, and with None when the playback ends."""

    def __init__(self, session: Session, show: Callable[[Cue | None], None]) -> None:
        self._session = session
        self._show = show
        self._line: tuple[Move, ...] = ()
        self._first = 0  # How many moves had been made where the line begins.
        self._is_paused = False
        self._countdown = Latest()
        session.subscribe(self._follow)

    @property
    def is_on(self) -> bool:
        return bool(self._line)

    def play_out(self, line: tuple[Move, ...]) -> None:
        """Makes the moves in the player's own game, which then no longer counts as their win."""
        self._line, self._first = line, self._session.moment.moves
        self._set_paused(False)

    def watch(self, line: tuple[Move, ...]) -> None:
        """Shows a whole game of the same deal. The player's own game stays as it is."""
        self.stop()
        self._session.watch(line)
        self.play_out(line)

    def pause(self) -> None:
        self._set_paused(True)

    def toggle(self) -> None:
        """At the end of a game that was watched, playing begins it again."""
        if self._played == len(self._line):
            self._session.watch_at(0)
        self._set_paused(not self._is_paused)

    def step(self) -> None:
        self.pause()
        self._advance()

    def step_back(self) -> None:
        self.pause()
        if not (self.is_on and self._played):
            return
        if self._session.mode is Mode.WATCHING:
            self._session.watch_at(self._played - 1)
        else:
            self._session.undo()

    def stop(self) -> None:
        if self.is_on:
            self._end()
            self._session.stop_watching()

    @property
    def _played(self) -> int:
        return self._session.moment.moves - self._first

    def _set_paused(self, paused: bool) -> None:
        self._is_paused = paused = paused or self._played == len(self._line)
        self._countdown.cancel()
        if not self.is_on:
            return
        played, total = self._played, len(self._line)
        move = self._line[played] if played < total else None
        self._show(Cue(played, total, move, paused))
        if move and not paused:
            wait = SECONDS_A_REMOVAL if isinstance(move, Removal) else SECONDS_A_TURN
            self._countdown.run(self._advance_after(wait))

    async def _advance_after(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self._advance()

    def _advance(self) -> None:
        if not self.is_on or self._played == len(self._line):
            return
        if self._session.mode is Mode.WATCHING:
            self._session.watch_at(self._played + 1)
        else:
            self._session.play(self._line[self._played], shown=True)

    def _follow(self, change: Change) -> None:
        if not self.is_on or change.before == change.after:
            return
        if change.after.mode is Mode.WATCHING or self._is_still_on_line(change):
            # A move of the player's own, or Undo, takes the pace out of the playback's hands.
            is_on_course = change.after.moves > change.before.moves and change.cause in _OWN_STEPS
            self._set_paused(self._is_paused or not is_on_course)
        else:
            self._end()

    def _is_still_on_line(self, change: Change) -> bool:
        game = change.after.game
        return (
            change.before.game is game
            and change.before.mode is change.after.mode
            and 0 <= self._played < len(self._line)
            and tuple(game.line[self._first :]) == self._line[: self._played]
        )

    def _end(self) -> None:
        self._line = ()
        self._countdown.cancel()
        self._show(None)
