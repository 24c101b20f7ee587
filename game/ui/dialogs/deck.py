"""Solve my deck: type 52 cards, mend what was misread, and get the verdict."""

from game.decks import MAX_TEXT, BadDeck, Entry, Reading, place_name, read_decks
from game.play.advice import News
from game.play.deal import Deal
from game.play.playback import Playback
from game.play.session import Session
from game.play.waiting import Latest, Solver, SolverFailed
from game.rules import ALL_CARDS, Move, Refused
from game.rules.cards import RANK_CODES
from game.rules.layout import PYRAMID_SIZE, ROW_SLOTS
from game.solver.questions import HowToWin
from game.ui.dialogs.showing import close_dialogs, show_dialog
from game.ui.dom import Element, Timer, by_id, fill, listen, make, set_attribute, show
from game.ui.host.files import take_picked, text_of
from game.ui.input.actions import Actions
from game.view.advice import news_text
from game.view.language import _
from game.view.move_words import instruction
from game.view.names import rules_name, worded

_MOST_FIELDS = 64  # Enough to show a deck with a few cards too many.
_MOST_PROBLEMS = 5
# U+FE0E asks phones for the plain sign, not the emoji.
_SUIT_SIGNS = {"c": "♣\ufe0e", "d": "♦\ufe0e", "h": "♥\ufe0e", "s": "♠\ufe0e"}


class DeckDialog:
    def __init__(
        self, session: Session, solver: Solver, playback: Playback, actions: Actions
    ) -> None:
        self._session = session
        self._work = Latest()
        self._solver = solver
        self._playback = playback
        self._readings: list[Reading] = []
        self._chosen = 0
        self._deal: Deal | None = None
        self._line: tuple[Move, ...] = ()
        self._fields: list[Element] = []
        self._pause = Timer(self._read)
        listen(by_id("deck"), "close", lambda _: self._work.cancel())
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
        if file := take_picked(picker):
            self._work.run(self._accept(file))

    async def _accept(self, file: Element) -> None:
        try:
            by_id("deck-text").value = await text_of(file, 4 * MAX_TEXT)
        except Refused as error:
            self._refuse([worded(error.reason)])
        else:
            self._read()

    def _read(self) -> None:
        text = by_id("deck-text").value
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
            self._set_verdict(lines, "no")
            return
        deal = Deal(reading.deck, self._session.game.deal.settings)
        self._set_deal(deal)
        self._set_verdict([_("Solving…")], "")
        self._work.run(self._solve(deal))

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

    async def _solve(self, deal: Deal) -> None:
        try:
            found = await self._solver.ask(HowToWin(deal.start), 60)
        except SolverFailed:
            self._set_verdict([news_text(News.SOLVER_FAILED)], "")
            return
        self._line = found.line
        fill("deck-moves", [make("li", instruction(move)) for move in self._line])
        show("deck-solution", bool(found.line))
        show("deck-watch", bool(found.line))
        self._session.count_help(deal)
        text, mark = {
            True: (_("This deck can be won under {rules}."), "yes"),
            False: (_("This deck cannot be won under {rules}."), "no"),
            None: (_("It is not known yet whether this deck can be won."), ""),
        }[found.winnable]
        why = worded(found.why) if found.why else ""
        self._set_verdict([text.format(rules=rules_name(deal.settings)), why], mark)

    def _set_deal(self, deal: Deal | None) -> None:
        self._work.cancel()
        self._deal = deal
        show("deck-foot", deal is not None)
        show("deck-solution", False)
        show("deck-watch", False)

    def _set_verdict(self, lines: list[str], verdict: str) -> None:
        fill("deck-verdict", [make("p", line) for line in lines if line])
        by_id("deck-verdict").setAttribute("data-verdict", verdict)

    def _play(self) -> None:
        if self._deal:
            close_dialogs()
            self._session.open(self._deal)

    def _watch(self) -> None:
        if self._deal:
            close_dialogs()
            self._session.start(self._deal)
            self._playback.play_out(self._line)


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
