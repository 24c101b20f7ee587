"""A player with real cards, who tells the screen only what shows and does what it says."""

from game.features.solver_screen import following
from game.features.solver_screen.keypad import Keypad
from game.features.solver_screen.record import Pane
from game.features.solver_screen.sheet import GONE
from game.rules import King, Pair
from tests.features.solver_screen.desks import desk_in
from tests.play.solvers import settled


class Elsewhere:
    def __init__(self, position, desk=None):
        self.position = position
        self.desk = desk or desk_in()
        self.guesses = 0

    async def enter(self):
        """The pyramid, the size of the waste and the pass. The screen asks for the rest."""
        desk, position, keypad = self.desk, self.position, Keypad(self.desk)
        desk.set_rules(position.settings)
        desk.go(Pane.CARDS)
        for card in position.pyramid:
            keypad.enter(card.rank) if card else keypad.mark_gone()
        if position.waste or desk.doubt:
            keypad.set_waste(len(position.waste))
        keypad.set_pass(position.pass_number)
        keypad.go_on()
        await settled()
        return self

    def _make(self, move, shown):
        """Finds the move's cards by where they lie."""

        def real(card):
            if card in shown.pyramid:
                found = self.position.pyramid[shown.pyramid.index(card)]
            elif card in shown.stock:
                found = self.position.stock[0]
            else:
                found = self.position.waste[shown.waste.index(card) - len(shown.waste)]
            assert found.rank == card.rank
            return found

        if isinstance(move, Pair | King):
            move = type(move)(*map(real, move.cards))
        self.position = self.position.after(move)

    async def step(self):
        """Does one thing that the screen asks for. False if it has no more to say."""
        desk, asked = self.desk, following.asking(self.desk)
        move = desk.guess and desk.guess.move
        self.guesses += bool(move)
        if asked:
            turned = self.position.stock
            if move and turned:
                self._make(move, desk.start)
            if asked.awaited in asked.position.stock:
                pile = self.position.stock
            else:
                pile = turned if move else self.position.waste[::-1]
            following.see(desk, pile[0].rank if pile else GONE)
            assert not desk.remark
        elif move:
            self._make(move, desk.start)
            following.go_on(desk)
        else:
            return False
        await settled()
        return True

    async def play_out(self):
        while await self.step():
            pass
        shown = self.desk.start
        for move in self.desk.record.line:
            self._make(move, shown)
            shown = shown.after(move)
