"""The answer that every solver gives about a position."""

from typing import NamedTuple

from game.rules import Move, Reason


class Verdict(NamedTuple):
    winnable: bool | None  # None: not known yet.
    line: tuple[Move, ...] = ()  # Empty unless winnable.
    why: Reason | None = None  # Why it cannot be won.
    shortest: bool = False  # Whether no winning line is shorter, by proof.

    @property
    def reason(self) -> str | None:
        """Why it cannot be won, in English."""
        return str(self.why) if self.why else None
