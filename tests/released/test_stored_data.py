"""What the first release stored or exported opens whole.

The samples were taken from Chromium after real play on that release. Never regenerate them.
"""

import json
from datetime import date
from pathlib import Path

import pytest

from game.play.storage.backup import read_backup
from game.rules import CLASSIC, ENDLESS, OPEN, STRICT, format_deck, shuffled
from tests.play.visits import FakeStorage, win

SAMPLES = Path(__file__).parent.parent / "data" / "saves"
STORED = json.loads((SAMPLES / "released-storage.json").read_text())
EXPORTED = (SAMPLES / "released-export.json").read_text()


def stored():
    return FakeStorage(STORED)


def imported():
    storage = FakeStorage()
    backup = read_backup(EXPORTED)
    assert (backup.damaged, storage.visit().import_data(backup)) == ([], [])
    return storage


@pytest.mark.parametrize("make_storage", [stored, imported])
def test_the_games_options_and_results_of_the_page_are_all_there(make_storage):
    storage = make_storage()
    session = storage.visit()
    game = session.game
    assert (game.deal.number, game.deal.settings) == (2, STRICT)
    assert (game.written(), game.cursor, game.undos, game.hints) == ("Ks turn 7s+6s", 2, 1, 1)
    assert int(game.clock.seconds) == 2
    assert (len(game.challenge.line), game.challenge.seconds) == (52, 151)

    assert session.preferences.rules == STRICT
    chosen = {name: value for name, value in session.preferences.chosen.items() if name != "level"}
    assert chosen == {"theme": "dark", "felt": "plum", "counts": "on"}

    assert set(session.ledger.rules_played()) == {CLASSIC, ENDLESS, STRICT}
    totals = session.ledger.statistics(CLASSIC)
    assert (totals.played, totals.won, totals.won_unaided) == (3, 2, 2)
    assert (totals.best_seconds, totals.fewest_moves, totals.streaks()) == (3, 73, (0, 2))
    assert [result.deal.number for result in totals.recent] == [414, 2020, None]
    days = session.ledger.days_won(CLASSIC)
    assert (len(days), days.streak(date(2026, 3, 14))) == (2, 2)

    endless, typed = session.unfinished_games()
    assert (endless.deal.number, endless.deal.settings, endless.moves) == (617, ENDLESS, 1)
    assert session.resume(typed.id)
    assert format_deck(session.game.deal.deck) == format_deck(shuffled(1))
    assert (session.game.deal.number, session.game.written()) == (None, "turn turn")
    assert storage.warnings == []


def test_a_frame_finds_its_game_and_its_own_statistics():
    storage = stored()
    frame = storage.visit("?deal=617&rules=open", framed=True)
    assert frame.game.written() == "8d+5h"
    assert frame.ledger.rules_played() == [OPEN]
    assert storage.warnings == []


def test_a_game_that_the_release_counted_is_not_counted_again():
    session = stored().visit()
    session.undo(2)
    win(session)
    totals = session.ledger.statistics(STRICT)
    assert (totals.played, totals.won, totals.won_unaided) == (1, 1, 0)


def test_the_same_play_is_stored_under_the_same_keys_with_the_same_fields():
    storage = FakeStorage()
    session = storage.visit("?deal=daily")
    session.choose("theme", "dark")
    win(session)
    for released, key in [
        ("game:4807c899c8dd", f"game:{session.game.id}"),
        ("settings", "settings"),
        ("dealt", "dealt"),
        ("stats:down/3/pyramid/off/tap", f"stats:{CLASSIC.code}"),
        ("daily:down/3/pyramid/off/tap", f"daily:{CLASSIC.code}"),
    ]:
        record = json.loads(storage.items["pyramid-solitaire:" + key])
        assert record["version"] == 1
        assert record.keys() >= json.loads(STORED["pyramid-solitaire:" + released]).keys()
