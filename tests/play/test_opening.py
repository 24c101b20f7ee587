"""Which game and rules a visit gets, and what its address says."""

from datetime import timedelta

import pytest

from game.features.today.legs import open_task
from game.features.today.tasks import Task
from game.play.deal import Deal
from game.rules import CLASSIC, ENDLESS, STRICT, Turn
from tests.play.visits import TODAY, challenge_link, live_games, play_on, win

CHALLENGE = challenge_link(Deal.numbered(2, STRICT))


@pytest.mark.parametrize(
    ("query", "afterwards"),
    [
        ("", ""),
        ("?deal=617", ""),
        ("?deal=daily", ""),
        ("?rules=endless", "?rules=endless"),
        ("?deal=617&rules=classic", "?rules=classic"),
        ("?deal=daily&date=2026-01-02&passes=1", "?rules=classic&passes=1"),
        (CHALLENGE + "&theme=dark&lang=pt-BR", "?rules=strict&theme=dark&lang=pt-BR"),
    ],
)
def test_a_link_stays_with_its_game_and_then_leaves_only_rules_theme_and_language(
    storage, query, afterwards
):
    session = storage.visit(query)
    first = session.game.id
    session.play(Turn())
    session.replay()
    assert session.address == query
    session.new_game()
    assert session.address == afterwards
    session.resume(first)
    assert session.address == afterwards


def test_a_links_rules_and_theme_hold_until_the_player_chooses_others(storage):
    session = storage.visit("?rules=endless&theme=dark")
    assert (session.rules, session.own_rules, session.option("theme")) == (ENDLESS, CLASSIC, "dark")
    session.choose("theme", "light")
    assert (session.address, session.option("theme")) == ("?rules=endless", "light")
    session.choose_rules(STRICT)
    assert (session.address, session.rules, session.own_rules) == ("", STRICT, STRICT)


def test_a_link_that_cannot_be_opened_leaves_the_address(storage):
    assert storage.visit("?deal=oops&rules=strict").address == ""


def test_new_game_deals_the_rules_that_are_ticked_whatever_game_was_gone_back_to(storage):
    session = play_on(storage.visit(), 1)
    session.choose_rules(STRICT)
    session.start(session.game.deal.under(STRICT))
    session.resume(session.way_back.handle)
    session = storage.reload(session)
    assert (session.game.deal.settings, session.rules) == (CLASSIC, STRICT)
    session.choose_rules(CLASSIC)
    session.new_game()
    assert session.game.deal.settings == CLASSIC


def test_a_friends_link_does_not_change_the_rules_of_the_calendar(storage):
    session = storage.visit(CHALLENGE)
    open_task(session, Task(TODAY, 0))
    assert session.game.deal == Deal.numbered(2020, CLASSIC)


@pytest.mark.parametrize("query", ["", "?deal=daily", CHALLENGE])
def test_a_reload_keeps_the_tabs_game_past_midnight_whatever_other_tabs_did(storage, query):
    session = play_on(storage.visit(query), 2)
    play_on(storage.visit("?deal=617"), 1)
    after = storage.reload(session, today=TODAY + timedelta(1))
    assert (after.game.id, after.game.cursor) == (session.game.id, 2)
    assert (after.address, after.way_back) == (query, None)


def test_an_unplayed_challenge_is_saved_once_however_often_it_is_opened(storage):
    storage.visit(CHALLENGE)
    session = storage.visit(CHALLENGE)
    session.replay()
    assert live_games(session) == []


def test_a_frame_that_names_a_deal_starts_with_it_unless_it_reloads_itself(storage):
    frame = play_on(storage.visit("?deal=617", framed=True), 2)
    frame.new_game()
    frame.play(Turn())
    assert storage.visit("?deal=617", framed=True, remembered=frame.handle).game.id == frame.game.id
    again = storage.visit("?deal=617", framed=True)
    assert (again.game.deal.number, again.game.cursor) == (617, 2)
    win(again)
    fresh = storage.visit("?deal=617", framed=True).game
    assert (fresh.deal.number, fresh.cursor) == (617, 0)


def test_the_way_back_outlasts_a_reload_until_the_first_move(storage):
    session = storage.visit("?deal=617")
    session.play(Turn())
    left = session.game.id
    session.new_game()
    session.new_game()
    session = storage.reload(session)
    assert session.way_back.id == left
    session.play(Turn())
    assert storage.reload(session).way_back is None


def test_a_frame_offers_the_daily_deal_of_the_game_that_its_host_chose(storage):
    frame = storage.visit("?rules=apophis", framed=True)
    open_task(frame, Task(frame.today(), 0))
    assert frame.game.deal.settings.preset_name == "apophis"


def test_a_challenge_that_has_been_won_is_reached_from_its_link(storage):
    session = storage.visit(CHALLENGE)
    win(session)
    won = session.game.id
    session.new_game()
    again = storage.visit(CHALLENGE)
    assert (again.game.id, again.moment.state) == (won, "won")
    again.replay()
    assert (again.game.cursor, again.game.purpose) == (
        0,
        session.shelf.load(again.shelf.find(won)).purpose,
    )


def test_a_deal_goes_on_with_its_live_try_and_not_with_a_later_dead_one(storage):
    session = play_on(storage.visit("?deal=2&rules=strict"), 1)
    live = session.game.id
    session.replay()
    while session.moment.state == "playing":
        session.play(session.game.position.stock_move or session.game.position.removals()[0])
    assert session.moment.state == "stuck"
    session.new_game()
    assert [save.id for save in live_games(session)] == [live]
    assert storage.visit("?deal=2&rules=strict").game.id == live
