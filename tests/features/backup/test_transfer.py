import json
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app import PURPOSES
from game.awards import days_done
from game.features.backup.risks import has_much_to_lose
from game.features.backup.transfer import (
    MAX_FILE,
    BadBackup,
    ImportProblem,
    export_data,
    game_for_the_table,
    read_backup,
    reset_statistics,
)
from game.features.today.legs import next_deal, open_task, progress_of
from game.features.today.tasks import Task
from game.play.deal import Deal
from game.play.shelf import KEPT_ENDED
from game.rules import CLASSIC, ENDLESS, Turn
from tests.features.today.playing import begin, find_quest, meet, needs_two_boards, play_board
from tests.play.histories import result_of_game, with_results
from tests.play.test_any_input import STORED, spoiled
from tests.play.visits import (
    SAMPLES,
    TODAY,
    FakeStorage,
    carry,
    heard,
    leave_unfinished,
    live_games,
    play_on,
    take_in,
    totals,
    win,
)

OLD_FILE = (SAMPLES / "b6622f8-export.json").read_text()
NEW_FILE = export_data(FakeStorage(STORED).visit())


@pytest.fixture
def exported():
    session = FakeStorage().visit("?deal=daily")
    win(session)
    session.choose("theme", "dark")
    session.choose("level", "hard")
    session.new_game()
    session.play(Turn())
    return export_data(session)


def counts(session):
    return session.ledger.totals(CLASSIC)[:3]


def win_games(session, count):
    for _ in range(count):
        session.start(Deal.numbered(2, CLASSIC))
        win(session)
    return session


def device(numbers=()):
    return with_results(FakeStorage().visit(), [result_of_game(number) for number in numbers])


def test_an_import_brings_everything_and_keeps_what_is_here(storage, exported):
    session = play_on(storage.visit("?deal=617"), 1)
    session.choose("felt", "plum")
    own = session.game.id
    assert take_in(session, exported) == []
    assert (session.way_back.id, counts(session)) == (own, (3, 1, 1))
    chosen = {"level": "hard", "deals": "winnable", "felt": "plum", "theme": "dark"}
    assert session.preferences.chosen == chosen
    assert TODAY in days_done(session.store)[0]
    assert totals(session).best_score > 1150


def test_the_same_file_three_times_counts_each_of_a_thousand_games_once():
    a, b = device(range(501)), device(range(1000, 1500))
    carry(a, b)
    carry(b, a)
    file = export_data(win_games(a, 1))
    win_games(b, 1)
    for _ in range(3):
        take_in(b, file)
        assert counts(b)[0] == 1003


def test_sixty_games_a_side_between_transfers_add_up():
    a, b = device(), device()
    for start in range(0, 1680, 120):
        with_results(a, map(result_of_game, range(start, start + 60)))
        with_results(b, map(result_of_game, range(start + 60, start + 120)))
        carry(a, b)
        carry(b, a)
    assert counts(a)[0] == counts(b)[0] == 1680


def test_games_under_way_on_either_side_of_an_import_break_no_streak():
    here, there = win_games(device(), 3), device()
    here.replay()
    play_on(here, 1)
    carry(leave_unfinished(there, [617]), here)
    assert here.resume(here.way_back.handle)
    assert totals(here).streak == 3


def test_streaks_follow_the_order_of_play_across_devices():
    results = [
        result_of_game(number, is_lost=lambda number: number % 3 == 2) for number in range(9)
    ]
    here = with_results(device(), [result for result in results if result.is_win][:4])
    there = with_results(
        device(), [result for result in results if not result.is_win] + results[6:]
    )
    carry(there, here)
    assert (totals(here).won, totals(here).best_streak) == (6, 2)


def test_a_game_that_was_played_on_replaces_its_earlier_self_whichever_arrives_last(storage):
    here, there = play_on(storage.visit("?deal=617"), 5), device()
    early = export_data(here)
    take_in(there, early)
    there.undo(2)
    there.play(Turn())
    for text in (export_data(there), early):
        assert take_in(here, text) == []
        assert (here.game.line, live_games(here), counts(here)) == (there.game.line, [], (1, 0, 0))


def test_two_copies_that_went_different_ways_are_both_kept_and_count_once(storage):
    here, there = play_on(storage.visit("?deal=617"), 1), device()
    carry(here, there)
    here.play(Turn())
    play_on(there, 2)
    assert [remark.why for remark in carry(there, here)] == [ImportProblem.DIVERGED]
    assert carry(there, here) == []
    [other] = live_games(here)
    assert (here.game.written(), other.moves) == ("Kd turn", there.game.written())
    assert here.resume(other.handle)
    win(here)
    assert (here.way_back, live_games(here)[0].moves, counts(here)) == (None, "Kd turn", (1, 1, 1))


