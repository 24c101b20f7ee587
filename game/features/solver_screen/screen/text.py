"""Pasted text and files. Each is read once, into the sheet, which is then the only copy."""

from game.browser.actions import Actions
from game.browser.dom import Element, by_id, fill, make, set_text, show
from game.browser.files import take_picked, text_of
from game.decks import MAX_TEXT, Reading, read_decks
from game.features.solver_screen.desk import Desk
from game.features.solver_screen.pasting import deck_choice, first_doubt, sheet_of
from game.features.solver_screen.record import Pane
from game.play.waiting import Latest
from game.rules import Refused
from game.words.names import card_by_rank, worded


class TextPage:
    def __init__(self, desk: Desk, actions: Actions) -> None:
        self._desk = desk
        self._work = Latest()
        self._readings: list[Reading] = []
        actions.on("solver-read", lambda: self.read(by_id("solver-typed").value))
        actions.on("solver-use-deck", lambda: self._use(by_id("solver-deck").selectedIndex))
        actions.on_element("solver-file", lambda picker: self._work.run(self._read_file(picker)))

    async def _read_file(self, picker: Element) -> None:
        try:
            if file := take_picked(picker):
                self.read(await text_of(file, 4 * MAX_TEXT))
        except Refused as error:
            self._refuse(error)

    def read(self, text: str) -> None:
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
        self._desk.go(Pane.TEXT)
        by_id("solver-deck").focus()

    def _use(self, index: int) -> None:
        reading = self._readings[index]
        try:
            sheet = sheet_of(reading)
        except Refused as error:
            self._refuse(error)
            return
        self._desk.lay_out(sheet, first_doubt(reading))

    def _refuse(self, error: Refused) -> None:
        self._desk.go(Pane.TEXT)
        set_text("solver-text-fault", worded(error.reason, card_by_rank))
