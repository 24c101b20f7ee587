"""Opens the solver screen, draws it, and hands the controls of each page to the desk."""

from collections.abc import Iterable

from pyscript import document, window

from game.browser import clipboard
from game.browser.actions import Actions
from game.browser.dialogs import close_dialogs, show_dialog
from game.browser.dom import Element, Event, by_id, fill, listen, make, set_text, show
from game.browser.files import take_picked, text_of
from game.browser.share_sheet import copy_result
from game.browser.wake_lock import WakeLock
from game.decks import MAX_TEXT, Reading, read_decks
from game.decks.words import COURT_LETTERS
from game.features.solver_screen.desk import Desk
from game.features.solver_screen.goal import LONGEST_AMOUNT, Goal
from game.features.solver_screen.instructions import instruction_wording
from game.features.solver_screen.keypad import Keypad
from game.features.solver_screen.pasting import deck_choice, first_doubt, sheet_of
from game.features.solver_screen.record import Pane
from game.features.solver_screen.scenes import asks_for_waste, screen_scene
from game.features.solver_screen.verdicts import verdict, whole_list
from game.play.links import deal_parameters, write_query
from game.play.session import Session
from game.play.waiting import Latest
from game.rules import Refused, Settings
from game.rules.cards import RANK_CODES
from game.table.keys import key_meant
from game.table.scene import flag
from game.table.screen.page import Page
from game.table.screen.surface import Surface
from game.words.names import card_by_rank, worded

_PREFIX = "solver-"
_PASSES_OFFERED = 3  # With no limit on passes, the number makes no difference.
_UNKNOWN = "?"
_IME_KEY_CODE = 229
_STRIDE_OF_KEY = {"ArrowLeft": -1, "ArrowRight": 1}


class SolverScreen:
    def __init__(self, page: Page) -> None:
        session, solver, actions = page.session, page.solver, page.actions
        self._dialog = by_id("solver")
        self._surface = Surface()
        self._wake_lock = WakeLock()
        self._desk = desk = Desk(session, solver, self._draw)
        self._goal = GoalPage(desk, actions)
        self._cards = CardsPage(desk, actions)
        self._moves = MovesPage(desk, session, actions)
        self._page: Pane | None = None
        TextPage(desk, actions)
        actions.on("open-solver", self._open)
        actions.on("solver-use-table", desk.use_table)
        actions.on_value("solver-go-to", lambda page: desk.go(Pane(page)))
        listen(self._dialog, "close", lambda _: self._closed())
        listen(self._dialog, "keydown", self._pressed)
        listen(window, "storage", lambda _: self._catch_up())
        listen(document, "visibilitychange", lambda _: self._catch_up())

    def _open(self) -> None:
        show_dialog("solver")
        self._desk.open()

    def _closed(self) -> None:
        if not self._dialog.open:  # The event comes late, perhaps after it has opened again.
            self._desk.close()
            self._wake_lock.want(False)
            self._page = None

    def _catch_up(self) -> None:
        if self._dialog.open:
            self._desk.catch_up()

    def _pressed(self, event: Event) -> None:
        if not hasattr(event, "key") or event.altKey or event.target.matches("select"):
            return
        if event.key == "Enter" and (event.isComposing or event.keyCode == _IME_KEY_CODE):
            event.stopPropagation()  # It ends an input method's word, and asks for nothing.
            return
        if self._page is Pane.CARDS:
            self._cards.press(event)
        elif self._page is Pane.MOVES:
            self._moves.press(event)

    def _draw(self) -> None:
        page, focused = self._desk.record.page, document.activeElement
        self._surface.draw(screen_scene(self._desk), moved=False)
        self._wake_lock.want(self._dialog.open and page in (Pane.MOVES, Pane.LIST))
        if page is Pane.GOAL:
            self._goal.draw()
        elif page is Pane.CARDS:
            self._cards.draw()
        elif page is Pane.LIST:
            self._moves.draw_list()
        # The control that had the focus may have been hidden by this very change.
        if page is not self._page or not focused.getClientRects().length:
            self._page = page
            *_, best = by_id(f"solver-{page}").querySelectorAll("[data-first]:not([hidden])")
            best.focus()


class GoalPage:
    def __init__(self, desk: Desk, actions: Actions) -> None:
        self._desk = desk
        actions.on_element("solver-choice", self._chosen)
        actions.on("solver-amount", self._typed)
        actions.on("solver-new-goal", lambda: desk.set_goal(desk.record.goal.afresh))

    def draw(self) -> None:
        rules, goal = self._desk.record.rules, self._desk.record.goal
        chosen = {"preset": rules.preset_name, "kind": goal.kind, "rank": str(goal.rank)}
        chosen |= rules.as_dict()
        for radio in by_id("solver-goal").querySelectorAll("[type=radio]"):
            radio.checked = chosen[radio.name.removeprefix(_PREFIX)] == radio.value
        for name, text in (("wanted", goal.wanted), ("so_far", goal.so_far)):
            if by_id(_PREFIX + name).value != text:  # Setting it would end an input method's word.
                by_id(_PREFIX + name).value = text

    def _chosen(self, radio: Element) -> None:
        desk, name = self._desk, radio.name.removeprefix(_PREFIX)
        if name == "preset":
            desk.set_rules(Settings.preset(radio.value))
        elif name == "kind":
            desk.set_goal(Goal(radio.value, desk.record.goal.rank))
        elif name == "rank":
            desk.set_goal(Goal(desk.record.goal.kind, int(radio.value)))
        else:
            desk.set_rules(desk.record.rules.changed(**{name: radio.value}))

    def _typed(self) -> None:
        wanted, so_far = (by_id(_PREFIX + n).value[:LONGEST_AMOUNT] for n in ("wanted", "so_far"))
        self._desk.set_goal(self._desk.record.goal._replace(wanted=wanted, so_far=so_far))


