"""Records under prefixed keys, in a storage that tabs share and that may be denied or full."""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from itertools import count
from typing import Any, NamedTuple, Protocol, TypeVar

from game.play.storage.fields import Fields, NewerRecord, compact
from game.play.storage.kinds import Chosen, Key, Kind, Records, add, time_after
from game.rules import Reason
from game.rules.reasons import N_

PAGE_PREFIX = "pyramid-solitaire:"
FRAME_PREFIX = "pyramid-solitaire-frame:"
FORMAT = 2

T = TypeVar("T")


class StorageProblem(StrEnum):
    BLOCKED = N_(
        "This game cannot be saved: the browser's storage is blocked. "
        "You can play on, but it will be lost when you leave."
    )
    FULL = N_(
        "This game cannot be saved: the browser's storage is full. "
        "You can play on, and it will be saved if there is room before you leave."
    )
    DAMAGED = N_("One record is damaged, and has been set aside unchanged: {record}.")
    NEWER = N_(
        "One record comes from a newer version of the game, and is left as it is: {record}. "
        "Reload the page to get that version."
    )


class StorageError(Exception):
    """The message is "blocked" or "full"."""

    @property
    def is_full(self) -> bool:
        return str(self) == "full"


class Storage(Protocol):
    """localStorage, or a stand-in. Each method may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str | None) -> None: ...
    def keys(self) -> list[str]: ...


class Texts(NamedTuple):
    """The part of a storage whose keys begin with `prefix`. Only `put` raises StorageError."""

    storage: Storage
    prefix: str

    def get(self, name: str) -> str | None:
        with suppress(StorageError):
            return self.storage.get(self.prefix + name)
        return None

    def put(self, name: str, text: str | None) -> None:
        """None removes the key."""
        self.storage.put(self.prefix + name, text)

    def names(self, start: str = "") -> list[str]:
        with suppress(StorageError):
            keys, length, start = self.storage.keys(), len(self.prefix), self.prefix + start
            return [key[length:] for key in keys if key.startswith(start)]
        return []


class _Stored(NamedTuple):
    """A key's text, and what was made of it."""

    text: str | None
    value: Any = None
    fault: ValueError | None = None


