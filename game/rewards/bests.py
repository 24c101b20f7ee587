"""Whether a win has beaten one of the player's records."""

from enum import Enum, auto

from game.play.changes import Cause, Change
from game.play.statistics import Statistics
from game.play.storage.ledger import Ledger
from game.rewards.moves import is_fresh_win

PERFECT_SCORE = 1290
_LARGEST_MOVE = 6  # A pair, and four kings that go by themselves.


class Best(Enum):
    TIME = auto()
    MOVES = auto()
    SCORE = auto()
    PERFECT = auto()


def bests_between(before: Statistics, after: Statistics, score: int) -> list[Best]:
    """A first win beats nothing, and nor does one that the statistics do not count."""
    if after.won == before.won:
        return []
    found = {
        Best.PERFECT: score == PERFECT_SCORE,
        Best.SCORE: before.won and (before.best_score or PERFECT_SCORE) < score < PERFECT_SCORE,
        Best.TIME: before.won and after.best_seconds != before.best_seconds,
        Best.MOVES: before.won and after.fewest_moves != before.fewest_moves,
    }
    return [best for best, is_so in found.items() if is_so]


class Bests:
    """A win is counted before it is told, so the records are noted as the end comes near."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._before: Statistics | None = None

    def made_by(self, change: Change) -> list[Best]:
        """It must be given every change."""
        position, before = change.after.position, self._before
        if position.is_won or change.cause is not Cause.MOVED:
            self._before = None
        if is_fresh_win(change) and before:
            return bests_between(before, self._ledger.statistics(position.settings), position.score)
        is_near = sum(map(bool, position.pyramid)) <= _LARGEST_MOVE and not position.is_won
        if is_near and self._before is None:
            self._before = self._ledger.statistics(position.settings)
        return []
