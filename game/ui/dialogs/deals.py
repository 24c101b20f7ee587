"""The deal checker: go to a deal number, and see under which rules it can be won."""

from functools import partial

from game.play.deal import Deal
from game.rules import DECIDING_SETTINGS, BadDealNumber, Settings, parse_deal_number
from game.solver.proofs import dead_at_a_glance
from game.solver.table import is_winnable
from game.ui.actions import Actions
from game.ui.controller import Controller
from game.ui.dialogs.frame import show_dialog
from game.ui.dom import Timer, by_id, listen, set_attribute
from game.ui.solver_link import Answer, SolverLink
from game.view.wording import rules_name

_TOPIC = "checker"
_CELL_WORDS = {"": "", "checking": "…", "yes": "Yes", "no": "No", "unknown": "Not known"}


class DealsDialog:
    def __init__(self, controller: Controller, solver: SolverLink, actions: Actions) -> None:
        self._controller = controller
        self._solver = solver
        self._field = by_id("deal-number")
        self._pause = Timer(self._check)
        listen(by_id("deals"), "close", lambda _: self._stop())
        actions.on("open-deals", self._open)
        actions.on("deal-typed", lambda: self._pause.start(0.35))
        actions.on("check-number", self._check)
        actions.on("play-number", self._play)
        actions.on("pick-winnable", self._pick)

    @property
    def _rules(self) -> Settings:
        return self._controller.game.deal.settings

    def _open(self) -> None:
        self._field.value = str(self._controller.game.deal.number or "")
        self._check()
        show_dialog("deals")
        self._field.select()

    def _stop(self) -> None:
        self._pause.cancel()
        self._solver.drop(_TOPIC)

    def _pick(self) -> None:
        self._field.value = str(self._controller.session.next_deal(self._rules, True).number)
        self._check()

    def _play(self) -> None:
        if number := self._read_number():
            self._controller.open(Deal.numbered(number, self._rules))

    def _read_number(self) -> int | None:
        """With no number there, clears the verdicts and says what is wrong."""
        self._stop()
        text = self._field.value
        try:
            number, problem = parse_deal_number(text), None
        except BadDealNumber as error:
            number, problem = None, str(error) if text.strip() else None
            self._set_verdict(problem or "Type a deal number.", "no" if problem else "")
            for settings in DECIDING_SETTINGS:
                self._set_cell(settings, "")
        set_attribute(self._field, "aria-invalid", "true" if problem else None)
        return number

    def _check(self) -> None:
        number = self._read_number()
        if number is None:
            return
        self._set_verdict(f"Solving deal {number}…", "")
        # The newest question is answered first, so the player's own rules go last.
        for settings in sorted(DECIDING_SETTINGS, key=lambda each: each == self._rules.deciding):
            deal = Deal.numbered(number, settings)
            known = is_winnable(number, settings)
            if known is None and not dead_at_a_glance(deal.start):
                self._set_cell(settings, "checking")
                heard = partial(self._heard, deal)
                self._solver.ask(f"{_TOPIC} {settings.code}", "verdict", deal, "", heard)
            else:
                self._heard(deal, {"winnable": bool(known)})

    def _heard(self, deal: Deal, answer: Answer) -> None:
        verdict = {True: "yes", False: "no", None: "unknown"}[answer["winnable"]]
        self._set_cell(deal.settings, verdict)
        if deal.settings != self._rules.deciding:
            return
        rules = rules_name(self._rules)
        if verdict == "unknown":
            text = f"It is not known yet whether deal {deal.number} can be won under {rules}."
        elif verdict == "yes":
            text = f"Deal {deal.number} can be won under {rules}."
        else:
            proof = dead_at_a_glance(deal.start)
            text = (
                f"Deal {deal.number} cannot be won under {rules}. {proof.reason if proof else ''}"
            )
        self._set_verdict(text.strip(), verdict)

    def _set_verdict(self, text: str, verdict: str) -> None:
        element = by_id("deal-verdict")
        element.textContent = text
        element.setAttribute("data-verdict", verdict)

    def _set_cell(self, settings: Settings, verdict: str) -> None:
        cell = by_id(f"verdict-{settings.code}")
        cell.textContent = _CELL_WORDS[verdict]
        cell.setAttribute("data-verdict", verdict)
        cell.toggleAttribute("data-own", settings == self._rules.deciding)
