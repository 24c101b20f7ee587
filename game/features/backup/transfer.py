"""All of a player's data as one file."""

import json
import os
import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from game.nesting import MAX_NESTING, is_too_deep
from game.play.game import Status
from game.play.ledger import RESULT_KINDS
from game.play.options import OPTIONS
from game.play.purposes import Purposes
from game.play.results import RESULTS
from game.play.saves import GAME, Save
from game.play.session import Session
from game.play.shelf import aged_out, newest_first
from game.play.storage.fields import BadRecord, Fields, NewerRecord, compact, read_rules
from game.play.storage.kinds import DAYS, HERE, LATEST, MOST, RECENT, Key, Kind, Records, add
from game.play.storage.store import FORMAT, StorageError
from game.play.upgrade import erase_old_results, upgraded
from game.rules import Reason, Refused, Settings
from game.rules.reasons import N_, quoted

MAX_FILE = 8_000_000  # Bytes: more than the export of a full localStorage.
MAX_SMALL_RECORDS = 500_000  # Characters in all, of the kinds that any name can have.

_PROGRAM = "pyramid-solitaire"
_KINDS: dict[str, Kind[Any]] = {k.name: k for k in (GAME, *RESULT_KINDS, LATEST, MOST, RECENT)}
_NAMES = {RESULTS: r"\d{4}-\d\d", GAME: "[0-9a-f]{12}"}
_SMALL = (DAYS, LATEST, MOST, RECENT)


class ImportProblem(StrEnum):
    EMPTY = N_("This file is empty.")
    TOO_LARGE = N_("This file is too large: the limit is {megabytes} MB.")
    TOO_DEEP = N_("This file is nested too deeply: the limit is {limit} levels of brackets.")
    NOT_AN_EXPORT = N_("This is not a whole Pyramid Solitaire export.")
    OTHER_PROGRAM = N_("This file belongs to another program.")
    NEWER_FILE = N_("This file comes from a newer version of the game.")
    BLOCKED = N_("The browser's storage is blocked.")
    FULL = N_("The browser's storage is full.")

    DAMAGED = N_('One record in this file is damaged, and is left out: {record} ("{key}").')
    NEWER = N_('The record "{key}" needs a newer version of the game, and is left out.')
    DIVERGED = N_("Games that went two ways, and are kept both ways: {count}.")


class BadBackup(Refused):
    """A file that cannot be imported. Nothing was changed."""


@dataclass
class Backup:
    records: Records = field(default_factory=dict)
    left_out: list[Reason] = field(default_factory=list)
    table: str = ""  # The handle of the game that was on the table, or in format 1 its id.
    rules: Settings | None = None  # What New game would have dealt.

    @property
    def saves(self) -> list[Save]:
        games = (copies for key, copies in self.records.items() if key.kind is GAME)
        return newest_first(save for copies in games for save in copies)

    def leave_out(self, name: str, holds: str, fault: ValueError) -> None:
        if isinstance(fault, NewerRecord):
            self.left_out.append(Reason(ImportProblem.NEWER, key=quoted(name)))
        else:
            record = Reason(holds)
            self.left_out.append(Reason(ImportProblem.DAMAGED, record=record, key=quoted(name)))


def export_data(session: Session) -> str:
    session.upgrade()
    session.put_by()
    store = session.store
    values = {key: store.read(key) for kind in _KINDS.values() for key in store.keys(kind)}
    records = {key.text: key.kind.write(value) for key, value in values.items() if value}
    file = {"format": _PROGRAM, "version": FORMAT, "table": session.handle}
    return compact(file | {"rules": session.rules.code, "records": records})


