import json
from datetime import timedelta

import pytest

from game.play.deal import Deal
from game.play.sentences import ImportProblem
from game.play.statistics import RECENT
from game.play.storage.backup import MAX_FILE, BadBackup, read_backup
from game.play.storage.shelf import KEPT
from game.play.storage.store import PAGE_PREFIX
from game.play.tips import Tip, take_turn
from game.rules import CLASSIC, ENDLESS, Turn
from tests.play.test_saves import SAMPLES
from tests.play.visits import (
    TODAY,
    FakeStorage,
    carry,
    causes,
    heard,
    leave_unfinished,
    play_on,
    totals,
    win,
)


@pytest.fixture
def exported():
    session = FakeStorage().visit("?deal=daily")
    win(session)
    session.choose("theme", "dark")
    session.choose("large-text", "on")
    session.new_game()
    session.play(Turn())
    return session.export_data()


def counts(session):
    results = session.ledger.statistics(CLASSIC)
    return results.played, results.won, results.won_unaided


def win_games(session, count):
    for _ in range(count):
        session.start(Deal.numbered(2, CLASSIC))
        win(session)
    return session


def as_first_release(text):
    """The export without anything that the first release does not write."""
    records = {
        key: json.dumps({n: v for n, v in json.loads(record).items() if n != "played_at"})
        for key, record in json.loads(text)["records"].items()
    }
    for key in (key for key in records if key.startswith("stats:")):
        records[key] = json.dumps(json.loads(records[key]) | {"counted": None})
    return json.dumps({"format": "pyramid-solitaire", "version": 1, "records": records})


def test_an_import_brings_everything_and_keeps_what_is_here(storage, exported):
    session = play_on(storage.visit("?deal=617"), 1)
    session.choose("felt", "plum")
    own, changes = session.game.id, heard(session)
    assert session.import_data(read_backup(exported)) == []
    assert causes(changes) == ["OPENED", "CHOSEN", "RECORDED"]
    assert (session.way_back.id, counts(session)) == (own, (3, 1, 1))
    assert session.preferences.chosen == {
        "level": "easy",
        "felt": "plum",
        "theme": "dark",
        "large-text": "on",
    }
    assert TODAY in session.ledger.days_won(CLASSIC)
    assert session.past_game(totals(session).recent[1].id).position.is_won
    assert totals(session).best_score > 1150


@pytest.mark.parametrize("written", [str, as_first_release])
def test_the_copy_played_later_wins_even_if_the_other_was_opened_since(storage, written):
    here, there = play_on(storage.visit("?deal=617"), 5), FakeStorage().visit()
    early = written(here.export_data())
    there.import_data(read_backup(early))
    later = written(play_on(there, 30).export_data())
    here = storage.reload(here)
    changes = heard(here)
    assert here.import_data(read_backup(later)) == []
    assert (here.game.cursor, causes(changes)[0], counts(here)) == (35, "SYNCED", (1, 0, 0))
    assert here.import_data(read_backup(early)) == []
    assert here.game.cursor == 35


def test_the_player_is_told_when_two_copies_went_different_ways(storage):
    here, there = play_on(storage.visit("?deal=617"), 1), FakeStorage().visit()
    carry(here, there)
    here.play(Turn())
    play_on(there, 2)
    assert [remark.why for remark in carry(here, there)] == [ImportProblem.PLAYED_ON_HERE]
    assert [remark.why for remark in carry(there, here)] == [ImportProblem.PLAYED_ON_THERE]
    assert here.game.line == there.game.line


def test_a_game_won_elsewhere_is_no_longer_unfinished_here_and_does_not_come_back(storage):
    here, there = leave_unfinished(storage.visit(), [2]), FakeStorage().visit()
    early = read_backup(here.export_data())
    here.new_game()
    there.import_data(early)
    win(there)
    for _ in range(20):
        there.new_game()
    carry(there, here)
    assert (here.unfinished_games(), counts(here)) == ([], (1, 1, 1))
    there.import_data(early)
    assert (there.moment.state, there.unfinished_games()) == ("won", [])


def test_a_tip_that_was_given_travels_like_any_record(storage):
    here, there = storage.visit(), FakeStorage().visit()
    assert take_turn(there.store, Tip.KEEPING_SAVES)
    assert read_backup(there.export_data()).damaged == []
    carry(there, here)
    assert not take_turn(here.store, Tip.KEEPING_SAVES)


def test_an_import_brings_the_options_but_leaves_the_language(storage):
    here, there = storage.visit(), FakeStorage().visit()
    there.choose("language", "pl")
    there.choose("face", "plain")
    carry(there, here)
    assert (here.option("language"), here.option("face")) == ("auto", "plain")


def test_daily_wins_of_both_sides_are_kept(storage):
    here, there = storage.visit("?deal=daily"), FakeStorage().visit()
    there.open_day(TODAY - timedelta(1))
    win(here)
    win(there)
    carry(there, here)
    assert here.ledger.days_won(CLASSIC).streak(TODAY) == 2


@pytest.mark.parametrize("written", [str, as_first_release])
@pytest.mark.parametrize("chosen", [True, False])
def test_the_exported_game_rules_and_streak_arrive_on_the_table(storage, written, chosen):
    there = FakeStorage().visit("?deal=2&rules=endless")
    if chosen:
        there.choose_rules(ENDLESS)
    for _ in range(2):
        win(there)
        there.replay()
    play_on(there, 3)
    here = play_on(storage.visit(), 1)
    here.import_data(read_backup(written(there.export_data())))
    for session in (here, storage.reload(here)):
        assert (session.game.id, session.game.cursor, session.rules) == (there.game.id, 3, ENDLESS)
        assert totals(session).streaks(session.game.id) == (2, 2)


