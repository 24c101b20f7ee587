"""Putting a day's task on the table, and going on through a quest."""

from game.play.deal import Task
from game.play.quests.progress import first_board, next_board
from game.play.quests.quest import quests_of
from game.play.session import Session
from game.play.today import State, entries_of


def open_task(session: Session, task: Task) -> None:
    """Goes on with its last game if that is unfinished, and otherwise starts it."""
    if task.tier is None:
        session.open_day(task.day)
        return
    last = entries_of(task.day, session)[task.number].last_game
    if not (last and last.is_unfinished and session.resume(last.id)):
        start_quest(session, task)


def start_quest(session: Session, task: Task) -> None:
    if task.tier is not None:
        session.start(first_board(quests_of(task.day)[task.tier]))


def next_deal(session: Session) -> None:
    if following := next_board(session.game):
        session.go_on_as(following)


def quest_after(session: Session, task: Task) -> Task | None:
    """The easiest quest of the same day that is still to be met."""
    quests = entries_of(task.day, session)[1:]
    return next((entry.task for entry in quests if entry.state is not State.DONE), None)
