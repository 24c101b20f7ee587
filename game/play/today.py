"""A day's four tasks, the daily deal and three quests, and how far the player is with each.

The mark on the Today button needs this at start-up, so it knows nothing of what the quests are.
"""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from game.play.deal import Task
from game.play.session import Session
from game.play.storage.saves import Summary


class State(StrEnum):
    NEW = "new"
    TRIED = "tried"  # Its last game has ended without success.
    BEGUN = "begun"
    DONE = "done"


class Entry(NamedTuple):
    task: Task
    state: State
    last_game: Summary | None


def entries_of(day: date, session: Session) -> list[Entry]:
    """The daily deal under the player's own rules, then the quests from easy to hard."""
    played = [
        game
        for game in session.shelf.games()
        if (game.started or game.is_unfinished)
        and (game.deal.leg or game.deal.settings == session.daily_rules)
    ]
    entries = []
    for number, days in enumerate(session.ledger.tasks_done()):
        task = Task(day, number)
        last = next((game for game in played if game.deal.task == task), None)
        state = State.NEW if last is None else State.BEGUN if last.is_unfinished else State.TRIED
        entries.append(Entry(task, State.DONE if day in days else state, last))
    return entries


def has_unplayed(session: Session) -> bool:
    """Trying a task is enough: one that is too hard must not nag for the rest of the day."""
    return any(entry.state is State.NEW for entry in entries_of(session.today(), session))
