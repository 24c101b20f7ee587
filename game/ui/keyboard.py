"""Keys: playing on the table, and the shortcuts."""

from collections.abc import Callable

from pyscript import document

from game.ui.controller import Controller
from game.ui.dom import Event, listen, open_dialog
from game.ui.table import card_of
from game.view import speech
from game.view.navigation import DIRECTIONS
from game.view.scene import STOCK

Action = Callable[[], object]


class Keyboard:
    def __init__(
        self, controller: Controller, hint: Action, show_help: Action, escape: Action
    ) -> None:
        self._controller = controller
        self._escape = escape
        self._shortcuts: dict[str, Action] = {
            "d": controller.turn,
            "h": hint,
            "n": controller.new_game,
            "p": self._find_partners,
            "t": lambda: controller.messages.note(speech.describe_table(controller.position)),
            "?": show_help,
        }
        listen(document, "keydown", self._pressed)

    def _pressed(self, event: Event) -> None:
        # Autofill sends keydown events that have no key.
        if event.defaultPrevented or not hasattr(event, "key") or event.altKey:
            return
        if action := self._action_for(event):
            event.preventDefault()
            action()

    def _action_for(self, event: Event) -> Action | None:
        controller, key = self._controller, _key_of(event)
        history = self._history_action(key, event.shiftKey)
        is_command = event.ctrlKey or event.metaKey
        if dialog := open_dialog():
            is_undo = is_command and history == controller.undo
            return history if is_undo and dialog.id == "stuck" else None
        if is_command:
            return history
        if key in DIRECTIONS:
            return lambda: controller.focus.move(key, explore=event.shiftKey)
        if key == "Escape":
            return self._escape
        action: Action | None = None
        if key in ("Enter", " ") and controller.focus.name:
            action = self._play_focused
        elif controller.session.preferences.is_on("shortcuts"):
            action = self._shortcuts.get(key)
        # A key held a little too long must not deal again and again, or run through the stock.
        return (lambda: None) if action and event.repeat else action

    def _history_action(self, key: str, shift: bool) -> Action | None:
        if key == "z":
            return self._controller.redo if shift else self._controller.undo
        return self._controller.redo if key == "y" else None

    def _play_focused(self) -> None:
        if card := card_of(document.activeElement):
            self._controller.tap(card)
        else:
            self._controller.tap_stock()

    def _find_partners(self) -> None:
        controller, position = self._controller, self._controller.position
        card = card_of(document.activeElement) or controller.marks.selected
        if controller.focus.name == STOCK and position.settings.stock_face_up and position.stock:
            card = position.stock[0]
        if card:
            controller.messages.note(speech.describe_partners(position, card))
        else:
            controller.messages.note("Move to a card first, then press P.")


def _key_of(event: Event) -> str:
    key: str = event.key
    if len(key) != 1:
        return key
    # On a Greek or Cyrillic keyboard, a shortcut is the key in the Latin letter's place.
    if key.isalpha() and not key.isascii() and event.code.startswith("Key"):
        key = event.code[-1]
    return key.lower()
