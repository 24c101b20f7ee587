from datetime import date

from game.awards import daily_key, quest_key
from game.features.progress import figures
from game.play.deal import Deal
from game.play.results import LEVELS, Outcome, Totals
from game.play.storage.kinds import MOST, Days
from game.rules import CLASSIC, GIZA, OPEN
from game.solver.levels import Level
from tests.features.today.playing import begin, find_quest, meet, needs_two_boards
from tests.play.histories import result_of_game, with_results
from tests.play.visits import leave_unfinished, play_on, win


def test_the_headlines_count_wins_under_all_rules_and_each_days_task_once(storage):
    session = storage.visit("?deal=2")
    win(session)
    session.start(Deal.numbered(2, GIZA))
    win(session)
    for key in (daily_key(CLASSIC), daily_key(OPEN), quest_key(1)):
        for day in range(1, 8):
            session.store.merge(key, Days.only(date(2025, 12, 24 + day)))
    session.store.merge(MOST.key("stars"), {"1": 3, "2": 1})
    session.store.merge(MOST.key("puzzles"), {"1": 0, "2": 2})
    counts = {"won": 2, "streak": 1, "stars": 4, "tasks": 14, "puzzles": 1}
    assert figures.headlines(session, CLASSIC) == counts
    assert figures.awards_earned(session.store) == {"bronze": 1}


def test_during_and_after_a_quest_the_figures_are_those_of_the_games_that_count(storage):
    session = storage.visit("?deal=2")
    win(session)
    begin(session, find_quest(needs_two_boards))
    assert figures.rules_to_show(session) == figures.rules_to_show(meet(session)) == CLASSIC


def test_two_equal_spells_of_ended_games_are_compared_once_there_are_ten(storage):
    def games(level, outcomes):
        at = {"level": LEVELS.index(level)}
        return [result_of_game(n)._replace(outcome=o, **at) for n, o in enumerate(outcomes)]

    left, helped, unaided = Outcome.LEFT, Outcome.WON, Outcome.WON_UNAIDED
    session = with_results(storage.visit(), games(Level.HARD, [unaided] * 9 + [Outcome.BEGUN]))
    assert figures.trends(session, CLASSIC) == []
    assert "too soon to tell" in figures.about_trends(CLASSIC, has_any=False)
    with_results(session, games(Level.EASY, [unaided, left, helped, left, left] + [unaided] * 6))
    assert figures.trends(session, CLASSIC) == [(Level.EASY, 1, 5, 5)]


def test_a_recent_game_says_whether_it_can_be_gone_on_with(storage):
    session = storage.visit("?deal=2")
    win(session)
    leave_unfinished(session, [617]).replay()
    play_on(session, 1)
    rows = [figures.result_row(each, session) for each in figures.recent_results(session, CLASSIC)]
    assert [row.detail.partition(":")[0] for row in rows] == [
        "Won",
        "Unfinished",
        "On the table now",
    ]
    assert [len(row.offers) for row in rows] == [2, 2, 1]


def test_a_win_rate_is_all_or_nothing_only_if_it_truly_is():
    rates = [figures.figures(Totals(300, won))["Win rate"] for won in (0, 1, 150, 299, 300)]
    assert rates == ["0%", "1%", "50%", "99%", "100%"]


def test_the_streak_names_its_rules_once_others_have_been_played(storage):
    session = storage.visit("?deal=2")
    win(session)
    assert figures.streak_scope(session, CLASSIC) == ""
    session.start(Deal.numbered(2, GIZA))
    win(session)
    assert figures.streak_scope(session, GIZA) == "Giza rules"


def test_the_review_of_an_unfinished_game_is_a_hint_in_that_game_but_not_in_a_replay(storage):
    session = play_on(storage.visit("?deal=617"), 3)
    session.new_game()
    left = session.way_back
    session.review(session.shelf.load(left))
    session.replay()
    assert not session.game.was_helped
    assert session.resume(left.handle)
    win(session)
    assert session.ledger.totals(CLASSIC)[1:3] == (1, 0)
