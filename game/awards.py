"""The days on which each task was done, and the monthly awards that follow from them."""

from datetime import date, timedelta
from enum import StrEnum
from functools import reduce
from typing import NamedTuple

from game.play.notes import Honour
from game.play.storage.kinds import DAYS, Days, Key
from game.play.storage.store import Store
from game.rules import Settings
from game.rules.reasons import N_
from game.words import formats
from game.words.language import _

QUESTS_A_DAY = 3
TASKS_A_DAY = 1 + QUESTS_A_DAY  # With the daily deal.


def daily_key(rules: Settings) -> Key[Days]:
    return DAYS.key(f"daily:{rules.code}")


def quest_key(tier: int) -> Key[Days]:
    return DAYS.key(f"quest:{tier}")


def daily_wins(store: Store) -> dict[str, Days]:
    """By rules code."""
    keys = (key for key in store.keys(DAYS) if key.name.startswith("daily:"))
    return {key.name.removeprefix("daily:"): store.read(key) or Days() for key in keys}


def days_done(store: Store) -> list[Days]:
    """Those of the daily deal, under whichever rules, and then those of each quest."""
    quests = (store.read(quest_key(tier)) or Days() for tier in range(QUESTS_A_DAY))
    return [reduce(Days.__or__, daily_wins(store).values(), Days()), *quests]


class Award(StrEnum):
    """In rising order."""

    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"
    PERFECT = "perfect"


_EARNED = {
    Award.BRONZE: N_("You have earned the bronze lotus for {month}."),
    Award.SILVER: N_("You have earned the silver ankh for {month}."),
    Award.GOLD: N_("You have earned the gold scarab for {month}."),
    Award.PERFECT: N_("You have earned the winged sun for a perfect {month}."),
}


class Month(NamedTuple):
    first: date
    done: int  # Daily deals won and quests met, whenever they were played.

    @staticmethod
    def of(day: date, store: Store) -> "Month":
        done = sum(each in days for days in days_done(store) for each in days_of(day))
        return Month(day.replace(day=1), done)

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

    @property
    def honour(self) -> Honour | None:
        if not (award := self.award):
            return None
        return Honour(award.value, _(_EARNED[award]).format(month=formats.style.month(self.first)))


def days_of(month: date) -> list[date]:
    days = (month.replace(day=1) + timedelta(count) for count in range(31))
    return [day for day in days if day.month == month.month]


def mark_done(store: Store, key: Key[Days], day: date) -> Honour | None:
    """Gives the award that this has earned, if it has."""
    if day in (store.read(key) or Days()):
        return None
    before = Month.of(day, store)
    store.merge(key, Days.only(day))
    after = Month.of(day, store)
    return after.honour if after.award != before.award else None
