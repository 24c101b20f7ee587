"""Records under prefixed keys, in a storage that tabs share and that may be denied or full."""

from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.play.sentences import StorageProblem
from game.play.storage.records import BadRecord, Key, NewerRecord, read_record, write_record
from game.rules import Reason

PAGE_PREFIX = "pyramid-solitaire:"
FRAME_PREFIX = "pyramid-solitaire-frame:"
SET_ASIDE = "set-aside:"

T = TypeVar("T")
Operation = Callable[[T | None], T | None]  # None stands for no record.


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


class _Stored(NamedTuple):
    """A key's text, and what was made of it."""

    text: str | None
    value: Any = None
    fault: BadRecord | None = None


@dataclass
class _Unsaved(Generic[T]):
    """Operations that could not be stored yet, and the value that they make of `base`."""

    key: Key[T]
    base: T | None
    value: T | None
    operations: list[Operation[T]] = field(default_factory=list)

    def applied_to(self, stored: T | None) -> T | None:
        if stored is not self.base:
            self.base = self.value = stored
            for operation in self.operations:
                self.value = operation(self.value)
        return self.value


class Store:
    """A record is changed by an operation on whatever is stored at that moment.

    An operation that cannot be stored is kept and tried again, on the record as other tabs have
    left it by then. Until then reads include it, and `warn` tells the player.
    """

    def __init__(self, storage: Storage, prefix: str, warn: Callable[[Reason], None]) -> None:
        self._storage = storage
        self._prefix = prefix
        self._warn = warn
        self._warned: set[Reason] = set()
        self._last_read: dict[str, _Stored] = {}
        self._unsaved: dict[str, _Unsaved[Any]] = {}

    # Records

    def read(self, key: Key[T]) -> T | None:
        """None if there is no such record, or none that can be read."""
        value: T | None = self._stored(key).value
        unsaved: _Unsaved[T] | None = self._unsaved.get(key.text)
        return unsaved.applied_to(value) if unsaved else value

    def update(self, key: Key[T], operation: Operation[T], supersedes: bool = False) -> None:
        """`supersedes`: this key's earlier operations need not be tried again."""
        stored = self._stored(key)
        if supersedes or key.text not in self._unsaved:
            self._unsaved[key.text] = _Unsaved(key, stored.value, stored.value)
        unsaved = self._unsaved[key.text]
        unsaved.value = operation(unsaved.applied_to(stored.value))
        unsaved.operations.append(operation)
        if self._try_saving(unsaved, stored):
            self.retry()

    def merge(self, key: Key[T], value: T) -> None:
        self.update(key, lambda here: value if here is None else key.kind.merge(here, value))

    def remove(self, key: Key[T]) -> None:
        self.update(key, lambda _: None, supersedes=True)

    def retry(self) -> None:
        for unsaved in list(self._unsaved.values()):
            self._try_saving(unsaved, self._stored(unsaved.key))

    def remind(self) -> None:
        """Says again that storage is full, if something is still unsaved for that reason."""
        self._warned.discard(Reason(StorageProblem.FULL))
        self.retry()

    def is_newer(self, key: Key[T]) -> bool:
        """Whether a later release wrote this record. If so, nothing here writes over it."""
        return isinstance(self._stored(key).fault, NewerRecord)

    def _stored(self, key: Key[T]) -> _Stored:
        text = self._text(key.text)
        if text is None:
            self._last_read.pop(key.text, None)
            return _Stored(None)
        last = self._last_read.get(key.text)
        if last is None or last.text != text:
            try:
                last = self._last_read[key.text] = _Stored(text, read_record(text, key.kind.read))
            except BadRecord as fault:
                self.reject(key, fault)
                return self._stored(key)
        return last

    def _try_saving(self, unsaved: _Unsaved[T], stored: _Stored) -> bool:
        if isinstance(stored.fault, NewerRecord):
            return False
        key, value = unsaved.key, unsaved.applied_to(stored.value)
        try:
            if stored.fault:
                self._set_aside(key.text)
            if value is not stored.value:
                text = None if value is None else write_record(key.kind.write(value))
                self.put_or_raise(key.text, text)
                self._last_read[key.text] = _Stored(text, value)
        except StorageError as error:
            self._warn_once(
                Reason(StorageProblem.FULL if error.is_full else StorageProblem.BLOCKED)
            )
            return False
        self._unsaved.pop(key.text, None)
        return True

    # Records that cannot be read

    def reject(self, key: Key[T], fault: BadRecord) -> None:
        """A damaged record is set aside. A newer one, or one with no room to move, stays put."""
        self._last_read[key.text] = _Stored(self._text(key.text), fault=fault)
        is_newer = isinstance(fault, NewerRecord)
        if not is_newer:
            with suppress(StorageError):
                self._set_aside(key.text)
        problem = StorageProblem.NEWER if is_newer else StorageProblem.DAMAGED
        self._warn_once(Reason(problem, record=Reason(key.kind.holds)))

    def take_back(self, name: str, key: Key[T], value: T) -> None:
        """Merges the set-aside record `name` into `key`, whose own copy is the later one."""
        self.update(key, lambda here: value if here is None else key.kind.merge(value, here))
        if key.text not in self._unsaved:
            self.put(name, None)

    def move_if_free(self, name: str, new_name: str) -> None:
        if self._text(new_name) is None:
            with suppress(StorageError):
                self.put_all({new_name: self._text(name), name: None})

    def set_aside_name(self, name: str, text: str | None, taken: Container[str] = ()) -> str:
        """The key under which `text` is set aside, or can be, other than those `taken`."""
        places = (f"{SET_ASIDE}{number}:{name}" for number in count(1))
        return next(p for p in places if p not in taken and self._text(p) in (None, text))

    def _set_aside(self, name: str) -> None:
        text = self._text(name)
        self.put_or_raise(self.set_aside_name(name, text), text)
        self.put_or_raise(name, None)

    def _warn_once(self, reason: Reason) -> None:
        if reason not in self._warned:
            self._warned.add(reason)
            self._warn(reason)

    # Plain text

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
            for removed in self._last_read.keys() - found:
                del self._last_read[removed]
        for name, unsaved in self._unsaved.items():
            (found.discard if unsaved.value is None else found.add)(name)
        return sorted(name for name in found if name.startswith(start))

    def get(self, name: str) -> str | None:
        """The text of a key, with the changes that are not stored yet."""
        if name not in self._unsaved:
            return self._text(name)
        key = self._unsaved[name].key
        value = self.read(key)
        return None if value is None else write_record(key.kind.write(value))

    def put(self, name: str, text: str | None) -> None:
        """For what may be lost without harm. None removes the key."""
        with suppress(StorageError):
            self.put_or_raise(name, text)

    def put_or_raise(self, name: str, text: str | None) -> None:
        self._storage.put(self._prefix + name, text)

    def put_all(self, texts: Mapping[str, str | None]) -> None:
        """Stores all of `texts`, or raises StorageError and leaves everything as it was."""
        before: dict[str, str | None] = {}
        try:
            for name, text in texts.items():
                old, last = self._text(name), self._last_read.get(name)
                if last and last.fault and last.text == old:
                    self.put_or_raise(self.set_aside_name(name, old), old)
                self.put_or_raise(name, text)
                before[name] = old
        except StorageError:
            # In reverse, storage only passes through sizes that it has already held.
            for name, old in reversed(before.items()):
                self.put(name, old)
            raise
        for name in texts:
            self._unsaved.pop(name, None)

    def _text(self, name: str) -> str | None:
        try:
            return self._storage.get(self._prefix + name)
        except StorageError:
            return None
