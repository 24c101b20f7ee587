"""The three ways of telling the player something: speech, a note, and a warning."""

from pyscript import document

from game.browser.dom import by_id, set_attribute, set_text, show
from game.play.changes import Cause, Change
from game.play.notes import Note
from game.play.session import Session
from game.rules import Reason
from game.table import remarks, speech
from game.table.screen.table import Table
from game.words.formats import sentences
from game.words.names import worded

_SPOKEN_KEPT = 4
_WARNING_MOVES = 4


class Voice:
    """Speaks to screen readers."""

    def __init__(self, is_quiet: bool) -> None:
        self.is_quiet = is_quiet  # A frame does not speak over its host until it is used.
        self._region = by_id("speech")

    def say(self, text: str) -> None:
        if self.is_quiet or not text:
            return
        line = document.createElement("p")  # A new node each time, so that a repeat is spoken too.
        line.textContent = text
        self._region.append(line)
        if self._region.childElementCount > _SPOKEN_KEPT:
            self._region.firstElementChild.remove()


class Notes:
    """One note at a time stands beside the table, until the moment that it is about has passed."""

    def __init__(self, session: Session, table: Table, voice: Voice) -> None:
        self._session = session
        self._table = table
        self._voice = voice
        self._note: Note | None = None
        self._about = session.moment
        session.subscribe(self._follow)

    def show(self, note: Note) -> None:
        now, last = self._session.moment, self._note
        if now.ending and last and self._about == now and not note.offer:
            note = note._replace(offer=last.offer)  # The way to the ending's notice stays.
        self._note, self._about = note, self._session.moment
        set_text("note-text", note.text)
        show("note-action", note.offer is not None)
        if note.offer:
            button = by_id("note-action")
            button.textContent = note.offer.label
            set_attribute(button, "data-action", note.offer.action)
            set_attribute(button, "data-value", note.offer.value)
        show("note")
        if note.marks is not None:
            self._table.mark(note.marks)
        self._voice.say(remarks.speech_of(note))

    def clear(self) -> None:
        if self._note:
            self._note = None
            show("note", False)

    def clear_plain(self) -> None:
        """A note with a button stands until the position changes."""
        if self._note and not self._note.offer:
            self.clear()

    def _follow(self, change: Change) -> None:
        if self._about != change.after:
            self.clear()
        if not change.is_new_position:
            return
        self._voice.say(speech.describe_change(change))
        if self._session.way_back and change.cause in (Cause.LOADED, Cause.OPENED):
            self._voice.say(remarks.way_back_speech())
        if note := remarks.note_for(change, self._session.is_first_visit):
            self.show(note)


class Warnings:
    """For trouble with a link or with storage. A warning outlasts a few moves."""

    def __init__(self) -> None:
        self._texts: list[str] = []
        self._moves_since = 0

    def warn(self, reason: Reason) -> None:
        self.show(worded(reason))

    def show(self, text: str) -> None:
        if text not in self._texts:
            self._texts.append(text)
        self._moves_since = 0
        show("warning")
        set_text("warning-text", sentences(*self._texts))

    def follow(self, change: Change) -> None:
        self._moves_since += change.cause is Cause.MOVED
        if self._texts and self._moves_since > _WARNING_MOVES:
            self.dismiss()

    def dismiss(self) -> None:
        self._texts.clear()
        show("warning", False)
