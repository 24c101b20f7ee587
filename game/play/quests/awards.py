"""A month's awards. They follow from the days' records, and are never stored."""

from calendar import monthrange
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from game.play.deal import QUESTS_A_DAY
from game.play.game import Game
from game.play.storage.ledger import Ledger

TASKS_A_DAY = 1 + QUESTS_A_DAY  # With the daily deal.


class Award(StrEnum):
    """In rising order."""

    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"
    PERFECT = "perfect"


class Month(NamedTuple):
    first: date
    done: int  # Daily deals won and quests met, whenever they were played.

    @staticmethod
    def of(day: date, ledger: Ledger) -> "Month":
        records = ledger.tasks_done()
        return Month(day.replace(day=1), sum(d in days for days in records for d in days_of(day)))

    @property
    def needs(self) -> dict[Award, int]:
        every = TASKS_A_DAY * len(days_of(self.first))
        return dict(zip(Award, (10, 40, 80, every), strict=True))

    @property
    def award(self) -> Award | None:
        """The highest that has been earned."""
        return next((a for a in reversed(Award) if self.done >= self.needs[a]), None)

    @property
    def next_award(self) -> Award | None:
        return next((award for award in Award if self.done < self.needs[award]), None)


def days_of(month: date) -> list[date]:
    last = monthrange(month.year, month.month)[1]
    return [month.replace(day=number) for number in range(1, last + 1)]


def award_earned_by(game: Game, ledger: Ledger) -> Month | None:
    """The month whose `award` was earned just now, in this tab, by this game's win or quest."""
    if not ledger.latest_task or ledger.latest_task.game_id != game.id:
        return None
    month = Month.of(ledger.latest_task.day, ledger)
    return month if month.done in month.needs.values() else None
