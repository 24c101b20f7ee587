"""The controls of the page on which cards are entered."""

from collections.abc import Iterable

from pyscript import document

from game.decks.words import COURT_LETTERS
from game.play.puzzle.desk import Desk
from game.play.puzzle.pad import Pad
from game.rules.cards import RANK_CODES
from game.ui.dom import Event, by_id, fill, listen, make
from game.ui.input.actions import Actions
from game.view.keys import key_meant
from game.view.nodes import flag
from game.view.solver_screen.cards import asks_for_waste

_PASSES_OFFERED = 3  # With no limit on passes, the number makes no difference.
_UNKNOWN = "?"


class CardsPage:
    def __init__(self, desk: Desk, actions: Actions) -> None:
        self._desk = desk
        self._letters = COURT_LETTERS.get(document.documentElement.lang, {})
        self._pad = pad = Pad(desk, self._letters)
        for letter, rank in self._letters.items():
            if letter != RANK_CODES[rank - 1]:
                by_id(f"solver-key-{rank}").dataset.letter = letter
        self._offered: dict[str, list[str]] = {}
        actions.on_value("solver-point", lambda place: desk.point(int(place)))
        actions.on_value("solver-press", pad.press)
        actions.on("solver-undo", desk.undo)
        actions.on("solver-clear", pad.clear)
        actions.on("solver-go-on", pad.go_on)
        actions.on_element("solver-waste", lambda select: pad.set_waste(int(select.value)))
        actions.on_element("solver-pass", lambda select: pad.set_pass(int(select.value)))
        actions.on_element("solver-just-turned", lambda box: pad.set_just_turned(box.checked))
        # A key with none left is disabled, but a tap on it still shows where its four cards are.
        listen(by_id("solver-pad"), "click", self._tapped)

    def draw(self) -> None:
        sheet, limit = self._desk.puzzle.sheet, self._desk.puzzle.rules.pass_limit
        waste, is_asked = len(sheet.waste), asks_for_waste(self._desk.doubt)
        self._offer(
            "solver-waste", range(waste + len(sheet.stock) + 1), None if is_asked else waste
        )
        if asks_for_waste(self._desk.remark):
            by_id("solver-waste").focus()
        self._offer("solver-pass", range(1, (limit or _PASSES_OFFERED) + 1), sheet.pass_number)
        by_id("solver-just-turned").checked = sheet.just_turned

    def _offer(self, name: str, usual: Iterable[int], chosen: int | None) -> None:
        """With nothing chosen, the list shows a question mark, so that 0 too must be picked."""
        texts = [str(number) for number in sorted({*usual, chosen} if chosen else usual)]
        if chosen is None:
            texts.insert(0, _UNKNOWN)
        if self._offered.get(name) != texts:
            self._offered[name] = texts
            fill(name, [make("option", t, disabled=flag(t == _UNKNOWN)) for t in texts])
        by_id(name).value = _UNKNOWN if chosen is None else str(chosen)

    def _tapped(self, event: Event) -> None:
        if key := event.target.closest("[data-rank]"):
            self._pad.enter(int(key.dataset.rank))

    def press(self, event: Event) -> None:
        key = key_meant(event.key, event.code, event.shiftKey)
        if event.key.upper() in self._letters:
            key = event.key
        if event.repeat and len(key) == 1 and key != "z":
            return  # A key that is held down enters one card.
        if event.ctrlKey or event.metaKey:
            if key == "z" and not event.shiftKey:
                event.preventDefault()
                self._desk.undo()
        elif not (event.shiftKey and key == "Insert") and self._pad.press(key):
            event.preventDefault()
            by_id("solver-places").focus()
