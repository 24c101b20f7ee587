"""Several tabs on one storage, which may be full or hold newer records."""

import pytest

from game.awards import days_done
from game.play.deal import Deal
from game.play.storage.store import PAGE_PREFIX, StorageProblem
from game.rules import CLASSIC, STRICT, Turn
from tests.play.visits import (
    TODAY,
    causes,
    challenge_link,
    heard,
    live_games,
    play_on,
    solution,
    totals,
    win,
)

CHALLENGE = challenge_link(Deal.numbered(617, CLASSIC))


def test_a_change_made_while_storage_was_full_is_added_to_what_other_tabs_did(storage):
    one, two = storage.visit("?deal=617"), storage.visit("?deal=2")
    storage.room = 0
    play_on(one, 1)
    one.choose("felt", "plum")
    storage.room = None
    win(two)
    two.choose("theme", "dark")
    play_on(one, 1)
    after = storage.visit()
    assert (totals(after).played, totals(after).won) == (2, 1)
    assert after.preferences.chosen == {"level": "easy", "felt": "plum", "theme": "dark"}


@pytest.mark.parametrize("step", [lambda s: s.catch_up(), lambda s: s.set_paused(True)])
def test_a_daily_win_made_while_storage_was_full_is_written_once_there_is_room(storage, step):
    session = storage.visit("?deal=daily")
    storage.room = 0
    win(session)
    assert [warning.why for warning in storage.warnings] == [StorageProblem.FULL] * 2
    storage.room = None
    step(session)
    assert TODAY in days_done(storage.visit().store)[0]


def test_a_second_tab_leaves_an_unplayed_challenge_and_a_game_just_won(storage):
    challenged, winner = storage.visit(CHALLENGE), storage.visit("?deal=2")
    win(winner)
    third = storage.visit()
    for _ in range(30):
        third.new_game()
    assert [game.id for game in live_games(third)] == [challenged.game.id]
    assert storage.visit(remembered=challenged.game.id).game.purpose.known_win
    assert storage.visit(remembered=winner.game.id).game.is_own_win


def test_an_untouched_game_outlasts_any_number_of_new_games_in_another_tab(storage):
    one, two = storage.visit(), storage.visit()
    for _ in range(30):
        two.new_game()
        one.catch_up()
    assert storage.reload(one).game.id == one.game.id


def test_watching_and_stopping_keeps_the_moves_of_another_tab(storage):
    watcher = play_on(storage.visit(CHALLENGE), 1)
    other = storage.visit()
    watcher.watch(watcher.game.purpose.line)
    play_on(other, 4)
    watcher.stop_watching()
    watcher.count_help()
    watcher.set_paused(True)
    assert storage.visit().game.cursor == 5
    watcher.catch_up()
    assert watcher.moment.moves == 5


def test_replay_while_watching_keeps_the_players_own_win_within_reach(storage):
    session = storage.visit(CHALLENGE)
    win(session)
    session.watch(session.game.purpose.line)
    session.replay()
    assert session.resume(session.way_back.handle)
    assert (session.game.is_own_win, session.game.was_helped) == (True, False)
    assert session.game.purpose.known_win


def test_a_move_in_a_tab_that_missed_the_news_shows_the_later_game_instead(storage):
    stale = storage.visit("?deal=617")
    play_on(storage.visit(), 3)
    changes = heard(stale)
    stale.play(Turn())
    assert (causes(changes), storage.visit().game.cursor) == (["SYNCED"], 3)


def test_catching_up_tells_each_kind_of_news_once(storage):
    one = play_on(storage.visit("?deal=617"), 1)
    two, changes = storage.visit(), heard(one)
    one.catch_up()
    two.choose_rules(STRICT)
    win(two)
    one.catch_up()
    one.catch_up()
    assert causes(changes) == ["RECORDED", "SYNCED", "CHOSEN", "RECORDED", "RECORDED"]
    assert (one.moment.state, one.rules) == ("won", STRICT)


def test_a_hint_in_one_tab_is_help_in_the_other(storage):
    one, two = storage.visit("?deal=617"), storage.visit()
    two.count_help()
    win(one)
    assert (totals(one).won, totals(one).won_unaided) == (1, 0)


@pytest.mark.parametrize("known", ["daily", CLASSIC.code])
def test_a_game_from_a_newer_version_stays_where_it_is(storage, known):
    key = f"{PAGE_PREFIX}2:game:{play_on(storage.visit('?deal=daily'), 1).game.id}"
    newer = storage.items[key] = storage.items[key].replace(known, "unheard")
    win(storage.visit())
    storage.visit().new_game()
    assert storage.items[key] == newer
    assert {warning.why for warning in storage.warnings} == {StorageProblem.NEWER}


def test_two_tabs_that_play_one_game_while_storage_is_full_keep_both_ways(storage):
    one, two = play_on(storage.visit("?deal=617"), 1), storage.visit()
    storage.room = 0
    one.play(Turn())
    play_on(two, 1)
    storage.room = None
    for tab in (one, two, one):
        tab.catch_up()
    assert [save.moves for save in live_games(one)] == [two.game.written()]
    assert storage.reload(one).game.written() == "Kd turn"


def test_a_tap_makes_one_small_write_and_catching_up_makes_none(storage, monkeypatch):
    session, writes, put = play_on(storage.visit("?deal=617"), 1), [], storage.put
    monkeypatch.setattr(storage, "put", lambda *entry: (writes.append(entry), put(*entry)))
    session.play(solution(session.game.position)[0])
    session.catch_up()
    [(key, text)] = writes
    assert key.endswith(session.game.id)
    assert len(text) < 400


@pytest.mark.parametrize("end", [win, lambda s: (s.new_game(), s.delete(live_games(s)))])
def test_there_is_no_way_back_to_a_game_that_another_tab_has_won_or_deleted(storage, end):
    first = play_on(storage.visit("?deal=617"), 1)
    second = storage.visit()
    first.new_game()
    first.catch_up()
    assert first.way_back.id == second.game.id
    end(second)
    first.catch_up()
    assert first.way_back is None
