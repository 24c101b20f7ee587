"""A solver screen to test, and ways to put cards on it."""

from game.decks import read_decks
from game.features.solver_screen.desk import Desk
from game.features.solver_screen.keypad import Keypad
from game.features.solver_screen.pasting import first_doubt, sheet_of
from game.features.solver_screen.record import Pane
from game.features.solver_screen.scenes import screen_scene
from game.features.solver_screen.sheet import Sheet
from game.rules import Position, shuffled
from tests.play.solvers import LocalSolver, settled
from tests.play.visits import FakeStorage

DECK = shuffled(617)
KEYS = "".join(str(card)[0] for card in DECK)
WHOLE = Sheet.of(Position.deal(617))
SIX = [str(card) for card in DECK].index("6d")


def desk_in(storage=None, query="", solver=None):
    desk = Desk((storage or FakeStorage()).visit(query), solver or LocalSolver(), lambda: None)
    desk.open()
    return desk


def typed(keys, desk=None):
    desk = desk or desk_in()
    for key in keys:
        Keypad(desk).press(key)
    return desk


def said(desk, name="prompt"):
    return screen_scene(desk)[f"solver-{name}"]["text"]


def pasted(text):
    desk, [reading] = desk_in(), read_decks(text)
    desk.lay_out(sheet_of(reading), first_doubt(reading))
    return desk


async def answered(desk):
    desk.go(Pane.MOVES)
    await settled()
    assert desk.record.answer
    return desk
