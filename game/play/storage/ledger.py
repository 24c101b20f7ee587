"""Keeps what the player has done in the store: results, deals opened and solutions seen."""

from binascii import crc32
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import reduce
from typing import Any, NamedTuple

from game.play.daily import DaysWon, dated
from game.play.deal import Deal
from game.play.game import Game
from game.play.levels import level_of_deal
from game.play.statistics import Outcome, Result, Statistics
from game.play.storage.kinds import (
    BEST_SCORE,
    DAILY,
    DEALT,
    KINDS,
    LEVEL_STATS,
    QUEST_KEYS,
    SOLUTIONS_SEEN,
    STATS,
    key_for,
    stored_keys,
)
from game.play.storage.records import Key
from game.play.storage.saves import Summary
from game.play.storage.store import Store
from game.rules import ALL_SETTINGS, PRESETS, Position, Settings
from game.solver.levels import Level


class TaskDone(NamedTuple):
    game_id: str
    day: date


class Ledger:
    def __init__(self, store: Store, today: Callable[[], date]) -> None:
        self._store = store
        self._today = today
        self.latest_task: TaskDone | None = None  # The last that this tab added to `tasks_done`.
        self._entered = ""  # The id of a game that the statistics are known to hold.
        self._reached: list[Position] = []  # Their scores are not stored yet.
        self._seen = self._result_texts()

    # Results

    def statistics(self, rules: Settings) -> Statistics:
        totals = self._store.read(key_for(STATS, rules.code)) or Statistics()
        stored = self._store.read(key_for(BEST_SCORE, rules.code))
        scores = [score for score in (stored, self._best_scores().get(rules)) if score is not None]
        return replace(totals, best_score=max(scores, default=None))

    def level_statistics(self, rules: Settings, level: Level) -> Statistics:
        return self._store.read(key_for(LEVEL_STATS, f"{level}:{rules.code}")) or Statistics()

    def days_won(self, rules: Settings) -> DaysWon:
        return self._store.read(key_for(DAILY, rules.code)) or DaysWon()

    def tasks_done(self) -> list[DaysWon]:
        """The days done of each `Task.number`. A daily deal counts under whichever rules."""
        dailies = filter(None, map(self._store.read, stored_keys(self._store, DAILY)))
        quests = (self._store.read(key) or DaysWon() for key in QUEST_KEYS)
        return [reduce(DaysWon.merged, dailies, DaysWon()), *quests]

    def rules_played(self) -> list[Settings]:
        names = self._store.names()
        every = dict.fromkeys([*ALL_SETTINGS, *PRESETS.values()])
        return [rules for rules in every if key_for(STATS, rules.code).text in names]

    def was_won_since(self, attempt: Summary) -> bool:
        """Whether a game of the same cards that was begun after `attempt` has been won."""
        deal = attempt.deal
        if not attempt.started:
            return False
        for result in reversed(self.statistics(deal.settings).recent):
            if result.id == attempt.id:
                return False
            if result.won and result.deal.plays_like(deal):
                return True
        return deal.day is not None and deal.day in self.days_won(deal.settings)

    def enter(self, game: Game) -> None:
        """Counts `game` after a move: as played from its first, and its win at once.

        A game that starts from a position is practice, and could be one move long. A quest's
        boards are not counted either, since leaving one unwon is often the right play.
        """
        progress = game.progress_at(game.position)
        if progress and progress.is_met:
            self._enter_task(game, QUEST_KEYS[progress.leg.tier])
        if game.shown or game.deal.position or progress:
            return
        # A move never lowers the score, so only the end of each line that was tried can be best.
        if game.cursor and self._reached and self._reached[-1] is game.position_at(game.cursor - 1):
            self._reached.pop()
        self._reached.append(game.position)
        if game.win_counted:
            return
        if game.position.is_won:
            self._enter_win(game)
        elif game.id != self._entered:
            self._count(game, Result(game.id, game.deal), Outcome.PLAYED)

    def store_best_scores(self) -> None:
        scores, self._reached = self._best_scores(), []
        for rules, score in scores.items():
            with self._changing():
                self._store.merge(key_for(BEST_SCORE, rules.code), score)

    def excuse(self, game_id: str, rules: Settings) -> None:
        """The game's deal could never be won, so leaving it breaks no streak."""
        with self._changing():
            key = key_for(STATS, rules.code)
            self._store.update(key, lambda totals: totals and totals.with_excuse(game_id))

    def reset(self) -> None:
        for key in self._result_keys():
            self._store.remove(key)
        self._reached, self._entered, self._seen = [], "", self._result_texts()

    def catch_up(self) -> bool:
        """Whether another tab or an import has changed the results since the last call."""
        before, self._seen = self._seen, self._result_texts()
        if before != self._seen:
            self._entered = ""
        return before != self._seen

    def _best_scores(self) -> dict[Settings, int]:
        by_score = sorted(self._reached, key=lambda position: position.score)
        return {position.settings: position.score for position in by_score}

    def _enter_win(self, game: Game) -> None:
        self.mark_help(game)
        today = self._today()
        game.deal = deal = dated(game.deal, today)
        result = Result(game.id, deal, True, game.cursor, int(game.clock.seconds))
        self._count(game, result, Outcome.WON if game.was_helped else Outcome.WON_UNAIDED)
        game.win_counted = True
        self.store_best_scores()
        if deal.day and deal.day <= today:
            self._enter_task(game, key_for(DAILY, deal.settings.code))

    def _enter_task(self, game: Game, key: Key[DaysWon]) -> None:
        task = game.deal.task
        if task is None or task.day in (self._store.read(key) or DaysWon()):
            return
        if task.day not in self.tasks_done()[task.number]:
            self.latest_task = TaskDone(game.id, task.day)
        with self._changing():
            self._store.merge(key, DaysWon().with_day(task.day))

    def _count(self, game: Game, result: Result, outcome: Outcome) -> None:
        was_counted, code = game.counted, game.deal.settings.code
        keys = [key_for(STATS, code)]
        if level := level_of_deal(game.deal):
            keys.append(key_for(LEVEL_STATS, f"{level}:{code}"))
        with self._changing():
            for key in keys:
                self._store.update(
                    key,
                    lambda totals: (totals or Statistics()).with_game(result, outcome, was_counted),
                )
        game.counted, self._entered = True, game.id

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Keeps `catch_up` from taking this tab's own change for news."""
        was_up_to_date = self._seen == self._result_texts()
        yield
        if was_up_to_date:
            self._seen = self._result_texts()

    def _result_keys(self) -> list[Key[Any]]:
        return stored_keys(self._store, *(kind for kind in KINDS if kind.is_result))

    def _result_texts(self) -> dict[str, str | None]:
        return {key.text: self._store.get(key.text) for key in self._result_keys()}

    # Deals opened, and solutions seen

    @property
    def is_blank(self) -> bool:
        """Whether no game has ever been opened here."""
        return self._store.get(key_for(DEALT).text) is None

    @property
    def recent_deals(self) -> list[int]:
        return self._store.read(key_for(DEALT)) or []

    def note_opened(self, game: Game) -> None:
        self._store.merge(key_for(DEALT), [game.deal.number] if game.deal.number else [])
        self.mark_help(game)
        rules = game.deal.settings
        # Its score is not stored yet if the tab that played it was closed without warning.
        if game.counted and not game.shown and game.id in self.statistics(rules).counted:
            self._reached.append(game.position)

    def note_solution_seen(self, deal: Deal) -> None:
        self._store.merge(key_for(SOLUTIONS_SEEN), [_fingerprint(deal)])

    def mark_help(self, game: Game) -> None:
        """Having seen a solution of its cards counts as a hint, unless the game was won before."""
        seen = self._store.read(key_for(SOLUTIONS_SEEN)) or []
        if not game.win_counted and _fingerprint(game.deal) in seen:
            game.hints = max(game.hints, 1)


def _fingerprint(deal: Deal) -> int:
    """The same under all rules and with any suits, since a solution helps with those too."""
    return crc32(bytes(card.rank for card in deal.deck))
