"""Opens the solver screen, draws it, and hands the controls of each page to the desk."""

from collections.abc import Iterable
from functools import cache

from pyscript import document, window

from game.browser import clipboard
from game.browser.actions import Actions
from game.browser.dialogs import close_dialogs, show_dialog
from game.browser.dom import Element, Event, by_id, fill, listen, make, set_text
from game.browser.share_sheet import copy_result
from game.browser.wake_lock import WakeLock
from game.features.solver_screen import following
from game.features.solver_screen.cards_scene import asks_for_waste
from game.features.solver_screen.desk import Desk
from game.features.solver_screen.goal import LONGEST_AMOUNT, Goal
from game.features.solver_screen.instructions import Instruction, Wording, instruction_wording
from game.features.solver_screen.keypad import Keypad
from game.features.solver_screen.record import ANSWER_PAGES, Pane
from game.features.solver_screen.scenes import screen_scene
from game.features.solver_screen.verdicts import verdict, whole_list
from game.late import load
from game.play.links import deal_parameters, write_query
from game.play.session import Session
from game.play.waiting import Latest
from game.rules import Settings
from game.rules.cards import RANK_CODES
from game.rules.court_letters import COURT_LETTERS
from game.table.keys import key_meant
from game.table.scene import flag
from game.table.screen.page import Page
from game.table.screen.surface import Surface

_PREFIX = "solver-"
_PASSES_OFFERED = 3  # With no limit on passes, the number makes no difference.
_UNKNOWN = "?"
_DOUBLE_TAP = 350  # Milliseconds. Nobody turns a card and reads it so soon.


class SolverScreen:
    def __init__(self, page: Page) -> None:
        session, solver, actions = page.session, page.solver, page.actions
        self._dialog = by_id("solver")
        self._surface = Surface()
        self._wake_lock = WakeLock()
        self._desk = desk = Desk(session, solver, self._draw)
        self._goal = GoalPage(desk, actions)
        self._keys = Keys(desk, actions)
        self._cards = CardsPage(desk, self._keys.keypad, actions)
        self._moves = MovesPage(desk, session, actions)
        self._page: Pane | None = None
        # The deck reader is large, and most people never paste.
        self._text = cache(lambda: load(f"{__name__}.text:TextPage")(desk, actions))
        actions.on_first_use(self._text, "solver-read", "solver-file")
        actions.on("open-solver", self._open)
        actions.on("solver-use-table", desk.use_table)
        actions.on_value("solver-go-to", lambda page: desk.go(Pane(page)))
        listen(self._dialog, "close", lambda _: self._closed())
        listen(self._dialog, "keydown", self._pressed)
        listen(document, "paste", self._pasted)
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
        if self._page in (Pane.CARDS, Pane.MOVES):
            self._keys.press(event)

    def _pasted(self, event: Event) -> None:
        if self._dialog.open and self._page is Pane.CARDS:
            event.preventDefault()
            by_id("solver-typed").value = text = event.clipboardData.getData("text")
            self._text().read(text)

    def _draw(self) -> None:
        page, focused = self._desk.record.page, document.activeElement
        self._surface.draw(screen_scene(self._desk), moved=False)
        self._wake_lock.want(self._dialog.open and page in ANSWER_PAGES)
        if page is Pane.GOAL:
            self._goal.draw()
        elif page is Pane.CARDS:
            self._cards.draw()
        elif page is Pane.LIST:
            self._moves.draw_list()
        elif page is Pane.OTHER:
            self._moves.draw_others()
        # The control that had the focus may have been hidden by this very change.
        if page is not self._page or not focused.getClientRects().length:
            self._page = page
            firsts = by_id(f"solver-{page}").querySelectorAll("[data-first]")
            if showing := [each for each in firsts if each.getClientRects().length]:
                showing[-1].focus()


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


