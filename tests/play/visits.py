"""Visits to the page, without the page."""

from datetime import date
from functools import cache
from pathlib import Path

from game.app import PURPOSES
from game.features.backup.transfer import export_data, import_data, read_backup
from game.features.sharing.challenge import Challenge
from game.features.sharing.words import share_query
from game.play.deal import Deal
from game.play.links import frame_key, read_link
from game.play.session import Session
from game.play.storage.store import FRAME_PREFIX, PAGE_PREFIX, StorageError, Store
from game.rules import CLASSIC, Turn
from tests.positions import winning_line

TODAY = date(2026, 3, 14)
SAMPLES = Path(__file__).parent.parent / "data" / "saves"


class FakeStorage:
    """localStorage, with its ways of failing."""

    def __init__(self, items=(), room=None, blocked=False):
        self.items, self.room, self.blocked = dict(items), room, blocked
        self.warnings = []

    def _reach(self):
        if self.blocked:
            raise StorageError("blocked")
        return self.items

    def get(self, key):
        return self._reach().get(key)

    def keys(self):
        return list(self._reach())

    def put(self, key, text):
        items = self._reach()
        if text is None:
            items.pop(key, None)
        elif (growth := len(text) - len(items.get(key, ""))) > 0 and self._lacks(growth):
            raise StorageError("full")
        else:
            items[key] = text

    def _lacks(self, growth):
        return self.room is not None and self.size + growth > self.room

    @property
    def size(self):
        return sum(map(len, self.items.values()))

    def visit(self, query="", framed=False, today=TODAY, remembered=None):
        store = Store(self, FRAME_PREFIX if framed else PAGE_PREFIX, self.warnings.append)
        link = read_link(query, today, PURPOSES)
        frame = frame_key(query) if framed else None
        return Session(store, PURPOSES, link, lambda: today, frame, remembered)

    def reload(self, session, today=TODAY):
        session.set_paused(True)
        return self.visit(session.address, today=today, remembered=session.handle)


solution = cache(winning_line)


def win(session):
    for move in solution(session.game.position):
        session.play(move)


def play_on(session, count):
    """Makes the next `count` moves of the deal's solution."""
    made = session.game.cursor
    for move in solution(session.game.deal.start)[made : made + count]:
        session.play(move)
    return session


def leave_unfinished(session, numbers):
    for number in numbers:
        session.start(Deal.numbered(number, CLASSIC))
        session.play(Turn())
    return session


def challenge_link(deal):
    return share_query(deal, Challenge(solution(deal.start), 90, False, False))


def carry(source, target):
    """Exports from one session and imports into another. Gives what the player is told."""
    return take_in(target, export_data(source))


def take_in(session, text):
    backup = read_backup(text, PURPOSES)
    return backup.left_out + import_data(session, backup)


def live_games(session):
    """Besides the one on the table."""
    return [s for s in session.shelf.saves() if s.is_live and s.handle != session.handle]


def heard(session):
    """A list that fills with the session's changes."""
    changes = []
    session.subscribe(changes.append)
    return changes


def causes(changes):
    return [change.cause.name for change in changes]


def totals(session):
    return session.ledger.totals(session.game.deal.settings)


def saved_after(query, line):
    """The storage of someone who opened `query` and made these moves."""
    storage = FakeStorage()
    session = storage.visit(query)
    for move in line:
        session.play(move)
    return storage
