"""Keeps statistics and daily wins in the store."""

from game.play.daily import DaysWon
from game.play.game import Game
from game.play.statistics import Statistics
from game.play.store import Store
from game.rules import ALL_SETTINGS, Settings

_STATS = "stats:"
_DAILY = "daily:"


class Ledger:
    """Every change reads its record afresh, since another tab may have added to it."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def statistics(self, settings: Settings) -> Statistics:
        return self._store.read(_STATS + settings.code, Statistics.from_json) or Statistics()

    def days_won(self, settings: Settings) -> DaysWon:
        return self._store.read(_DAILY + settings.code, DaysWon.from_json) or DaysWon({})

    def rules_played(self) -> list[Settings]:
        keys = self._store.names(_STATS)
        return [settings for settings in ALL_SETTINGS if _STATS + settings.code in keys]

    def enter(self, game: Game) -> None:
        """Counts `game` from its first move, and its win at once; each only the one time."""
        is_new_win = game.is_own_win and not game.win_counted
        if game.shown or (game.counted and not is_new_win):
            return
        settings = game.deal.settings
        statistics = self.statistics(settings)
        statistics.count_game(game)
        game.counted = True
        if is_new_win:
            statistics.count_win(game)
            game.win_counted = True
            if game.deal.day:
                days = self.days_won(settings)
                days.add(game.deal.day)
                self._store.write(_DAILY + settings.code, days.to_json())
        self._store.write(_STATS + settings.code, statistics.to_json())

    def excuse(self, game_id: str, settings: Settings) -> None:
        """The game's deal could never be won, so leaving it breaks no streak."""
        statistics = self.statistics(settings)
        if (result := statistics.result_of(game_id)) and not result.hopeless:
            result.hopeless = True
            self._store.write(_STATS + settings.code, statistics.to_json())

    def reset(self) -> None:
        for key in self._store.names(_STATS) + self._store.names(_DAILY):
            self._store.put(key, None)
