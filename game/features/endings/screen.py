"""Draws the notice of an ending, and adds what the solver has to say."""

from game.browser.dialogs import fill_figures, offer_button, show_dialog, table_row
from game.browser.dom import by_id, fill, make, set_text, show
from game.features.endings import words
from game.play.game import Moment
from game.play.notes import Honour, Meter, Notice
from game.play.waiting import Latest
from game.table.screen.page import Page

_STARS = 3


class EndingDialog:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._solver = page.solver
        self._dialog = by_id("ending")
        self._work = Latest()
        self._about = page.session.moment
        page.session.subscribe(lambda _: self._close_if_past())
        page.actions.on("show-ending", self._show)

    def _close_if_past(self) -> None:
        if self._about != self._session.moment:
            self._about = self._session.moment
            self._work.cancel()
            self._dialog.close()

    def _show(self) -> None:
        self._close_if_past()
        now = self._about
        if not now.ending:
            return
        notice = words.notice_of(self._session)
        self._dialog.setAttribute("data-table", now.state)
        _draw(notice)
        _draw_honour(now.game.honour)
        _draw_afterword(words.Afterword())
        show_dialog("ending")
        # An embedding site may have left out the main button.
        for button in by_id("ending-buttons").children:
            if button.getClientRects().length:
                button.classList.add("primary")
                break
        if notice.asks_solver:
            self._work.run(self._add_afterwords(now, notice))

    async def _add_afterwords(self, now: Moment, notice: Notice) -> None:
        async for afterword in words.afterwords(self._solver, now, notice):
            _draw_afterword(afterword)


def _draw(notice: Notice) -> None:
    set_text("ending-title", notice.title)
    set_text("ending-text", notice.text)
    _draw_stars(notice.stars)
    _draw_meter(notice.meter)
    fill_figures("ending-figures", dict(notice.figures))
    show("ending-figures", bool(notice.figures) and not notice.comparison)
    fill("ending-versus-rows", map(table_row, notice.comparison))
    show("ending-versus", bool(notice.comparison))
    fill("ending-buttons", map(offer_button, filter(None, (notice.main, notice.other))))
    fill("ending-links", map(offer_button, notice.links))


def _draw_stars(stars: int | None) -> None:
    row = []
    if stars is not None:
        signs = (make("i", data_earned="" if star < stars else None) for star in range(_STARS))
        row = [make("span", *signs, role="img", aria_label=words.stars_text(stars))]
    fill("ending-stars", row)


def _draw_meter(meter: Meter | None) -> None:
    parts = []
    if meter:
        amounts = {"max": str(meter.needed), "value": str(meter.reached)}
        bar = make("progress", class_="meter", aria_hidden="true", **amounts)
        parts = [make("b", meter.target), " ", make("span", meter.reached_text), bar]
    fill("ending-meter", parts)


def _draw_honour(honour: Honour | None) -> None:
    parts = []
    if honour:
        parts = [make("span", class_="award", data_award=honour.sign), make("p", honour.text)]
    fill("ending-award", parts)


def _draw_afterword(afterword: words.Afterword) -> None:
    for name, text in {"stuck-loss": afterword.loss, "ending-remark": afterword.remark}.items():
        if by_id(name).textContent != text:  # A screen reader would say it again.
            set_text(name, text)
    fill("ending-way-back", [offer_button(afterword.way_back)] if afterword.way_back else [])
