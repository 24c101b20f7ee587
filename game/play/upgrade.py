"""Turns the records of format 1 into those of format 2, for storage and exports alike.

Only this module knows format 1. The tests hold real samples of it.
"""

from binascii import crc32
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from game.play.game import Moment
from game.play.links import frame_key
from game.play.purposes import Purposes
from game.play.results import (
    BASELINES,
    FOLLOWS_A_KNOWN_GAME,
    HOPELESS,
    LEVELS,
    NO_WIN,
    RESULTS,
    RULES,
    UNDATED,
    Outcome,
    Result,
    Totals,
    group_name,
    packed,
)
from game.play.saves import GAME, Save, write_trail
from game.play.storage.fields import BadRecord, Fields, compact, read_rules
from game.play.storage.kinds import DAYS, HERE, LATEST, MOST, RECENT, Chosen, Records
from game.play.storage.store import StorageError, Store
from game.rules import MAX_DEAL
from game.solver.levels import Level

_GAMES = ("game", "added-game", "past-game")
_MOST_PAST_GAMES = 60  # No release kept more.
_OUTCOMES = {1: Outcome.LEFT, 2: Outcome.WON, 3: Outcome.WON_UNAIDED}


class Piece(NamedTuple):
    """An old record, and what it becomes."""

    name: str
    holds: str
    records: Records | None  # None if it cannot be read.


class _Old(NamedTuple):
    name: str
    kind: str
    about: str  # The rest of its key: a game's id, or a rules code.
    fields: Fields


def upgraded(texts: Mapping[str, str], purposes: Purposes) -> list[Piece]:
    """`texts` are by key, without the prefix.

    A piece draws only on its own record and on later ones. So if the old records are deleted in
    this order, an upgrade that was cut off comes to the same when it is run again.
    """
    olds = sorted(map(_parsed, texts.items()), key=lambda old: (_place_of(old), -_saved_at(old)))
    surplus = set([old.name for old in olds if old.kind == "past-game"][_MOST_PAST_GAMES:])
    upgrade = _Upgrade([old for old in olds if old.name not in surplus], purposes)
    return [*map(upgrade.piece, upgrade.olds), *(Piece(name, GAME.holds, {}) for name in surplus)]


def upgrade_storage(store: Store, purposes: Purposes) -> None:
    """An old record is deleted only once the new ones are written. Till then they are in memory."""
    texts = store.texts_of_any_format
    names = {name for name in texts.names() if not name[:1].isdigit()}
    pictures = {name for name in names if name.startswith("picture")}
    with suppress(StorageError):
        for name in pictures:
            texts.put(name, None)  # They are disposable, and that makes room.
    is_whole = True
    for piece in upgraded({name: texts.get(name) or "" for name in names - pictures}, purposes):
        for key, value in (piece.records or {}).items():
            store.merge(key, value)
        is_whole &= store.unsaved.keys().isdisjoint(piece.records or {})
        with suppress(StorageError):
            if piece.records is None:
                store.set_aside(texts, piece.name, piece.holds)
            elif is_whole:
                texts.put(piece.name, None)


def erase_old_results(store: Store) -> None:
    """Reset needs this only if storage has been too full to finish the upgrade."""
    for name in store.texts_of_any_format.names():
        if _parsed((name, "")).kind in ("stats", "level-stats", "best", "daily", "quests"):
            with suppress(StorageError):
                store.texts_of_any_format.put(name, None)


def _parsed(entry: tuple[str, str]) -> _Old:
    name, text = entry
    # The first release set aside what the second had written, so that may be sound.
    key = name.split(":", 2)[-1] if name.startswith("set-aside:") else name
    kind, _, about = key.removeprefix("more:").partition(":")
    with suppress(BadRecord):
        if (fields := Fields.parse(text)).values.get("version") == 1:
            return _Old(name, kind, about, fields)
    return _Old(name, kind, about, Fields({}))


def _place_of(old: _Old) -> int:
    return 2 if old.kind in _GAMES else 1 if old.kind == "level-stats" else 0


def _saved_at(old: _Old) -> int:
    return old.fields.time("saved_at")


