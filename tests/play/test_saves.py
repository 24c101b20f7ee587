import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app import PURPOSES
from game.awards import days_done
from game.features.choosing.unfinished import oldest_beyond_room
from game.play.choices import FIRST_DEAL
from game.play.deal import Deal
from game.play.game import Clock, Game, Moment
from game.play.saves import GAME, Save
from game.play.shelf import KEPT_ENDED, KEPT_LIVE
from game.play.storage.fields import Fields, compact
from game.play.storage.store import PAGE_PREFIX
from game.rules import CLASSIC, ENDLESS, OPEN, STRICT, Turn, parse_move
from tests.play.visits import SAMPLES, TODAY, FakeStorage, leave_unfinished, live_games, totals, win
from tests.positions import random_lines


def begun(storage, query="?deal=617", **how):
    session = storage.visit(query, **how)
    session.play(Turn())
    return session


def key_of(session):
    return f"{PAGE_PREFIX}2:game:{session.game.id}"


@given(random_lines(), st.integers(0, 150), st.booleans())
def test_a_save_keeps_the_whole_game(drawn, undone, typed):
    number, start, line = drawn
    game = Game(Deal(start.deck, start.settings, None if typed else number), line=line)
    game.undo(undone)
    game.clock = Clock(12.5)
    text = compact(GAME.write((Save.of(Moment.of(game), "a" * 8 + ".1", "", 1),)))
    loaded = GAME.read(Fields.parse(text))[0].game(PURPOSES)
    assert vars(loaded) | {"clock": loaded.clock.seconds} == vars(game) | {"clock": 12.5}


def test_what_version_1_stored_opens_whole():
    storage = FakeStorage(json.loads((SAMPLES / "version-1.json").read_text()))
    session = storage.visit()
    game = session.game
    assert (game.deal.number, game.written(), game.cursor) == (617, "Kd 8d+5h turn", 2)
    assert (game.undos, game.hints) == (1, 1)
    assert game.purpose.used_hints
    assert (session.preferences["theme"], session.preferences.rules) == ("dark", OPEN)
    [typed] = live_games(session)
    assert (typed.deal.number, session.shelf.load(typed).written()) == (None, "turn")
    assert (totals(session).played, totals(session).won) == (3, 1)
    assert TODAY in days_done(session.store)[0]
    assert storage.warnings == []


def test_a_first_visit_gets_the_easy_deal_and_a_reload_resumes(storage):
    first = begun(storage, "")
    assert first.game.deal == FIRST_DEAL
    for query in ("", f"?deal={FIRST_DEAL.number}", "?rules=classic", "?deal=oops"):
        assert storage.visit(query).game.id == first.game.id


def test_a_link_resumes_only_if_deck_and_rules_both_match(storage):
    first = begun(storage)
    for query in ("?deal=618", "?deal=617&rules=open", "?rules=strict"):
        other = storage.visit(query)
        assert other.game.id != first.game.id
        assert first.game.id in [game.id for game in live_games(other)]
    assert storage.visit("?deal=617").game.id == first.game.id


def test_a_link_starts_from_classic_and_leaves_the_players_rules_alone(storage):
    storage.visit().choose_rules(STRICT)
    assert storage.visit("?deal=617").game.deal.settings == CLASSIC
    linked = storage.visit("?rules=endless")
    linked.new_game()
    assert linked.game.deal.settings == ENDLESS
    plain = storage.visit()
    plain.new_game()
    assert plain.game.deal.settings == STRICT


@pytest.mark.parametrize("leave", ["new_game", "replay"])
def test_leaving_a_game_even_three_times_over_keeps_the_way_back(storage, leave):
    session = begun(storage)
    left = session.game.id
    for _ in range(3):
        getattr(session, leave)()
    assert session.way_back.id == left
    assert session.resume(left)
    assert (session.game.written(), session.way_back) == ("turn", None)


