"""A player's results under one set of rules."""

from dataclasses import dataclass, field

from game.play.deal import Deal
from game.play.game import Game
from game.play.records import Fields, Json
from game.play.saves import deal_from_json, deal_to_json

RECENT = 30


@dataclass
class Result:
    id: str
    deal: Deal
    won: bool = False
    moves: int = 0
    seconds: int = 0
    hopeless: bool = False  # The deal is known not to be winnable.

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


@dataclass
class Statistics:
    """Totals, and the last RECENT games.

    Streaks are worked out from the recent games, in the order begun, so going back to an
    unfinished game and winning it mends the streak. Older games are folded into two numbers.
    """

    played: int = 0
    won: int = 0
    won_unaided: int = 0
    best_seconds: int | None = None
    fewest_moves: int | None = None
    earlier_streak: int = 0
    earlier_best_streak: int = 0
    recent: list[Result] = field(default_factory=list)  # Oldest first.

    def result_of(self, game_id: str) -> Result | None:
        return next((result for result in self.recent if result.id == game_id), None)

    def count_game(self, game: Game) -> Result:
        """Safe to repeat: another tab may have counted the same game."""
        result = self.result_of(game.id)
        if result is None:
            self.played += not game.counted
            result = Result(game.id, game.deal)
            self.recent.append(result)
            self.earlier_streak, self.earlier_best_streak = self._streaks(self.recent[:-RECENT])
            del self.recent[:-RECENT]
        return result

    def count_win(self, game: Game) -> None:
        result = self.count_game(game)
        if result.won:
            return
        result.won, result.moves, result.seconds = True, game.cursor, int(game.clock.seconds)
        self.won += 1
        self.played = max(self.played, self.won)  # The game may have begun before a reset.
        self.won_unaided += not game.was_helped
        self.best_seconds = _lower(self.best_seconds, result.seconds)
        self.fewest_moves = _lower(self.fewest_moves, result.moves)

    def streaks(self, playing: str = "") -> tuple[int, int]:
        """The present streak and the best. The game with id `playing` is not lost yet."""
        return self._streaks([each for each in self.recent if each.won or each.id != playing])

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
        return vars(self) | {"recent": [result.to_json() for result in self.recent]}

    @staticmethod
    def from_json(fields: Fields) -> "Statistics":
        return Statistics(
            fields.number("played"),
            fields.number("won"),
            fields.number("won_unaided"),
            fields.number("best_seconds") if fields.has("best_seconds") else None,
            fields.number("fewest_moves") if fields.has("fewest_moves") else None,
            fields.number("earlier_streak"),
            fields.number("earlier_best_streak"),
            [Result.from_json(result) for result in fields.inners("recent")[-RECENT:]],
        )


def _lower(best: int | None, value: int) -> int:
    return value if best is None else min(best, value)
