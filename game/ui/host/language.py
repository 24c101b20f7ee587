"""Takes up the page's language: its catalogue, and the browser's ways with dates and numbers."""

from binascii import a2b_base64
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from gettext import GNUTranslations
from io import BytesIO

from pyscript import document, window
from pyscript.ffi import to_js

from game.ui.dom import Element, by_id
from game.view import formats, language


def use_page_language() -> None:
    if catalogue := by_id("catalogue"):
        language.use(GNUTranslations(BytesIO(a2b_base64(catalogue.textContent))))
    code = document.documentElement.lang
    formats.style = IntlStyle("en-GB" if code == "en" else code)  # The game's English is British.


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
        return items[0] if len(items) == 1 else str(self._lists.format(to_js(list(items))))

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
