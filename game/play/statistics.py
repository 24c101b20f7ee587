"""A player's results under one set of rules."""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import NamedTuple

from game.play.deal import Deal
from game.play.storage.records import Fields, Json
from game.play.storage.saves import deal_from_json, deal_to_json

RECENT = 30
COUNTED = 1000


class Outcome(IntEnum):
    """How many of the totals a game is in. The numbers are stored."""

    PLAYED = 1
    WON = 2
    WON_UNAIDED = 3


class Result(NamedTuple):
    id: str
    deal: Deal
    won: bool = False
    moves: int = 0
    seconds: int = 0
    hopeless: bool = False  # The deal is known not to be winnable.

    def merged(self, other: "Result") -> "Result":
        better = other if other.won and not self.won else self
        return better._replace(hopeless=self.hopeless or other.hopeless)

    def to_json(self) -> Json:
        return {
            "id": self.id,
            **deal_to_json(self.deal),
            "won": self.won,
            "moves": self.moves,
            "seconds": self.seconds,
            "hopeless": self.hopeless,
        }

    @staticmethod
    def from_json(fields: Fields) -> "Result":
        return Result(
            fields.text("id", 12),
            deal_from_json(fields),
            fields.flag("won"),
            fields.number("moves"),
            fields.number("seconds"),
            fields.flag("hopeless"),
        )


@dataclass(frozen=True)
class Statistics:
    """Totals, and the last RECENT games.

    Streaks are worked out from the recent games, in the order begun, so going back to an
    unfinished game and winning it mends the streak. Older games are folded into two numbers.
    The ids of the last COUNTED games are kept, so that no tab or import counts one of them twice.
    """

    played: int = 0
    won: int = 0
    won_unaided: int = 0
    best_seconds: int | None = None
    fewest_moves: int | None = None
    earlier_streak: int = 0
    earlier_best_streak: int = 0
    recent: list[Result] = field(default_factory=list)  # Oldest first.
    counted: dict[str, int] = field(default_factory=dict)  # Each game's Outcome, oldest first.
    best_score: int | None = None  # It has a record of its own, from which the ledger fills it in.

    def result_of(self, game_id: str) -> Result | None:
        return next((result for result in self.recent if result.id == game_id), None)

    def streaks(self, playing: str = "") -> tuple[int, int]:
        """The present streak and the best.

        The game with id `playing` is not lost yet, unless another was begun after it.
        """
        last = self.recent[-1] if self.recent else None
        is_open = last and last.id == playing and not last.won
        return self._streaks(self.recent[:-1] if is_open else self.recent)

    def with_game(self, result: Result, outcome: Outcome, was_counted: bool) -> "Statistics":
        """Safe to repeat. `was_counted`: the game says that some statistics once held it."""
        known = self.counted.get(result.id, 0)
        if not known and was_counted and self._has_forgotten_games:
            known = Outcome.PLAYED
        if known >= min(outcome, Outcome.WON):
            return self
        totals = replace(
            self,
            played=self.played + (not known),
            won=self.won + result.won,
            won_unaided=self.won_unaided + (outcome is Outcome.WON_UNAIDED),
            best_seconds=_lower(self.best_seconds, result.seconds if result.won else None),
            fewest_moves=_lower(self.fewest_moves, result.moves if result.won else None),
            counted=_latest(self.counted | {result.id: int(outcome)}),
        )
        return totals._updated_by([result])._followed_by([result])

    def with_excuse(self, game_id: str) -> "Statistics":
        result = self.result_of(game_id)
        return self._updated_by([result._replace(hopeless=True)]) if result else self

    def merged(self, other: "Statistics") -> "Statistics":
        """The games of both. Those that both hold count once."""
        played, won, won_unaided = map(max, self._totals_with(other), other._totals_with(self))
        only_here, only_there = self._results_new_to(other), other._results_new_to(self)
        # The streak goes on from the side that holds the latest games.
        if not only_here or len(only_there) == RECENT:
            history = other._updated_by(self.recent)
        else:
            history = self._updated_by(other.recent)._followed_by(only_there)
        outcomes = {id_: max(n, self.counted.get(id_, 0)) for id_, n in other.counted.items()}
        return replace(
            history,
            played=max(played, won),
            won=won,
            won_unaided=min(won_unaided, won),
            best_seconds=_lower(self.best_seconds, other.best_seconds),
            fewest_moves=_lower(self.fewest_moves, other.fewest_moves),
            earlier_best_streak=max(side.streaks()[1] for side in (self, other, history)),
            counted=_latest(self.counted | outcomes),
        )

    @property
    def _has_forgotten_games(self) -> bool:
        return self.played > len(self.counted)

    def _outcomes_new_to(self, other: "Statistics") -> dict[str, int]:
        ids = list(self.counted)
        # What was played before the first game that both know is among those that it forgot.
        if other._has_forgotten_games:
            ids = ids[next((at for at, id_ in enumerate(ids) if id_ in other.counted), 0) :]
        return {id_: self.counted[id_] for id_ in ids}

    def _results_new_to(self, other: "Statistics") -> list[Result]:
        new = self._outcomes_new_to(other).keys() - other.counted.keys()
        return [result for result in self.recent if result.id in new]

    def _totals_with(self, other: "Statistics") -> tuple[int, int, int]:
        outcomes = other._outcomes_new_to(self)
        wins = [
            outcome
            for id_, outcome in outcomes.items()
            if self.counted.get(id_, 0) < Outcome.WON <= outcome
        ]
        return (
            self.played + len(outcomes.keys() - self.counted.keys()),
            self.won + len(wins),
            self.won_unaided + wins.count(Outcome.WON_UNAIDED),
        )

    def _updated_by(self, results: list[Result]) -> "Statistics":
        news = {result.id: result for result in results}
        return replace(self, recent=[each.merged(news.get(each.id, each)) for each in self.recent])

    def _followed_by(self, results: list[Result]) -> "Statistics":
        recent = self.recent + [result for result in results if not self.result_of(result.id)]
        streak, best = self._streaks(recent[:-RECENT])
        return replace(
            self, earlier_streak=streak, earlier_best_streak=best, recent=recent[-RECENT:]
        )

    def _streaks(self, results: list[Result]) -> tuple[int, int]:
        streak, best = self.earlier_streak, self.earlier_best_streak
        for result in results:
            if result.won:
                streak += 1
                best = max(best, streak)
            elif not result.hopeless:
                streak = 0
        return streak, best

    def to_json(self) -> Json:
        values = {name: value for name, value in vars(self).items() if name != "best_score"}
        return values | {"recent": [result.to_json() for result in self.recent]}

    @staticmethod
    def from_json(fields: Fields) -> "Statistics":
        recent = [Result.from_json(result) for result in fields.inners("recent")[-RECENT:]]
        # The first release writes no "counted", and drops it when it rewrites the record.
        listed = {each.id: int(Outcome.WON if each.won else Outcome.PLAYED) for each in recent}
        return Statistics(
            fields.number("played"),
            fields.number("won"),
            fields.number("won_unaided"),
            fields.number("best_seconds") if fields.has("best_seconds") else None,
            fields.number("fewest_moves") if fields.has("fewest_moves") else None,
            fields.number("earlier_streak"),
            fields.number("earlier_best_streak"),
            recent,
            _latest(fields.counts("counted")) if fields.has("counted") else listed,
        )


def _latest(counted: dict[str, int]) -> dict[str, int]:
    return dict(list(counted.items())[-COUNTED:])


def _lower(first: int | None, second: int | None) -> int | None:
    return min((value for value in (first, second) if value is not None), default=None)