class CardsPage:
    def __init__(self, desk: Desk, actions: Actions) -> None:
        self._desk = desk
        self._letters = COURT_LETTERS.get(document.documentElement.lang, {})
        self._keypad = keypad = Keypad(desk, self._letters)
        for letter, rank in self._letters.items():
            if letter != RANK_CODES[rank - 1]:
                by_id(f"solver-key-{rank}").dataset.letter = letter
        self._offered: dict[str, list[str]] = {}
        actions.on_value("solver-point", lambda place: desk.point(int(place)))
        actions.on_value("solver-press", keypad.press)
        actions.on("solver-undo", desk.undo)
        actions.on("solver-clear", keypad.clear)
        actions.on("solver-go-on", keypad.go_on)
        actions.on_element("solver-waste", lambda select: keypad.set_waste(int(select.value)))
        actions.on_element("solver-pass", lambda select: keypad.set_pass(int(select.value)))
        actions.on_element("solver-just-turned", lambda box: keypad.set_just_turned(box.checked))
        # A key with none left is disabled, but a tap on it still shows where its four cards are.
        listen(by_id("solver-pad"), "click", self._tapped)

    def draw(self) -> None:
        sheet, limit = self._desk.record.sheet, self._desk.record.rules.pass_limit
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
            self._keypad.enter(int(key.dataset.rank))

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
        elif not (event.shiftKey and key == "Insert") and self._keypad.press(key):
            event.preventDefault()
            by_id("solver-places").focus()


class TextPage:
    """Pasted text and files. Each is read once, into the sheet, which is then the only copy."""

    def __init__(self, desk: Desk, actions: Actions) -> None:
        self._desk = desk
        self._work = Latest()
        self._readings: list[Reading] = []
        actions.on("solver-read", lambda: self._read(by_id("solver-typed").value))
        actions.on("solver-use-deck", lambda: self._use(by_id("solver-deck").selectedIndex))
        actions.on_element("solver-file", lambda picker: self._work.run(self._read_file(picker)))
        listen(document, "paste", self._pasted)

    def _pasted(self, event: Event) -> None:
        if by_id("solver").open and self._desk.record.page is Pane.CARDS:
            by_id("solver-typed").value = text = event.clipboardData.getData("text")
            event.preventDefault()
            self._read(text)

    async def _read_file(self, picker: Element) -> None:

        try:
            if file := take_picked(picker):
                self._read(await text_of(file, 4 * MAX_TEXT))
        except Refused as error:
            self._refuse(error)

    def _read(self, text: str) -> None:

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


class MovesPage:
    def __init__(self, desk: Desk, session: Session, actions: Actions) -> None:
        self._desk = desk
        self._session = session
        self._actions = actions
        self._copying = Latest()
        actions.on_value(
            "solver-step-by", lambda by: desk.show_instruction(desk.record.progress + int(by))
        )
        actions.on_value("solver-step-to", lambda number: desk.show_instruction(int(number)))
        actions.on("solver-again", desk.solve)
        actions.on("solver-for-score", desk.solve_for_score)
        actions.on("solver-switch", desk.switch_line)
        actions.on("solver-next-board", desk.next_board)
        actions.on("solver-copy", lambda: self._copying.run(self._copy()))
        actions.on("solver-play", self._play)
        actions.on("solver-share", self._share)

    def press(self, event: Event) -> None:
        if event.key in _STRIDE_OF_KEY:
            event.preventDefault()
            self._desk.show_instruction(self._desk.record.progress + _STRIDE_OF_KEY[event.key])

    def draw_list(self) -> None:
        record = self._desk.record
        if not record.answer:
            return
        items = []
        for number, instruction in enumerate(self._desk.instructions, 1):
            headline, detail = instruction_wording(instruction)
            button = make(
                "button",
                make("b", headline),
                " ",
                make("small", detail),
                type="button",
                data_action="solver-step-to",
                data_value=str(number),
                aria_current="step" if number == record.progress else None,
            )
            items.append(make("li", button))
        fill("solver-steps", items)
        set_text("solver-summary", verdict(record, record.answer).text)
        set_text("solver-copied", "")
        by_id("solver-list-text").value = whole_list(record, record.answer)

    async def _copy(self) -> None:
        was_copied = await clipboard.copy(by_id("solver-list-text"))
        set_text("solver-copied", copy_result(was_copied))

    def _play(self) -> None:
        close_dialogs()
        self._session.start(self._desk.deal)

    def _share(self) -> None:
        self._actions.run_with("share", write_query(deal_parameters(self._desk.deal)))