def test_a_stray_move_in_a_quest_elsewhere_erases_no_board():
    quest = find_quest(needs_two_boards)
    here, there = begin(device(), quest), device()
    here.play(Turn())
    carry(here, there)
    here.undo()
    next_deal(play_board(here))
    there.play(Turn())
    for target, source in ((here, there), (there, here)):
        carry(source, target)
        target.new_game()
        assert progress_of(begin(target, quest).moment)[1:3] == (1, 4)


@pytest.mark.parametrize("end", [win, lambda s: (s.new_game(), s.delete(live_games(s)))])
def test_a_game_won_or_deleted_elsewhere_does_not_come_back_even_after_it_has_aged_out(
    monkeypatch, end
):
    monkeypatch.setattr("game.play.shelf.KEPT_ENDED", 1)
    here, there = leave_unfinished(device(), [617]), device()
    early = export_data(here)
    here.new_game()
    take_in(there, early)
    end(there)
    win_games(there, 2).new_game()
    carry(there, here)
    take_in(there, early)
    assert [save for s in (here, there) for save in s.shelf.saves() if save.is_live] == []


def test_every_live_game_of_both_sides_is_kept():
    here = leave_unfinished(device(), range(1, 61))
    assert carry(leave_unfinished(device(), range(61, 121)), here) == []
    here.new_game()
    assert {save.deal.number for save in live_games(here)} == set(range(1, 121))


def test_an_import_brings_tips_and_the_later_options_but_leaves_the_language():
    here, there = device(), device()
    assert there.is_tip_due("keeping")
    for name, value in {"language": "pl", "face": "plain", "felt": "plum"}.items():
        there.choose(name, value)
    for value in ("lapis", "desert", "lapis"):
        here.choose("felt", value)
    carry(there, here)
    assert [here.option(name) for name in ("language", "face", "felt")] == [
        "auto",
        "plain",
        "lapis",
    ]
    assert not here.is_tip_due("keeping")


def test_daily_wins_of_both_sides_are_kept(storage):
    here, there = storage.visit("?deal=daily"), device()
    open_task(there, Task(TODAY - timedelta(1), 0))
    win(here)
    win(there)
    carry(there, here)
    assert days_done(here.store)[0].streak(TODAY) == 2


def test_the_exported_game_and_rules_arrive_on_the_table(storage):
    there = play_on(FakeStorage().visit("?deal=2&rules=endless"), 3)
    here = play_on(storage.visit(), 1)
    carry(there, here)
    for session in (here, storage.reload(here)):
        assert (session.game.id, session.game.cursor, session.rules) == (there.game.id, 3, ENDLESS)


@pytest.mark.parametrize("time", [2**53, 10**40, -1, "soon"])
def test_an_absurd_time_in_a_file_harms_no_later_game(storage, time):
    old, new = json.loads(OLD_FILE), json.loads(NEW_FILE)
    for key in (key for key in old["records"] if key.startswith("game:")):
        old["records"][key] = json.dumps(json.loads(old["records"][key]) | {"saved_at": time})
    for record in new["records"].values():
        for copy in record.get("copies", ()):
            copy["saved_at"] = time
    session = storage.visit()
    assert [take_in(session, json.dumps(file)) for file in (old, new)] == [[], []]
    leave_unfinished(session, [7, 8])
    assert (storage.visit().game.deal.number, storage.warnings) == (8, [])


def test_junk_and_a_flood_of_past_games_are_not_kept(storage):
    old, new = json.loads(OLD_FILE), json.loads(export_data(win_games(device(), 1)))
    game = json.loads(old["records"]["game:16f8355a86ab"])
    ids = [f"{number:012x}" for number in range(10_499)]
    old["more"] = {f"more:past-game:{id_}": json.dumps(game | {"id": id_}) for id_ in ids}
    old["records"]["set-aside:1:settings"] = "[" * 3_000_000
    [won] = next(r["copies"] for r in new["records"].values() if "'status': 'won'" in str(r))
    new["records"] |= {f"game:{id_}": {"copies": [won | {"id": id_}]} for id_ in ids[-1000:]}
    new["records"] |= {f"latest:{id_}": {"a": {"value": "x" * 600_000}} for id_ in ids[:5]}
    session = storage.visit()
    assert [len(take_in(session, json.dumps(file))) for file in (old, new)] == [1, 5]
    assert sum(save.status == "won" for save in session.shelf.saves()) == KEPT_ENDED
    assert storage.size < 150_000


def test_a_damaged_record_is_named_and_the_rest_is_imported(storage):
    session = storage.visit()
    [damaged] = take_in(session, (SAMPLES / "export-with-one-damaged-key.json").read_text())
    assert 'your statistics ("stats:down/1/all/off/tap")' in str(damaged)
    assert (session.game.deal.number, session.moment.state) == (617, "won")
    assert counts(session) == (1, 1, 1)


