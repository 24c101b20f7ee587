"""Turns what the player does into changes of the session, and draws the result."""

from collections.abc import Callable
from enum import Enum, auto

from game.play.deal import Deal
from game.play.game import Game
from game.play.session import Session
from game.play.taps import tap
from game.rules import Card, Move, Pair, Position, Redeal, Refusal, Turn
from game.ui.dom import by_id
from game.ui.focus import Focus
from game.ui.messages import Messages
from game.ui.table import Table
from game.view import speech, wording
from game.view.scene import Marks, build_scene, game_state


class Change(Enum):
    LOADED = auto()  # The page has just come alive.
    OPENED = auto()  # Another game is on the table.
    MOVED = auto()
    UNDONE = auto()
    REDONE = auto()
    SYNCED = auto()  # Another tab played on in this game.


class Controller:
    def __init__(self, session: Session, messages: Messages) -> None:
        self.session = session
        self.messages = messages
        self.table = Table()
        self.focus = Focus(self.table)
        self.marks = Marks()
        self.state = "loading"
        self._root = by_id("game")
        self._listeners: list[Callable[[Change], None]] = []

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def position(self) -> Position:
        return self.session.game.position

    def on_change(self, listener: Callable[[Change], None]) -> None:
        self._listeners.append(listener)

    # The cards

    def tap(self, card: Card) -> None:
        if self.session.is_watching:
            return
        quick_pair = self.session.preferences.is_on("quick-pair")
        outcome = tap(self.position, self.marks.selected, card, quick_pair)
        if outcome.move:
            self.play(outcome.move)
            return
        is_new = outcome.selected != self.marks.selected
        self.select(outcome.selected)
        if outcome.refusal:
            self._refuse(outcome.refusal)
        if is_new:
            self.messages.say(speech.describe_selection(self.position, outcome.selected))

    def tap_stock(self) -> None:
        position = self.position
        if position.stock and position.settings.stock_face_up:
            self.tap(position.stock[0])
        else:
            self.turn()

    def turn(self) -> None:
        self._try(Turn() if self.position.stock else Redeal())

    def drop(self, card: Card, target: Card | None) -> None:
        self.select(None)
        if card.is_king:
            self.messages.note("A king needs no partner: just tap it.")
        elif target:
            self._try(Pair(card, target))

    def let_go(self) -> None:
        if self.marks.selected:
            self.messages.say(speech.describe_selection(self.position, None))
        self.select(None)

    def select(self, card: Card | None) -> None:
        self.messages.clear_plain_note()
        # A hint stays while it is being followed.
        hinted = self.marks.hinted if card in self.marks.hinted else ()
        self.mark(Marks(card, hinted, flagged=self.marks.flagged))

    def mark(self, marks: Marks) -> None:
        self.marks = marks
        self.table.draw(build_scene(self.game, marks), moved=False)

    def _try(self, move: Move) -> None:
        if self.session.is_watching:
            return
        if refusal := self.position.refusal(move):
            self._refuse(refusal)
        else:
            self.play(move)

    def _refuse(self, refusal: Refusal) -> None:
        self.messages.note(str(refusal))

    # The history

    def play(self, move: Move, shown: bool = False) -> None:
        before = self.position
        self.session.play(move, shown)
        self.messages.count_move()
        self.messages.say(speech.describe_change(before, move, self.position))
        self.changed(Change.MOVED)

    def undo(self, count: int = 1) -> None:
        if not self.session.undo(count):
            self.messages.say("Nothing to undo.")
            return
        undone = wording.move_as_act(self.game.move_number(self.game.cursor + 1))
        self.messages.say(f"Undid {undone}." if count == 1 else f"Undid {count} moves.")
        self.changed(Change.UNDONE)

    def redo(self) -> None:
        before = self.position
        if not self.session.redo():
            self.messages.say("Nothing to redo.")
            return
        move = self.game.move_number(self.game.cursor)
        self.messages.say(speech.describe_change(before, move, self.position))
        self.changed(Change.REDONE)

    # Other games

    def new_game(self) -> None:
        self.session.new_game()
        self.changed(Change.OPENED)

    def replay(self) -> None:
        self.session.replay()
        self.changed(Change.OPENED)

    def start(self, deal: Deal) -> None:
        self.session.start(deal)
        self.changed(Change.OPENED)

    def open(self, deal: Deal) -> None:
        self.session.open(deal)
        self.changed(Change.OPENED)

    def resume(self, game_id: str) -> None:
        if self.session.resume(game_id):
            self.changed(Change.OPENED)
        else:
            self.messages.note("That game is no longer saved.")

    def catch_up(self) -> None:
        if self.session.catch_up():
            self.changed(Change.SYNCED)

    def changed(self, change: Change) -> None:
        """Draws the session's game afresh, and tells everyone who follows it."""
        focused = self.focus.name
        spot = self.focus.spot_of(focused)
        self.marks = Marks()
        self.messages.clear_note()
        scene = build_scene(self.game, self.marks)
        if change in (Change.LOADED, Change.OPENED):
            self.table.lay_out(self.game.deal.deck, scene, dealing=change is Change.OPENED)
        else:
            self.table.draw(scene, moved=True)
        self.focus.keep(focused, spot)
        state = game_state(self.position)
        if state != self.state:
            self.state = state
            self._root.setAttribute("data-state", state)
        for listener in self._listeners:
            listener(change)
