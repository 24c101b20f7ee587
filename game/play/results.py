"""Results are facts, which only accumulate. Totals, streaks and bests are worked out from them."""

from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable
from datetime import date
from enum import IntEnum
from struct import Struct
from typing import NamedTuple

from game.play.storage.fields import BadRecord, Fields, Json
from game.play.storage.kinds import Key, Kind, joined
from game.rules import ALL_SETTINGS, FIXED_GAMES
from game.rules.reasons import N_
from game.solver.levels import Level

# A result holds its rules and its level as a place in these lists, so they may only grow.
RULES = (*ALL_SETTINGS, *FIXED_GAMES.values())
LEVELS = (None, *Level)
NO_WIN = 0xFFFF  # The moves and the seconds of a game that has not been won.
FIRST_TIME = 100  # Format 1 had no times. Its results have less than this, to keep their order.

_ROW = Struct(">I6sBBIHHHBB")  # 24 bytes, which are 32 characters when stored.
_ID = slice(4, 10)
_EPOCH = date(1970, 1, 1).toordinal()


class Outcome(IntEnum):
    """A game's outcome only ever rises. The numbers are stored."""

    BEGUN = 0  # It has no part in a streak yet.
    LEFT = 1
    WON = 2
    WON_UNAIDED = 3


# The bits of a result's remarks.
HOPELESS = 1  # The deal could never be won, so leaving it breaks no streak.
FOLLOWS_A_KNOWN_GAME = 2  # A record of format 1 knew by id the game before this one.


class Result(NamedTuple):
    begun: int  # In seconds since 1970.
    id: bytes
    rules: int
    level: int = 0
    deal: int = 0  # 0 if it has no number, or none is known.
    score: int = 0
    moves: int = NO_WIN
    seconds: int = NO_WIN
    outcome: int = Outcome.BEGUN
    remarks: int = 0

    @property
    def is_win(self) -> bool:
        return self.outcome >= Outcome.WON

    @property
    def key(self) -> Key[bytes]:
        month = date.fromordinal(_EPOCH + self.begun // 86400).isoformat()[:7]
        return RESULTS.key(month if self.begun >= FIRST_TIME else UNDATED)

    def merged(self, other: "Result") -> "Result":
        """The best that either knows of one game."""
        return Result._make(map(max, self, other))._replace(
            moves=min(self.moves, other.moves),
            seconds=min(self.seconds, other.seconds),
            remarks=self.remarks | other.remarks,
        )


def packed(results: Iterable[Result]) -> bytes:
    return b"".join(sorted(_ROW.pack(*result) for result in results))


def unpacked(rows: bytes) -> list[Result]:
    return list(map(Result._make, _ROW.iter_unpack(rows)))


def count_of(rows: bytes) -> int:
    return len(rows) // _ROW.size


def last_of(rows: bytes) -> list[Result]:
    return unpacked(rows[-_ROW.size :])


def _merged_rows(first: bytes, second: bytes) -> bytes:
    if first == second:
        return first
    both, by_id = first + second, dict[bytes, bytes]()
    for row in [both[at : at + _ROW.size] for at in range(0, len(both), _ROW.size)]:
        known = by_id.setdefault(row[_ID], row)
        if known != row:
            by_id[row[_ID]] = packed([Result.merged(*unpacked(known + row))])
    return b"".join(sorted(by_id.values()))


def _read_bytes(fields: Fields, name: str, each: int) -> bytes:
    data = a2b_base64(fields.text(name), strict_mode=True)
    if len(data) % each:
        raise BadRecord(name)
    return data


def _written(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode()


# A month to a key, such as "2026-03".
RESULTS: Kind[bytes] = Kind(
    "results",
    N_("your statistics"),
    read=lambda fields: _read_bytes(fields, "rows", _ROW.size),
    write=lambda rows: {"rows": _written(rows)},
    merge=_merged_rows,
)
UNDATED = "0000-00"


class Totals(NamedTuple):
    played: int = 0
    won: int = 0
    won_unaided: int = 0
    streak: int = 0
    best_streak: int = 0
    best_score: int = 0
    fewest_moves: int = NO_WIN
    best_seconds: int = NO_WIN

    def after(self, results: list[Result]) -> "Totals":
        """`results` are in the order begun, so winning a game that was left mends the streak."""
        wins = [result for result in results if result.outcome >= Outcome.WON]
        streak, best = self.streak, self.best_streak
        # The streaks of format 1 are in its baseline.
        for result in (each for each in results if each.begun >= FIRST_TIME):
            if result.outcome >= Outcome.WON:
                streak += 1
                best = max(best, streak)
            elif result.outcome == Outcome.LEFT and not result.remarks & HOPELESS:
                streak = 0
        return Totals(
            self.played + len(results),
            self.won + len(wins),
            self.won_unaided + sum(win.outcome == Outcome.WON_UNAIDED for win in wins),
            streak,
            best,
            max([self.best_score, *(result.score for result in results)]),
            min([self.fewest_moves, *(win.moves for win in wins)]),
            min([self.best_seconds, *(win.seconds for win in wins)]),
        )

    def or_better(self, other: "Totals") -> "Totals":
        return Totals(*map(max, self[:-2], other[:-2]), *map(min, self[-2:], other[-2:]))


def _read_totals(fields: Fields) -> dict[str, Totals]:
    numbers = {name: fields.numbers(name) for name in fields.names}
    if any(len(each) != len(Totals._fields) for each in numbers.values()):
        raise BadRecord("totals")
    return {name: Totals(*each) for name, each in numbers.items()}


def group_name(rules: int, level: int = 0) -> str:
    """Level 0 stands for all games under these rules."""
    return f"{rules}/{level}"


# What format 1 had counted but no longer knew by id, with its bests and streaks. Each name is a
# `group_name` and then the oldest id that the record knew.
BASELINES: Kind[dict[str, Totals]] = Kind(
    "baselines",
    RESULTS.holds,
    read=_read_totals,
    write=lambda baselines: dict(baselines),
    merge=lambda first, second: joined(first, second, Totals.or_better),
)


class Fold(NamedTuple):
    """The oldest results of a very long history, of which only the ids and the totals are kept."""

    ids: bytes = b""
    totals: tuple[tuple[str, Totals], ...] = ()  # By `group_name`.

    @property
    def id_set(self) -> set[bytes]:
        return {self.ids[at : at + 6] for at in range(0, len(self.ids), 6)}


def _read_fold(fields: Fields) -> Fold:
    totals = _read_totals(fields.inner("totals"))
    return Fold(_read_bytes(fields, "ids", 6), tuple(sorted(totals.items())))


def _write_fold(fold: Fold) -> Json:
    return {"ids": _written(fold.ids), "totals": dict(fold.totals)}


FOLD: Kind[Fold] = Kind(
    "fold",
    RESULTS.holds,
    read=_read_fold,
    write=_write_fold,
    merge=lambda first, second: max(first, second, key=lambda fold: (len(fold.ids), fold)),
)
