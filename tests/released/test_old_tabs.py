"""A tab that still runs the first release shares its storage with this code."""

import json

from game.features.solver_screen.record import Record
from game.play.quests.quest import quests_of
from game.play.storage import released
from game.play.storage.kinds import KINDS, PUZZLE, STATS, key_for, read_key
from game.play.storage.store import PAGE_PREFIX
from game.play.tips import Tip, take_turn
from game.rules import CLASSIC
from tests.play.quests.playing import begin, meet
from tests.play.test_positions import LINK
from tests.play.visits import TODAY, FakeStorage, play_on, win
from tests.released.test_codes import FACTS
from tests.released.test_stored_data import STORED

# That release reads, exports or erases the keys that begin so.
ITS_KEYS = ("game:", "settings", "dealt", "stats:", "daily:", "picture", "set-aside:")


def busy_session(storage):
    session = storage.visit("?deal=daily")
    session.choose("large-text", "on")
    session.choose("theme", "dark")
    session.count_help(session.game.deal)
    session.store.merge(key_for(PUZZLE), Record())
    take_turn(session.store, Tip.KEEPING_SAVES)
    win(session)
    meet(begin(session, quests_of(TODAY)[0]))
    return play_on(storage.visit(LINK), 2)


def test_what_counts_as_known_to_the_release_is_what_it_offered():
    assert all(released.knows_choice("rules", code) for code in FACTS["rules"])
    for name, values in FACTS["options"].items():
        assert all(released.knows_choice(name, value) for value in values)
    assert not released.knows_choice("rules", "tut")
    assert not released.knows_choice("theme", "sepia")
    assert key_for(STATS, "tut").text == "more:stats:tut"


def test_nothing_new_is_under_its_keys_or_among_the_records_that_it_imports():
    storage = FakeStorage()
    exported = json.loads(busy_session(storage).export_data())
    records = {key.removeprefix(PAGE_PREFIX): text for key, text in storage.items.items()}
    assert {read_key(key).kind for key in records} == set(KINDS)
    its = {key: text for key, text in records.items() if key.startswith(ITS_KEYS)}
    assert len(its) == 5
    assert not any("position" in text or "large-text" in text for text in its.values())
    assert (exported["records"], exported["records"] | exported["more"]) == (its, records)


def test_nothing_is_lost_when_it_rewrites_its_records_without_the_fields_that_it_does_not_know():
    storage = FakeStorage()
    busy_session(storage)
    fields = {name for text in STORED.values() for name in json.loads(text)} - {"counted"}
    for key, text in storage.items.items():
        if key.removeprefix(PAGE_PREFIX).startswith(ITS_KEYS):
            kept = {n: v for n, v in json.loads(text).items() if n in fields or type(v) is bool}
            storage.items[key] = json.dumps(kept)
    session = storage.visit()
    totals = session.ledger.statistics(CLASSIC)
    assert (session.game.cursor, session.option("large-text")) == (2, "on")
    assert (totals.won, storage.warnings) == (1, [])
    assert totals.best_score == session.past_game(totals.recent[0].id).position.score


def test_what_it_set_aside_is_taken_back_and_merged_unless_it_is_damaged():
    stats = f"stats:{CLASSIC.code}"
    storage = FakeStorage()
    win(storage.visit("?deal=2"))
    storage.items |= {
        f"{PAGE_PREFIX}set-aside:1:{stats}": STORED[PAGE_PREFIX + stats],
        f"{PAGE_PREFIX}set-aside:2:{stats}": "{",
        f"{PAGE_PREFIX}set-aside:1:settings": '{"version":2}',
    }
    totals = storage.visit().ledger.statistics(CLASSIC)
    assert (totals.played, totals.won, totals.recent[-1].deal.number) == (4, 3, 2)
    assert [text for key, text in storage.items.items() if "set-aside" in key] == ["{"]
    assert storage.items[PAGE_PREFIX + "settings"] == '{"version":2}'
