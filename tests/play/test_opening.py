"""Which game and rules a visit gets, and what its address says."""

from datetime import timedelta

import pytest

from game.play.deal import Deal
from game.rules import CLASSIC, ENDLESS, STRICT, Turn
from tests.play.visits import TODAY, challenge_link, play_on, win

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
    session.resume(session.way_back.id)
    session = storage.reload(session)
    assert (session.game.deal.settings, session.rules) == (CLASSIC, STRICT)
    session.choose_rules(CLASSIC)
    session.new_game()
    assert session.game.deal.settings == CLASSIC


def test_a_friends_link_does_not_change_the_rules_of_the_calendar(storage):
    session = storage.visit(CHALLENGE)
    session.open_day(TODAY)
    assert session.game.deal == Deal.numbered(2020, CLASSIC, TODAY)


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
    assert session.unfinished_games() == []


def test_a_frame_that_names_a_deal_always_starts_with_it(storage):
    frame = play_on(storage.visit("?deal=617", framed=True), 2)
    frame.new_game()
    frame.play(Turn())
    for remembered in (None, frame.game.id):
        again = storage.visit("?deal=617", framed=True, remembered=remembered)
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
    frame.open_day(frame.today())
    assert frame.game.deal.settings.preset_name == "apophis"
