"""Ways to play a quest in a session."""

from datetime import timedelta

from game.awards import days_done
from game.features.today.legs import next_deal, open_task, progress_of
from game.features.today.quests import Aim, quests_of
from game.features.today.tasks import Task
from game.solver import SCORE, Target, best
from tests.play.visits import TODAY


def find_quest(fits):
    """The latest quest, up to TODAY, that `fits`."""
    return next(q for back in range(999) for q in quests_of(TODAY - timedelta(back)) if fits(q))


def needs_two_boards(quest):
    return quest.aim is Aim.RANK and quest.bests == (4, 4) and quest.amount == 6


def task_of(quest):
    return Task(quest.day, quest.tier + 1)


def begin(session, quest):
    open_task(session, task_of(quest))
    return session


def best_line(quest, position):
    """Up to the move that gives the last of what the board can give."""
    line = best(position, Target("rank", quest.rank) if quest.rank else SCORE).line
    most, length = quest.count(position.after_line(line)), 0
    while quest.count(position) < most:
        position, length = position.after(line[length]), length + 1
    return line[:length]


def play_board(session, shown=False):
    """Plays for the most, and stops if the quest is met."""
    for move in best_line(progress_of(session.moment).quest, session.game.position):
        if not progress_of(session.moment).is_met:
            session.play(move, shown)
    return session


def meet(session):
    while not progress_of(play_board(session).moment).is_met:
        assert progress_of(session.moment).deals_left
        next_deal(session)
    return session


def is_recorded(session, quest):
    return quest.day in days_done(session.store)[quest.tier + 1]
