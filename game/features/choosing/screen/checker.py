"""The Deal checker: a deal by its number, and whether it can be won."""

import asyncio

from game.browser.dialogs import close_dialogs, show_dialog
from game.browser.dom import by_id, listen, set_attribute
from game.features.choosing import words
from game.play.deal import Deal
from game.play.losses import known_hopeless, known_verdict
from game.play.waiting import Latest, SolverFailed
from game.rules import DECIDING_SETTINGS, FIXED_GAMES, BadDealNumber, Settings, parse_deal_number
from game.solver.questions import CanBeWon
from game.solver.verdicts import Verdict
from game.table.screen.page import Page
from game.words.names import rules_name, worded
from game.words.solver_words import News, news_text

_TYPING_PAUSE = 0.35  # Seconds.
_CHECKED = (*DECIDING_SETTINGS, *FIXED_GAMES.values())
_MARKS = {True: "yes", False: "no", None: "unknown"}


class CheckerDialog:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._solver = page.solver
        self._field = by_id("deal-number")
        self._work = Latest()
        dialog = by_id("checker")
        listen(dialog, "close", lambda _: None if dialog.open else self._work.cancel())
        listen(by_id("other-rules"), "toggle", lambda _: self._check())
        page.actions.on("open-checker", self._open)
        page.actions.on("deal-typed", lambda: self._work.run(self._check_after_pause()))
        page.actions.on("check-number", self._check)
        page.actions.on("play-number", self._play)
        page.actions.on("pick-winnable", self._pick)

    @property
    def _rules(self) -> Settings:
        return Settings.from_code(by_id("deal-rules").value)

    def _open(self) -> None:
        rules, custom = self._session.rules, by_id("deal-custom-rules")
        custom.hidden = custom.disabled = rules.preset_name is not None
        custom.value, custom.textContent = rules.code, rules_name(rules)
        by_id("deal-rules").value = rules.code
        self._field.value = str(self._session.moment.game.deal.number or "")
        self._check()
        show_dialog("checker")
        self._field.select()

    def _pick(self) -> None:
        self._field.value = str(self._session.next_deal(self._rules, True).number)
        self._check()

    def _play(self) -> None:
        if number := self._read_number():
            close_dialogs()
            if self._rules != self._session.rules:
                self._session.choose_rules(self._rules)
            self._session.open(Deal.numbered(number, self._rules))

    async def _check_after_pause(self) -> None:
        await asyncio.sleep(_TYPING_PAUSE)
        self._check()

    def _check(self) -> None:
        if number := self._read_number():
            _set_verdict(words.solving(number), "")
            self._work.run(self._decide(number))

    def _read_number(self) -> int | None:
        """Clears the verdicts. With no number there, it says what is wrong."""
        self._work.cancel()
        for settings in _CHECKED:
            self._set_cell(settings, "")
        text, number, problem = self._field.value, None, None
        try:
            number = parse_deal_number(text)
        except BadDealNumber as error:
            problem = worded(error.reason) if text.strip() else None
            _set_verdict(problem or words.prompt(), "no" if problem else "")
        set_attribute(self._field, "aria-invalid", "true" if problem else None)
        return number

    async def _decide(self, number: int) -> None:
        others = _CHECKED if by_id("other-rules").open else ()
        deals = [Deal.numbered(number, settings) for settings in others]
        known = {deal: known_verdict(deal) for deal in deals}
        for deal, verdict in known.items():
            self._set_cell(deal.settings, "checking" if verdict is None else _MARKS[verdict])
        try:
            await self._decide_own(Deal.numbered(number, self._rules))
            for deal in deals:
                if known[deal] is None:
                    known[deal] = (await self._solver.ask(CanBeWon(deal.start))).winnable
                    self._set_cell(deal.settings, _MARKS[known[deal]])
        except SolverFailed:
            for deal in deals:
                self._set_cell(deal.settings, _MARKS[known[deal]])
            if known_verdict(Deal.numbered(number, self._rules)) is None:
                _set_verdict(news_text(News.SOLVER_FAILED), "unknown")

    async def _decide_own(self, deal: Deal) -> None:
        """Says at once what is known, and asks the solver only for a missing verdict or reason."""
        hopeless = known_hopeless(deal)
        verdict = Verdict(known_verdict(deal), why=hopeless.why if hopeless else None)
        if verdict.winnable is not None:
            _set_verdict(words.verdict_text(deal, verdict), _MARKS[verdict.winnable])
        if not (verdict.winnable or verdict.why):
            found = await self._solver.ask(CanBeWon(deal.start))
            verdict = verdict if found.winnable is None else found
            _set_verdict(words.verdict_text(deal, verdict), _MARKS[verdict.winnable])

    def _set_cell(self, settings: Settings, mark: str) -> None:
        cell = by_id(f"verdict-{settings.code}")
        cell.textContent = words.cell_text(mark)
        cell.setAttribute("data-verdict", mark)
        cell.toggleAttribute("data-own", settings == self._rules.deciding)


def _set_verdict(text: str, mark: str) -> None:
    element = by_id("deal-verdict")
    element.textContent = text
    element.setAttribute("data-verdict", mark)
