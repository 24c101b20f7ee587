"""How a quest stands on the table, and how it goes from one board to the next."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from game.play.deal import Deal, Leg
from game.play.game import Game
from game.play.quests.pool import RULES
from game.play.quests.quest import Aim, Quest, quests_of
from game.rules import Position
from game.rules.cards import SUIT_NAMES


class Standing(Enum):
    MET = auto()
    BOARD_OVER = auto()  # This board has no more to give, and the later ones have enough.
    OUT_OF_REACH = auto()  # This board has no more to give, and the later ones have too little.
    FAILED = auto()  # The last board has no more to give.


class Progress(NamedTuple):
    quest: Quest
    leg: Leg
    position: Position
    shown: bool  # "Show me" has played on this board, which therefore gives nothing.

    @staticmethod
    def at(leg: Leg, position: Position, shown: bool) -> "Progress":
        return Progress(quests_of(leg.day)[leg.tier], leg, position, shown)

    @property
    def total(self) -> int:
        return self.leg.carried + (0 if self.shown else self.quest.count(self.position))

    @property
    def is_met(self) -> bool:
        return self.total >= self.quest.amount

    @property
    def deals_left(self) -> int:
        """Those after the one on the table."""
        return len(self.quest.deals) - self.leg.board - 1

    @property
    def later_best(self) -> int:
        """The most that those deals can give."""
        return sum(self.quest.bests[self.leg.board + 1 :])

    @property
    def can_spare_board(self) -> bool:
        """Whether the target stays within reach if this board gives no more."""
        return self.total + self.later_best >= self.quest.amount

    @property
    def could_be_met(self) -> bool:
        """Whether the target was within reach when this board was dealt."""
        return self.leg.carried + sum(self.quest.bests[self.leg.board :]) >= self.quest.amount

    @property
    def is_settled(self) -> bool:
        """Whether there is nothing to come back to."""
        return self.is_met or (self.position.is_won and not self.deals_left)

    @property
    def has_whole_rank(self) -> bool:
        return self.quest.aim is Aim.RANK and self.quest.count(self.position) == len(SUIT_NAMES)

    def standing(self, has_ended: bool) -> Standing | None:
        """None while play goes on. `has_ended`: the board is cleared, or seen to be stuck."""
        if self.is_met:
            return Standing.MET
        if not (has_ended or (self.has_whole_rank and not self.shown)):
            return None
        if not self.deals_left:
            return Standing.FAILED
        return Standing.BOARD_OVER if self.can_spare_board else Standing.OUT_OF_REACH


def board_at(leg: Leg) -> Deal:
    """Raises ValueError if no play of the quest can reach `leg`."""
    quest = quests_of(leg.day)[leg.tier]
    if leg.board >= len(quest.deals) or leg.carried > sum(quest.bests[: leg.board]):
        raise ValueError(leg)
    return replace(Deal.numbered(quest.deals[leg.board], RULES), leg=leg)


def first_board(quest: Quest) -> Deal:
    return board_at(Leg(quest.day, quest.tier.value))


def next_board(game: Game) -> Game | None:
    """It keeps the game's id, so a try at a quest is one save that tabs and imports follow."""
    progress = game.progress_at(game.position)
    if not progress or not progress.deals_left or progress.is_met:
        return None
    leg = progress.leg
    following = Game(board_at(leg._replace(board=leg.board + 1, carried=progress.total)))
    following.id, following.played_at = game.id, game.played_at
    return following
