"""JSON from outside, whose every field is checked as it is read."""

import json
import re
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from game.nesting import is_too_deep
from game.rules import BadSetting, Settings

_MAX_NUMBER = 2**53
_END_OF_TIME = 2**42  # Milliseconds since 1970, in the year 2109.

Json = dict[str, object]
T = TypeVar("T")


class BadRecord(ValueError):
    """Stored text that cannot be read. It carries the name of the field at fault, if one is."""


class NewerRecord(BadRecord):
    """Stored text that only a later release can use."""


class Fields:
    """A JSON object, which hands out only values of the type asked for."""

    def __init__(self, values: object) -> None:
        if not isinstance(values, dict):
            raise BadRecord
        self.values: Json = values

    @staticmethod
    def parse(text: str) -> "Fields":
        if is_too_deep(text):
            raise BadRecord
        try:
            return Fields(json.loads(text))
        except ValueError as error:
            raise BadRecord from error

    @property
    def names(self) -> list[str]:
        return list(self.values)

    def has(self, name: str) -> bool:
        return self.values.get(name) is not None

    def text(self, name: str, longest: int = _MAX_NUMBER) -> str:
        return self._checked(name, str, lambda text: len(text) <= longest)

    def number(self, name: str) -> int:
        return self._checked(name, int, _is_count)

    def time(self, name: str) -> int:
        """In milliseconds since 1970. An absurd time counts as long ago, so it outranks nothing."""
        time = self.values.get(name)
        return time if type(time) is int and 0 <= time < _END_OF_TIME else 0

    def flag(self, name: str) -> bool:
        return self._checked(name, bool)

    def numbers(self, name: str) -> list[int]:
        return self._checked(name, list, lambda items: all(map(_is_count, items)))

    def inner(self, name: str) -> "Fields":
        return Fields(self.values.get(name))

    def inners(self, name: str) -> list["Fields"]:
        return [Fields(item) for item in self._checked(name, list)]

    def _checked(self, name: str, kind: type[T], fits: Callable[[T], bool] | None = None) -> T:
        value = self.values.get(name)
        if not isinstance(value, kind) or (fits and not fits(value)):
            raise BadRecord(name)
        return value


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= _MAX_NUMBER


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


@lru_cache(maxsize=64)
def read_rules(code: str) -> Settings:
    """A code of one word that is not known here names a game that a later release added."""
    try:
        return Settings.from_code(code)
    except BadSetting as error:
        raise (NewerRecord if re.fullmatch("[a-z]+", code) else BadRecord)("rules") from error
