"""How a quest stands on the table."""

from enum import StrEnum
from typing import NamedTuple

from game.features.today.quests import Aim, Quest
from game.rules import Position
from game.rules.cards import SUIT_NAMES


class QuestEnding(StrEnum):
    MET = "met"
    BOARD_OVER = "board-over"  # This board has no more to give, and the later ones have enough.
    OUT_OF_REACH = "out-of-reach"  # It has no more to give, and the later ones have too little.
    FAILED = "failed"  # The last board has no more to give.


class Progress(NamedTuple):
    quest: Quest
    board: int  # From 0.
    carried: int  # The total of the earlier boards.
    position: Position
    shown: bool  # "Show me" has played on this board, which therefore gives nothing.

    @property
    def total(self) -> int:
        return self.carried + (0 if self.shown else self.quest.count(self.position))

    @property
    def is_met(self) -> bool:
        return self.total >= self.quest.amount

    @property
    def deals_left(self) -> int:
        """Those after the one on the table."""
        return len(self.quest.deals) - self.board - 1

    @property
    def later_best(self) -> int:
        """The most that those deals can give."""
        return sum(self.quest.bests[self.board + 1 :])

    @property
    def can_spare_board(self) -> bool:
        """Whether the target stays within reach if this board gives no more."""
        return self.total + self.later_best >= self.quest.amount

    @property
    def could_be_met(self) -> bool:
        """Whether the target was within reach when this board was dealt."""
        return self.carried + sum(self.quest.bests[self.board :]) >= self.quest.amount

    @property
    def has_whole_rank(self) -> bool:
        return self.quest.aim is Aim.RANK and self.quest.count(self.position) == len(SUIT_NAMES)

    def ending(self, has_ended: bool) -> QuestEnding | None:
        """None while play goes on. `has_ended`: the board is cleared, or seen to be stuck."""
        if self.is_met:
            return QuestEnding.MET
        if not (has_ended or (self.has_whole_rank and not self.shown)):
            return None
        if not self.deals_left:
            return QuestEnding.FAILED
        return QuestEnding.BOARD_OVER if self.can_spare_board else QuestEnding.OUT_OF_REACH