def test_files_carried_to_and_fro_count_every_game_once(storage):
    here, there = win_games(storage.visit(), RECENT + 3), win_games(FakeStorage().visit(), 2)
    old = read_backup(here.export_data())
    for source, target in [(here, there), (here, there), (there, here)]:
        carry(source, target)
        assert counts(target) == (RECENT + 5,) * 3
    win_games(here, 1)
    carry(win_games(there, RECENT + 1), here)
    here.import_data(old)
    assert counts(here) == (2 * RECENT + 7,) * 3


def test_successive_exports_of_the_first_release_add_only_what_is_new(storage):
    here, there = win_games(storage.visit(), 1), win_games(FakeStorage().visit(), RECENT + 3)
    for expected in (RECENT + 4, RECENT + 6):
        for _ in range(2):
            here.import_data(read_backup(as_first_release(there.export_data())))
            assert counts(here)[:2] == (expected, expected)
        assert totals(here).streaks()[0] >= expected - 1
        win_games(there, 2)


def test_fifteen_unfinished_games_onto_fifteen_are_all_kept(storage):
    here = leave_unfinished(storage.visit(), range(1, 16))
    assert carry(leave_unfinished(FakeStorage().visit(), range(16, 31)), here) == []
    here.new_game()
    assert {game.deal.number for game in here.unfinished_games()} == set(range(1, 31))


def test_games_that_find_no_room_are_those_of_the_file_and_are_mentioned(storage):
    here = leave_unfinished(storage.visit(), range(1, KEPT - 1))
    [remark] = carry(leave_unfinished(FakeStorage().visit(), range(101, 111)), here)
    assert (remark.why, remark.facts["count"]) == (ImportProblem.NO_ROOM, 7)
    kept = {game.deal.number for game in here.unfinished_games()}
    assert (kept, here.game.deal.number) == ({*range(1, KEPT - 1), 108, 109}, 110)


def test_the_player_is_told_if_the_arriving_game_pushes_one_off_a_full_shelf(storage):
    here = leave_unfinished(storage.visit(), range(1, KEPT + 2))
    [remark] = carry(leave_unfinished(FakeStorage().visit(), [101]), here)
    assert (remark.why, here.unfinished_games()[-1].deal.number) == (ImportProblem.MADE_ROOM, 2)


def test_a_damaged_record_is_named_and_the_rest_is_imported(storage):
    backup = read_backup((SAMPLES / "export-with-one-damaged-key.json").read_text())
    [damaged] = backup.damaged
    assert 'your statistics ("stats:down/1/all/off/tap")' in str(damaged)
    session = storage.visit()
    session.import_data(backup)
    assert (session.game.deal.number, session.moment.state) == (617, "won")
    assert counts(session) == (1, 1, 1)


def test_newer_records_are_neither_imported_nor_written_over(storage, exported):
    file = json.loads(exported)
    file["more"] |= {f"more:quest:{number}": '{"version":1}' for number in range(100)}
    backup = read_backup(json.dumps(file))
    assert [reason.why for reason in backup.damaged[-2:]] == [
        ImportProblem.NEWER,
        ImportProblem.MORE_LEFT_OUT,
    ]
    storage.items[PAGE_PREFIX + "settings"] = '{"version":2}'
    [remark] = storage.visit().import_data(backup)
    assert (remark.why, remark.facts["key"]) == (ImportProblem.NEWER, "settings")
    assert storage.items[PAGE_PREFIX + "settings"] == '{"version":2}'


def test_what_was_set_aside_travels_too_and_replaces_nothing(storage):
    key = PAGE_PREFIX + "set-aside:1:settings"
    storage.items[key] = "here"
    for _ in range(2):
        carry(FakeStorage({key: "there"}).visit(), storage.visit())
    assert [text for name, text in storage.items.items() if "set-aside" in name] == [
        "here",
        "there",
    ]


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda text: text[:-20], "not a whole Pyramid Solitaire export"),
        (lambda text: json.dumps({"version": 1, "format": "other"}), "another program"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer version"),
        (lambda text: text + " " * MAX_FILE, "the limit is 5 MB"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(exported, spoil, told):
    with pytest.raises(BadBackup, match=told):
        read_backup(spoil(exported))


def test_an_import_changes_nothing_at_whichever_record_storage_fills_up(storage, exported):
    session, backup = play_on(storage.visit(), 1), read_backup(exported)
    roomy = FakeStorage(storage.items)
    roomy.visit().import_data(backup)
    before, changes = dict(storage.items), heard(session)
    for room in range(storage.size, roomy.size - 50, 25):
        storage.room = room
        with pytest.raises(BadBackup, match="full"):
            session.import_data(backup)
        assert (storage.items, changes, counts(session)) == (before, [], (1, 0, 0))


def test_reset_erases_results_but_not_options_or_games(storage):
    session = storage.visit("?deal=daily")
    session.choose("theme", "dark")
    win(session)
    session.reset_statistics()
    session.undo()
    session.reset_statistics()
    after = storage.reload(session)
    assert (counts(after), len(after.ledger.days_won(CLASSIC))) == ((0, 0, 0), 0)
    assert totals(after).best_score is None
    assert (after.preferences["theme"], after.game.can_redo) == ("dark", True)


def test_a_game_begun_before_a_reset_or_an_import_is_played_as_well_as_won(storage):
    first, second = play_on(storage.visit("?deal=617"), 1), storage.visit("?deal=2")
    second.reset_statistics()
    play_on(second, 1)
    win(first)
    assert counts(first) == (2, 1, 1)
    carry(win_games(FakeStorage().visit(), 1), first)
    win(second)
    assert counts(second) == (3, 3, 3)
