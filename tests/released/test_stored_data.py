"""What each release stored or exported opens whole.

The samples were taken from Chromium after real play on that release. Never regenerate them.
"""

import json
from datetime import date

import pytest

from game.awards import days_done
from game.features.backup.transfer import export_data, reset_statistics
from game.features.progress import figures as words
from game.features.today.tasks import standings_of
from game.play.results import FIRST_TIME, RULES, Outcome
from game.play.storage.store import PAGE_PREFIX, StorageProblem
from game.rules import CLASSIC, ENDLESS, OPEN, STRICT, Settings, Turn, format_deck, shuffled
from game.solver.levels import Level
from tests.play.visits import SAMPLES, FakeStorage, live_games, play_on, take_in, totals, win

FIRST, SECOND = "b6622f8", "0241a87"
SHOWN = json.loads((SAMPLES / f"{SECOND}-shown.json").read_text())
DAY = date.fromisoformat(SHOWN["date"])


def stored(release):
    return FakeStorage(json.loads((SAMPLES / f"{release}-storage.json").read_text()))


def exported(release):
    return (SAMPLES / f"{release}-export.json").read_text()


def imported(release):
    storage = FakeStorage()
    session = storage.visit()
    assert [take_in(session, exported(release)) for _ in range(2)][1] == []
    return storage


def old_keys(storage):
    return [key for key in storage.items if key.startswith(PAGE_PREFIX) and ":2:" not in key]


@pytest.mark.parametrize("make_storage", [stored, imported])
def test_the_games_options_and_results_of_the_first_release_are_all_there(make_storage):
    storage = make_storage(FIRST)
    session = storage.visit()
    game = session.game
    assert (game.deal.number, game.deal.settings) == (2, STRICT)
    assert (game.written(), game.cursor, game.undos, game.hints) == ("Ks turn 7s+6s", 2, 1, 1)
    assert int(game.clock.seconds) == 2
    assert (len(game.purpose.line), game.purpose.seconds) == (52, 151)

    assert session.preferences.rules == STRICT
    chosen = {name: value for name, value in session.preferences.chosen.items() if name != "level"}
    assert chosen == {"theme": "dark", "felt": "plum", "counts": "on"}

    assert set(session.ledger.rules_played()) == {CLASSIC, ENDLESS, STRICT}
    classic = session.ledger.totals(CLASSIC)
    assert (classic[:5], classic.best_seconds, classic.fewest_moves) == ((3, 2, 2, 0, 2), 3, 73)
    assert [result.deal for result in words.recent_results(session, CLASSIC)] == [414, 2020, 0]
    days = days_done(session.store)[0]
    assert (len(days), days.streak(date(2026, 3, 14))) == (2, 2)

    endless, typed = live_games(session)
    assert (endless.deal.number, endless.deal.settings, endless.cursor) == (617, ENDLESS, 1)
    assert session.resume(typed.handle)
    assert format_deck(session.game.deal.deck) == format_deck(shuffled(1))
    assert (session.game.deal.number, session.game.written()) == (None, "turn turn")
    assert (storage.warnings, old_keys(storage)) == ([], [])


def assert_all_of_the_second_release(session):
    """Compares with what that release itself showed."""
    game, table = session.game, SHOWN["table"]
    assert (game.deal.number, game.cursor, game.can_redo) == (table["deal"], table["moves"], True)
    assert {name: session.option(name) for name in SHOWN["options"]} == SHOWN["options"]
    assert session.rules == OPEN
    for code, shown in SHOWN["statistics"].items():
        rules = Settings.from_code(code)
        assert words.figures(session.ledger.totals(rules)) == shown["figures"]
        levels = [list(words.level_row(n, session.ledger.totals(rules, n))) for n in Level]
        assert levels == shown["levels"]
        recent = [result.id.hex() for result in words.recent_results(session, rules)]
        assert recent[::-1] == [row["id"] for row in shown["recent"]]
    saves = {save.id: save for save in reversed(session.shelf.saves())}
    left = [saves[row["id"]] for row in SHOWN["unfinished"]]
    for save, row in zip(left, SHOWN["unfinished"], strict=True):
        assert f" {session.shelf.load(save).cursor} moves " in row["detail"]
    assert [save.cards for save in left if not save.is_live] == ["12", "13"]  # Both are stuck.
    standings = standings_of(DAY, session)
    assert [standing.state for standing in standings] == ["done", "done", "begun", "new"]
    assert standings[2].live_try.purpose == f"quest {DAY} 1 1 4"
    old_sheet = json.loads(exported(SECOND))["more"]["more:puzzle"]
    assert json.dumps(old_sheet) in export_data(session)


