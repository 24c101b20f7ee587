"""What the searches answer. The page reads these without loading any search."""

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


class Best(NamedTuple):
    amount: int  # What `line` reaches, counted from the deal.
    line: tuple[Move, ...]  # Empty if the position has that much already.
    proven: bool  # False if time ran out, and this is only the best found so far.
    clearing: "Best | None" = None  # For a rank: the best of the lines that win, if it is fewer.
