from datetime import date, timedelta

from game.play.daily import DaysWon, daily_deal
from game.play.deal import Deal
from game.play.statistics import RECENT
from game.play.storage.shelf import KEPT_PAST
from game.rules import CLASSIC, DECIDING_SETTINGS, STRICT, Turn
from game.solver.table import is_winnable
from tests.play.visits import TODAY, totals, win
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
