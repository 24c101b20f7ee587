"""The saved games, and which of them this tab has on its table."""

import os
from collections.abc import Iterable

from game.play.game import Clock, Game, Moment, Status
from game.play.purposes import Purposes
from game.play.saves import GAME, Save, Trail, covers, read_trail, write_trail
from game.play.storage.fields import BadRecord
from game.play.storage.kinds import HERE, RECENT, time_after
from game.play.storage.store import Store

KEPT_LIVE = 500  # Beyond this the player is asked. A live game never goes without their word.
KEPT_ENDED = 120  # Lost or won, for looking back on.
KEPT_UNTOUCHED = 8  # Another tab may have one on its table.

# The id and trail of games that were deleted or have aged out, so that no old copy comes back.
GONE = RECENT.key("gone")


def aged_out(saves: list[Save]) -> list[Save]:
    """Those beyond the bounds, of `saves` that are in order with the last saved first."""
    ended = [save for save in saves if save.status in (Status.LOST, Status.WON)]
    untouched = [save for save in saves if save.status == Status.UNTOUCHED]
    return ended[KEPT_ENDED:] + untouched[KEPT_UNTOUCHED:]


def newest_first(saves: Iterable[Save]) -> list[Save]:
    return sorted(saves, key=lambda save: -save.saved_at)


class Shelf:
    def __init__(self, store: Store, purposes: Purposes, frame: str | None = None) -> None:
        """`frame` names a framed page, which sees only the games played under that name."""
        self.frame = frame or ""
        self.is_framed = frame is not None
        self.purposes = purposes
        self.in_hand: Save | None = None  # The game on the table, as this tab last saved it.
        self.is_crowded = False  # When last tidied, it had more than KEPT_LIVE live games.
        self._store = store
        self._sitting = ""
        # What was last on the table, and last played, so that start-up need not read every save.
        self._last = HERE.key(self.frame)
        self._latest = max((each.at for each in (store.read(self._last) or {}).values()), default=0)

    # All of them

    def saves(self) -> list[Save]:
        """The last saved first."""
        return [save for save in self.saves_of_all_frames() if save.frame == self.frame]

    def saves_of_all_frames(self) -> list[Save]:
        return self._without_the_gone(self._stored())

    def find(self, handle: str | None) -> Save | None:
        """A game's id will do for a handle. It stands for the copy that was saved last."""
        game_id, _, sitting = (handle or "").partition(".")
        copies = newest_first(self._copies(game_id))
        named = [save for save in copies if save.handle == handle]
        later = [save for save in copies if sitting in read_trail(save.trail)]
        return next(iter(named or later or copies), None)

    def last(self, which: str) -> Save | None:
        """`which` is "opened" or "played"."""
        return self.find(self._store.chosen(self._last).get(which))

    def is_gone(self, save: Save) -> bool:
        """Whether this copy has been deleted or has aged out, here or on another device."""
        return not self._without_the_gone([save])

    def load(self, save: Save | None) -> Game | None:
        if save is None:
            return None
        try:
            return save.game(self.purposes)
        except ValueError as fault:
            self._store.reject(GAME.key(save.id), fault)
            return None

    def outline(self, save: Save) -> Game | None:
        """Its deal and its purpose, as a game with no move made. That is quicker than `load`."""
        return self.load(save._replace(moves="", cursor=0))

    def delete(self, saves: Iterable[Save]) -> None:
        saves = list(saves)
        worth_noting = (save for save in saves if save.status != Status.UNTOUCHED)
        self._store.add_recent(GONE, *(f"{save.id} {save.trail}" for save in worth_noting))
        for game_id in {save.id for save in saves}:
            others = tuple(save for save in self._copies(game_id) if save not in saves)
            self._store.cut_down(GAME.key(game_id), others or None)

    def note_help(self, game_id: str) -> None:
        """Each live copy of this game has had a hint."""
        live = (save for save in self._copies(game_id) if save.is_live and not save.hints)
        if helped := tuple(save._replace(hints=1) for save in live):
            self._store.merge(GAME.key(game_id), helped)

    def tidy(self) -> None:
        """Removes the games that have aged out, here or on another device."""
        stored = self._stored()
        kept = self._without_the_gone(stored)
        self.is_crowded = sum(s.is_live and s.frame == self.frame for s in kept) > KEPT_LIVE
        held = self.in_hand.id if self.in_hand else ""
        spent = set(stored).difference(kept).union(aged_out(kept))
        self.delete(save for save in reversed(stored) if save in spent and save.id != held)

    def _stored(self) -> list[Save]:
        saves = newest_first(s for key in self._store.keys(GAME) for s in self._copies(key.name))
        self._latest = max([self._latest, *(save.saved_at for save in saves[:1])])
        return saves

    def _copies(self, game_id: str) -> tuple[Save, ...]:
        copies = self._store.read(GAME.key(game_id)) or ()
        if any(save.id != game_id for save in copies):
            self._store.reject(GAME.key(game_id), BadRecord("id"))
            return ()
        return copies

    def _without_the_gone(self, saves: list[Save]) -> list[Save]:
        ids = {save.id for save in saves}
        gone: dict[str, list[Trail]] = {}
        for name in self._store.read(GONE) or {}:
            game_id, _, trail = name.partition(" ")
            if game_id in ids:
                gone.setdefault(game_id, []).append(read_trail(trail))
        return [
            save
            for save in saves
            if not any(covers(trail, read_trail(save.trail)) for trail in gone.get(save.id, ()))
        ]

    # The one on the table

    def take_in_hand(self, save: Save | None) -> None:
        """A sitting begins at this copy, or with None at a game that has never been saved."""
        self.in_hand, self._sitting = save, os.urandom(4).hex()

    def save(self, now: Moment, is_play: bool = True) -> None:
        """Only play makes it the game that the next visit opens."""
        last = self.in_hand
        self._latest = time_after(self._latest)
        save = Save.of(now, last.trail if last else "", self.frame, self._latest)
        if not (last and save.stands_like(last)):
            trail = read_trail(save.trail)
            step = {self._sitting: trail.get(self._sitting, 0) + 1}
            save = save._replace(trail=write_trail(trail | step))
        self.in_hand = save
        self._store.merge(GAME.key(save.id), (save,))
        if not is_play:
            return
        noted = self._store.chosen(self._last)
        for which in ("opened",) if save.status == Status.UNTOUCHED else ("opened", "played"):
            if noted.get(which) != save.handle:
                self._store.choose(self._last, which, save.handle, after=self._latest)

    def restore(self) -> None:
        """Saves the game on the table again, if another tab has tidied it away."""
        if self.in_hand and not self._copies(self.in_hand.id):
            self._store.merge(GAME.key(self.in_hand.id), (self.in_hand,))

    def later_copy(self, game: Game) -> Game | None:
        """What another tab or an import has made of the game on the table, if they played on.

        From a copy that stands as it does, `game` takes the hints and the time.
        """
        mine = self.in_hand
        if mine is None or mine in (copies := self._copies(mine.id)):
            return None
        theirs = next((save for save in newest_first(copies) if save.follows(mine)), None)
        if theirs and not mine.follows(theirs):
            if later := self.load(theirs):
                self.take_in_hand(theirs)
                later.hints = max(later.hints, game.hints)
            return later
        if theirs:
            self.in_hand, game.hints = theirs, max(game.hints, theirs.hints)
            if theirs.milliseconds > game.clock.seconds * 1000:
                was_running, game.clock = game.clock.is_running, Clock(theirs.milliseconds / 1000)
                game.clock.set_running(was_running)
        return None
