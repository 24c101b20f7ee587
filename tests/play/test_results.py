from datetime import date, timedelta

import pytest

from game.awards import days_done
from game.features.today.legs import open_task
from game.features.today.tasks import Task, daily_deal
from game.play.deal import Deal
from game.play.results import HOPELESS, LEVELS, RESULTS
from game.play.storage.kinds import Days
from game.rules import CLASSIC, DECIDING_SETTINGS, OPEN, STRICT, Turn, parse_move
from game.solver.table import is_winnable
from tests.play.histories import result_of_game, with_results
from tests.play.visits import (
    TODAY,
    FakeStorage,
    carry,
    challenge_link,
    play_on,
    solution,
    totals,
    win,
)
from tests.positions import winning_line


def streaks(session):
    return totals(session)[3:5]


def test_a_game_counts_from_its_first_move_under_its_own_rules(storage):
    session = storage.visit("?deal=2")
    assert totals(session).played == 0
    session.play(Turn())
    session.undo()
    session.play(Turn())
    assert (totals(storage.visit()).played, session.ledger.totals(STRICT).played) == (1, 0)


def test_a_win_counts_once_whatever_undo_reload_or_a_second_tab_does(storage):
    session = storage.visit("?deal=2")
    session.play(Turn())
    stale_tab = storage.visit()
    win(session)
    moves = session.game.cursor
    assert (totals(session).won, totals(session).fewest_moves) == (1, moves)
    session.undo()
    session.redo()
    reloaded = storage.visit()
    reloaded.undo()
    win(reloaded)
    stale_tab.play(Turn())
    assert stale_tab.moment.state == "won"
    after = totals(session)
    assert (after.played, after.won, after.won_unaided, streaks(session)) == (1, 1, 1, (1, 1))


def test_a_hint_or_an_undo_is_help_and_show_me_is_no_win(storage):
    session = storage.visit("?deal=2")
    session.count_help()
    win(session)
    session.replay()
    session.play(Turn())
    session.undo()
    win(session)
    session.replay()
    for move in winning_line(session.game.position):
        session.play(move, shown=True)
    assert (totals(session).played, totals(session).won, totals(session).won_unaided) == (2, 2, 0)


def test_leaving_a_game_breaks_the_streak_until_it_is_taken_up_and_won(storage):
    session = storage.visit("?deal=2")
    win(session)
    session.replay()
    session.play(Turn())
    assert streaks(session) == (1, 1)
    session.new_game()
    assert streaks(session) == (0, 1)
    session.resume(session.way_back.handle)
    win(session)
    assert streaks(session) == (2, 2)


def test_leaving_a_deal_that_could_not_be_won_breaks_no_streak(storage):
    session = storage.visit("?deal=2&rules=strict")
    win(session)
    session.start(Deal.numbered(1, STRICT))
    session.play(Turn())
    session.ledger.amend(session.shelf.in_hand, remarks=HOPELESS)
    session.start(Deal.numbered(2, STRICT))
    win(session)
    assert (streaks(session), totals(session).played) == ((2, 2), 3)


def test_a_link_to_another_deal_leaves_a_game_but_a_reload_does_not(storage):
    session = storage.visit("?deal=2")
    win(session)
    session.replay()
    assert streaks(storage.reload(play_on(session, 1))) == (1, 1)
    assert streaks(storage.visit("?deal=617")) == (0, 1)


def test_fifty_thousand_games_are_exact_and_take_under_two_million_characters(storage):
    session = with_results(storage.visit(), map(result_of_game, range(50_000)))
    session.ledger.fold()
    assert totals(storage.visit()) == (50_000, 40_000, 20_000, 4, 4, 1200, 51, 61)
    assert len(session.ledger.results()) == 50_000
    assert storage.size < 1_700_000


def test_older_results_fold_into_totals_that_stay_exact_through_any_import(storage, monkeypatch):
    results = [result_of_game(n, 86400, lambda n: n in (3, 50, 290)) for n in range(300)]
    whole = with_results(FakeStorage().visit(), results)
    late = [result_of_game(n, 86400) for n in (1, 2)]
    other = with_results(FakeStorage().visit(), results[:40] + late)
    session = with_results(storage.visit(), results)
    monkeypatch.setattr("game.play.ledger.KEPT_RESULTS", 100)
    session.ledger.fold()
    assert 100 <= len(session.ledger.results()) < 131
    for level in LEVELS:
        assert session.ledger.totals(CLASSIC, level) == whole.ledger.totals(CLASSIC, level)
    for source, target in [(whole, session), (other, session), (session, other)] * 2:
        carry(source, target)
    assert totals(session)[:2] == totals(other)[:2] == (302, 299)
    assert totals(session).streak == 9
    assert len(session.store.keys(RESULTS)) <= 5


