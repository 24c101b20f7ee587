"""Takes up the page's language: its catalogue, and the browser's ways with dates and numbers."""

from binascii import a2b_base64
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from zlib import decompress

from pyscript import window
from pyscript.ffi import to_js

from game.browser.dom import AfterPaint, Element, by_id
from game.words import formats, language

# The regions of the game's languages whose week begins on Sunday, by Unicode's CLDR.
_WEEK_FROM_SUNDAY = (
    "AG AO AS BR BS BW BZ CA CO CV DM DO GQ GT GU GW HK HN ID IL IN JM JP KE "
    "MH MO MT MX MZ NI PA PE PH PK PR PT PY SG ST SV TL TT UM US VE VI WS ZA ZW"
)


def use_page_language() -> None:
    locale = window.pyramidLanguage.locale()
    if catalogue := by_id("catalogue"):
        packed = decompress(a2b_base64(catalogue.textContent))
        language.use(language.Catalogue(packed), locale)
    formats.style = style = IntlStyle(locale)
    # The browser loads a format at its first use, which should fall on neither the start nor a tap.
    AfterPaint(lambda: (style.number(1000), style.listed(["A", "B"]))).start()


class IntlStyle(formats.Style):
    def __init__(self, locale: str) -> None:
        self._locale = locale

    def number(self, value: int) -> str:
        # The browser takes long to load its formats, and start-up has only small numbers.
        return str(value if 0 <= value < 1000 else self._numbers.format(value))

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