class _Upgrade:
    def __init__(self, olds: list[_Old], purposes: Purposes) -> None:
        self.olds = olds
        self._purposes = purposes
        self._games = [old for old in olds if old.kind in _GAMES and old.fields.values]
        self._last_used = max([1, *map(_saved_at, self._games)])

    def piece(self, old: _Old) -> Piece:
        readers: dict[str, tuple[str, Callable[[_Old], Records]]] = {
            **dict.fromkeys(_GAMES, (GAME.holds, self._game)),
            **dict.fromkeys(("settings", "choices"), (LATEST.holds, self._options)),
            **dict.fromkeys(("daily", "quests"), (DAYS.holds, _days)),
            **dict.fromkeys(("dealt", "solutions-seen"), (RECENT.holds, _recent)),
            "stats": (RESULTS.holds, self._statistics),
            "level-stats": (RESULTS.holds, self._level_statistics),
            "best": (RESULTS.holds, _best_score),
            "tip": (LATEST.holds, _tip),
            "puzzle": (LATEST.holds, self._solver_screen),
        }
        holds, read = readers.get(old.kind, (MOST.holds, None))
        with suppress(ValueError):
            if read and old.fields.values:
                return Piece(old.name, holds, read(old))
        return Piece(old.name, holds, None)

    def _options(self, old: _Old) -> Records:
        chosen = old.fields.inner("chosen")
        values = {name: chosen.text(name, 40) for name in chosen.names}
        if old.kind == "settings":
            values["rules"] = read_rules(old.fields.text("rules")).code
        at = self._last_used + (old.kind == "choices")  # That record held over the other.
        return {LATEST.key("options"): {name: Chosen(at, value) for name, value in values.items()}}

    def _solver_screen(self, old: _Old) -> Records:
        sheet = Chosen(self._last_used, compact(old.fields.values))
        return {LATEST.key("solver-screen"): {"work": sheet}}

    def _game(self, old: _Old) -> Records:
        fields, purpose = old.fields, _purpose_of(old.fields)
        moves, cursor = fields.text("moves"), fields.number("cursor")
        if fields.has("position"):
            cards = fields.text("position") + (" / turned" if fields.flag("turned") else "")
        else:
            cards = str(fields.number("deal")) if fields.has("deal") else fields.text("deck")
        written = Save(
            id=fields.text("id"),
            trail=_trail_of(purpose, moves.split(), cursor),
            frame=frame_key(fields.text("frame")),
            rules=fields.text("rules"),
            cards=cards,
            purpose=purpose,
            moves=moves,
            cursor=cursor,
            status="live",
            undos=fields.number("undos"),
            shown=fields.flag("shown"),
            has_been_won=fields.flag("win_counted") or fields.flag("won"),
            begun=0,
            top_score=0,
            hints=fields.number("hints"),
            milliseconds=fields.number("milliseconds"),
            saved_at=_saved_at(old),
        )
        game = GAME.read(Fields(GAME.write((written,))))[0].game(self._purposes)
        save = Save.of(Moment.of(game), written.trail, written.frame, written.saved_at)
        last = Chosen(save.saved_at, save.handle)
        noted = {"opened": last} | ({"played": last} if save.moves else {})
        is_past = old.kind == "past-game"
        return {GAME.key(save.id): (save,)} | ({} if is_past else {HERE.key(save.frame): noted})

    def _statistics(self, old: _Old) -> Records:
        rules, recent = _rules_number(old.about), list(_recent_results(old.fields))
        results = _listed(old.fields, rules, recent)
        first = next(iter(results), b"")
        for result in list(results.values())[1:]:
            results[result.id] = result._replace(remarks=result.remarks | FOLLOWS_A_KNOWN_GAME)
        for level in (each for each in self.olds if each.kind == "level-stats"):
            if level.about.partition(":")[2] == old.about:
                with suppress(ValueError):
                    # Games that only a level's record knows by id are not counted twice.
                    results = _listed(level.fields, rules, []) | results
        for game in self._counted_games(old.about):
            if len(results) < old.fields.number("played"):
                results.setdefault(game.id, game._replace(rules=rules))
        is_open = recent and not recent[-1].is_win and self._is_on_table(recent[-1])
        earlier = Totals(
            streak=old.fields.number("earlier_streak"),
            best_streak=old.fields.number("earlier_best_streak"),
        )
        streaks = earlier.after(
            [r._replace(begun=2**31) for r in recent[: -1 if is_open else None]]
        )
        baseline = _baseline(old.fields, results)._replace(
            streak=streaks.streak, best_streak=streaks.best_streak
        )
        group = f"{group_name(rules)} {first.hex()}"
        return {
            RESULTS.key(UNDATED): packed(results.values()),
            BASELINES.key(""): {group: baseline},
        }

    def _level_statistics(self, old: _Old) -> Records:
        name, _, code = old.about.partition(":")
        rules, level = _rules_number(code), LEVELS.index(Level(name))
        results = _listed(old.fields, rules, [])
        rows = packed(result._replace(level=level) for result in results.values())
        group = f"{group_name(rules, level)} {next(iter(results), b'').hex()}"
        baseline = _baseline(old.fields, results)
        return {RESULTS.key(UNDATED): rows, BASELINES.key(""): {group: baseline}}

    def _counted_games(self, rules: str) -> Iterator[Result]:
        """A game that may yet be won needs a result of its own, or it would be counted again."""
        for old in self._games:
            values = old.fields.values
            if (
                values.get("rules") == rules
                and values.get("counted")
                and not values.get("win_counted")
            ):
                with suppress(ValueError):
                    yield Result(0, _id(old.fields.text("id")), 0, outcome=Outcome.LEFT)

    def _is_on_table(self, result: Result) -> bool:
        """Such a game had not broken the streak."""
        return any(old.fields.values.get("id") == result.id.hex() for old in self._games[:1])