def test_daily_deals_can_be_won_and_do_not_soon_repeat():
    for rules in DECIDING_SETTINGS:
        numbers = {daily_deal(TODAY + timedelta(n), rules).number for n in range(60)}
        assert len(numbers) == 60
        assert all(is_winnable(number, rules) for number in numbers)


def test_a_daily_won_after_midnight_counts_for_its_own_day(storage):
    storage.visit("?deal=daily").play(Turn())
    tomorrow = TODAY + timedelta(1)
    session = storage.visit("", today=tomorrow)
    session.undo()
    win(session)
    days = days_done(session.store)[0]
    assert (TODAY in days, tomorrow in days, days.streak(tomorrow)) == (True, False, 1)


def test_the_daily_streak_crosses_years_and_is_mended_by_a_missed_day():
    days, today = Days(), date(2025, 1, 2)
    for day in (date(2024, 12, 30), date(2025, 1, 1), today):
        days |= Days.only(day)
    assert days.streak(today) == 2
    days |= Days.only(date(2024, 12, 31))
    assert [days.streak(today + timedelta(n)) for n in (-1, 0, 1, 2)] == [3, 4, 4, 0]


def test_going_back_to_a_lost_game_does_not_join_the_wins_around_it(storage):
    session = storage.visit("?deal=2")
    win(session)
    session.replay()
    lost = play_on(session, 1).game.id
    session.replay()
    win(session)
    session.resume(lost)
    assert streaks(session) == (1, 1)


@pytest.mark.parametrize(
    "see_solution",
    [
        lambda session: session.watch(solution(session.game.position)),
        lambda session: session.play(solution(session.game.position)[0], shown=True),
        lambda session: session.count_help(),
        lambda session: session.count_help(Deal(session.game.deal.deck, OPEN)),
    ],
)
def test_a_solution_seen_is_help_with_those_cards_in_every_later_try(storage, see_solution):
    see_solution(storage.visit("?deal=2"))
    session = storage.visit()
    session.replay()
    win(session)
    assert (totals(session).won, totals(session).won_unaided, session.game.hints) == (1, 0, 1)
    session.start(Deal.numbered(617, CLASSIC))
    win(session)
    assert totals(session).won_unaided == 1


def test_the_best_score_is_the_highest_that_the_players_own_moves_reached(storage):
    session = play_on(storage.visit("?deal=617"), 10)
    reached = session.game.position.score
    session.undo(10)
    session.set_paused(True)
    assert totals(session).best_score == reached > 0
    for move in solution(session.game.position):
        session.play(move, shown=True)
    session.new_game()
    assert totals(storage.visit()).best_score == reached


@pytest.mark.parametrize("age", [0, 1])
def test_the_daily_deal_is_known_by_its_cards(storage, age):
    day = TODAY - timedelta(age)
    session = storage.visit(challenge_link(daily_deal(day, CLASSIC)))
    win(session)
    assert day in days_done(session.store)[0]


def test_a_future_day_opens_but_is_no_day_won(storage):
    session = storage.visit("?deal=daily&date=2026-03-15")
    assert session.game.deal == daily_deal(TODAY + timedelta(1), CLASSIC)
    win(session)
    assert (totals(session).won, len(days_done(session.store)[0])) == (1, 0)


def test_a_won_day_opens_afresh_and_not_on_an_earlier_lost_attempt(storage):
    session = play_on(storage.visit("?deal=daily"), 3)
    session.replay()
    win(session)
    session.new_game()
    open_task(session, Task(TODAY, 0))
    assert session.game.cursor == 0
    play_on(session, 2).new_game()
    open_task(session, Task(TODAY, 0))
    assert session.game.cursor == 2


def test_the_best_score_survives_a_tab_that_was_closed_without_warning(storage):
    storage.visit("?deal=617").play(parse_move("Kd"))
    session = storage.visit()
    session.undo()
    session.new_game()
    assert totals(storage.visit()).best_score == 5