class Store:
    """A record changes only by a merge with whatever is stored at that moment.

    What cannot be stored is kept, and merged again later. Until then reads include it, and `warn`
    tells the player.
    """

    def __init__(self, storage: Storage, prefix: str, warn: Callable[[Reason], None]) -> None:
        self.texts = Texts(storage, f"{prefix}{FORMAT}:")
        self.texts_of_any_format = Texts(storage, prefix)
        self.unsaved: Records = {}
        self._warn = warn
        self._warned: set[Reason] = set()
        self._last_read: dict[Key[Any], _Stored] = {}

    @property
    def is_available(self) -> bool:
        with suppress(StorageError):
            self.texts.storage.get("")
            return True
        return False

    def keys(self, kind: Kind[T]) -> list[Key[T]]:
        """In the order of their names."""
        start = f"{kind.name}:"
        found = {kind.key(name[len(start) :]) for name in self.texts.names(start)}
        for removed in [key for key in self._last_read if key.kind is kind and key not in found]:
            del self._last_read[removed]
        found.update(key for key in self.unsaved if key.kind is kind)
        return sorted(found, key=lambda key: key.name)

    def read(self, key: Key[T]) -> T | None:
        """None if there is no such record, or none that can be read."""
        value: T | None = self._stored(key).value
        unsaved: T | None = self.unsaved.get(key)
        if value is None or unsaved is None:
            return value if unsaved is None else unsaved
        return key.kind.merge(value, unsaved)

    def merge(self, key: Key[T], value: T) -> None:
        add(self.unsaved, key, value)
        if self._try_saving(key):
            self.retry()

    def merge_all(self, records: Records) -> None:
        """Stores all of them, or raises StorageError and leaves everything as it was."""
        before: list[tuple[str, str | None]] = []
        try:
            for key, value in records.items():
                old = self._stored(key).text
                self._write(key, value)
                before.append((key.text, old))
        except StorageError:
            # In reverse, storage only passes through sizes that it has already held.
            for name, old in reversed(before):
                with suppress(StorageError):
                    self.texts.put(name, old)
            raise

    def cut_down(self, key: Key[T], rest: T | None) -> None:
        """The one change that is no merge: it leaves only `rest`, or with None nothing."""
        self.unsaved.pop(key, None)
        try:
            self.texts.put(key.text, None if rest is None else compact(key.kind.write(rest)))
        except StorageError:
            if rest is not None:
                self.merge(key, rest)

    def retry(self) -> None:
        for key in list(self.unsaved):
            self._try_saving(key)

    def remind(self) -> None:
        """Says again that storage is full, if something is still unsaved for that reason."""
        self._warned.discard(Reason(StorageProblem.FULL))
        self.retry()

    # The kinds that are ordered by time

    def chosen(self, key: Key[dict[str, Chosen]]) -> dict[str, str]:
        return {name: chosen.value for name, chosen in (self.read(key) or {}).items()}

    def choose(self, key: Key[dict[str, Chosen]], name: str, value: str, after: int = 0) -> None:
        before = (self.read(key) or {}).get(name, Chosen(0, ""))
        self.merge(key, {name: Chosen(time_after(max(before.at, after)), value)})

    def add_recent(self, key: Key[dict[str, int]], *names: str) -> None:
        times = self.read(key) or {}
        if names and tuple(times)[-len(names) :] != names:
            self.merge(key, dict.fromkeys(names, time_after(max(times.values(), default=0))))

    # Records that cannot be read

    def reject(self, key: Key[Any], fault: ValueError) -> None:
        """A damaged record is set aside. A newer one, or one with no room to move, stays put."""
        self._last_read[key] = _Stored(self.texts.get(key.text), fault=fault)
        if isinstance(fault, NewerRecord):
            self._warn_once(Reason(StorageProblem.NEWER, record=Reason(key.kind.holds)))
        else:
            with suppress(StorageError):
                self.set_aside(self.texts, key.text, key.kind.holds)

    def set_aside(self, texts: Texts, name: str, holds: str) -> None:
        """Raises StorageError."""
        self._warn_once(Reason(StorageProblem.DAMAGED, record=Reason(holds)))
        text, places = texts.get(name), (f"set-aside:{number}:{name}" for number in count(1))
        self.texts.put(next(p for p in places if self.texts.get(p) in (None, text)), text)
        texts.put(name, None)

    def _stored(self, key: Key[T]) -> _Stored:
        text = self.texts.get(key.text)
        if text is None:
            self._last_read.pop(key, None)
            return _Stored(None)
        last = self._last_read.get(key)
        if last is None or last.text != text:
            try:
                last = self._last_read[key] = _Stored(text, key.kind.read(Fields.parse(text)))
            except ValueError as fault:
                self.reject(key, fault)
                return self._stored(key)
        return last

    def _write(self, key: Key[T], value: T) -> bool:
        """Says whether it did: a newer record is never written over. Raises StorageError."""
        stored = self._stored(key)
        if isinstance(stored.fault, NewerRecord):
            return False
        if stored.fault:
            self.set_aside(self.texts, key.text, key.kind.holds)
        merged = value if stored.value is None else key.kind.merge(stored.value, value)
        if merged != stored.value:
            text = compact(key.kind.write(merged))
            self.texts.put(key.text, text)
            self._last_read[key] = _Stored(text, merged)
        return True

    def _try_saving(self, key: Key[T]) -> bool:
        try:
            if self._write(key, self.unsaved[key]):
                del self.unsaved[key]
        except StorageError as error:
            problem = StorageProblem.FULL if error.is_full else StorageProblem.BLOCKED
            self._warn_once(Reason(problem))
        return key not in self.unsaved

    def _warn_once(self, reason: Reason) -> None:
        if reason not in self._warned:
            self._warned.add(reason)
            self._warn(reason)
