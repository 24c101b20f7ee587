"""Records under prefixed keys, in a storage that may be denied, full or damaged."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, TypeVar

from game.play.records import BadRecord, Fields, Json, NewerRecord, read_record, write_record

PAGE_PREFIX = "pyramid-solitaire:"
FRAME_PREFIX = "pyramid-solitaire-frame:"
SET_ASIDE = "set-aside:"

_CANNOT_SAVE = (
    "This game cannot be saved: the browser's storage is {}. You can play on, "
    "but it will be lost when you leave."
)
_WHAT_KEYS_HOLD = {
    "game": "A saved game",
    "settings": "The record of your options",
    "stats": "A record of your statistics",
    "daily": "The record of your daily wins",
    "dealt": "The list of recent deals",
}

T = TypeVar("T")


class StorageError(Exception):
    """The message is "blocked" or "full"."""


class Storage(Protocol):
    """localStorage, or a stand-in. Each method may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str | None) -> None: ...
    def keys(self) -> list[str]: ...


def describe_key(key: str) -> str:
    return _WHAT_KEYS_HOLD.get(key.partition(":")[0], "A record")


class Store:
    """Never raises: what cannot be stored is kept in memory, and `warn` tells the player."""

    def __init__(self, storage: Storage, prefix: str, warn: Callable[[str], None]) -> None:
        self._storage = storage
        self._prefix = prefix
        self._warn = warn
        self._unsaved: dict[str, str | None] = {}
        self._protected: set[str] = set()  # Unreadable, and there was no room to set them aside.
        self._has_warned = False

    @property
    def is_available(self) -> bool:
        try:
            self._storage.keys()
        except StorageError:
            return False
        return True

    def names(self, start: str = "") -> list[str]:
        """The keys that begin with `start`, without the store's prefix."""
        found: set[str] = set()
        with suppress(StorageError):
            keys = self._storage.keys()
            found = {key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)}
        for key, text in self._unsaved.items():
            (found.discard if text is None else found.add)(key)
        return sorted(key for key in found if key.startswith(start))

    def get(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            return self._storage.get(self._prefix + key)
        except StorageError:
            return None

    def put(self, key: str, text: str | None) -> None:
        """None removes the key."""
        try:
            self.put_or_raise(key, text)
        except StorageError as error:
            self._unsaved[key] = text
            if text is None and key not in self._protected:
                del self._unsaved[key]
            if not self._has_warned:
                self._has_warned = True
                self._warn(_CANNOT_SAVE.format(error))

    def put_or_raise(self, key: str, text: str | None) -> None:
        if key in self._protected:
            raise StorageError("full")
        self._storage.put(self._prefix + key, text)
        self._unsaved.pop(key, None)

    def write(self, key: str, values: Json) -> None:
        self.put(key, write_record(values))

    def read(self, key: str, reader: Callable[[Fields], T]) -> T | None:
        """None if there is no such record, or if it is unreadable and now set aside."""
        text = self.get(key)
        if text is None:
            return None
        try:
            return read_record(text, reader)
        except BadRecord as error:
            self._set_aside(key, text)
            newer = isinstance(error, NewerRecord)
            fault = "comes from a newer version of the game" if newer else "is damaged"
            self._warn(f"{describe_key(key)} {fault}. It has been set aside, unchanged.")
            return None

    def _set_aside(self, key: str, text: str) -> None:
        number = 1
        while self.get(f"{SET_ASIDE}{number}:{key}") not in (None, text):
            number += 1
        try:
            self.put_or_raise(f"{SET_ASIDE}{number}:{key}", text)
            self.put_or_raise(key, None)
        except StorageError:
            self._protected.add(key)
            self._unsaved[key] = None
