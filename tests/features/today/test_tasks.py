"""What Today says of each task, and which game its button opens."""

from datetime import timedelta

import pytest

from game.awards import days_done
from game.features.today import words
from game.features.today.legs import next_deal, open_task
from game.features.today.tasks import State, Task, has_unplayed, rules_of_daily, standings_of
from game.play.game import Status
from game.rules import PRESETS, Turn
from tests.features.today.playing import begin, find_quest, needs_two_boards, play_board, task_of
from tests.play.visits import TODAY, play_on, win

DAILY = Task(TODAY, 0)
QUEST = find_quest(needs_two_boards)


def tile(session, task):
    standing = standings_of(task.day, session)[task.number]
    return words.tile(standing, rules_of_daily(task.day, session))


def fail(session, task):
    open_task(session, task)
    if task.tier is None:
        while session.moment.state != "stuck":
            position = session.game.position
            session.play(position.stock_move or position.removals()[0])
    else:
        next_deal(session)
        play_board(session)
    assert session.game.purpose.status(session.moment) is Status.LOST


def test_the_mark_goes_once_everything_has_been_tried(storage):
    session = storage.visit()
    for number in range(4):
        assert has_unplayed(session)
        open_task(session, Task(TODAY, number))
        session.play(Turn())
    assert not has_unplayed(session)
    assert {standing.state for standing in standings_of(TODAY, session)} == {State.BEGUN}


@pytest.mark.parametrize("task", [DAILY, task_of(QUEST)], ids=["daily", "quest"])
def test_a_failed_task_says_try_again_and_starts_afresh(storage, task):
    session = storage.visit()
    assert tile(session, task).step == "Play"
    fail(session, task)
    assert tile(session, task).step == "Try again"
    open_task(session, task)
    assert (session.game.cursor, getattr(session.game.purpose, "board", 0)) == (0, 0)


def test_continue_opens_the_live_daily_deal_though_a_lost_one_is_newer(storage):
    session = storage.visit()
    open_task(session, DAILY)
    live = play_on(session, 3).game.id
    session.replay()
    while session.moment.state != "stuck":
        position = session.game.position
        session.play(position.stock_move or position.removals()[0])
    session.new_game()
    assert tile(session, DAILY).step == "Continue"
    open_task(session, DAILY)
    assert (session.game.id, session.game.cursor) == (live, 3)


def test_continue_opens_the_live_quest_though_a_lost_one_is_newer(storage):
    session = begin(storage.visit(), QUEST)
    session.play(Turn())
    live = session.game.id
    session.replay()
    next_deal(session)
    play_board(session)
    assert session.game.purpose.status(session.moment) is Status.LOST
    assert tile(session, task_of(QUEST)).step == "Continue"
    assert (begin(session, QUEST).game.id, session.game.cursor) == (live, 1)


def test_a_change_of_rules_keeps_the_streak_and_the_name_of_the_rules_that_won(storage):
    session = storage.visit()
    for day in (TODAY - timedelta(1), TODAY):
        open_task(session, Task(day, 0))
        win(session)
    session.choose_rules(PRESETS["open"])
    assert tile(session, DAILY)[1:] == ("Win under Classic rules", "Done")
    assert words.streak_text(days_done(session.store)[0], TODAY) == "Streak: 2 days"
    assert tile(session, Task(TODAY - timedelta(2), 0))[1:] == ("Win under Open rules", "Play")
