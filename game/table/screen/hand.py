"""The player's hand: selects cards, makes moves, and says why one cannot be made."""

from game.browser.dom import Timer
from game.play.game import Mode, Moment
from game.play.session import Session
from game.rules import Card, Move, Pair, Position, Redeal, Turn
from game.table import remarks, speech
from game.table.finishing import forced_finish
from game.table.screen.messages import Notes, Voice
from game.table.screen.table import Table
from game.table.taps import tap

_FINISHING_PACE = 0.3  # Seconds from one removal to the next.


class Hand:
    def __init__(self, session: Session, table: Table, notes: Notes, voice: Voice) -> None:
        self._session = session
        self._table = table
        self._notes = notes
        self._voice = voice
        self._finishing = Timer(self._finish_next)
        self._to_finish: tuple[Moment, tuple[Move, ...]] = session.moment, ()

    @property
    def position(self) -> Position:
        return self._session.moment.position

    @property
    def selected(self) -> Card | None:
        return self._table.marks.selected

    @property
    def can_play(self) -> bool:
        return self._session.mode is Mode.PLAYING

    def tap(self, card: Card, may_move: bool = True) -> None:
        """Unless `may_move`, a tap that would make a move does nothing."""
        if not self.can_play:
            return
        position, selected, preferences = self.position, self.selected, self._session.preferences
        outlines = preferences.is_on("outlines")
        outcome = tap(position, selected, card, preferences.is_on("quick-pair"))
        if outcome.move:
            was_made = may_move and self._play(outcome.move)
            if was_made and outlines and outcome.move == Turn() and card != selected:
                self._explain_pairing(position, card)
            return
        self.select(outcome.selected)
        if outcome.refusal:
            self._notes.show(remarks.refused(outcome.refusal))
        if outcome.selected != selected:
            self._voice.say(speech.describe_selection(position, outcome.selected, outlines))

    def turn(self) -> None:
        self._try(Turn() if self.position.stock else Redeal())

    def drop(self, card: Card, target: Card | None) -> None:
        self.select(None)
        if card.is_king:
            self._notes.show(remarks.king_dragged())
        elif target:
            self._try(Pair(card, target))

    def finish(self) -> None:
        """Makes the forced removals one after another, as the player's own moves."""
        self._to_finish = self._session.moment, forced_finish(self.position)
        self._finish_next()

    def _finish_next(self) -> None:
        """It stops as soon as the player does anything else to the game."""
        expected, line = self._to_finish
        if line and expected == self._session.moment and self.can_play and self._play(line[0]):
            now = self._session.moment
            self._to_finish = now, line[1:]
            if not now.ending:
                self._notes.clear()
                self._finishing.start(_FINISHING_PACE)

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
            self._play(move)

    def _play(self, move: Move) -> bool:
        """Makes a legal move, unless what the game is played for stands in its way."""
        if note := self._session.game.purpose.refusal(self._session.moment, move):
            self._table.mark(self._table.marks.selecting(None))
            self._notes.show(note)
            return False
        self._session.play(move)
        return True

    def _explain_pairing(self, before: Position, turned: Card) -> None:
        """One tap has turned a face-up stock card, which may have had a partner."""
        if (
            before.partners(turned)
            and self._notes.is_empty
            and self._session.is_tip_due("stock", most=3)
        ):
            self._notes.show(remarks.pairing_the_stock(turned))
