from itertools import count

import pytest

from tests.play.visits import FakeStorage


@pytest.fixture
def storage():
    return FakeStorage()


@pytest.fixture(autouse=True)
def time_passes(monkeypatch):
    """Tests play faster than the real clock ticks, which would leave "later" to chance."""
    monkeypatch.setattr("game.play.storage.shelf.milliseconds_now", count(2 * 10**12).__next__)
