"""All of a player's data as one file."""

import json

from game.play.daily import DaysWon
from game.play.dealer import Dealer
from game.play.preferences import Preferences
from game.play.records import VERSION, BadRecord, Fields, NewerRecord, read_record
from game.play.saves import game_from_json
from game.play.statistics import Statistics
from game.play.store import SET_ASIDE, StorageError, Store, describe_key
from game.rules import Settings

MAX_FILE = 5_000_000  # Bytes: about all that localStorage holds.
TOO_LARGE = f"This file is too large: the limit is {MAX_FILE // 1_000_000} MB."

_FORMAT = "pyramid-solitaire"
_REPLACED = ("settings", "dealt", "stats:", "daily:")
_ADDED = ("game:", SET_ASIDE)


class BadBackup(ValueError):
    """A file that cannot be imported. Nothing was changed."""


def export_data(store: Store) -> str:
    records = {key: store.get(key) for key in store.names() if key.startswith(_REPLACED + _ADDED)}
    return json.dumps({"format": _FORMAT, "version": VERSION, "records": records}, indent=1)


def read_backup(text: str) -> dict[str, str]:
    """The file's records by key, each checked as it would be when read from storage."""
    if len(text) > MAX_FILE:
        raise BadBackup(TOO_LARGE)
    try:
        return read_record(text.lstrip("\ufeff"), _checked_records, MAX_FILE)
    except NewerRecord as error:
        raise BadBackup("This file comes from a newer version of the game.") from error
    except BadRecord as error:
        raise BadBackup(f"This is not a whole Pyramid Solitaire export: {error}.") from error


def import_data(store: Store, records: dict[str, str]) -> None:
    """Replaces options and statistics, and adds the games that are not here. All or nothing."""
    present = store.names()
    changes: dict[str, str | None] = {key: None for key in present if key.startswith(_REPLACED)}
    changes |= {key: text for key, text in records.items() if key in changes or key not in present}
    before: dict[str, str | None] = {}
    try:
        for key, text in changes.items():
            old = store.get(key)
            store.put_or_raise(key, text)
            before[key] = old
    except StorageError as error:
        for key, old in reversed(before.items()):
            store.put(key, old)
        raise BadBackup(f"The browser's storage is {error}.") from error


def _checked_records(fields: Fields) -> dict[str, str]:
    if fields.text("format") != _FORMAT:
        raise BadRecord("it belongs to another program")
    written = fields.inner("records")
    records = {key: written.text(key, MAX_FILE) for key in written.names}
    for key, text in records.items():
        try:
            _check_record(key, text)
        except NewerRecord:
            raise
        except ValueError as error:
            raise BadRecord(f"{describe_key(key).lower()} is damaged ({error})") from error
    return records


def _check_record(key: str, text: str) -> None:
    kind, _, name = key.partition(":")
    if key == "settings":
        read_record(text, Preferences.from_json)
    elif key == "dealt":
        read_record(text, Dealer.from_json)
    elif kind == "game":
        if read_record(text, game_from_json).id != name:
            raise BadRecord("it is under another game's key")
    elif kind == "stats" and Settings.from_code(name):
        read_record(text, Statistics.from_json)
    elif kind == "daily" and Settings.from_code(name):
        read_record(text, DaysWon.from_json)
    elif not key.startswith(SET_ASIDE):
        raise BadRecord(f'"{key[:40]}" is not a known key')
