"""The option that shows, all the time, whether the game can still be won."""

from game.ui.advice import Advice
from game.ui.controller import Controller
from game.ui.dom import Timer, by_id
from game.ui.solver_link import Answer

_WORDS = {
    "checking": "Checking…",
    "unknown": "Not known yet",
    "yes": "You can still win",
    "no": "Cannot be won now",
    "won": "Won",
}


class Outlook:
    def __init__(self, controller: Controller, advice: Advice) -> None:
        self._controller = controller
        self._advice = advice
        self._element = by_id("outlook")
        self._last_verdict = "yes"
        # Most answers come at once, and the words should not flicker for those.
        self._slow = Timer(lambda: self._show("checking"))
        controller.on_change(lambda _: self.refresh())

    def refresh(self) -> None:
        self._slow.cancel()
        if not self._controller.session.preferences.is_on("outlook"):
            return
        if self._controller.position.is_won:
            self._show("won")
        else:
            self._slow.start(0.15)
            self._advice.ask("outlook", "verdict", self._heard)

    def _heard(self, answer: Answer) -> None:
        self._slow.cancel()
        verdict = {True: "yes", False: "no", None: "unknown"}[answer["winnable"]]
        self._show(verdict)
        if verdict != self._last_verdict:
            self._last_verdict = verdict
            self._controller.messages.say(f"{_WORDS[verdict]}.")

    def _show(self, verdict: str) -> None:
        self._element.setAttribute("data-verdict", verdict)
        self._element.textContent = _WORDS[verdict]
