"""Opens the solver screen, draws it, and hands its controls to the desk."""

from pyscript import document, window

from game.play.puzzle.desk import Desk
from game.play.puzzle.record import Page
from game.play.session import Session
from game.play.waiting import Solver
from game.ui.dialogs.showing import show_dialog
from game.ui.dialogs.solver.cards import CardsPage
from game.ui.dialogs.solver.goal import GoalPage
from game.ui.dialogs.solver.moves import MovesPage
from game.ui.dialogs.solver.text import TextPage
from game.ui.dom import Event, by_id, listen
from game.ui.host.wake_lock import WakeLock
from game.ui.input.actions import Actions
from game.ui.surface import Surface
from game.view.solver_screen.scene import screen_scene


class SolverScreen:
    def __init__(self, session: Session, solver: Solver, actions: Actions) -> None:
        self._dialog = by_id("solver")
        self._surface = Surface()
        self._wake_lock = WakeLock()
        self._desk = desk = Desk(session, solver, self._draw)
        self._goal = GoalPage(desk, actions)
        self._cards = CardsPage(desk, actions)
        self._moves = MovesPage(desk, session, actions)
        self._page: Page | None = None
        TextPage(desk, actions)
        actions.on("open-solver", self._open)
        actions.on("solver-use-table", desk.use_table)
        actions.on_value("solver-go-to", lambda page: desk.go(Page(page)))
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
        if self._page is Page.CARDS:
            self._cards.press(event)
        elif self._page is Page.MOVES:
            self._moves.press(event)

    def _draw(self) -> None:
        page, focused = self._desk.puzzle.page, document.activeElement
        self._surface.draw(screen_scene(self._desk), moved=False)
        self._wake_lock.want(self._dialog.open and page in (Page.MOVES, Page.LIST))
        if page is Page.GOAL:
            self._goal.draw()
        elif page is Page.CARDS:
            self._cards.draw()
        elif page is Page.LIST:
            self._moves.draw_list()
        # The control that had the focus may have been hidden by this very change.
        if page is not self._page or not focused.getClientRects().length:
            self._page = page
            *_, best = by_id(f"solver-{page}").querySelectorAll("[data-first]:not([hidden])")
            best.focus()
