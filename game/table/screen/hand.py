"""The player's hand: selects cards, makes moves, and says why one cannot be made."""

from game.play.game import Mode
from game.play.session import Session
from game.rules import Card, Move, Pair, Position, Redeal, Turn
from game.table import remarks, speech
from game.table.screen.messages import Notes, Voice
from game.table.screen.table import Table
from game.table.taps import tap


class Hand:
    def __init__(self, session: Session, table: Table, notes: Notes, voice: Voice) -> None:
        self._session = session
        self._table = table
        self._notes = notes
        self._voice = voice

    @property
    def position(self) -> Position:
        return self._session.moment.position

    @property
    def selected(self) -> Card | None:
        return self._table.marks.selected

    @property
    def can_play(self) -> bool:
        return self._session.mode is Mode.PLAYING

    def tap(self, card: Card) -> None:
        if not self.can_play:
            return
        position, selected = self.position, self.selected
        outcome = tap(position, selected, card, self._session.preferences.is_on("quick-pair"))
        if outcome.move:
            self._session.play(outcome.move)
            if outcome.move == Turn() and position.partners(card):
                self._explain_pairing(card)
            return
        self.select(outcome.selected)
        if outcome.refusal:
            self._notes.show(remarks.refused(outcome.refusal))
        if outcome.selected != selected:
            self._voice.say(speech.describe_selection(position, outcome.selected))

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
            self._notes.show(remarks.king_dragged())
        elif target:
            self._try(Pair(card, target))

    def undo(self) -> None:
        """In a game that is watched or reviewed, this and `redo` only step through it."""
        if not self.can_play:
            self._session.watch_at(self._session.moment.moves - 1)
        elif not self._session.undo():
            self._voice.say(speech.nothing_to_undo())

    def redo(self) -> None:
        if not self.can_play:
            self._session.watch_at(self._session.moment.moves + 1)
        elif not self._session.redo():
            self._voice.say(speech.nothing_to_redo())

    def let_go(self) -> None:
        if self.selected:
            self._voice.say(speech.describe_selection(self.position, None))
        self.select(None)

    def select(self, card: Card | None) -> None:
        self._notes.clear_plain()
        self._table.mark(self._table.marks.selecting(card))

    def _try(self, move: Move) -> None:
        if not self.can_play:
            return
        if refusal := self.position.refusal(move):
            self._notes.show(remarks.refused(refusal))
        else:
            self._session.play(move)

    def _explain_pairing(self, turned: Card) -> None:
        """A tap turned a face-up stock card that could have been paired."""
        is_over = self._session.moment.state != "playing"
        if not is_over and self._session.is_tip_due("stock", most=3):
            self._notes.show(remarks.pairing_the_stock(turned))
