"""All of a player's data as one file."""

import json
from dataclasses import dataclass, field
from typing import Any

from game.play.sentences import ImportProblem
from game.play.storage.kinds import (
    ADDED_CHOICES,
    ADDED_GAME,
    GAME,
    PAST_GAME,
    SETTINGS,
    game_key,
    key_for,
    read_key,
    take_back,
)
from game.play.storage.records import (
    VERSION,
    BadRecord,
    Fields,
    Key,
    NewerRecord,
    read_record,
    read_rules,
    write_record,
)
from game.play.storage.released import MORE
from game.play.storage.saves import Save
from game.play.storage.shelf import KEPT, Shelf
from game.play.storage.store import SET_ASIDE, StorageError, Store
from game.rules import Reason, Refused, Settings
from game.rules.reasons import quoted

MAX_FILE = 5_000_000  # Bytes: about all that localStorage holds.

_FORMAT = "pyramid-solitaire"
_MOST_NAMED = 5


class BadBackup(Refused):
    """A file that cannot be imported. Nothing was changed."""


@dataclass
class Backup:
    records: dict[Key[Any], Any] = field(default_factory=dict)
    set_aside: dict[str, str] = field(default_factory=dict)
    damaged: list[Reason] = field(default_factory=list)  # Names the records that were left out.
    table: str | None = None  # The id of the game that was on the table.
    rules: Settings | None = None  # What New game would have dealt.

    @property
    def games(self) -> list[Save]:
        """Those of the shelf, the last saved first."""
        saves = [save for key, save in self.records.items() if key.kind in (GAME, ADDED_GAME)]
        return sorted(saves, key=lambda save: -save.summary.saved_at)


def export_data(store: Store, table: str, rules: Settings) -> str:
    """The first release refuses a key that it does not know, so those stand apart in "more"."""
    names = store.names()
    known = [name for name in names if name.startswith(SET_ASIDE) or read_key(name)]
    file = {
        "format": _FORMAT,
        "version": VERSION,
        "table": table,
        "rules": rules.code,
        "records": {name: store.get(name) for name in known if not name.startswith(MORE)},
        "more": {name: store.get(name) for name in names if name.startswith(MORE)},
    }
    return json.dumps(file, indent=1)


