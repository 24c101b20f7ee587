"""Solve my deck: type 52 cards, mend what was misread, and get the verdict."""

from game.decks import MAX_TEXT, BadDeck, Entry, Reading, place_name, read_decks
from game.play.deal import Deal
from game.rules import ALL_CARDS, Move, describe_move, parse_line
from game.rules.cards import RANK_CODES
from game.rules.layout import PYRAMID_SIZE, ROW_SLOTS
from game.ui.actions import Actions
from game.ui.controller import Controller
from game.ui.dialogs.frame import show_dialog
from game.ui.dom import Element, Timer, by_id, fill, listen, make, set_attribute, show
from game.ui.files import read_picked
from game.ui.playback import Playback
from game.ui.solver_link import Answer, SolverLink
from game.view.wording import counted, rules_name

_TOPIC = "typed deck"
_MOST_FIELDS = 64  # Enough to show a deck with a few cards too many.
_MOST_PROBLEMS = 5
# U+FE0E asks phones for the plain sign, not the emoji.
_SUIT_SIGNS = {"c": "♣\ufe0e", "d": "♦\ufe0e", "h": "♥\ufe0e", "s": "♠\ufe0e"}


class DeckDialog:
    def __init__(
        self, controller: Controller, solver: SolverLink, playback: Playback, actions: Actions
    ) -> None:
        self._controller = controller
        self._solver = solver
        self._playback = playback
        self._readings: list[Reading] = []
        self._chosen = 0
        self._deal: Deal | None = None
        self._line: tuple[Move, ...] = ()
        self._fields: list[Element] = []
        self._pause = Timer(self._read)
        listen(by_id("deck"), "close", lambda _: solver.drop(_TOPIC))
        actions.on("open-deck", self.open)
        actions.on("deck-typed", lambda: self._pause.start(0.3))
        actions.on_element("deck-file", self._read_file)
        actions.on_element("deck-chosen", self._choose)
        actions.on_element("deck-mended", self._mend)
        actions.on("play-deck", self._play)
        actions.on("watch-deck", self._watch)

    def open(self) -> None:
        if self._readings:
            self._show_reading()  # The rules may have changed since.
        show_dialog("deck")

    def _read_file(self, picker: Element) -> None:
        def accept(text: str) -> None:
            by_id("deck-text").value = text
            self._read()

        # A character takes four bytes at most.
        read_picked(picker, 4 * MAX_TEXT, accept, lambda reason: self._refuse([reason]))

    def _read(self) -> None:
        text = by_id("deck-text").value
        if len(text) > MAX_TEXT:
            self._refuse([f"This text is too long: the limit is {MAX_TEXT:,} characters."])
            return
        try:
            self._readings, self._chosen = read_decks(text), 0
        except BadDeck as error:
            self._refuse([str(error)] if text.strip() else [])
            return
        total = len(self._readings)
        fill("deck-number", [make("option", f"{n + 1} of {total}") for n in range(total)])
        show("deck-choice", total > 1)
        self._show_reading()

    def _choose(self, select: Element) -> None:
        self._chosen = select.selectedIndex
        self._show_reading()

    def _mend(self, field: Element) -> None:
        reading = self._readings[self._chosen]
        self._readings[self._chosen] = reading.mended(int(field.dataset.index), field.value)
        self._show_reading()

    def _refuse(self, reasons: list[str]) -> None:
        self._readings = []
        show("deck-read", False)
        show("deck-choice", False)
        self._set_deal(None)
        self._set_verdict(reasons, "no")

    def _show_reading(self) -> None:
        reading = self._readings[self._chosen]
        self._show_cards(reading)
        if reading.problems:
            self._set_deal(None)
            lines = [problem.message for problem in reading.problems[:_MOST_PROBLEMS]]
            if more := len(reading.problems) - len(lines):
                lines.append(f"And {counted(more, 'more problem')}.")
            self._set_verdict(lines, "no")
            return
        deal = Deal(reading.deck, self._controller.game.deal.settings)
        self._set_deal(deal)
        self._set_verdict(["Solving…"], "")
        self._solver.ask(_TOPIC, "verdict", deal, "", lambda answer: self._heard(deal, answer), 60)

    def _show_cards(self, reading: Reading) -> None:
        """The fields are made once and refilled, so that mending never drops the focus."""
        if not self._fields:
            self._fields = [_card_field(index) for index in range(_MOST_FIELDS)]
            rows = [*ROW_SLOTS, range(PYRAMID_SIZE, _MOST_FIELDS)]
            fill("deck-cards", [make("div", *self._fields[r.start : r.stop]) for r in rows])
        faulty = {index for problem in reading.problems for index in problem.places}
        for index, field in enumerate(self._fields):
            entry = reading.entries[index] if index < len(reading.entries) else None
            field.hidden = entry is None and index >= len(ALL_CARDS)
            field.value = _written(entry, reading.suits_invented)
            suit = entry.card.suit if entry and entry.card and not reading.suits_invented else None
            set_attribute(field, "data-suit", suit)
            is_faulty = index in faulty or len(reading.entries) <= index < len(ALL_CARDS)
            set_attribute(field, "aria-invalid", "true" if is_faulty else None)
        show("deck-read")

    def _heard(self, deal: Deal, answer: Answer) -> None:
        rules = rules_name(deal.settings)
        if answer["winnable"]:
            self._line = parse_line(answer["line"])
            fill("deck-moves", [make("li", describe_move(move)) for move in self._line])
            show("deck-solution")
            show("deck-watch")
            lines, verdict = [f"This deck can be won under {rules}."], "yes"
        elif answer["winnable"] is None:
            lines, verdict = ["It is not known yet whether this deck can be won."], ""
        else:
            lines = [f"This deck cannot be won under {rules}.", answer.get("reason") or ""]
            verdict = "no"
        if self._readings[self._chosen].suits_invented:
            lines.append("Suits never matter, so they were made up.")
        self._set_verdict(lines, verdict)

    def _set_deal(self, deal: Deal | None) -> None:
        self._solver.drop(_TOPIC)
        self._deal = deal
        show("deck-foot", deal is not None)
        show("deck-solution", False)
        show("deck-watch", False)

    def _set_verdict(self, lines: list[str], verdict: str) -> None:
        fill("deck-verdict", [make("p", line) for line in lines if line])
        by_id("deck-verdict").setAttribute("data-verdict", verdict)

    def _play(self) -> None:
        if self._deal:
            self._controller.open(self._deal)

    def _watch(self) -> None:
        if self._deal:
            self._controller.start(self._deal)
            self._playback.start(self._line)


def _card_field(index: int) -> Element:
    return make(
        "input",
        aria_label=place_name(index),
        data_index=str(index),
        data_change="deck-mended",
        maxlength="40",
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
    )


def _written(entry: Entry | None, ranks_only: bool) -> str:
    if entry is None or entry.card is None:
        return entry.text if entry else ""
    rank = RANK_CODES[entry.card.rank - 1].replace("T", "10")
    return rank if ranks_only else rank + _SUIT_SIGNS[entry.card.suit]
