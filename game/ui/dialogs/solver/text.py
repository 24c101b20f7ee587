"""Pasted text and files. Each is read once, into the sheet, which is then the only copy."""

from typing import TYPE_CHECKING

from pyscript import document

from game.play.puzzle.desk import Desk
from game.play.puzzle.record import Page
from game.play.waiting import Latest
from game.rules import Refused
from game.ui.dom import Element, Event, by_id, fill, listen, make, set_text, show
from game.ui.input.actions import Actions
from game.view.names import card_by_rank, worded
from game.view.solver_screen.words import deck_choice

if TYPE_CHECKING:  # Most players use the pad, and should not wait for the reader to load.
    from game.decks import Reading


class TextPage:
    def __init__(self, desk: Desk, actions: Actions) -> None:
        self._desk = desk
        self._work = Latest()
        self._readings: list[Reading] = []
        actions.on("solver-read", lambda: self._read(by_id("solver-typed").value))
        actions.on("solver-use-deck", lambda: self._use(by_id("solver-deck").selectedIndex))
        actions.on_element("solver-file", lambda picker: self._work.run(self._read_file(picker)))
        listen(document, "paste", self._pasted)

    def _pasted(self, event: Event) -> None:
        if by_id("solver").open and self._desk.puzzle.page is Page.CARDS:
            by_id("solver-typed").value = text = event.clipboardData.getData("text")
            event.preventDefault()
            self._read(text)

    async def _read_file(self, picker: Element) -> None:
        from game.decks import MAX_TEXT
        from game.ui.host.files import take_picked, text_of

        try:
            if file := take_picked(picker):
                self._read(await text_of(file, 4 * MAX_TEXT))
        except Refused as error:
            self._refuse(error)

    def _read(self, text: str) -> None:
        from game.decks import read_decks

        try:
            self._readings = read_decks(text)
        except Refused as error:
            self._refuse(error)
            return
        set_text("solver-text-fault", "")
        show("solver-decks", len(self._readings) > 1)
        if len(self._readings) == 1:
            self._use(0)
            return
        names = (deck_choice(n, reading.line) for n, reading in enumerate(self._readings, 1))
        fill("solver-deck", [make("option", name) for name in names])
        self._desk.go(Page.TEXT)
        by_id("solver-deck").focus()

    def _use(self, index: int) -> None:
        from game.decks.sheets import first_doubt, sheet_of

        reading = self._readings[index]
        try:
            sheet = sheet_of(reading)
        except Refused as error:
            self._refuse(error)
            return
        self._desk.lay_out(sheet, first_doubt(reading))

    def _refuse(self, error: Refused) -> None:
        self._desk.go(Page.TEXT)
        set_text("solver-text-fault", worded(error.reason, card_by_rank))
