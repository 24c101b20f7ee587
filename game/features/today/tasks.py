"""A day's four tasks, the daily deal and three quests, and how far the player is with each.

Start-up loads this, so it knows nothing of what the quests are.
"""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.awards import daily_key, daily_wins, days_done, mark_done
from game.play.deal import Deal
from game.play.game import Moment, Purpose, Status
from game.play.notes import Honour, Notice, Offer
from game.play.saves import Save
from game.play.session import Session
from game.play.storage.store import Store
from game.queries import daily_number, parse_day
from game.rules import ALL_SETTINGS, FIXED_GAMES, Settings
from game.words import formats
from game.words.language import _


class Task(NamedTuple):
    day: date
    number: int  # 0 is the daily deal, and the quests follow from easy to hard.

    @property
    def tier(self) -> int | None:
        return self.number - 1 if self.number else None


@dataclass(frozen=True)
class TaskPurpose(Purpose):
    day: date


@lru_cache(maxsize=2)  # `claim` asks at the deal, and again in the winning tap.
def daily_deal(day: date, rules: Settings) -> Deal:
    return Deal.numbered(daily_number(day, rules), rules)


@dataclass(frozen=True)
class Daily(TaskPurpose):
    """To win the deal of a day."""

    kind = "daily"

    @property
    def text(self) -> str:
        return f"{self.kind} {self.day}"

    @classmethod
    def read(cls, words: list[str], deal: Deal) -> "Daily":
        return cls(parse_day(" ".join(words)))

    @classmethod
    def from_link(
        cls, values: dict[str, str], deal: Deal | None, today: date
    ) -> tuple[Deal, "Daily"]:
        assert deal, "The link has named the day's cards already."
        return deal, cls(parse_day(values["date"]) if "date" in values else today)

    @classmethod
    def claim(cls, deal: Deal, today: date) -> "Daily | None":
        """Only today's and yesterday's: nearly every winnable deal was some day's deal once."""
        days = (today, today - timedelta(1))
        return next((cls(d) for d in days if deal.plays_like(daily_deal(d, deal.settings))), None)

    def record(self, now: Moment, store: Store, today: date) -> Honour | None:
        if now.state != "won" or self.day > today:
            return None
        return mark_done(store, daily_key(now.position.settings), self.day)

    def heading(self, deal: Deal) -> str:
        return _("Daily, {day}").format(day=formats.style.day(self.day))

    def title(self, deal: Deal) -> str:
        return self.heading(deal)

    def notice(self, now: Moment, store: Store, today: date, usual: Notice) -> Notice:
        if not now.game.is_own_win:
            return usual
        text = formats.sentences(
            _("That was the daily deal for {day}.").format(day=formats.style.day(self.day)),
            _("That day has not come yet, so it is not marked as won.")
            if self.day > today
            else None,
        )
        return usual._replace(text=text, main=Offer(_("Today"), "open-today"), other=usual.main)


def daily_rules(session: Session) -> Settings:
    """A friend's link does not change whose daily deal this is, but a frame's host does."""
    return session.rules if session.shelf.is_framed else session.own_rules


def rules_of_daily(day: date, session: Session) -> Settings:
    """Those under which that day's deal was won, if it was not under the player's own."""
    own, wins = daily_rules(session), daily_wins(session.store)
    every = (own, *ALL_SETTINGS, *FIXED_GAMES.values())
    return next((rules for rules in every if day in wins.get(rules.code, ())), own)


class State(StrEnum):
    NEW = "new"
    TRIED = "tried"  # Every try has ended without success.
    BEGUN = "begun"
    DONE = "done"


class Standing(NamedTuple):
    task: Task
    state: State
    live_try: Save | None  # The one to go on with.


def standings_of(day: date, session: Session) -> list[Standing]:
    """The daily deal under the player's own rules, then the quests from easy to hard."""
    played = [save for save in session.shelf.saves() if save.status != Status.UNTOUCHED]
    standings = []
    for number, days in enumerate(days_done(session.store)):
        task = Task(day, number)
        if task.tier is None:
            wanted = Daily(day).text, daily_rules(session).code
            tries = [save for save in played if (save.purpose, save.rules) == wanted]
        else:
            tries = [save for save in played if save.purpose.startswith(f"quest {day} {task.tier}")]
        live = max((save for save in tries if save.is_live), key=_how_far, default=None)
        state = State.BEGUN if live else State.TRIED if tries else State.NEW
        standings.append(Standing(task, State.DONE if day in days else state, live))
    return standings


def _how_far(save: Save) -> tuple[list[str], int]:
    """A later board of a quest comes before a later move on another device."""
    return save.purpose.split()[3:4], save.saved_at


def has_unplayed(session: Session) -> bool:
    """Trying a task is enough: one that is too hard must not nag for the rest of the day."""
    return any(each.state is State.NEW for each in standings_of(session.today(), session))
