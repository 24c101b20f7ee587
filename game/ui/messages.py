"""The three ways of telling the player something: a note, a warning, and speech."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.dom import by_id, make, set_text, show

_WARNING_MOVES = 4
_SPOKEN_KEPT = 4


class Offer(NamedTuple):
    label: str
    action: Callable[[], object]
    lasts: bool = False  # It can be taken again.


class Messages:
    def __init__(self) -> None:
        self.is_quiet = False  # A frame does not speak over its host until it is used.
        self._note = ""
        self._offer: Offer | None = None
        self._warnings: list[str] = []
        self._moves_since_warning = 0
        self._speech = by_id("speech")

    def say(self, text: str) -> None:
        """For screen readers. Each line is a new node, so that a repeat is spoken too."""
        if self.is_quiet:
            return
        self._speech.append(make("p", text))
        if self._speech.childElementCount > _SPOKEN_KEPT:
            self._speech.firstElementChild.remove()

    def note(self, text: str, offer: Offer | None = None, spoken: str | None = None) -> None:
        """Shown beside the table until the next move or note."""
        self._note, self._offer = text, offer
        set_text("note-text", text)
        set_text("note-action", offer.label if offer else "")
        show("note-action", offer is not None)
        show("note")
        if spoken is None:
            spoken = f"{text} Button: {offer.label}." if offer else text
        if spoken:
            self.say(spoken)

    def clear_note(self) -> None:
        if self._note:
            self._note, self._offer = "", None
            show("note", False)

    def clear_plain_note(self) -> None:
        """An offer stands until the position changes."""
        if not self._offer:
            self.clear_note()

    def take_offer(self) -> None:
        if offer := self._offer:
            if not offer.lasts:
                self.clear_note()
            offer.action()

    def warn(self, text: str) -> None:
        """For trouble with a link or with storage. It outlasts a few moves."""
        if text not in self._warnings:
            self._warnings.append(text)
        self._moves_since_warning = 0
        show("warning")
        set_text("warning-text", " ".join(self._warnings))

    def count_move(self) -> None:
        self._moves_since_warning += 1
        if self._warnings and self._moves_since_warning > _WARNING_MOVES:
            self.dismiss_warning()

    def dismiss_warning(self) -> None:
        self._warnings.clear()
        show("warning", False)
