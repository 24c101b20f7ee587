"""Visits to the page, without the page."""

from datetime import date
from functools import cache

from game.play.challenge import Challenge
from game.play.deal import Deal
from game.play.links import read_link, share_query
from game.play.session import Session
from game.play.storage.backup import read_backup
from game.play.storage.store import FRAME_PREFIX, PAGE_PREFIX, StorageError, Store
from game.rules import CLASSIC, Turn
from tests.positions import winning_line

TODAY = date(2026, 3, 14)


class FakeStorage:
    """localStorage, with its ways of failing."""

    def __init__(self, items=(), room=10**9, blocked=False):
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
        elif self.size - len(items.get(key, "")) + len(text) > self.room:
            raise StorageError("full")
        else:
            items[key] = text

    @property
    def size(self):
        return sum(map(len, self.items.values()))

    def visit(self, query="", framed=False, today=TODAY, remembered=None):
        store = Store(self, FRAME_PREFIX if framed else PAGE_PREFIX, self.warnings.append)
        link = read_link(query, today)
        return Session(store, link, lambda: today, query if framed else None, remembered)

    def reload(self, session, today=TODAY):
        session.set_paused(True)
        return self.visit(session.address, today=today, remembered=session.game.id)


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
    return target.import_data(read_backup(source.export_data()))


def heard(session):
    """A list that fills with the session's changes."""
    changes = []
    session.subscribe(changes.append)
    return changes


def causes(changes):
    return [change.cause.name for change in changes]


def totals(session):
    return session.ledger.statistics(session.game.deal.settings)


def saved_after(query, line):
    """The storage of someone who opened `query` and made these moves."""
    storage = FakeStorage()
    session = storage.visit(query)
    for move in line:
        session.play(move)
    return storage
