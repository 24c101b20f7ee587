"""Takes up the page's language: its catalogue, and the browser's ways with dates and numbers."""

from binascii import a2b_base64
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from gettext import GNUTranslations
from io import BytesIO
from zlib import decompress

from pyscript import window
from pyscript.ffi import to_js

from game.ui.dom import Element, Event, Timer, by_id, listen, set_text
from game.view import formats, language

# The regions of the game's languages whose week begins on Sunday, by Unicode's CLDR.
_WEEK_FROM_SUNDAY = (
    "AG AO AS BR BS BW BZ CA CO CV DM DO GQ GT GU GW HK HN ID IL IN JM JP KE "
    "MH MO MT MX MZ NI PA PE PH PK PR PT PY SG ST SV TL TT UM US VE VI WS ZA ZW"
)


def use_page_language() -> None:
    if catalogue := by_id("catalogue"):
        language.use(GNUTranslations(BytesIO(decompress(a2b_base64(catalogue.textContent)))))
    formats.style = IntlStyle(window.pyramidLanguage.locale())
    if picker := by_id("languages"):
        _bind_picker(picker)


def _bind_picker(picker: Element) -> None:
    """Options stores the choice, as it does any other. The page then has to be opened again."""
    choice = ""

    def change() -> None:
        # Where nothing can be stored, opening the page again would lose the game.
        if not window.pyramidLanguage.changeTo(choice):
            set_text("language-refused", by_id("language-refused").getAttribute("data-label"))

    def clicked(event: Event) -> None:
        nonlocal choice
        if button := event.target.closest("button"):
            choice = button.value
            once_stored.start(0)

    once_stored = Timer(change)
    listen(picker, "click", clicked)


class IntlStyle(formats.Style):
    def __init__(self, locale: str) -> None:
        self._locale = locale

    def number(self, value: int) -> str:
        return str(self._numbers.format(value))

    def percent(self, share: float) -> str:
        percents = window.Intl.NumberFormat.new(self._locale, to_js({"style": "percent"}))
        return str(percents.format(share))

    def day(self, day: date) -> str:
        return str(self._days.format(_as_js(day)))

    def month(self, day: date) -> str:
        return str(self._dates(year="numeric", month="long").format(_as_js(day)))

    def listed(self, items: Sequence[str]) -> str:
        return str(self._lists.format(to_js(list(items)))) if len(items) > 1 else "".join(items)

    def first_weekday(self) -> int:
        locale = window.Intl.Locale.new(self._locale).maximize()
        # Older browsers have a property instead of the method, and Firefox has neither.
        week = locale.getWeekInfo() if hasattr(locale, "getWeekInfo") else None
        if week := week or getattr(locale, "weekInfo", None):
            return int(week.firstDay) - 1
        return 6 if locale.region in _WEEK_FROM_SUNDAY.split() else 0

    def weekday(self, day: date, short: bool = False) -> str:
        return str(self._dates(weekday="short" if short else "long").format(_as_js(day)))

    @cached_property
    def _numbers(self) -> Element:
        return window.Intl.NumberFormat.new(self._locale)

    @cached_property
    def _lists(self) -> Element:
        return window.Intl.ListFormat.new(self._locale)

    @cached_property
    def _days(self) -> Element:
        return self._dates(dateStyle="long")

    def _dates(self, **options: str) -> Element:
        return window.Intl.DateTimeFormat.new(self._locale, to_js(options))


def _as_js(day: date) -> Element:
    return window.Date.new(day.year, day.month - 1, day.day)
