"""The controls of the answer: stepping through it, its whole list, playing and sharing."""

from game.play.puzzle.desk import Desk
from game.play.session import Session
from game.play.waiting import Latest
from game.ui.dialogs.sharing import send
from game.ui.dialogs.showing import close_dialogs
from game.ui.dom import Event, by_id, fill, make, set_text
from game.ui.host import clipboard
from game.ui.input.actions import Actions
from game.view import invitations
from game.view.solver_screen.words import step_wording, verdict, whole_list

_STEP_OF_KEY = {"ArrowLeft": -1, "ArrowRight": 1}


class MovesPage:
    def __init__(self, desk: Desk, session: Session, actions: Actions) -> None:
        self._desk = desk
        self._session = session
        self._copying = Latest()
        actions.on_value("solver-step-by", lambda by: desk.step_to(desk.puzzle.step + int(by)))
        actions.on_value("solver-step-to", lambda number: desk.step_to(int(number)))
        actions.on("solver-again", desk.solve)
        actions.on("solver-for-score", desk.solve_for_score)
        actions.on("solver-switch", desk.switch_line)
        actions.on("solver-next-board", desk.next_board)
        actions.on("solver-copy", lambda: self._copying.run(self._copy()))
        actions.on("solver-play", self._play)
        actions.on("solver-share", self._share)

    def press(self, event: Event) -> None:
        if event.key in _STEP_OF_KEY:
            event.preventDefault()
            self._desk.step_to(self._desk.puzzle.step + _STEP_OF_KEY[event.key])

    def draw_list(self) -> None:
        puzzle = self._desk.puzzle
        if not puzzle.answer:
            return
        items = []
        for number, step in enumerate(self._desk.steps, 1):
            headline, detail = step_wording(step)
            button = make(
                "button",
                make("b", headline),
                " ",
                make("small", detail),
                type="button",
                data_action="solver-step-to",
                data_value=str(number),
                aria_current="step" if number == puzzle.step else None,
            )
            items.append(make("li", button))
        fill("solver-steps", items)
        set_text("solver-summary", verdict(puzzle, puzzle.answer).text)
        set_text("solver-copied", "")
        by_id("solver-list-text").value = whole_list(puzzle, puzzle.answer)

    async def _copy(self) -> None:
        was_copied = await clipboard.copy(by_id("solver-list-text"))
        set_text("solver-copied", invitations.copy_result(was_copied))

    def _play(self) -> None:
        close_dialogs()
        self._session.start(self._desk.deal)

    def _share(self) -> None:
        send(invitations.invite(self._desk.deal, clipboard.home_address()))
