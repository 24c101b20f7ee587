"""One visit: which game is on the table, and keeping it saved and counted."""

from collections.abc import Callable

from game.play.challenge import Challenge
from game.play.deal import Deal
from game.play.dealer import FIRST_DEAL, Dealer
from game.play.game import Game
from game.play.ledger import Ledger
from game.play.links import Link
from game.play.preferences import Preferences
from game.play.saves import Summary
from game.play.shelf import Shelf
from game.play.store import Store
from game.rules import Move, Settings


class Session:
    game: Game

    def __init__(self, store: Store, link: Link, frame: str | None = None) -> None:
        """`frame` is the query that a framed page was opened with, and None on the full page."""
        self.store = store
        self.shelf = Shelf(store, frame or "")
        self.ledger = Ledger(store)
        self.preferences = self._stored_preferences()
        self.rules = link.rules or self.preferences.rules  # For the next New game.
        self.is_first_visit = store.get("dealt") is None
        self.way_back: Summary | None = None  # The unfinished game that was last left.
        self._is_visible = True
        self._own_game: Game | None = None  # Put by while someone else's game is watched.
        self._place(self._opening_game(link, is_framed=frame is not None))

    # Choosing the game

    def new_game(self) -> None:
        self.start(self.next_deal(self.rules, self.preferences["deals"] == "winnable"))

    def next_deal(self, rules: Settings, winnable_only: bool) -> Deal:
        return Deal.numbered(self._dealer().pick(rules, winnable_only), rules)

    def start(self, deal: Deal, challenge: Challenge | None = None) -> None:
        self._switch_to(Game(deal, challenge))

    def replay(self) -> None:
        self.start(self.game.deal, self.game.challenge)

    def open(self, deal: Deal) -> None:
        """Goes on with an unfinished game of this deal, or starts one."""
        saved = self._saved_game(lambda summary: not summary.won and _is_of(summary, deal))
        self._switch_to(saved or Game(deal))

    def resume(self, game_id: str) -> bool:
        game = self.shelf.load(game_id)
        if game:
            self.rules = game.deal.settings
            self._switch_to(game)
        return game is not None

    def unfinished_games(self) -> list[Summary]:
        return [s for s in self.shelf.games() if s.is_unfinished and s.id != self.game.id]

    def _opening_game(self, link: Link, is_framed: bool) -> Game:
        deal = link.deal
        if deal and link.challenge and not is_framed:
            return Game(deal, link.challenge)
        # A frame's address cannot follow its game, so its last game stands for the address.
        if is_framed and (games := self.shelf.games()):
            last = games[0]
            is_live = not last.won and not (deal and deal.day and deal.day != last.deal.day)
            if is_live and (game := self.shelf.load(last.id)):
                return game
        if deal:
            saved = self._saved_game(lambda summary: _is_of(summary, deal))
            return saved or Game(deal, link.challenge)
        if game := self._saved_game(lambda summary: link.rules in (None, summary.deal.settings)):
            return game
        # Without storage every visit is a first one, and should not bring the same cards.
        if self.is_first_visit and self.rules == FIRST_DEAL.settings and self.store.is_available:
            return Game(FIRST_DEAL)
        return Game(self.next_deal(self.rules, self.preferences["deals"] == "winnable"))

    def _saved_game(self, fits: Callable[[Summary], bool]) -> Game | None:
        games = (self.shelf.load(summary.id) for summary in self.shelf.games() if fits(summary))
        return next((game for game in games if game), None)

    def _switch_to(self, game: Game) -> None:
        self.stop_watching()
        if game.id != self.game.id:
            self.game.clock.set_running(False)
            if not self.shelf.newer_copy(self.game):
                self.shelf.save(self.game)
        self._place(game)

    def _place(self, game: Game) -> None:
        last = next(iter(self.shelf.games()), None)
        if last and last.is_unfinished:
            self.way_back = last
        if self.way_back and self.way_back.id == game.id:
            self.way_back = None
        self.game = game
        self.save()
        self.shelf.tidy(keep=game)
        dealer = self._dealer()
        if game.deal.number:
            dealer.remember(game.deal.number)
        self.store.write("dealt", dealer.to_json())

    def _dealer(self) -> Dealer:
        return self.store.read("dealt", Dealer.from_json) or Dealer([])

    # Watching someone else's game, which is neither saved nor counted

    @property
    def is_watching(self) -> bool:
        return self._own_game is not None

    def watch(self) -> None:
        self.stop_watching()
        own = self.game
        own.hints += not own.win_counted  # Seeing a winning line first is help.
        own.clock.set_running(False)
        self.shelf.save(own)
        self._own_game, self.game = own, Game(own.deal, own.challenge)
        self.game.shown = True

    def stop_watching(self) -> None:
        if self._own_game:
            self.game, self._own_game = self._own_game, None
            self._run_clock()

    # Playing

    def play(self, move: Move, shown: bool = False) -> None:
        """`shown`: the move is not the player's own. Raises IllegalMove."""
        self.game.play(move)
        self.game.shown |= shown
        self.way_back = None
        self.save()

    def undo(self, count: int = 1) -> bool:
        return self._saved_if(self.game.undo(count))

    def redo(self) -> bool:
        return self._saved_if(self.game.redo())

    def count_hint(self) -> None:
        self.game.hints += 1
        self.save()

    def set_visible(self, visible: bool) -> None:
        """The clock stops while the page is hidden."""
        was_running = self.game.clock.is_running
        self._is_visible = visible
        self._run_clock()
        if was_running and not visible:
            self.save()

    def catch_up(self) -> bool:
        """Takes over what another tab did to this game. Says whether there was anything."""
        newer = None if self.is_watching else self.shelf.newer_copy(self.game)
        if newer:
            self.game = newer
            self._run_clock()
        return newer is not None

    def save(self) -> None:
        self._run_clock()
        if not self.is_watching:
            if self.game.has_started:
                self.ledger.enter(self.game)
            self.shelf.save(self.game)

    def _saved_if(self, changed: bool) -> bool:
        if changed:
            self.save()
        return changed

    def _run_clock(self) -> None:
        game = self.game
        game.clock.set_running(self._is_visible and game.has_started and not game.position.is_won)

    # Options

    def choose(self, name: str, value: str) -> None:
        self.reload_preferences()
        self.preferences.chosen[name] = value
        self.store.write("settings", self.preferences.to_json())

    def choose_rules(self, rules: Settings) -> None:
        self.reload_preferences()
        self.rules = self.preferences.rules = rules
        self.store.write("settings", self.preferences.to_json())

    def reload_preferences(self) -> None:
        """Another tab, or an import, may have changed them."""
        self.preferences = self._stored_preferences()

    def _stored_preferences(self) -> Preferences:
        return self.store.read("settings", Preferences.from_json) or Preferences()


def _is_of(summary: Summary, deal: Deal) -> bool:
    saved = summary.deal
    return (saved.deck, saved.settings) == (deal.deck, deal.settings) and deal.day in (
        None,
        saved.day,
    )