@pytest.mark.parametrize("make_storage", [stored, imported])
def test_all_that_the_second_release_showed_is_there(make_storage):
    storage = make_storage(SECOND)
    assert_all_of_the_second_release(storage.visit(today=DAY))
    assert (storage.warnings, old_keys(storage)) == ([], [])


def test_every_game_of_the_second_release_can_be_opened_and_needs_no_new_copy():
    storage = stored(SECOND)
    ids = {key[-12:] for key in old_keys(storage) if "game:" in key}
    session = storage.visit(today=DAY)
    saves = session.shelf.saves()
    assert all(session.resume(save.handle) for save in saves)
    assert {save.id for save in saves} == ids
    assert {save.trail for save in session.shelf.saves()} == {save.trail for save in saves}


@pytest.mark.parametrize("spare", [0, 300, 3000, 10_000])
def test_storage_too_full_for_both_formats_loses_nothing(spare):
    storage = stored(SECOND)
    storage.items = {key: text for key, text in storage.items.items() if "picture" not in key}
    storage.room = storage.size + spare
    for _ in range(2):
        assert_all_of_the_second_release(storage.visit(today=DAY))
    assert {warning.why for warning in storage.warnings} <= {StorageProblem.FULL}
    storage.room = None
    assert_all_of_the_second_release(storage.visit(today=DAY))
    assert old_keys(storage) == []


def test_reset_holds_even_if_storage_is_too_full_to_finish_the_upgrade():
    storage = stored(SECOND)
    storage.room = 0
    reset_statistics(storage.visit())
    assert storage.visit().ledger.totals(CLASSIC).played == 0


class CutOff(BaseException):
    pass


@pytest.mark.parametrize("writes", [*range(1, 40, 3), *range(40, 190, 11)])
def test_an_upgrade_that_is_cut_off_at_any_write_is_finished_by_the_next_visit(writes):
    storage, left = stored(SECOND), iter(range(writes))
    put = storage.put

    def put_until_cut_off(key, text):
        if next(left, None) is None:
            raise CutOff
        put(key, text)

    storage.put = put_until_cut_off
    try:
        storage.visit(today=DAY)
    except CutOff:
        assert storage.items != stored(SECOND).items
    assert_all_of_the_second_release(FakeStorage(storage.items).visit(today=DAY))


def test_what_an_old_tab_writes_again_is_taken_in_and_counted_once():
    storage = stored(SECOND)
    old = dict(storage.items)
    session = storage.visit(today=DAY)
    key = f"{PAGE_PREFIX}game:{SHOWN['unfinished'][3]['id']}"
    record = json.loads(old[key])
    moves = " ".join([*record["moves"].split()[: record["cursor"]], "turn"])
    old[key] = json.dumps(record | {"moves": moves, "cursor": record["cursor"] + 1})
    storage.items |= old
    session = storage.visit(today=DAY)
    assert session.shelf.find(record["id"]).moves == moves
    assert (session.ledger.totals(CLASSIC).played, old_keys(storage)) == (8, [])


@pytest.mark.parametrize("release", [FIRST, SECOND])
def test_a_frame_finds_its_game_and_its_own_statistics(release):
    storage = stored(release)
    [record] = [json.loads(t) for k, t in storage.items.items() if "-frame:game:" in k]
    frame = storage.visit(record["frame"], framed=True)
    assert (frame.game.id, frame.game.written()) == (record["id"], record["moves"])
    assert (totals(frame).played, storage.warnings) == (1, [])