def _purpose_of(fields: Fields) -> str:
    if fields.has("quest"):
        quest = fields.inner("quest")
        numbers = (str(quest.number(name)) for name in ("tier", "board", "carried"))
        return " ".join(["quest", quest.text("day"), *numbers])
    if fields.has("challenge"):
        win = fields.inner("challenge")
        helps = win.flag("hints") + 2 * win.flag("undo")
        return f"challenge {win.number('seconds')} {helps} {win.text('moves')}"
    return f"daily {fields.text('day')}" if fields.has("day") else ""


def _trail_of(purpose: str, moves: list[str], cursor: int) -> str:
    """Format 1 has none. Each move stands for a sitting, so a copy follows its earlier selves."""
    checks = [crc32(purpose.encode() if purpose.startswith("quest") else b"")]
    for move in moves[: min(cursor, 200)]:
        checks.append(crc32(move.encode(), checks[-1]))
    if len(checks) <= len(moves):
        checks.append(crc32(f"{cursor} {moves}".encode(), checks[-1]))
    return write_trail({f"{check:08x}": 1 for check in checks})


def _id(text: str) -> bytes:
    if len(found := bytes.fromhex(text)) != 6:
        raise BadRecord("id")
    return found


def _rules_number(code: str) -> int:
    return RULES.index(read_rules(code))


def _recent_results(fields: Fields) -> Iterator[Result]:
    for place, each in enumerate(fields.inners("recent")[-30:], 1):
        is_win = each.flag("won")
        yield Result(
            begun=place,
            id=_id(each.text("id")),
            rules=0,
            deal=min(each.number("deal"), MAX_DEAL) if each.has("deal") else 0,
            moves=min(each.number("moves"), NO_WIN - 1) if is_win else NO_WIN,
            seconds=min(each.number("seconds"), NO_WIN - 1) if is_win else NO_WIN,
            outcome=Outcome.WON if is_win else Outcome.LEFT,
            remarks=HOPELESS if each.flag("hopeless") else 0,
        )


def _listed(fields: Fields, rules: int, recent: list[Result]) -> dict[bytes, Result]:
    """The games that a record of statistics knows by id, oldest first."""
    results = {}
    if fields.has("counted"):  # The first release wrote only the recent games.
        counted = fields.inner("counted")
        for name in counted.names[-1000:]:
            outcome = _OUTCOMES.get(counted.number(name), Outcome.LEFT)
            results[_id(name)] = Result(0, _id(name), rules, outcome=outcome)
    for result in recent:
        results[result.id] = result._replace(rules=rules).merged(results.get(result.id, result))
    # The first release does not say which wins were unaided, only how many.
    if not fields.has("counted"):
        wins = [result for result in results.values() if result.is_win]
        for win in wins[: max(0, fields.number("won_unaided") - fields.number("won") + len(wins))]:
            results[win.id] = win._replace(outcome=Outcome.WON_UNAIDED)
    return results


def _baseline(fields: Fields, results: dict[bytes, Result]) -> Totals:
    named = Totals().after(list(results.values()))
    counts = [max(0, fields.number(name) - getattr(named, name)) for name in Totals._fields[:3]]
    fewest, seconds = (
        min(fields.number(name), NO_WIN - 1) if fields.has(name) else NO_WIN
        for name in ("fewest_moves", "best_seconds")
    )
    return Totals(*counts)._replace(fewest_moves=fewest, best_seconds=seconds)


def _best_score(old: _Old) -> Records:
    best = Totals(best_score=old.fields.number("score"))
    return {BASELINES.key(""): {f"{group_name(_rules_number(old.about))} best": best}}


def _days(old: _Old) -> Records:
    name = (
        f"daily:{read_rules(old.about).code}" if old.kind == "daily" else f"quest:{int(old.about)}"
    )
    return {DAYS.key(name): DAYS.read(old.fields.inner("years"))}


def _recent(old: _Old) -> Records:
    times = {str(number): place for place, number in enumerate(old.fields.numbers("recent")[-250:])}
    return {RECENT.key("dealt" if old.kind == "dealt" else "helped"): times}


def _tip(old: _Old) -> Records:
    return {MOST.key("tips"): {old.about: old.fields.number("given")}}
