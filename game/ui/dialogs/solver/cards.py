"""The controls of the page on which cards are entered."""

from collections.abc import Iterable

from game.play.puzzle.desk import Desk
from game.play.puzzle.pad import Pad
from game.ui.dom import Event, by_id, fill, listen, make
from game.ui.input.actions import Actions
from game.view.keys import key_meant

_PASSES_OFFERED = 3  # With no limit on passes, the number makes no difference.


class CardsPage:
    def __init__(self, desk: Desk, actions: Actions) -> None:
        self._desk = desk
        self._pad = pad = Pad(desk)
        self._offered: dict[str, list[int]] = {}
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
        waste = len(sheet.waste)
        self._offer("solver-waste", range(waste + len(sheet.stock) + 1), waste)
        self._offer("solver-pass", range(1, (limit or _PASSES_OFFERED) + 1), sheet.pass_number)
        by_id("solver-just-turned").checked = sheet.just_turned

    def _offer(self, name: str, usual: Iterable[int], chosen: int) -> None:
        numbers = sorted({*usual, chosen})
        if self._offered.get(name) != numbers:
            self._offered[name] = numbers
            fill(name, [make("option", str(number)) for number in numbers])
        by_id(name).value = str(chosen)

    def _tapped(self, event: Event) -> None:
        if key := event.target.closest("[data-rank]"):
            self._pad.enter(int(key.dataset.rank))

    def press(self, event: Event) -> None:
        key = key_meant(event.key, event.code, event.shiftKey)
        if event.ctrlKey or event.metaKey:
            if key == "z" and not event.shiftKey:
                event.preventDefault()
                self._desk.undo()
        elif not (event.shiftKey and key == "Insert") and self._pad.press(key):
            event.preventDefault()
            by_id("solver-places").focus()