class Keys:
    """The two pads of ranks, and the real keyboard."""

    def __init__(self, desk: Desk, actions: Actions) -> None:
        self._desk = desk
        self._letters = COURT_LETTERS.get(document.documentElement.lang, {})
        self._last_tap = (0, 0.0)
        self.keypad = Keypad(desk, self._letters)
        for letter, rank in self._letters.items():
            if letter != RANK_CODES[rank - 1]:
                for pad in ("key", "seen"):
                    by_id(f"solver-{pad}-{rank}").dataset.letter = letter
        actions.on_value("solver-press", self.keypad.press)
        # A key with none left is disabled, but a tap on it still says why.
        listen(by_id("solver"), "click", self._tapped)

    def _tapped(self, event: Event) -> None:
        if not (key := event.target.closest(".solver-pad [data-rank]")):
            return
        rank, (last_rank, at) = int(key.dataset.rank), self._last_tap
        self._last_tap = rank, event.timeStamp
        # In play, nothing on the screen would show that a double tap had turned two cards.
        is_double = event.detail and rank == last_rank and event.timeStamp - at < _DOUBLE_TAP
        if not (is_double and self._desk.record.page is Pane.MOVES):
            self.keypad.enter(rank)

    def press(self, event: Event) -> None:
        is_entering = self._desk.record.page is Pane.CARDS
        key = key_meant(event.key, event.code, event.shiftKey)
        if event.key.upper() in self._letters:
            key = event.key
        if event.repeat and len(key) == 1 and key != "z":
            return  # A key that is held down enters one card.
        if event.ctrlKey or event.metaKey:
            if key == "z" and not event.shiftKey:
                event.preventDefault()
                self._desk.undo() if is_entering else following.go_back(self._desk)
        elif not (event.shiftKey and key == "Insert") and self.keypad.press(key):
            event.preventDefault()
            if is_entering:
                by_id("solver-places").focus()


class CardsPage:
    def __init__(self, desk: Desk, keypad: Keypad, actions: Actions) -> None:
        self._desk = desk
        self._offered: dict[str, list[str]] = {}
        actions.on_value("solver-point", lambda place: desk.point(int(place)))
        actions.on("solver-end-pile", keypad.end_pile)
        actions.on("solver-undo", desk.undo)
        actions.on("solver-clear", keypad.clear)
        actions.on("solver-go-on", keypad.go_on)
        actions.on_element("solver-waste", lambda select: keypad.set_waste(int(select.value)))
        actions.on_element("solver-pass", lambda select: keypad.set_pass(int(select.value)))
        actions.on_element("solver-just-turned", lambda box: keypad.set_just_turned(box.checked))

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


class MovesPage:
    def __init__(self, desk: Desk, session: Session, actions: Actions) -> None:
        self._desk = desk
        self._session = session
        self._actions = actions
        self._copying = Latest()
        actions.on("solver-next", lambda: following.go_on(desk))
        actions.on_value(
            "solver-make", lambda at: following.make(desk, desk.shown.legal_moves()[int(at)])
        )
        actions.on_value("solver-step-to", lambda number: desk.show_instruction(int(number)))
        actions.on("solver-again", desk.solve)
        actions.on("solver-for-score", desk.solve_for_score)
        actions.on("solver-switch", desk.switch_line)
        actions.on("solver-next-board", desk.next_board)
        actions.on("solver-copy", lambda: self._copying.run(self._copy()))
        actions.on("solver-play", self._play)
        actions.on("solver-share", self._share)

    def draw_others(self) -> None:
        position = self._desk.shown
        wordings = (instruction_wording(Instruction(position, m)) for m in position.legal_moves())
        fill("solver-others", [_item(w, "solver-make", at) for at, w in enumerate(wordings)])

    def draw_list(self) -> None:
        record = self._desk.record
        if not record.answer:
            return
        wordings = enumerate(map(instruction_wording, self._desk.instructions), 1)
        items = [_item(w, "solver-step-to", n, n == record.progress) for n, w in wordings]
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


def _item(wording: Wording, action: str, value: int, is_current: bool = False) -> Element:
    words = make("b", wording.headline), " ", make("small", wording.detail)
    does = {"data_action": action, "data_value": str(value)}
    current = "step" if is_current else None
    return make("li", make("button", *words, type="button", aria_current=current, **does))
