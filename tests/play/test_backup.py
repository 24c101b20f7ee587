import json

import pytest

from game.play.storage.backup import MAX_FILE, BadBackup, export_data, import_data, read_backup
from game.rules import CLASSIC, Turn
from tests.play.visits import TODAY, FakeStorage, totals, win


@pytest.fixture
def exported():
    session = FakeStorage().visit("?deal=daily")
    win(session)
    session.choose("theme", "dark")
    session.new_game()
    session.play(Turn())
    return export_data(session.store)


def test_an_import_brings_everything_and_keeps_the_games_here(storage, exported):
    session = storage.visit("?deal=617")
    session.play(Turn())
    import_data(session.store, read_backup(exported))
    after = storage.visit("?deal=617")
    assert (after.game.cursor, len(after.unfinished_games())) == (1, 1)
    assert (totals(after).played, totals(after).won, after.preferences["theme"]) == (2, 1, "dark")
    assert TODAY in after.ledger.days_won(CLASSIC)


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda text: text[:-20], "not whole JSON"),
        (lambda text: json.dumps({"version": 1, "format": "other"}), "another program"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer version"),
        (lambda text: text.replace("played", "plaid"), '"played" is missing'),
        (lambda text: text.replace('"dealt"', '"other"'), '"other" is not a known key'),
        (lambda text: text + " " * MAX_FILE, "the limit is 5 MB"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(exported, spoil, told):
    with pytest.raises(BadBackup, match=told):
        read_backup(spoil(exported))


def test_an_import_that_does_not_fit_changes_nothing(storage, exported):
    session = storage.visit()
    session.play(Turn())
    before, storage.room = dict(storage.items), storage.size + 200
    with pytest.raises(BadBackup, match="full"):
        import_data(session.store, read_backup(exported))
    assert storage.items == before


def test_reset_erases_results_but_not_options_or_games(storage):
    session = storage.visit("?deal=daily")
    session.choose("theme", "dark")
    win(session)
    session.ledger.reset()
    after = storage.visit()
    assert (totals(after).played, len(after.ledger.days_won(CLASSIC))) == (0, 0)
    assert (after.preferences["theme"], after.game.position.is_won) == ("dark", True)
