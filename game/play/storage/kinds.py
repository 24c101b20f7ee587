"""The kinds of record that any feature can use. A feature only chooses a name for its key.

Every merge is a union or a maximum, so it is commutative, associative and idempotent. That is why
a second tab, a retry after full storage and Import can all be the same operation.
"""

import re
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Any, Generic, NamedTuple, TypeVar

from game.play.storage.fields import BadRecord, Fields, Json
from game.rules.reasons import N_

MOST_RECENT = 500

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Kind(Generic[T]):
    """Its values are never changed in place, so the store can share them."""

    name: str
    holds: str  # For messages.
    read: Callable[[Fields], T]  # Raises ValueError.
    write: Callable[[T], Json]
    merge: Callable[[T, T], T]

    def key(self, name: str) -> "Key[T]":
        return Key(self, name)


class Key(NamedTuple, Generic[T]):
    kind: Kind[T]
    name: str

    @property
    def text(self) -> str:
        return f"{self.kind.name}:{self.name}"


Records = dict[Key[Any], Any]


def add(records: Records, key: Key[T], value: T) -> None:
    records[key] = key.kind.merge(records[key], value) if key in records else value


def now() -> int:
    """In milliseconds since 1970."""
    return int(time.time() * 1000)


def time_after(latest: int) -> int:
    """Now, or just after `latest` if this device's clock is behind the one that gave it."""
    return max(now(), latest + 1)


def joined(
    first: Mapping[str, T], second: Mapping[str, T], better: Callable[[T, T], T]
) -> dict[str, T]:
    """The names of both, each with the better of its values."""
    return {**first, **{n: better(first[n], v) if n in first else v for n, v in second.items()}}


# For each name, the highest number that it has had.
MOST: Kind[dict[str, int]] = Kind(
    "most",
    N_("your progress"),
    read=lambda fields: {name: fields.number(name) for name in fields.names},
    write=lambda numbers: dict(numbers),
    merge=lambda first, second: joined(first, second, max),
)


def _most_recent(times: dict[str, int]) -> dict[str, int]:
    return {n: t for t, n in sorted((t, n) for n, t in times.items())[-MOST_RECENT:]}


# The last MOST_RECENT names, oldest first, each with its time.
RECENT: Kind[dict[str, int]] = Kind(
    "recent",
    N_("the list of recent deals"),
    read=lambda fields: _most_recent({name: fields.time(name) for name in fields.names}),
    write=lambda times: dict(times),
    merge=lambda first, second: _most_recent(joined(first, second, max)),
)


class Chosen(NamedTuple):
    at: int
    value: str


def _read_chosen(fields: Fields) -> dict[str, Chosen]:
    choices = {name: fields.inner(name) for name in fields.names}
    return {name: Chosen(each.time("at"), each.text("value")) for name, each in choices.items()}


# For each name, the text that it was given last.
LATEST: Kind[dict[str, Chosen]] = Kind(
    "latest",
    N_("your options"),
    read=_read_chosen,
    write=lambda choices: {name: chosen._asdict() for name, chosen in choices.items()},
    merge=lambda first, second: joined(first, second, max),
)
# The same, for what concerns only this browser. It is not exported.
HERE = replace(LATEST, name="here", holds=N_("the place where you left off"))


@dataclass(frozen=True)
class Days:
    """A set of dates. It has one bit for each, so that a year takes under 100 characters."""

    years: dict[str, int] = field(default_factory=dict)

    @staticmethod
    def only(day: date) -> "Days":
        return Days({str(day.year): _bit(day)})

    def __contains__(self, day: date) -> bool:
        return bool(self.years.get(str(day.year), 0) & _bit(day))

    def __iter__(self) -> Iterator[date]:
        for year, bits in self.years.items():
            first = date(int(year), 1, 1)
            yield from (first + timedelta(day) for day in range(366) if (bits >> day) & 1)

    def __len__(self) -> int:
        return sum(bits.bit_count() for bits in self.years.values())

    def __or__(self, other: "Days") -> "Days":
        return Days(joined(self.years, other.years, int.__or__))

    def streak(self, today: date) -> int:
        """Days in a row. Today does not break it, since it is not over."""
        day = today if today in self else today - timedelta(1)
        count = 0
        while day - timedelta(count) in self:
            count += 1
        return count


def _bit(day: date) -> int:
    return 1 << (day - date(day.year, 1, 1)).days


def _read_days(fields: Fields) -> Days:
    years = {year: int(fields.text(year, 92), 16) for year in fields.names}
    if not all(re.fullmatch("2[0-9]{3}", year) and bits >= 0 for year, bits in years.items()):
        raise BadRecord("years")
    return Days(years)


DAYS: Kind[Days] = Kind(
    "days",
    N_("your progress"),
    read=_read_days,
    write=lambda days: {year: f"{bits:x}" for year, bits in days.years.items()},
    merge=Days.__or__,
)
