"""Keys: playing on the table, and the shortcuts."""

from collections.abc import Callable
from functools import partial

from pyscript import document

from game.browser.actions import Actions
from game.browser.dialogs import only_an_ending_is_open, open_dialogs
from game.browser.dom import Event, listen
from game.play.notes import Note
from game.play.session import Session
from game.table import remarks, speech
from game.table.keys import DIRECTIONS, key_meant
from game.table.scene import STOCK
from game.table.screen.focus import Focus
from game.table.screen.hand import Hand
from game.table.screen.messages import Notes
from game.table.screen.surface import card_of

_LETTERS = {
    "d": "turn",
    "h": "hint",
    "n": "new-game",
    "p": "find-partners",
    "t": "describe-table",
    "?": "help",
}
_ON_AN_ENDING = ("undo", "new-game")  # The keys that still work while its notice is open.


class Keyboard:
    def __init__(
        self, session: Session, hand: Hand, focus: Focus, notes: Notes, actions: Actions
    ) -> None:
        self._session = session
        self._hand = hand
        self._focus = focus
        self._notes = notes
        self._actions = actions
        actions.on("turn", hand.turn)
        actions.on("play-focused", self._play_focused)
        actions.on("find-partners", self._find_partners)
        actions.on("describe-table", lambda: notes.show(Note(speech.describe_table(hand.position))))
        listen(document, "keydown", self._pressed)

    def _pressed(self, event: Event) -> None:
        # Autofill sends keydown events that have no key.
        if event.defaultPrevented or not hasattr(event, "key") or event.altKey:
            return
        if act := self._act_for(event):
            event.preventDefault()
            act()

    def _act_for(self, event: Event) -> Callable[[], None] | None:
        key = key_meant(event.key, event.code, event.shiftKey)
        is_command = event.ctrlKey or event.metaKey
        name = _history_action(key, event.shiftKey) if is_command else self._plain_action(key)
        if open_dialogs():
            if not (name in _ON_AN_ENDING and only_an_ending_is_open()):
                return None
        elif key in DIRECTIONS and not (is_command or event.target.matches("input")):
            return partial(self._focus.move, key, explore=event.shiftKey)
        if name is None:
            return None
        # A key held a little too long must not deal again and again, or run through the stock.
        is_held = event.repeat and not is_command
        return (lambda: None) if is_held else partial(self._actions.run, name)

    def _plain_action(self, key: str) -> str | None:
        if key == "Escape":
            return "escape"
        if key in ("Enter", " "):
            return "play-focused" if self._focus.name else None
        if key == "h" and document.documentElement.matches('[data-hide~="hint"]'):
            return None
        return _LETTERS.get(key) if self._session.preferences.is_on("shortcuts") else None

    def _play_focused(self) -> None:
        if card := card_of(document.activeElement):
            self._hand.tap(card)
        else:
            self._hand.turn()

    def _find_partners(self) -> None:
        position = self._hand.position
        card = card_of(document.activeElement) or self._hand.selected
        if self._focus.name == STOCK and position.settings.stock_face_up and position.stock:
            card = position.stock[0]
        found = (
            Note(speech.describe_partners(position, card)) if card else remarks.no_card_focused()
        )
        self._notes.show(found)


def _history_action(key: str, shift: bool) -> str | None:
    if key == "z":
        return "redo" if shift else "undo"
    return "redo" if key == "y" else None