def test_a_game_that_the_release_counted_is_not_counted_again():
    session = stored(FIRST).visit()
    session.undo(2)
    win(session)
    assert session.ledger.totals(STRICT)[:4] == (1, 1, 0, 1)


def old_export(numbers, played, knows=30):
    """Of a device that has won `played` games, of which `numbers` are the last."""
    ids = [f"{number:012x}" for number in numbers]
    game = {"deal": 2, "won": True, "moves": 60, "seconds": 90, "hopeless": False}
    record = {
        **dict.fromkeys(("played", "won", "won_unaided"), played),
        **dict.fromkeys(("earlier_streak", "earlier_best_streak"), max(played - 30, 0)),
        "version": 1,
        "recent": [game | {"id": game_id} for game_id in ids[-30:]],
        "counted": dict.fromkeys(ids, 3) if knows > 30 else None,
    }
    records = {f"stats:{CLASSIC.code}": json.dumps(record)}
    return json.dumps({"format": "pyramid-solitaire", "version": 1, "records": records})


@pytest.mark.parametrize(
    ("files", "played"),
    [
        ([old_export(range(4, 34), 33), old_export(range(6, 36), 35)], 35),
        ([old_export(range(1, 21), 20), old_export(range(11, 41), 40)], 40),
        ([old_export(range(501), 501, 1000), old_export(range(600, 1100), 500, 1000)], 1001),
        ([old_export(range(1000), 5000, 1000), old_export(range(2000, 2010), 10)], 5010),
    ],
)
def test_old_exports_come_to_the_same_totals_in_any_order_and_however_often(files, played):
    for order in (files, files[::-1] * 2):
        session = FakeStorage().visit("?deal=2")
        for text in order:
            take_in(session, text)
        assert session.ledger.totals(CLASSIC)[:3] == (played,) * 3
        longest = max(
            json.loads(next(iter(json.loads(f)["records"].values())))["won"] for f in files
        )
        win(session)
        assert session.ledger.totals(CLASSIC)[3:5] == (longest + 1,) * 2


def test_two_old_copies_of_a_game_are_one_if_one_led_to_the_other_and_else_both_are_kept():
    file, key = json.loads(exported(FIRST)), "game:16f8355a86ab"
    session = FakeStorage().visit()
    for moves in ("turn turn", "turn", "8d+5h"):
        record = json.loads(file["records"][key]) | {"moves": moves, "cursor": len(moves.split())}
        take_in(session, json.dumps(file | {"records": {key: json.dumps(record)}}))
    assert {s.moves for s in session.shelf.saves() if s.is_live} == {"turn turn", "8d+5h"}


def test_what_the_first_release_set_aside_is_taken_back_if_it_is_sound():
    storage, name = stored(SECOND), f"more:best:{CLASSIC.code}"
    storage.items[f"{PAGE_PREFIX}set-aside:1:{name}"] = storage.items.pop(PAGE_PREFIX + name)
    storage.items[f"{PAGE_PREFIX}set-aside:1:settings"] = junk = "[" * 6000
    session = play_on(storage.visit("?deal=617"), 1)
    session.play(Turn())
    assert (totals(session).best_score, old_keys(storage)) == (1280, [])
    assert junk in storage.items.values()


def test_the_numbers_that_results_give_to_rules_never_change():
    numbers = [RULES.index(Settings.preset(name)) for name in ("classic", "open", "tut", "giza")]
    assert (numbers, len(set(RULES[:51]))) == ([8, 32, 48, 50], 51)


def test_going_on_with_a_game_of_the_second_release_breaks_no_streak():
    storage = stored(SECOND)
    session = storage.visit(today=DAY)
    for save in live_games(session):
        assert session.resume(save.handle)
        for move in session.game.position.legal_moves()[:1]:
            session.play(move)
    dated = [result for result in session.ledger.results() if result.begun >= FIRST_TIME]
    assert {result.outcome for result in dated} == {Outcome.BEGUN}
