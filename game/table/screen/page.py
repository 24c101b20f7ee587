"""What a feature is handed."""

from typing import NamedTuple

from game.browser.actions import Actions
from game.play.session import Session
from game.play.waiting import Solver
from game.table.screen.messages import Notes, Voice, Warnings
from game.table.screen.table import Table


class Page(NamedTuple):
    session: Session
    solver: Solver
    actions: Actions
    table: Table
    notes: Notes
    voice: Voice
    warnings: Warnings
