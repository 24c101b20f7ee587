"""Numbers and lists in a built page, written as its language writes them."""

from collections.abc import Sequence

from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from game.view.formats import Style


class BabelStyle(Style):
    def __init__(self, language: str) -> None:
        self._language = language

    def number(self, value: int) -> str:
        return format_decimal(value, locale=self._language)

    def percent(self, share: float) -> str:
        return format_percent(share, locale=self._language)

    def listed(self, items: Sequence[str]) -> str:
        return format_list(items, locale=self._language)