def test_records_of_a_newer_version_are_named_and_left_out(storage, exported):
    text = exported.replace('"purpose":"daily', '"purpose":"unheard')
    file = json.loads(text)
    file["records"]["unheard:of"] = {}
    remarks = take_in(storage.visit(), json.dumps(file))
    assert [remark.why for remark in remarks] == [ImportProblem.NEWER] * 2
    assert not any("unheard" in key + text for key, text in storage.items.items())


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda text: text[:-20], "not a whole Pyramid Solitaire export"),
        (lambda text: "", "is empty"),
        (lambda text: "[" * 6000, "the limit is 20 levels"),
        (lambda text: json.dumps({"version": 1, "format": "other"}), "another program"),
        (lambda text: text.replace('"version":2', '"version":3'), "newer version"),
        (lambda text: text + " " * MAX_FILE, "the limit is 8 MB"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(exported, spoil, told):
    with pytest.raises(BadBackup, match=told):
        take_in(device(), spoil(exported))


@st.composite
def with_an_old_record_spoiled(draw):
    file = json.loads(OLD_FILE)
    key = draw(st.sampled_from(sorted(file["records"])))
    file["records"][key] = draw(spoiled(file["records"][key]))
    return json.dumps(file)


@settings(max_examples=200)
@given(spoiled(NEW_FILE) | with_an_old_record_spoiled())
def test_any_file_is_refused_or_imports_only_records_that_can_be_read(text):
    storage = FakeStorage()
    session = storage.visit()
    before = dict(storage.items)
    try:
        take_in(session, text)
    except BadBackup:
        assert storage.items == before
    assert (carry(storage.visit(), device()), storage.warnings) == ([], [])


def test_an_import_changes_nothing_at_whichever_record_storage_fills_up(storage, exported):
    session = play_on(storage.visit(), 1)
    session.set_paused(True)
    before, changes, refusals = dict(storage.items), heard(session), 0
    for room in range(storage.size, storage.size + len(exported), 25):
        storage.room = room
        try:
            take_in(session, exported)
            break
        except BadBackup as error:
            refusals += "full" in str(error)
            assert (storage.items, changes, counts(session)) == (before, [], (1, 0, 0))
    assert (refusals > 30, counts(session)) == (True, (3, 1, 1))


def test_reset_erases_results_but_not_options_or_games_and_an_export_brings_them_back(storage):
    session = storage.visit("?deal=daily")
    session.choose("theme", "dark")
    win(session)
    file = export_data(session)
    reset_statistics(session)
    session.undo()
    after = storage.reload(session)
    assert (totals(after)[:6], len(days_done(after.store)[0])) == ((0,) * 6, 0)
    assert (after.preferences["theme"], after.game.can_redo) == ("dark", True)
    take_in(after, file)
    assert counts(after) == (1, 1, 1)


def test_a_game_begun_before_a_reset_is_played_as_well_as_won(storage):
    first = play_on(storage.visit("?deal=617"), 1)
    reset_statistics(storage.visit("?deal=2"))
    win(first)
    assert counts(first) == (1, 1, 1)


def test_a_player_who_only_does_quests_has_much_to_lose(storage):
    session = begin(storage.visit(), find_quest(needs_two_boards))
    assert not has_much_to_lose(session)
    assert has_much_to_lose(meet(session))


def test_a_game_that_an_import_puts_aside_breaks_no_streak_at_the_next_visit(storage):
    here = leave_unfinished(win_games(storage.visit(), 3), [617])
    carry(device(), here)
    assert totals(storage.visit()).streak == 3


def test_a_deal_that_was_still_untouched_is_a_game_of_its_own_on_each_device():
    here, there = FakeStorage().visit("?deal=2"), device()
    carry(here, there)
    carry(there, here)
    for session in (here, there):
        assert session.game.deal.number == 2
        win(session)
    carry(here, there)
    carry(there, here)
    assert counts(here) == counts(there) == (2, 2, 2)


@pytest.mark.parametrize(
    ("since", "comes"),
    [
        (lambda here: here.new_game(), True),
        (lambda here: (win(here), leave_unfinished(here, [3])), False),
        (lambda here: (here.new_game(), here.delete(live_games(here))), False),
        (lambda here: here.play(Turn()), False),
    ],
)
def test_the_question_says_truly_whether_the_files_game_comes_to_the_table(since, comes):
    here = play_on(FakeStorage().visit("?deal=617"), 1)
    file, exported = export_data(here), here.handle
    since(here)
    held = here.handle
    assert bool(game_for_the_table(here, read_backup(file, PURPOSES))) == comes
    take_in(here, file)
    assert here.handle == (exported if comes else held)


def test_a_game_that_was_won_on_both_devices_is_one_win_and_needs_no_remark():
    here, there = play_on(FakeStorage().visit("?deal=617"), 1), device()
    carry(here, there)
    win(here)
    win(there)
    assert (carry(there, here), counts(here)) == ([], (1, 1, 1))
