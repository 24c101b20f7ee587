"""A quest as the purpose of a game, and going from one task or board to the next."""

from dataclasses import dataclass, replace
from datetime import date

from game.awards import QUESTS_A_DAY, Month, days_done, mark_done, quest_key
from game.features.today import quest_words
from game.features.today.progress import Progress
from game.features.today.quest_hints import QuestGuide
from game.features.today.quests import RULES, Quest, quests_of
from game.features.today.tasks import (
    Daily,
    Task,
    TaskPurpose,
    daily_deal,
    daily_rules,
    standings_of,
)
from game.features.today.words import to_go_text
from game.play.deal import Deal
from game.play.game import Game, Guide, Moment, Status
from game.play.notes import Honour, Meter, Note, Notice
from game.play.session import Session
from game.play.storage.store import Store
from game.play.waiting import Solver
from game.queries import parse_day
from game.words import formats
from game.words.language import _


@dataclass(frozen=True)
class Leg(TaskPurpose):
    """To get the most from one board of a quest, as the player arrived at it."""

    tier: int  # From 0, the easy quest.
    board: int = 0
    carried: int = 0  # The total of the earlier boards.

    kind = "quest"
    is_counted = False  # Leaving a board unwon is often the right play.
    is_apart = True

    @property
    def quest(self) -> Quest:
        return quests_of(self.day)[self.tier]

    @property
    def deal(self) -> Deal:
        return Deal.numbered(self.quest.deals[self.board], RULES)

    @property
    def text(self) -> str:
        return f"{self.kind} {self.day} {self.tier} {self.board} {self.carried}"

    @classmethod
    def read(cls, words: list[str], deal: Deal) -> "Leg":
        day, tier, board, carried = words
        leg = cls(parse_day(day), int(tier), int(board), int(carried))
        if not (
            0 <= leg.tier < QUESTS_A_DAY
            and 0 <= leg.board < len(leg.quest.deals)
            and 0 <= leg.carried <= sum(leg.quest.bests[: leg.board])
            and leg.deal == deal
        ):
            raise ValueError(leg)
        return leg

    def progress(self, now: Moment) -> Progress:
        return Progress(self.quest, self.board, self.carried, now.position, now.game.shown)

    def ending(self, now: Moment) -> str | None:
        return self.progress(now).ending(now.state != "playing")

    def status(self, now: Moment) -> Status:
        progress = self.progress(now)
        if progress.is_met:
            return Status.WON
        if not progress.could_be_met or (now.ending and not progress.can_spare_board):
            return Status.LOST
        return Status.LIVE if now.game.has_started or self.board else Status.UNTOUCHED

    def record(self, now: Moment, store: Store, today: date) -> Honour | None:
        return (
            mark_done(store, quest_key(self.tier), self.day) if self.progress(now).is_met else None
        )

    def guide(self, solver: Solver, game: Game) -> Guide | None:
        progress = self.progress(Moment.of(game))
        return None if progress.is_met else QuestGuide(solver, game, progress)

    def heading(self, deal: Deal) -> str:
        return _("Quest, {day}").format(day=formats.style.day(self.day))

    def title(self, deal: Deal) -> str:
        name = quest_words.tier_name(self.tier)
        return _("{quest}, {day}").format(quest=name, day=formats.style.day(self.day))

    def meter(self, now: Moment) -> Meter:
        return quest_words.quest_meter(now, self.progress(now))

    def note(self, now: Moment, before: Moment | None, usual: Note | None) -> Note | None:
        return quest_words.quest_note(now, before, self.progress(now))

    def notice(self, now: Moment, store: Store, today: date, usual: Notice) -> Notice:
        progress = self.progress(now)
        if not progress.is_met:
            return quest_words.unmet_notice(now, progress)
        to_go = "" if now.game.honour else to_go_text(Month.of(self.day, store))
        left = (tier for tier, days in enumerate(days_done(store)[1:]) if self.day not in days)
        return quest_words.met_notice(now, progress, to_go, next(left, None))


def progress_of(now: Moment) -> Progress | None:
    """None unless the game is a quest."""
    leg = now.game.purpose
    return leg.progress(now) if isinstance(leg, Leg) else None


def open_task(session: Session, task: Task) -> None:
    """Goes on with its live try, or else starts it."""
    if task.tier is None:
        session.open(daily_deal(task.day, daily_rules(session)), Daily(task.day))
        return
    live = standings_of(task.day, session)[task.number].live_try
    if not (live and session.resume(live.handle)):
        start_quest(session, Leg(task.day, task.tier))


def start_quest(session: Session, leg: Leg) -> None:
    first = Leg(leg.day, leg.tier)
    session.start(first.deal, first)


def next_deal(session: Session) -> None:
    leg, progress = session.game.purpose, progress_of(Moment.of(session.game))
    if isinstance(leg, Leg) and progress and progress.deals_left and not progress.is_met:
        following = replace(leg, board=leg.board + 1, carried=progress.total)
        session.go_on_as(Game(following.deal, following))
