"""The three ways of telling the player something: speech, a note, and a warning."""

from collections.abc import Callable

from pyscript import document

from game.browser.dom import AfterPaint, Timer, by_id, set_attribute, set_text, show
from game.play.changes import Cause, Change
from game.play.game import Mode
from game.play.notes import Note
from game.play.session import Session
from game.rules import Reason
from game.table import remarks, speech
from game.table.scene import width
from game.table.screen.table import Table
from game.words.formats import sentences
from game.words.names import worded

_SPOKEN_KEPT = 4
_WARNING_MOVES = 4
_GAMES_BEFORE_ONE_TAP = 3


class Voice:
    """Speaks to screen readers, just after the tap, so that the cards do not wait for it."""

    def __init__(self, is_quiet: bool) -> None:
        self.is_quiet = is_quiet  # A frame does not speak over its host until it is used.
        self._region = by_id("speech")
        self._due: list[Callable[[], str]] = []
        self._soon = Timer(self._speak)

    def say(self, text: str) -> None:
        self.describe(lambda: text)

    def describe(self, words: Callable[[], str]) -> None:
        """For words that take time to find."""
        if not self.is_quiet:
            self._due.append(words)
            if not self._soon.is_running:
                self._soon.start(0)

    def _speak(self) -> None:
        due, self._due = self._due, []
        for text in filter(None, (words() for words in due)):
            line = document.createElement("p")  # A new node each time, so a repeat is spoken too.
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
        self._standing: Note | None = None  # It returns when a later note has gone.
        self._about = session.moment
        self._has_way_back = False
        self._late = AfterPaint(self._draw)
        session.subscribe(self._follow)

    @property
    def is_empty(self) -> bool:
        return self._note is None

    def show(self, note: Note) -> None:
        self._put(note, is_answer=not (note.stands or note.other))

    def clear(self) -> None:
        """Takes away the note that shows, which uncovers any that stands."""
        if self._note is self._standing:
            self._standing = None
        if self._note:
            self._note = self._standing
            self._draw()

    def clear_plain(self) -> None:
        """A note that stands, or has a button, stays until the position changes."""
        if self._note and not (self._note.offer or self._note.stands):
            self.clear()

    def _put(self, note: Note, is_answer: bool = False, may_wait: bool = False) -> None:
        now, last = self._session.moment, self._note
        if self._about != now:
            last = self._standing = None
        if now.ending and last and not note.offer:
            note = note._replace(offer=last.offer)  # The way to the ending's notice stays.
        if (standing := self._standing) and not (note.offer or note.stands or standing.other):
            note = note._replace(offer=standing.offer)  # It may be the only way on.
        self._note, self._about = note, now
        if note.stands:
            self._standing = note
        if may_wait:
            self._late.start()
        else:
            self._draw(is_answer)
        if note.marks is not None:
            self._table.mark(note.marks)
        self._voice.say(remarks.speech_of(note))

    def _draw(self, is_answer: bool = False) -> None:
        by_id("warning").toggleAttribute("data-waiting", is_answer)
        show("note", self._note is not None)
        if self._note is None:
            return
        shares_room = self._has_way_back and not is_answer
        note = remarks.with_way_back(self._note) if shares_room else self._note
        write_message("note", note.text)
        offers = {"note-action": note.offer, "note-other": note.other}
        count = sum(map(bool, offers.values()))
        set_attribute(by_id("note"), "data-offers", str(count) if count else None)
        for name, offer in offers.items():
            button = by_id(name)
            button.hidden = not offer
            if offer:
                button.textContent = offer.label
                set_attribute(button, "data-action", offer.action)
                set_attribute(button, "data-value", offer.value)

    def _follow(self, change: Change) -> None:
        session = self._session
        has_way_back = session.way_back is not None and change.after.mode is Mode.PLAYING
        if has_way_back != self._has_way_back:
            self._has_way_back = has_way_back
            show("way-back", has_way_back)
            self._draw()
        if self._about != change.after:
            self._standing = None
            self.clear()
        if not change.is_new_position:
            return
        self._voice.describe(lambda: speech.describe_change(change))
        note = remarks.note_for(change)
        if has_way_back and change.is_arrival and not (note and note.stands):
            self._voice.say(remarks.way_back_speech())
        if note:
            # The tap that ends a game has the most to do, and a notice is about to hide its note.
            self._put(note, may_wait=bool(change.move and change.after.ending))
        elif change.cause is Cause.OPENED and not self._note and self._is_one_tap_due():
            self._put(remarks.one_tap_offer())

    def _is_one_tap_due(self) -> bool:
        session = self._session
        game, has_chosen = session.game, "quick-pair" in session.preferences.chosen
        if has_chosen or game.purpose.kind or game.has_started or session.shelf.is_framed:
            return False
        played = len(session.ledger.results())
        return played >= _GAMES_BEFORE_ONE_TAP and session.is_tip_due("one-tap")


def write_message(message: str, text: str) -> None:
    """styles/messages.css fits the text to its room, by its length."""
    set_text(f"{message}-text", text)
    by_id(message).style.setProperty("--letters", width(text))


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
        by_id("warning").removeAttribute("data-waiting")
        write_message("warning", sentences(*self._texts))

    def follow(self, change: Change) -> None:
        self._moves_since += change.cause is Cause.MOVED
        if self._texts and self._moves_since > _WARNING_MOVES:
            self.dismiss()

    def dismiss(self) -> None:
        self._texts.clear()
        show("warning", False)
