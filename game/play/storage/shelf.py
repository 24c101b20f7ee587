"""The saved games. Each has a key of its own, so two tabs never write over each other's game."""

import time
from collections.abc import Iterable

from game.play.clock import Clock
from game.play.game import Game
from game.play.storage.kinds import ADDED_GAME, GAME, PAST_GAME, game_key, key_for, stored_keys
from game.play.storage.records import BadRecord, Key, Kind
from game.play.storage.saves import Save, Summary
from game.play.storage.store import Store

KEPT = 40  # Unfinished games, besides the one on the table.
KEPT_IDLE = 8  # Games that are won or untouched. Another tab may have one on its table.
KEPT_PAST = 60  # Games that were won or have left the shelf, for looking back on.


def milliseconds_now() -> int:
    return int(time.time() * 1000)


class Shelf:
    def __init__(self, store: Store, frame: str | None = None) -> None:
        """`frame` is the query of a framed page, which sees only the games played under it."""
        self.frame = frame or ""
        self.is_framed = frame is not None
        self._store = store
        self._latest = 0
        self._in_hand: Save | None = None  # The game on the table, as this tab last saved it.

    def games(self) -> list[Summary]:
        """The last played first."""
        return [summary for summary in self.all_games() if summary.frame == self.frame]

    def all_games(self) -> list[Summary]:
        """Those of every frame."""
        return [save.summary for save in self._saves(GAME, ADDED_GAME)]

    def summary(self, game_id: str) -> Summary | None:
        return next((summary for summary in self.games() if summary.id == game_id), None)

    def latest_save(self, game_id: str) -> Save | None:
        return next((save for _, save in self._copies(game_id)), None)

    def load(self, game_id: str) -> Game | None:
        for key, save in self._copies(game_id):
            try:
                return save.game()
            except ValueError:
                self._store.reject(key, BadRecord("moves"))
        return None

    def first_of(self, summaries: Iterable[Summary]) -> Game | None:
        return next(filter(None, (self.load(summary.id) for summary in summaries)), None)

    def save(self, game: Game) -> None:
        """Never writes over a copy that another tab has played later."""
        # Never earlier than another save, even if the device's clock was put back.
        self._latest = max(milliseconds_now(), self._latest + 1)
        last, save = self._in_hand, Save.of(game, self._latest, self.frame)
        self._in_hand = save
        self._store.update(
            game_key(game.id, game.deal),
            lambda here: save if here is None or here is last else save.merged(here),
            supersedes=True,
        )

    def save_move(self, game: Game) -> None:
        """Saves `game` after a move, an undo or a redo."""
        game.played_at = max(milliseconds_now(), game.played_at + 1)
        self.save(game)
        # The first release deletes a won game, so its moves are put where that cannot happen.
        if self._in_hand and game.position.is_won:
            self._keep_for_looking_back(self._in_hand)

    def restore(self, game: Game) -> None:
        """Saves the game on the table again, if another tab has tidied it away."""
        if self._in_hand and not self._store.read(key := game_key(game.id, game.deal)):
            saved_at = self._in_hand.summary.saved_at
            self._store.merge(key, Save.of(game, saved_at, self.frame))

    def later_copy(self, game: Game) -> Game | None:
        """The game on the table as another tab or an import has left it, if that is later.

        From a copy that has the same moves, `game` takes the hints and the time.
        """
        mine = self._in_hand
        if mine is None or self._store.read(game_key(game.id, game.deal)) is mine:
            return None
        theirs = self.latest_save(game.id)
        if theirs is None or mine.is_later_than(theirs) or not (copy := self.load(game.id)):
            return None
        self._in_hand = theirs
        copy.hints = game.hints = max(game.hints, copy.hints)
        if theirs.is_later_than(mine):
            return copy
        if copy.clock.seconds > game.clock.seconds:
            was_running, game.clock = game.clock.is_running, Clock(copy.clock.seconds)
            game.clock.set_running(was_running)
        return None

    def tidy(self, keep: Game) -> None:
        """Takes the oldest games beyond the bounds off the shelf."""
        others = [save for save in self._saves(GAME, ADDED_GAME) if save.summary.id != keep.id]
        unfinished = [save for save in others if save.summary.is_unfinished]
        idle = [save for save in others if not save.summary.is_unfinished]
        for save in unfinished[KEPT:] + idle[KEPT_IDLE:]:
            self._store.remove(game_key(save.summary.id, save.summary.deal))
            if save.summary.started:
                self._keep_for_looking_back(save)

    def _keep_for_looking_back(self, save: Save) -> None:
        self._store.merge(key_for(PAST_GAME, save.summary.id), save)
        if len(stored_keys(self._store, PAST_GAME)) > KEPT_PAST:
            for old in self._saves(PAST_GAME)[KEPT_PAST:]:
                self._store.remove(key_for(PAST_GAME, old.summary.id))

    def _saves(self, *kinds: Kind[Save]) -> list[Save]:
        """The last saved first."""
        saves = [save for key in stored_keys(self._store, *kinds) if (save := self._read(key))]
        self._latest = max([self._latest, *(save.summary.saved_at for save in saves)])
        return sorted(saves, key=lambda save: -save.summary.saved_at)

    def _copies(self, game_id: str) -> list[tuple[Key[Save], Save]]:
        """The game on the shelf and among the past ones, the later first."""
        keys = (key_for(kind, game_id) for kind in (GAME, ADDED_GAME, PAST_GAME))
        copies = [(key, save) for key in keys if (save := self._read(key))]
        return copies[::-1] if copies and copies[-1][1].is_later_than(copies[0][1]) else copies

    def _read(self, key: Key[Save]) -> Save | None:
        save = self._store.read(key)
        if save and not key.text.endswith(":" + save.summary.id):
            self._store.reject(key, BadRecord("id"))
            return None
        return save