def read_backup(text: str, purposes: Purposes) -> Backup:
    """Checks each record as it would be checked when read from storage."""
    text = text.lstrip("\ufeff")
    if len(text) > MAX_FILE:
        raise BadBackup(Reason(ImportProblem.TOO_LARGE, megabytes=MAX_FILE // 1_000_000))
    if not text.strip():
        raise BadBackup(Reason(ImportProblem.EMPTY))
    if is_too_deep(text):
        raise BadBackup(Reason(ImportProblem.TOO_DEEP, limit=MAX_NESTING))
    try:
        file = Fields(json.loads(text))
        if file.text("format") != _PROGRAM:
            raise BadBackup(Reason(ImportProblem.OTHER_PROGRAM))
        if file.number("version") > FORMAT:
            raise BadBackup(Reason(ImportProblem.NEWER_FILE))
        is_old = file.number("version") < FORMAT
        backup = _read_format_1(file, purposes) if is_old else _read_records(file, purposes)
        if file.has("table"):
            backup.table = file.text("table")
        if file.has("rules"):
            try:
                backup.rules = read_rules(file.text("rules"))
            except NewerRecord as fault:
                backup.leave_out("rules", OPTIONS.kind.holds, fault)
    except BadBackup:
        raise
    except ValueError as error:
        raise BadBackup(Reason(ImportProblem.NOT_AN_EXPORT)) from error
    return backup


def _read_records(file: Fields, purposes: Purposes) -> Backup:
    backup, records, room = Backup(), file.inner("records"), MAX_SMALL_RECORDS
    for text in records.names:
        kind_name, _, name = text.partition(":")
        kind = _KINDS.get(kind_name)
        try:
            if kind is None:
                raise NewerRecord
            size = len(text) + len(compact(records.values[text])) if kind in _SMALL else 0
            if size > room or not re.fullmatch(_NAMES.get(kind, ".+" if size else ""), name):
                raise BadRecord
            room -= size
            backup.records[kind.key(name)] = kind.read(records.inner(text))
        except ValueError as fault:
            backup.leave_out(text, kind.holds if kind else "", fault)
    _drop_aged_games(backup)
    for save in backup.saves:
        try:
            if save not in backup.records.get(GAME.key(save.id), ()):
                raise BadRecord
            # Replaying is most of an import's time. An ended game is replayed if it is ever opened.
            (save if save.is_live else save._replace(moves="", cursor=0)).game(purposes)
        except ValueError as fault:
            _drop(backup, {save})
            backup.leave_out(GAME.key(save.id).text, GAME.holds, fault)
    return backup


def _read_format_1(file: Fields, purposes: Purposes) -> Backup:
    parts = [file.inner("records"), *([file.inner("more")] if file.has("more") else [])]
    texts = {name: str(text) for part in parts for name, text in part.values.items()}
    backup = Backup()
    for piece in upgraded(texts, purposes):
        if piece.records is None:
            backup.leave_out(piece.name, piece.holds, BadRecord())
        for key, value in (piece.records or {}).items():
            if key.kind is not HERE:
                add(backup.records, key, value)
    _drop_aged_games(backup)
    # The first release names neither game nor rules, but saves its game just before it exports.
    if saves := backup.saves:
        backup.table, backup.rules = saves[0].handle, read_rules(saves[0].rules)
    if rules := backup.records.get(OPTIONS, {}).get("rules"):
        backup.rules = read_rules(rules.value)
    return backup


def _drop_aged_games(backup: Backup) -> None:
    _drop(backup, set(aged_out(backup.saves)))


def _drop(backup: Backup, saves: set[Save]) -> None:
    for key in [key for key in backup.records if key.kind is GAME]:
        backup.records[key] = tuple(save for save in backup.records[key] if save not in saves)
        if not backup.records[key]:
            del backup.records[key]


def game_for_the_table(session: Session, backup: Backup) -> Save | None:
    """The file's game, unless this device knows better.

    That is so if the game has since been played on or deleted here, or if it is on the table and
    has gone another way.
    """
    named = (save for save in backup.saves if backup.table in (save.handle, save.id))
    theirs, shelf = next(named, None), session.shelf
    if theirs is None or shelf.is_gone(theirs):
        return None
    own = [save for save in shelf.saves_of_all_frames() if save.id == theirs.id]
    if any(save.follows(theirs) and not theirs.follows(save) for save in own):
        return None
    held = shelf.in_hand
    return None if held and held.id == theirs.id and not theirs.follows(held) else theirs


def import_data(session: Session, backup: Backup) -> list[Reason]:
    """Gives what more the player must be told. Raises BadBackup, having changed nothing."""
    shelf = session.shelf
    session.put_by()
    before, table = shelf.saves_of_all_frames(), game_for_the_table(session, backup)
    frames = {save.id: save.frame for save in before}

    def fitted(key: Key[Any], value: Any) -> Any:
        if key.kind is GAME:
            return tuple(save._replace(frame=frames.get(save.id, shelf.frame)) for save in value)
        # The player is reading this device's language, and might not be able to leave another.
        return {n: v for n, v in value.items() if n != "language"} if key == OPTIONS else value

    try:
        session.store.merge_all({key: fitted(key, value) for key, value in backup.records.items()})
    except StorageError as error:
        problem = ImportProblem.FULL if error.is_full else ImportProblem.BLOCKED
        raise BadBackup(Reason(problem)) from error
    session.ledger.fold()
    session.catch_up()
    shelf.tidy()
    after = shelf.saves_of_all_frames()
    if table:
        _bring_to_the_table(session, table)
        if backup.rules:
            session.choose_rules(backup.rules, for_this_visit=True)
    count = _extra_copies(after) - _extra_copies(before)
    return [Reason(ImportProblem.DIVERGED, count=count)] if count > 0 else []


def _bring_to_the_table(session: Session, save: Save) -> None:
    held = session.shelf.in_hand
    if held and held.id == save.id:
        return
    if save.status == Status.UNTOUCHED and not save.moves:
        # It is no game yet. If both devices go on to play it, they have played two.
        save = save._replace(id=os.urandom(6).hex(), frame=session.shelf.frame, saved_at=0)
        session.store.merge(GAME.key(save.id), (save,))
    session.resume(save.handle)


def _extra_copies(saves: list[Save]) -> int:
    """Of unfinished games. Where every copy has ended, the player has nothing to look for."""
    live = {save.id for save in saves if save.is_live}
    return sum(save.id in live for save in saves) - len(live)


def reset_statistics(session: Session) -> None:
    erase_old_results(session.store)
    session.ledger.reset()
    session.catch_up()
