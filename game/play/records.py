"""Stored records: JSON objects with a version, whose every field is checked when read."""

import json
from collections.abc import Callable
from typing import TypeVar

VERSION = 1
MAX_RECORD = 1_000_000  # Characters: a game of about 200,000 moves.
_MAX_NUMBER = 2**53

Json = dict[str, object]
T = TypeVar("T")


class BadRecord(ValueError):
    """Stored text that cannot be read. The message completes "It is damaged: ..."."""


class NewerRecord(BadRecord):
    """Stored text that a later release wrote."""


class Fields:
    """A JSON object from outside, which hands out only values of the type asked for."""

    def __init__(self, values: object) -> None:
        if not isinstance(values, dict):
            raise BadRecord("it is not a JSON object")
        self._values: Json = values

    @property
    def names(self) -> list[str]:
        return list(self._values)

    def has(self, name: str) -> bool:
        return self._values.get(name) is not None

    def text(self, name: str, longest: int = MAX_RECORD) -> str:
        return self._checked(name, str, lambda text: len(text) <= longest)

    def number(self, name: str) -> int:
        return self._checked(name, int, _is_count)

    def flag(self, name: str) -> bool:
        return self._checked(name, bool)

    def numbers(self, name: str) -> list[int]:
        return self._checked(name, list, lambda items: all(map(_is_count, items)))

    def inner(self, name: str) -> "Fields":
        return Fields(self._checked(name, dict))

    def inners(self, name: str) -> list["Fields"]:
        return [Fields(item) for item in self._checked(name, list)]

    def _checked(self, name: str, kind: type[T], fits: Callable[[T], bool] | None = None) -> T:
        value = self._values.get(name)
        if not isinstance(value, kind) or (fits and not fits(value)):
            raise BadRecord(f'"{name[:40]}" is missing or wrong')
        return value


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= _MAX_NUMBER


def write_record(values: Json) -> str:
    return json.dumps({"version": VERSION, **values}, separators=(",", ":"))


def read_record(text: str, reader: Callable[[Fields], T], longest: int = MAX_RECORD) -> T:
    """What `reader` makes of `text`. Raises BadRecord, whatever is wrong with it."""
    if len(text) > longest:
        raise BadRecord(f"it is longer than {longest:,} characters")
    try:
        values = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadRecord("it is not whole JSON") from error
    fields = Fields(values)
    version = fields.number("version")
    if version > VERSION:
        raise NewerRecord("it comes from a newer version of the game")
    if version < VERSION:
        raise BadRecord(f"there is no version {version}")
    try:
        return reader(fields)
    except BadRecord:
        raise
    except ValueError as error:  # From the rules: an unknown card, an illegal move.
        raise BadRecord(str(error).rstrip(".")) from error