def test_live_games_go_only_at_the_players_word_and_ended_ones_age_out(storage):
    session = storage.visit("?deal=2")
    win(session)
    won, live = session.shelf.in_hand, leave_unfinished(session, [1]).shelf.in_hand
    for number in range(KEPT_LIVE + KEPT_ENDED + 10):
        save = (live if number <= KEPT_LIVE else won)._replace(id=f"{number:012x}", saved_at=number)
        session.store.merge(GAME.key(save.id), (save,))
    session.new_game()
    saves = live_games(session)
    assert (len(saves), session.shelf.is_crowded) == (KEPT_LIVE + 2, True)
    assert sum(save.status == "won" for save in session.shelf.saves()) == KEPT_ENDED
    session.delete(oldest_beyond_room(saves))
    session.new_game()
    assert (live_games(session), session.shelf.is_crowded) == (saves[:400], False)


def test_a_tab_forgets_the_records_that_it_or_another_tab_has_removed(storage):
    tabs = storage.visit(), storage.visit("?deal=1")
    for number in range(100, 130):
        tabs[number % 2].start(Deal.numbered(number, CLASSIC))
    for tab in tabs:
        tab.shelf.saves()
        assert {key.text for key in tab.store._last_read} <= set(tab.store.texts.names())


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        (lambda text: text[:-9], "is damaged"),
        (lambda text: text.replace('"turn"', '"redeal"'), "is damaged"),
        (lambda text: text.replace('"cursor":1', '"cursor":2'), "is damaged"),
        (lambda text: "[" * 100_000, "is damaged"),
        (lambda text: text.replace('"id":"', '"id":"0', 1), "is damaged"),
    ],
)
def test_an_unreadable_save_is_set_aside_unchanged(storage, damage, told):
    key = key_of(begun(storage))
    bad = storage.items[key] = damage(storage.items[key])
    assert storage.visit("?deal=617").game.cursor == 0
    storage.visit()
    assert [key for key, text in storage.items.items() if text == bad] == [
        key.replace("game:", "set-aside:1:game:")
    ]
    [warning] = storage.warnings
    assert told in str(warning)


def test_a_damaged_record_with_no_room_to_move_it_is_not_written_over(storage):
    storage.items[PAGE_PREFIX + "2:latest:options"] = "x" * 2000
    storage.room = 3000
    session = storage.visit()
    session.choose("theme", "dark")
    assert session.preferences["theme"] == "dark"
    assert storage.items[PAGE_PREFIX + "2:latest:options"] == "x" * 2000


@pytest.mark.parametrize(("fault", "told"), [({"blocked": True}, "blocked"), ({"room": 0}, "full")])
def test_without_storage_the_game_plays_on_and_says_so(fault, told):
    storage = FakeStorage(**fault)
    session = begun(storage)
    session.new_game()
    assert session.resume(session.way_back.handle)
    [warning] = storage.warnings
    assert told in str(warning)
    win(session)
    assert totals(session).won == 1
    # Only full storage can be mended, so only that is worth a reminder at the end.
    assert storage.warnings == [warning] * (2 if told == "full" else 1)


def test_two_tabs_with_two_games_keep_both(storage):
    one, two = begun(storage), begun(storage, "?deal=1")
    one.play(parse_move("Kd"))
    two.play(Turn())
    assert storage.visit("?deal=617").game.written() == "turn Kd"
    assert storage.visit("?deal=1").game.written() == "turn turn"


def test_a_tab_left_behind_catches_up_and_does_not_save_over_the_newer_game(storage):
    one, stale, two = begun(storage), storage.visit(), storage.visit()
    two.play(parse_move("Kd"))
    stale.new_game()
    one.catch_up()
    assert one.game.written() == "turn Kd"


def test_the_clock_runs_from_the_first_move_while_in_view_until_the_win(storage):
    session = storage.visit("?deal=2")
    running = [session.game.clock.is_running]
    for step in (
        lambda: session.play(Turn()),
        lambda: session.set_paused(True),
        lambda: session.set_paused(False),
        lambda: win(session),
    ):
        step()
        running.append(session.game.clock.is_running)
    assert running == [False, True, False, True, False]


def test_frames_keep_their_games_apart_from_each_other_and_from_the_page(storage):
    begun(storage)
    page = dict(storage.items)
    frame = storage.visit("?rules=open", framed=True)
    assert frame.game.cursor == 0
    frame.new_game()
    frame.play(Turn())
    frame.choose("theme", "dark")
    assert storage.visit("?rules=open&table=2", framed=True).game.cursor == 0
    assert storage.visit("?rules=open", framed=True).game.id == frame.game.id
    assert page.items() <= storage.items.items()