def read_backup(text: str) -> Backup:
    """Checks each record as it would be checked when read from storage."""
    if len(text) > MAX_FILE:
        raise BadBackup(Reason(ImportProblem.TOO_LARGE, megabytes=MAX_FILE // 1_000_000))
    try:
        file = read_record(text.lstrip("\ufeff"), lambda fields: fields, MAX_FILE)
        if file.text("format") != _FORMAT:
            raise BadBackup(Reason(ImportProblem.OTHER_PROGRAM))
        return _read_file(file)
    except NewerRecord as error:
        raise BadBackup(Reason(ImportProblem.NEWER_FILE)) from error
    except BadRecord as error:
        raise BadBackup(Reason(ImportProblem.NOT_AN_EXPORT)) from error


def import_data(store: Store, shelf: Shelf, backup: Backup) -> list[Reason]:
    """Merges each record into the one that is here. All of it is stored, or nothing."""
    arriving, remarks = _games_to_take(shelf, backup)
    arriving |= {k: v for k, v in backup.records.items() if k.kind not in (GAME, ADDED_GAME)}
    # The player is reading this device's language, and might not be able to leave another.
    if choices := arriving.get(key_for(ADDED_CHOICES)):
        arriving[key_for(ADDED_CHOICES)] = {n: v for n, v in choices.items() if n != "language"}
    texts: dict[str, str | None] = {}
    for key, value in arriving.items():
        if store.is_newer(key):
            remarks.append(Reason(ImportProblem.NEWER, key=key.text))
        else:
            here = store.read(key)
            merged = value if here is None else key.kind.merge(here, value)
            texts[key.text] = write_record(key.kind.write(merged))
    for name, text in backup.set_aside.items():
        texts[store.set_aside_name(name.split(":", 2)[-1], text, taken=texts)] = text
    try:
        store.put_all(texts)
    except StorageError as error:
        problem = ImportProblem.FULL if error.is_full else ImportProblem.BLOCKED
        raise BadBackup(Reason(problem)) from error
    take_back(store)
    return remarks


def _read_file(file: Fields) -> Backup:
    backup = Backup()
    for part in ("records", "more") if file.has("more") else ("records",):
        texts = file.inner(part)
        for name in texts.names:
            _read_entry(backup, name, texts)
    if (unnamed := len(backup.damaged) - _MOST_NAMED) > 0:
        backup.damaged[_MOST_NAMED:] = [Reason(ImportProblem.MORE_LEFT_OUT, count=unnamed)]

    # The first release names neither game nor rules, but saves its game just before it exports.
    games = backup.games
    if file.has("table"):
        games = [save for save in games if save.summary.id == file.text("table")]
    backup.table = games[0].summary.id if games else None
    if file.has("rules"):
        try:
            backup.rules = read_rules(file.text("rules"))
        except BadRecord:
            backup.damaged.append(Reason(ImportProblem.NEWER, key="rules"))
    elif settings := backup.records.get(key_for(SETTINGS)):
        backup.rules = settings.rules
    elif games:
        backup.rules = games[0].summary.deal.settings
    return backup


def _read_entry(backup: Backup, name: str, texts: Fields) -> None:
    key = read_key(name)
    try:
        if name.startswith(SET_ASIDE):
            backup.set_aside[name] = texts.text(name, MAX_FILE)
        elif key:
            backup.records[key] = key.read_fully(texts.text(name))
        else:
            raise NewerRecord(name)
    except BadRecord as fault:
        if key and not isinstance(fault, NewerRecord):
            record = Reason(key.kind.holds)
            backup.damaged.append(Reason(ImportProblem.DAMAGED, record=record, key=quoted(name)))
        else:
            backup.damaged.append(Reason(ImportProblem.NEWER, key=quoted(name)))


def _games_to_take(shelf: Shelf, backup: Backup) -> tuple[dict[Key[Any], Any], list[Reason]]:
    """The file's games that go on the shelf, and what the player should know of the others."""
    on_shelf = {summary.id: summary for summary in shelf.all_games()}
    # A game that was finished there settles the unfinished copy that is here.
    saves = {save.summary.id: save for save in backup.games}
    for key, past in backup.records.items():
        if key.kind is PAST_GAME and past.summary.id in on_shelf:
            saves[past.summary.id] = saves.get(past.summary.id, past).merged(past)

    taken: dict[Key[Any], Any] = {}
    room = KEPT - sum(s.is_unfinished and s.id != backup.table for s in on_shelf.values())
    made_room = [Reason(ImportProblem.MADE_ROOM, limit=KEPT)] if room < 0 and backup.table else []
    kept_here = replaced = left_out = 0
    for game_id, save in saves.items():
        here = shelf.latest_save(game_id)
        if here and not save.is_later_than(here):
            kept_here += not save.leads_to(here)
            continue
        if save.summary.is_unfinished and game_id not in (*on_shelf, backup.table):
            room -= 1
            if room < 0:
                left_out += 1
                continue
        replaced += here is not None and not here.leads_to(save)
        key = game_key(game_id, save.summary.deal)
        taken[key] = save.in_frame(here.summary.frame if here else shelf.frame)
    remarks = [
        Reason(ImportProblem.PLAYED_ON_HERE, count=kept_here),
        Reason(ImportProblem.PLAYED_ON_THERE, count=replaced),
        Reason(ImportProblem.NO_ROOM, limit=KEPT, count=left_out),
    ]
    return taken, [remark for remark in remarks if remark.facts["count"]] + made_room
