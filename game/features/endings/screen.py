"""Draws the notice of an ending, and adds what the solver has to say."""

from pyscript import window
from pyscript.ffi import create_proxy

from game.browser.dialogs import fill_figures, offer_button, show_dialog, table_row
from game.browser.dom import Element, by_id, fill, make, set_text, show
from game.features.endings import words
from game.features.endings.room import Size, room_beside
from game.play.game import Mode, Moment
from game.play.notes import Honour, Meter, Notice, Offer
from game.play.waiting import Latest
from game.table.screen.page import Page

_STARS = 3
_CELEBRATION = Size(4, 3)
_SMALLEST_SCALE = 0.3  # Cards that are shrunk any further cannot be read.


class EndingDialog:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._solver = page.solver
        self._dialog = by_id("ending")
        self._work = Latest()
        self._about = page.session.moment
        page.session.subscribe(lambda _: self._close_if_past())
        page.actions.on("show-ending", self._show)
        observer = window.ResizeObserver.new(create_proxy(lambda *_: self._make_room()))
        observer.observe(self._dialog)
        observer.observe(by_id("board"))

    def _close_if_past(self) -> None:
        if self._about != self._session.moment:
            self._about = self._session.moment
            self._work.cancel()
            self._dialog.close()

    def _show(self) -> None:
        self._close_if_past()
        now = self._about
        if not now.ending or now.mode is not Mode.PLAYING:
            return
        notice = words.notice_of(self._session)
        self._dialog.setAttribute("data-table", now.state)
        _draw(notice)
        _draw_honour(now.game.honour)
        _draw_afterword(words.Afterword())
        show_dialog("ending")
        _draw_buttons(notice)
        if notice.asks_solver:
            self._work.run(self._add_afterwords(now, notice))

    def _make_room(self) -> None:
        is_covered = self._dialog.open and by_id("board").offsetHeight
        styles = _fit_beside(self._dialog, self._about.state == "won") if is_covered else {}
        for name in ("--room", "scale", "translate"):
            by_id("board").style.setProperty(name, styles.get(name, ""))

    async def _add_afterwords(self, now: Moment, notice: Notice) -> None:
        async for afterword in words.afterwords(self._solver, now, notice):
            _draw_afterword(afterword)


def _fit_beside(dialog: Element, is_won: bool) -> dict[str, str]:
    """The cards that are left shrink to stay in view. A celebration fits itself to --room."""
    # The board and the dialog may be on the move, so neither's own rectangle will do.
    place = by_id("board").parentElement
    board, table = place.getBoundingClientRect(), place.parentElement.getBoundingClientRect()
    x, y, cards = board.left - table.left, board.top - table.top, Size(board.width, board.height)
    left, top = dialog.offsetLeft - table.left, dialog.offsetTop - table.top
    room = room_beside(
        Size(table.width, table.height), left, top, _CELEBRATION if is_won else cards
    )
    right, bottom = x + cards.width - room.width, y + cards.height - room.height
    if is_won:
        return {"--room": f"{-y}px {right}px {bottom}px {-x}px"}
    scale = min(cards.scale_into(room), 1)
    if scale < _SMALLEST_SCALE or max(right, bottom) <= 0:
        return {}
    return {"scale": str(scale), "translate": f"{-(x + right) / 2}px {-(y + bottom) / 2}px"}


def _draw(notice: Notice) -> None:
    set_text("ending-title", notice.title)
    set_text("ending-text", notice.text)
    _draw_stars(notice.stars)
    _draw_meter(notice.meter)
    fill_figures("ending-figures", dict(notice.figures))
    show("ending-figures", bool(notice.figures) and not notice.comparison)
    fill("ending-versus-rows", map(table_row, notice.comparison))
    show("ending-versus", bool(notice.comparison))
    fill("ending-links", map(_link, notice.links))


def _draw_buttons(notice: Notice) -> None:
    """An embedding site may have left out the way onward, and then New game is offered."""
    row, offers = by_id("ending-buttons"), [notice.main, notice.other]
    fill("ending-buttons", map(offer_button, filter(None, offers)))
    if not row.firstElementChild.getClientRects().length and words.new_game() not in offers:
        fill("ending-buttons", map(offer_button, filter(None, [*offers, words.new_game()])))
    main = next(button for button in row.children if button.getClientRects().length)
    main.classList.add("primary")


def _link(offer: Offer) -> Element:
    return offer_button(offer, class_="quiet")


def _draw_stars(stars: int | None) -> None:
    row = []
    if stars is not None:
        signs = (make("i", data_earned="" if star < stars else None) for star in range(_STARS))
        row = [make("span", *signs, role="img", aria_label=words.stars_text(stars, _STARS))]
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
    fill("ending-way-back", [_link(afterword.way_back)] if afterword.way_back else [])
