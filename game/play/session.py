"""One visit: which game is on the table, and keeping it saved and counted."""

from collections.abc import Callable, Iterable
from datetime import date
from typing import TYPE_CHECKING

from game.play.challenge import Challenge
from game.play.changes import Audience, Cause, Change, Listener, Mode, Moment
from game.play.choices import Choices
from game.play.daily import daily_deal, dated
from game.play.deal import Deal
from game.play.dealer import FIRST_DEAL
from game.play.game import Game
from game.play.levels import ANY
from game.play.links import Link
from game.play.opening import fresh_game, game_left_for, game_of, opening_game
from game.play.storage.kinds import take_back
from game.play.storage.ledger import Ledger
from game.play.storage.options import read_preferences, store_choice
from game.play.storage.saves import Summary
from game.play.storage.shelf import Shelf
from game.play.storage.store import Store
from game.play.viewing import Viewing
from game.rules import Move, Reason, Settings
from game.solver.levels import Level

if TYPE_CHECKING:
    from game.play.storage.backup import Backup


class Session(Choices):
    """Every change of what is on the table is saved, and then told to the listeners once."""

    game: Game  # Always the player's own, also while watching or reviewing.

    def __init__(
        self,
        store: Store,
        link: Link,
        today: Callable[[], date],
        frame: str | None = None,
        remembered: str | None = None,
    ) -> None:
        """`frame` is the query that a framed page was opened with, and None on the full page.

        `remembered` is the id of the game that this tab had before a reload.
        """
        take_back(store)
        super().__init__(store, Ledger(store, today), link)
        self.today = today
        self.shelf = Shelf(store, frame)
        self._audience = Audience()
        self._is_announced = False
        self._is_paused = False
        self._viewing: Viewing | None = None

        game = opening_game(link, remembered, self.shelf, self.ledger) or Game(self._first_deal())
        self.way_back: Summary | None = game_left_for(game, remembered, self.shelf)
        self._place(game)
        self.moment = self._now()

    # What there is to see

    @property
    def mode(self) -> Mode:
        return self._viewing.mode if self._viewing else Mode.PLAYING

    @property
    def daily_rules(self) -> Settings:
        """A friend's link does not change whose daily deal this is, but a frame's host does."""
        return self.rules if self.shelf.is_framed else self.own_rules

    def subscribe(self, listener: Listener) -> None:
        self._audience.listeners.append(listener)

    def announce(self) -> None:
        if not self._is_announced:
            self._is_announced = True
            self._tell(Cause.LOADED)

    def _now(self) -> Moment:
        if self._viewing:
            return self._viewing.moment
        return Moment.of(self.game)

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
        shown = self.moment.game
        self.start(shown.deal, shown.challenge)

    def start(self, deal: Deal, challenge: Challenge | None = None) -> None:
        self._open(lambda: fresh_game(deal, challenge, self.shelf))

    def open(self, deal: Deal) -> None:
        """Goes on with an unfinished game of this deal, or starts one."""
        self._open(lambda: game_of(deal, self.shelf, self.ledger))

    def open_day(self, day: date) -> None:
        self.open(daily_deal(day, self.daily_rules))

    def resume(self, game_id: str) -> bool:
        return self._open(lambda: self.shelf.load(game_id))

    def go_on_as(self, successor: Game) -> None:
        """Puts a game with the same id in the place of this one, as a quest's next board."""
        if self._may_move() and self._switch(lambda: successor):
            self.way_back = None
            self.shelf.save_move(successor)
            self._tell(Cause.OPENED)

    def unfinished_games(self) -> list[Summary]:
        return [s for s in self.shelf.games() if s.is_unfinished and s.id != self.game.id]

    def past_game(self, game_id: str) -> Game | None:
        """A copy of a recent game, won or left, to look back on."""
        return self.shelf.load(game_id)

    def can_review(self, game_id: str) -> bool:
        """A game that is still under way cannot be: its review would be a hint."""
        if game_id == self.game.id:
            return Moment.of(self.game).state != "playing"
        summary = self.shelf.summary(game_id)
        return summary is not None and summary.moves > 0

    def _first_deal(self) -> Deal:
        # Without storage every visit is a first one, and should not bring the same cards.
        is_newcomer = self.is_first_visit and self.store.is_available
        suits = self.rules == FIRST_DEAL.settings and self.level in (ANY, Level.EASY)
        return FIRST_DEAL if is_newcomer and suits else self._usual_deal()

    def _open(self, find: Callable[[], Game | None]) -> bool:
        has_opened = self._switch(find)
        if has_opened:
            self._tell(Cause.OPENED)
        return has_opened

    def _switch(self, find: Callable[[], Game | None]) -> bool:
        """`find` is called once the present game is saved, since it may find that very game."""
        self._put_by()
        left = self.shelf.summary(self.game.id)
        game = find()
        if game is None:
            return False
        # A win that is left from someone else's game has not been seen off by the player.
        if (
            left
            and left.id != game.id
            and (left.is_unfinished or (left.won and self.mode is Mode.WATCHING))
        ):
            self.way_back = left
        elif self.way_back and self.way_back.id == game.id:
            self.way_back = None
        self.game.clock.set_running(False)
        self._viewing = None
        self._place(game)
        return True

    def _place(self, game: Game) -> None:
        self.game = game
        game.deal = dated(game.deal, self.today())
        self._address.follow(game.deal)
        self.ledger.note_opened(game)
        self._save()
        self.shelf.tidy(keep=game)

    # Playing

    def play(self, move: Move, shown: bool = False) -> None:
        """`shown`: the move is not the player's own. Raises IllegalMove."""
        if not self._may_move():
            return
        self.game.play(move)
        if shown and not self.game.shown:
            self.game.shown = True
            self.ledger.note_solution_seen(self.game.deal)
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

    def count_hint(self) -> None:
        self.game.hints += 1
        self._save()

    def count_help(self, deal: Deal) -> None:
        """The player has seen how to win these cards, which helps every later try at them."""
        self.ledger.note_solution_seen(deal)
        self.ledger.mark_help(self.game)
        self._save()

    def set_paused(self, paused: bool) -> None:
        """The clock stops while the page is hidden or a dialog is open."""
        self._is_paused = paused
        if paused:
            self._put_by()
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
        self.ledger.enter(self.game)
        self._run_clock()
        self.shelf.save_move(self.game)
        self._tell(cause, move=move)
        if self.moment.ending:
            self.store.remind()

    def _save(self) -> None:
        self._run_clock()
        self.shelf.save(self.game)

    def _put_by(self) -> None:
        """Stores what is not worth a write at every tap: the clock and the best score."""
        self.ledger.store_best_scores()
        if self.game.clock.is_running:
            self.shelf.save(self.game)
        self.store.retry()

    def _run_clock(self) -> None:
        game = self.game
        is_under_way = game.has_started and not game.position.is_won
        game.clock.set_running(is_under_way and not self._is_paused and not self._viewing)

    # Watching someone else's moves, or reviewing one's own

    def watch(self, line: Iterable[Move]) -> None:
        """Shows the start of the game's deal, from which `line` is played. Raises IllegalMove."""
        self._viewing = Viewing(self.game, line, Mode.WATCHING)
        self.count_help(self.game.deal)
        self._tell(Cause.WATCHED)

    def review(self, game: Game) -> None:
        """Shows where `game` ended, to step back from. This is not help."""
        self._put_by()
        self._viewing = Viewing(game, game.line, Mode.REVIEWING, game.cursor)
        self._run_clock()
        self._tell(Cause.WATCHED)

    def watch_at(self, count: int) -> None:
        """Shows the position after `count` moves of the line."""
        if self._viewing:
            move = self._viewing.go_to(count)
            if self._viewing.moment != self.moment:
                self._tell(Cause.WATCHED, move=move)

    def stop_watching(self) -> None:
        if self._viewing:
            self._viewing = None
            self._run_clock()
            self._tell(Cause.WATCHED)

    # Other tabs

    def catch_up(self) -> None:
        """Takes over whatever other tabs have changed."""
        self.store.retry()
        synced = [Cause.SYNCED] if self._take_later_copy() else []
        self.shelf.restore(self.game)
        self._tell(*synced, *self._other_news(self.rules))

    def _take_later_copy(self) -> bool:
        later = self.shelf.later_copy(self.game)
        if later:
            self.game = later
            self._run_clock()
        return later is not None

    def _other_news(self, rules_before: Settings) -> list[Cause]:
        before, self.preferences = self.preferences, self._read_preferences()
        news = {
            Cause.CHOSEN: (before, rules_before) != (self.preferences, self.rules),
            Cause.RECORDED: self.ledger.catch_up(),
        }
        return [cause for cause, has_happened in news.items() if has_happened]

    # Options

    def choose(self, name: str, value: str) -> None:
        self._address.options.pop(name, None)
        if name == "level" and value != ANY:
            store_choice(self.store, "deals", "winnable")
        self._choose(name, value)

    def choose_rules(self, rules: Settings) -> None:
        self._address.rules = None
        self._choose("rules", rules.code)

    def _choose(self, name: str, value: str) -> None:
        store_choice(self.store, name, value)
        self.preferences = self._read_preferences()
        self._tell(Cause.CHOSEN)

    # All of the player's data. Few visits need the backup module, so it is imported late.

    def export_data(self) -> str:
        from game.play.storage.backup import export_data

        self.ledger.store_best_scores()
        self._save()
        return export_data(self.store, self.game.id, self.rules)

    def import_data(self, backup: "Backup") -> list[Reason]:
        """Gives what more the player must be told. Raises BadBackup, having changed nothing."""
        from game.play.storage.backup import import_data

        rules_before = self.rules
        remarks = import_data(self.store, self.shelf, backup)
        table = []
        if backup.table in (None, self.game.id):
            table = [Cause.SYNCED] if self._take_later_copy() else []
        elif self._switch(lambda: self.shelf.load(backup.table or "")):
            table = [Cause.OPENED]
        if backup.rules:
            is_own = backup.rules == read_preferences(self.store).rules
            self._address.rules = None if is_own else backup.rules
        self._tell(*table, *self._other_news(rules_before))
        return remarks

    def reset_statistics(self) -> None:
        self.ledger.reset()
        self._tell(Cause.RECORDED)
