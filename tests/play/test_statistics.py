from datetime import date, timedelta

import pytest

from game.play.daily import DaysWon, daily_deal
from game.play.deal import Deal
from game.play.statistics import RECENT
from game.play.storage.shelf import KEPT, KEPT_PAST
from game.rules import CLASSIC, DECIDING_SETTINGS, OPEN, STRICT, Turn, parse_move
from game.solver.table import is_winnable
from tests.play.visits import (
    TODAY,
    challenge_link,
    leave_unfinished,
    play_on,
    solution,
    totals,
    win,
)
from tests.positions import winning_line


def streaks(session):
    return totals(session).streaks(session.game.id)


def test_a_game_counts_from_its_first_move_under_its_own_rules(storage):
    session = storage.visit("?deal=2")
    assert totals(session).played == 0
    session.play(Turn())
    session.undo()
    session.play(Turn())
    assert (totals(storage.visit()).played, session.ledger.statistics(STRICT).played) == (1, 0)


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
    session.count_hint()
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
    session.resume(session.way_back.id)
    win(session)
    assert streaks(session) == (2, 2)


def test_leaving_a_deal_that_could_not_be_won_breaks_no_streak(storage):
    session = storage.visit("?deal=2&rules=strict")
    win(session)
    session.start(Deal.numbered(1, STRICT))
    session.play(Turn())
    session.ledger.excuse(session.game.id, STRICT)
    session.start(Deal.numbered(2, STRICT))
    win(session)
    assert (streaks(session), totals(session).played) == ((2, 2), 3)


def test_storage_stops_growing_and_streaks_outlast_the_recent_games(storage, monkeypatch):
    monkeypatch.setattr("game.play.statistics.COUNTED", 40)
    session, sizes = storage.visit("?deal=2"), []
    line = winning_line(session.game.position)
    for _ in range(3 * RECENT):
        for move in line:
            session.play(move)
        session.replay()
        sizes.append(storage.size)
    assert streaks(session) == (3 * RECENT, 3 * RECENT)
    assert sizes[-1] - sizes[KEPT_PAST] < 100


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
    days = session.ledger.days_won(CLASSIC)
    assert (TODAY in days, tomorrow in days, days.streak(tomorrow)) == (True, False, 1)


def test_the_daily_streak_crosses_years_and_is_mended_by_a_missed_day():
    days, today = DaysWon({}), date(2025, 1, 2)
    for day in (date(2024, 12, 30), date(2025, 1, 1), today):
        days = days.with_day(day)
    assert days.streak(today) == 2
    days = days.with_day(date(2024, 12, 31))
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
    assert totals(session).best_score == reached > 0
    for move in solution(session.game.position):
        session.play(move, shown=True)
    session.new_game()
    assert totals(storage.visit()).best_score == reached


def test_the_moves_of_recent_games_are_kept_whether_won_or_left(storage):
    session = storage.visit("?deal=2")
    win(session)
    won, line = session.game.id, session.game.line
    left = leave_unfinished(session, [1]).game.id
    leave_unfinished(session, range(100, 102 + KEPT))
    assert left not in [game.id for game in session.unfinished_games()]
    assert (session.past_game(won).line, session.past_game(left).line) == (line, [Turn()])
    assert session.past_game("0" * 12) is None


@pytest.mark.parametrize("age", [0, 1])
def test_the_daily_deal_is_known_by_its_cards(storage, age):
    day = TODAY - timedelta(age)
    session = storage.visit(challenge_link(daily_deal(day, CLASSIC)))
    win(session)
    assert day in session.ledger.days_won(CLASSIC)


def test_a_future_day_opens_but_is_no_day_won(storage):
    session = storage.visit("?deal=daily&date=2026-03-15")
    assert session.game.deal == daily_deal(TODAY + timedelta(1), CLASSIC)
    win(session)
    assert (totals(session).won, len(session.ledger.days_won(CLASSIC))) == (1, 0)


def test_a_won_day_opens_afresh_and_not_on_an_earlier_lost_attempt(storage):
    session = play_on(storage.visit("?deal=daily"), 3)
    session.replay()
    win(session)
    session.new_game()
    session.open_day(TODAY)
    assert session.game.cursor == 0
    play_on(session, 2).new_game()
    session.open_day(TODAY)
    assert session.game.cursor == 2


def test_the_best_score_survives_a_tab_that_was_closed_without_warning(storage):
    storage.visit("?deal=617").play(parse_move("Kd"))
    session = storage.visit()
    session.undo()
    session.new_game()
    assert totals(storage.visit()).best_score == 5
