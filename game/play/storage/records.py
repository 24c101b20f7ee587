"""Stored records: JSON objects with a version, whose every field is checked when read."""

import json
import re
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from game.rules import BadSetting, Settings

VERSION = 1
MAX_RECORD = 1_000_000  # Characters: a game of about 200,000 moves.
_MAX_NUMBER = 2**53

Json = dict[str, object]
T = TypeVar("T")


class BadRecord(ValueError):
    """Stored text that cannot be read. It carries the name of the field at fault, if one is."""


class NewerRecord(BadRecord):
    """Stored text that a later release wrote."""


class Fields:
    """A JSON object from outside, which hands out only values of the type asked for."""

    def __init__(self, values: object) -> None:
        if not isinstance(values, dict):
            raise BadRecord
        self.values: Json = values

    @property
    def names(self) -> list[str]:
        return list(self.values)

    def has(self, name: str) -> bool:
        return self.values.get(name) is not None

    def text(self, name: str, longest: int = MAX_RECORD) -> str:
        return self._checked(name, str, lambda text: len(text) <= longest)

    def number(self, name: str) -> int:
        return self._checked(name, int, _is_count)

    def flag(self, name: str) -> bool:
        return self._checked(name, bool)

    def numbers(self, name: str) -> list[int]:
        return self._checked(name, list, lambda items: all(map(_is_count, items)))

    def counts(self, name: str) -> dict[str, int]:
        return self._checked(name, dict, lambda items: all(map(_is_count, items.values())))

    def texts(self, name: str) -> dict[str, str]:
        inner = self.inner(name)
        return {each: inner.text(each) for each in inner.names}

    def inner(self, name: str) -> "Fields":
        return Fields(self._checked(name, dict))

    def inners(self, name: str) -> list["Fields"]:
        return [Fields(item) for item in self._checked(name, list)]

    def _checked(self, name: str, kind: type[T], fits: Callable[[T], bool] | None = None) -> T:
        value = self.values.get(name)
        if not isinstance(value, kind) or (fits and not fits(value)):
            raise BadRecord(name)
        return value


class Kind(NamedTuple, Generic[T]):
    """One kind of record. Its values are never changed in place, so the store can share them."""

    name: str  # Its key, or what its keys have before the colon.
    holds: str  # A RecordName, for messages.
    read: Callable[[Fields], T]
    write: Callable[[T], Json]
    merge: Callable[[T, T], T]  # The copy that is here, and one that arrives.
    is_result: bool = False  # Reset erases it.
    # Checks that are too slow for every read, given the value and its key. Raises ValueError.
    check: Callable[[T, str], object] = lambda value, key: None


class Key(NamedTuple, Generic[T]):
    kind: Kind[T]
    text: str  # Without the store's prefix.

    def read_fully(self, text: str) -> T:
        """For text from outside this key: a file, or a record that was set aside."""

        def checked(fields: Fields) -> T:
            value = self.kind.read(fields)
            self.kind.check(value, self.text)
            return value

        return read_record(text, checked)


def read_rules(code: str) -> Settings:
    """A code of one word that is not known here names a game that a later release added."""
    try:
        return Settings.from_code(code)
    except BadSetting as error:
        raise (NewerRecord if re.fullmatch("[a-z]+", code) else BadRecord)("rules") from error


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= _MAX_NUMBER


def write_record(values: Json) -> str:
    return json.dumps({"version": VERSION, **values}, separators=(",", ":"))


def read_record(text: str, reader: Callable[[Fields], T], longest: int = MAX_RECORD) -> T:
    """What `reader` makes of `text`. Raises BadRecord, whatever is wrong with it."""
    if len(text) > longest:
        raise BadRecord
    try:
        values = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadRecord from error
    fields = Fields(values)
    version = fields.number("version")
    if version > VERSION:
        raise NewerRecord("version")
    if version < VERSION:
        raise BadRecord("version")
    try:
        return reader(fields)
    except BadRecord:
        raise
    except ValueError as error:  # From the rules: an unknown card, an illegal move.
        raise BadRecord from error
