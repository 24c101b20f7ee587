"""One visit: which game is on the table, and keeping it saved and counted."""

from binascii import crc32
from collections.abc import Callable, Iterable
from datetime import date
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from game.late import load
from game.play.changes import Audience, Cause, Change, Listener
from game.play.choices import DEALT, Choices
from game.play.deal import Deal
from game.play.game import Game, Mode, Moment, Purpose, Status
from game.play.ledger import Ledger, is_counted
from game.play.links import Link
from game.play.opening import save_to_go_on_with, save_to_open, untouched_save
from game.play.options import ANY, OPTIONS, store_choice
from game.play.purposes import Purposes
from game.play.results import Outcome
from game.play.saves import Save
from game.play.shelf import Shelf
from game.play.storage.kinds import RECENT
from game.play.storage.store import Store
from game.rules import Move, Position, Settings

HELPED = RECENT.key("helped")  # The decks that the player has had help with.


class _Viewing(NamedTuple):
    """A line of moves that the table shows in place of the player's own game."""

    line: tuple[Move, ...]
    positions: list[Position]
    now: Moment


class Session(Choices):
    """Every change of what is on the table is saved, and then told to the listeners once."""

    game: Game  # Always the player's own, also while watching or reviewing.
    moment: Moment

    def __init__(
        self,
        store: Store,
        purposes: Purposes,
        link: Link,
        today: Callable[[], date],
        frame: str | None = None,
        remembered: str | None = None,
    ) -> None:
        """`frame` is what a framed page saves its games under, and None on the full page.

        `remembered` is the handle of the game that this tab had before a reload.
        """
        self.store, self.today = store, today
        self._purposes = purposes
        self.upgrade()
        super().__init__(store, link)
        self.ledger = Ledger(store)
        self.shelf = shelf = Shelf(store, purposes, frame)
        self._audience = Audience()
        self._is_paused = False
        self._viewing: _Viewing | None = None
        self._entered = Outcome.BEGUN, ""  # What the results are known to hold, and of which game.

        played, save = shelf.last("played"), save_to_open(link, remembered, shelf)
        game = shelf.load(save)
        is_reload = game is not None and (remembered or "").startswith(game.id)
        is_other = played is not None and played.is_live and not (game and game.id == played.id)
        # The unfinished game to offer a way back to.
        self.way_back = (
            played if is_other and not (is_reload and game and game.has_started) else None
        )
        # One that an import or another unfinished game has put aside was not given up.
        if played and is_other and not is_reload and played == shelf.last("opened"):
            self.ledger.amend(played, Outcome.LEFT)
        if game:
            self._place(game, save, Purpose() if is_reload else link.purpose)
        else:
            self._place(Game(link.deal or self._first_deal(), link.purpose), None)
        self.moment = self._now()
        is_sent_somewhere = link.deal or link.screen or shelf.is_framed
        self.is_welcome_due = self.is_first_visit and not is_sent_somewhere

    def upgrade(self) -> None:
        """Takes in whatever was stored in format 1, perhaps by a tab that is still open."""
        if not all(name[:1].isdigit() for name in self.store.texts_of_any_format.names()):
            load("game.play.upgrade:upgrade_storage")(self.store, self._purposes)

    # What there is to see

    @property
    def mode(self) -> Mode:
        return self._viewing.now.mode if self._viewing else Mode.PLAYING

    @property
    def handle(self) -> str:
        """It names the game on the table, for `resume` and for a reload."""
        return self.shelf.in_hand.handle if self.shelf.in_hand else self.game.id

    def subscribe(self, listener: Listener) -> None:
        self._audience.listeners.append(listener)

    def announce(self) -> None:
        self._tell(Cause.LOADED)

    def _now(self) -> Moment:
        return self._viewing.now if self._viewing else Moment.of(self.game)

    def _tell(self, *causes: Cause, move: Move | None = None) -> None:
        """If the position has changed, its cause comes first."""
        changes = []
        for cause in causes:
            before, self.moment = self.moment, self._now()
            changes.append(Change(before, self.moment, cause, move))
        self._audience.tell(changes)

    # Choosing the game

    def new_game(self) -> None:
        self.start(self._usual_deal())

    def replay(self) -> None:
        """Deals again the game that the table shows, which in a review may be an earlier one."""
        self.start(self.moment.game.deal, self.moment.game.purpose.afresh())

    def start(self, deal: Deal, purpose: Purpose | None = None) -> None:
        self._deal(deal, purpose or Purpose(), untouched_save)

    def open(self, deal: Deal, purpose: Purpose | None = None) -> None:
        """Goes on with a live game of this deal, or starts one."""
        self._deal(deal, purpose or Purpose(), save_to_go_on_with)

    def resume(self, handle: str) -> bool:
        self.put_by()
        if game := self.shelf.load(save := self.shelf.find(handle)):
            self._switch(game, save)
        return game is not None

    def go_on_as(self, successor: Game) -> None:
        """Puts other cards in the place of this game's. It stays one game to tabs and imports."""
        if self._may_move():
            successor.id = self.game.id
            self._switch(successor, self.shelf.in_hand)

    def delete(self, saves: list[Save]) -> None:
        """The game on the table is not one of them."""
        for save in saves:
            self.ledger.amend(save, Outcome.LEFT)
        self.shelf.delete(saves)
        self._check_way_back()
        self.store.retry()
        self._tell(Cause.RECORDED)

    def _check_way_back(self) -> None:
        """Its game may have been deleted or finished, also in another tab or on another device."""
        if was := self.way_back:
            found = self.shelf.find(was.handle)
            is_there = found and found.follows(was) and not self.shelf.is_gone(found)
            if not (found and is_there and found.status == was.status):
                self.way_back = None

    def _deal(
        self, deal: Deal, purpose: Purpose, find: Callable[[Deal, Purpose, Shelf], Save | None]
    ) -> None:
        self.put_by()
        game = self.shelf.load(save := find(deal, purpose, self.shelf))
        if self.shelf.in_hand and not (game and game.id == self.game.id):
            self.ledger.amend(self.shelf.in_hand, Outcome.LEFT)
        self._switch(game or Game(deal, purpose), save if game else None, purpose)

    def _switch(self, game: Game, save: Save | None, purpose: Purpose | None = None) -> None:
        left, taken = self.shelf.in_hand, save.handle if save else None
        # A win that is left from someone else's game has not been seen off by the player.
        is_unseen = left and left.status == Status.WON and self.mode is Mode.WATCHING
        if left and left.handle != taken and (left.is_live or is_unseen):
            self.way_back = left
        elif self.way_back and (self.way_back.id == game.id or left is save):
            self.way_back = None
        self.game.clock.set_running(False)
        self._viewing = None
        self._place(game, save, purpose)
        self.shelf.tidy()
        self._check_way_back()
        self._tell(Cause.OPENED)

    def _place(self, game: Game, save: Save | None, purpose: Purpose | None = None) -> None:
        """A game with no purpose takes `purpose`, or the one that its cards have."""
        self.game = game
        if not game.purpose.kind:
            wanted = purpose if purpose and purpose.kind else None
            game.purpose = wanted or self._purposes.claim(game.deal, self.today()) or game.purpose
        self._address.follow(game.deal)
        self.store.add_recent(DEALT, str(game.deal.number or 0))
        self._note_earlier_help()
        self.shelf.take_in_hand(save)
        self._save()
        if save:
            self.ledger.amend(save)  # Its tab may have been closed without warning.

    # Playing

    def play(self, move: Move, shown: bool = False) -> None:
        """`shown`: the move is not the player's own. Raises IllegalMove."""
        if not self._may_move():
            return
        self.game.play(move)
        if shown and not self.game.shown:
            self.game.shown = True
            self.store.add_recent(HELPED, _fingerprint(self.game.deal))
        self.way_back = None
        self._moved(Cause.SHOWN if shown else Cause.MOVED, move)

    def undo(self, count: int = 1) -> bool:
        if not (self._may_move() and self.game.undo(count)):
            return False
        self._moved(Cause.UNDONE, self.game.move_number(self.game.cursor + 1))
        return True

    def redo(self) -> bool:
        if not (self._may_move() and self.game.redo()):
            return False
        self._moved(Cause.REDONE, self.game.move_number(self.game.cursor))
        return True

    def count_help(self, deal: Deal | None = None) -> None:
        """The solver has told the player what to play with these cards: by default, the table's.

        This is the one meaning of a hint, whichever screen gave it. What has been learnt is not
        forgotten, so it counts in every later try at the same cards, under any rules.
        """
        game = self.game
        self.store.add_recent(HELPED, _fingerprint(deal or game.deal))
        if deal is None:
            game.hints += 1
        elif _fingerprint(deal) == _fingerprint(game.deal) and not game.has_been_won:
            game.hints = max(game.hints, 1)
        self._save()

    def _note_earlier_help(self) -> None:
        game = self.game
        if game.purpose.remembers_help and not game.has_been_won and self._had_help(game.deal):
            game.hints = max(game.hints, 1)

    def _had_help(self, deal: Deal) -> bool:
        return _fingerprint(deal) in (self.store.read(HELPED) or {})

    def set_paused(self, paused: bool) -> None:
        """The clock stops while the page is hidden or a dialog is open."""
        self._is_paused = paused
        if paused:
            self.put_by()
        self._run_clock()

    def _may_move(self) -> bool:
        """A move is dropped if it was meant for a position that another tab has since left."""
        if self._viewing:
            return False
        if self._take_later_copy():
            self._tell(Cause.SYNCED)
            return False
        return True

    def _moved(self, cause: Cause, move: Move) -> None:
        self.game.purpose = self.game.purpose.after_move(Moment.of(self.game))
        before, now = self.moment, Moment.of(self.game)
        is_first_win = self._record(now)
        self._save(now)
        self.moment = now
        self._audience.tell([Change(before, now, cause, move, is_first_win)])
        if now.ending:
            self.store.remind()

    def _record(self, now: Moment) -> bool:
        """Enters what a move has achieved, and says whether that is the game's first win."""
        game, outcome = now.game, Outcome.LEFT if now.state == "stuck" else Outcome.BEGUN
        if game.shown:
            return False
        game.top_score = max(game.top_score, now.score)
        purposes = [game.purpose]
        if is_first_win := game.purpose.is_solved(now) and not game.has_been_won:
            self._note_earlier_help()
            was_helped = game.was_helped or self._had_help(game.deal)
            outcome = Outcome.WON if was_helped else Outcome.WON_UNAIDED
            purposes += filter(None, [self._purposes.claim(game.deal, self.today())])
        if is_counted(game) and not game.has_been_won and self._entered != (outcome, game.id):
            self.ledger.enter(game, outcome)
            self._entered = outcome, game.id
        game.has_been_won |= is_first_win
        for purpose in purposes:
            game.honour = purpose.record(now, self.store, self.today()) or game.honour
        return is_first_win

    def _save(self, now: Moment | None = None) -> None:
        self._run_clock()
        self.shelf.save(now or Moment.of(self.game))

    def put_by(self) -> None:
        """Stores what is not worth a write at every tap: the clock and the best score."""
        if self.game.clock.is_running:
            self.shelf.save(Moment.of(self.game), is_play=False)
        if self.shelf.in_hand:
            self.ledger.amend(self.shelf.in_hand)
        self.store.retry()

    def _run_clock(self) -> None:
        game = self.game
        is_under_way = game.has_started and not game.position.is_won
        game.clock.set_running(is_under_way and not self._is_paused and not self._viewing)

    # Watching someone else's moves, or reviewing one's own

    def watch(self, line: Iterable[Move]) -> None:
        """Shows the start of the game's deal, from which `line` is played. Raises IllegalMove."""
        self._view(self.game, tuple(line), Mode.WATCHING, 0)
        self.count_help(self.game.deal)
        self._tell(Cause.WATCHED)

    def review(self, game: Game) -> None:
        """Shows where `game` ended, to step back from. This is help only if it can go on."""
        self.put_by()
        if not (Moment.of(game).ending or game.has_been_won):
            self.shelf.note_help(game.id)
            self._take_later_copy()
        self._view(game, tuple(game.line), Mode.REVIEWING, game.cursor)
        self._run_clock()
        self._tell(Cause.WATCHED)

    def _view(self, game: Game, line: tuple[Move, ...], mode: Mode, count: int) -> None:
        positions = list(accumulate(line, Position.after, initial=game.deal.start))
        self._viewing = _Viewing(line, positions, Moment(game, positions[count], count, mode))

    def watch_at(self, count: int) -> None:
        """Shows the position after `count` moves of the line."""
        if not self._viewing:
            return
        line, positions, was = self._viewing
        count = max(0, min(count, len(line)))
        if count != was.moves:
            now = Moment(was.game, positions[count], count, was.mode)
            self._viewing = _Viewing(line, positions, now)
            step = line[min(was.moves, count)] if abs(count - was.moves) == 1 else None
            self._tell(Cause.WATCHED, move=step)

    def stop_watching(self) -> None:
        if self._viewing:
            self._viewing = None
            self._run_clock()
            self._tell(Cause.WATCHED)

    # Other tabs, Import and Reset

    def catch_up(self) -> None:
        """Takes over whatever has changed in storage."""
        self.store.retry()
        synced = [Cause.SYNCED] if self._take_later_copy() else []
        self.shelf.restore()
        self._check_way_back()
        self._entered = Outcome.BEGUN, ""
        before, self.preferences = self.preferences, self._read_preferences()
        chosen = [Cause.CHOSEN] if before != self.preferences else []
        self._tell(*synced, *chosen, Cause.RECORDED)

    def _take_later_copy(self) -> bool:
        later = self.shelf.later_copy(self.game)
        if later:
            self.game = later
            self._run_clock()
        return later is not None

    # Options

    def choose(self, name: str, value: str) -> None:
        self._address.options.pop(name, None)
        if name == "level" and value != ANY:
            store_choice(self.store, "deals", "winnable")
        store_choice(self.store, name, value)
        self._chosen()

    def choose_rules(self, rules: Settings, for_this_visit: bool = False) -> None:
        if not for_this_visit:
            self.store.choose(OPTIONS, "rules", rules.code)
        is_own = rules == self._read_preferences().rules
        self._address.rules = None if is_own else rules
        self._chosen()

    def _chosen(self) -> None:
        self.preferences = self._read_preferences()
        self._tell(Cause.CHOSEN)


@lru_cache(maxsize=1)
def _fingerprint(deal: Deal) -> str:
    """The same under all rules and with any suits, since help with one is help with the other."""
    return str(crc32(bytes(card.rank for card in deal.deck)))
