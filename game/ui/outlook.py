"""The option that shows, all the time, whether the game can still be won."""

import asyncio

from pyscript import document, window

from game.play.session import Session
from game.play.waiting import Latest, Solver, SolverFailed, meanwhile
from game.solver.questions import CanBeWon
from game.ui.dom import by_id, listen, show
from game.ui.messages import Voice
from game.view.advice import outlook_text

_SLOW = 0.15  # Seconds. Most answers come sooner, and the words should not flicker for those.


class Outlook:
    def __init__(self, session: Session, solver: Solver, voice: Voice) -> None:
        self._session = session
        self._solver = solver
        self._voice = voice
        self._last_said = "yes"
        self._work = Latest()
        session.subscribe(lambda _: self._refresh())
        listen(window, "online", lambda _: self._refresh())
        self._refresh()

    def _refresh(self) -> None:
        self._work.cancel()
        # In a quest the question is the target, and clearing the board may not matter.
        is_quest = self._session.moment.progress is not None
        show("outlook", not is_quest)
        is_left_out = document.documentElement.matches('[data-hide~="hint"]')
        if self._session.preferences.is_on("outlook") and not (is_quest or is_left_out):
            self._work.run(self._look())

    async def _look(self) -> None:
        position = self._session.moment.position
        if position.is_won:
            _show("won")
            return
        with meanwhile(_SLOW, lambda: _show("checking")):
            try:
                answer = await self._solver.ask(CanBeWon(position))
                verdict = {True: "yes", False: "no", None: "unknown"}[answer.winnable]
            except SolverFailed:
                verdict = "failed"
        _show(verdict)
        if verdict != self._last_said:
            self._last_said = verdict
            self._voice.say(outlook_text(verdict))
        if verdict == "failed":
            # A hint, or any other question, may start the solver again.
            while not self._solver.is_ready:
                await asyncio.sleep(1)
            self._refresh()


def _show(verdict: str) -> None:
    element = by_id("outlook")
    element.setAttribute("data-verdict", verdict)
    element.textContent = outlook_text(verdict)
