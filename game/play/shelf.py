"""The saved games. Each has a key of its own, so two tabs never write over each other's game."""

import time

from game.play.game import Game
from game.play.records import write_record
from game.play.saves import Summary, game_from_json, game_to_json, summary_from_json
from game.play.store import Store

KEPT = 20
_KEY = "game:"


class Shelf:
    def __init__(self, store: Store, frame: str = "") -> None:
        """`frame` is the query of a framed page, which sees only the games played under it."""
        self._store = store
        self._frame = frame
        self._latest = 0
        self._last_seen: tuple[str, str | None] = ("", None)  # The id and text of the game in hand.
        self._summaries: dict[str | None, Summary] = {}  # By stored text.

    def games(self) -> list[Summary]:
        """The last played first."""
        return [summary for summary in self.all_games() if summary.frame == self._frame]

    def all_games(self) -> list[Summary]:
        """Those of every frame."""
        known, self._summaries = self._summaries, {}
        for key in self._store.names(_KEY):
            text = self._store.get(key)
            if summary := known.get(text) or self._store.read(key, summary_from_json):
                self._summaries[text] = summary
                self._latest = max(self._latest, summary.saved_at)
        return sorted(self._summaries.values(), key=lambda summary: -summary.saved_at)

    def load(self, game_id: str) -> Game | None:
        game = self._store.read(_KEY + game_id, game_from_json)
        if game:
            self._last_seen = (game_id, self._store.get(_KEY + game_id))
        return game

    def save(self, game: Game) -> None:
        # Never earlier than another save, even if the device's clock was put back.
        self._latest = max(int(time.time() * 1000), self._latest + 1)
        text = write_record(game_to_json(game, self._latest, self._frame))
        self._store.put(_KEY + game.id, text)
        self._last_seen = (game.id, text)

    def newer_copy(self, game: Game) -> Game | None:
        """`game` as another tab has since left it, if one has."""
        text = self._store.get(_KEY + game.id)
        if text is None or (game.id, text) == self._last_seen:
            return None
        return self.load(game.id)

    def tidy(self, keep: Game) -> None:
        """Drops what nobody would go back to, and the oldest games beyond KEPT."""
        others = [summary for summary in self.all_games() if summary.id != keep.id]
        wanted = [s for s in others if s.is_unfinished or s.frame != self._frame]
        kept = sorted(wanted, key=lambda summary: not summary.is_unfinished)[:KEPT]
        for summary in others:
            if summary not in kept:
                self._store.put(_KEY + summary.id, None)
