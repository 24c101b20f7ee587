"""What the solver has to say about the game on the table: hints, and where it was lost."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules import King, Move, Pair, describe_move, parse_move
from game.solver.hints import plain_hint
from game.solver.proofs import dead_at_a_glance
from game.solver.table import is_winnable
from game.ui.controller import Change, Controller
from game.ui.dom import Timer
from game.ui.messages import Offer
from game.ui.solver_link import Answer, SolverLink
from game.view import wording
from game.view.scene import Marks

BACK_LABEL = "Back to the last winnable position"

_PATIENCE = 1.5  # Seconds before the plain hint stands in; twice that while the worker starts.
_LOST = "This game can no longer be won."
_NEVER = "This deal cannot be won under these rules."


class Loss(NamedTuple):
    """How a game that cannot be won came to that."""

    text: str
    last_winnable: int | None = None  # The number of moves to keep.
    is_hopeless: bool = False  # It never could be won.


def marks_for(move: Move) -> Marks:
    return Marks(hinted=move.cards) if isinstance(move, Pair | King) else Marks(stock_hinted=True)


class Advice:
    def __init__(self, controller: Controller, solver: SolverLink) -> None:
        self._controller = controller
        self._solver = solver
        self._messages = controller.messages
        self._thinking = Timer(lambda: self._messages.note("Thinking…"))
        self._patience = Timer(self._give_plain_hint)
        self._checked_game = ""
        self._was_told_lost = False  # By Hint, in this position.
        controller.on_change(self._changed)

    def ask(self, topic: str, ask: str, reply: Callable[[Answer], None]) -> None:
        """A question about the position, which is dropped if the position is left."""
        game = self._controller.game
        self._solver.ask(f"position {topic}", ask, game.deal, game.written(game.cursor), reply)

    def _changed(self, _: Change) -> None:
        self._stop_waiting()
        self._solver.drop("position")
        self._was_told_lost = False
        game = self._controller.game
        if game.counted and game.id != self._checked_game:
            self._checked_game = game.id
            self._excuse_if_hopeless()

    def _excuse_if_hopeless(self) -> None:
        """The statistics must know, even if the player leaves the game at once."""
        game, ledger = self._controller.game, self._controller.session.ledger

        def heard(answer: Answer) -> None:
            if answer["winnable"] is False:
                ledger.excuse(game.id, game.deal.settings)

        known = self.deal_is_winnable()
        if known is None:
            self._solver.ask(f"deal {game.id}", "verdict", game.deal, "", heard, seconds=60)
        else:
            heard({"winnable": known})

    def deal_is_winnable(self) -> bool | None:
        """As far as can be told without a search."""
        deal = self._controller.game.deal
        known = is_winnable(deal.number, deal.settings) if deal.number else None
        return False if known is None and dead_at_a_glance(deal.start) else known

    # Hints

    def hint(self) -> None:
        controller = self._controller
        if controller.position.is_won or controller.session.is_watching:
            return
        controller.session.count_hint()
        self._thinking.start(0.3)
        self._patience.start(_PATIENCE if self._solver.is_ready else 2 * _PATIENCE)
        self.ask("hint", "hint", self._hint_heard)

    def _hint_heard(self, answer: Answer) -> None:
        self._stop_waiting()
        if answer["winnable"]:
            move = parse_move(answer["move"])
            self._point_out(move, f"{describe_move(move)}.")
        elif answer["winnable"] is None:
            self._give_plain_hint()
        elif self._was_told_lost and (plain := plain_hint(self._controller.position)):
            # Asking again means that the player would like to play on all the same.
            self._was_told_lost = False
            self._point_out(plain, f"{_LOST} To play on: {describe_move(plain).lower()}.")
        else:
            self._was_told_lost = True
            self.explain_loss()

    def _give_plain_hint(self) -> None:
        self._stop_waiting()
        position = self._controller.position
        if move := plain_hint(position) or position.stock_move:
            self._point_out(move, f"{describe_move(move)}. This hint is not proven to win.")
        else:
            self._messages.note("There are no more moves.")

    def _point_out(self, move: Move, text: str) -> None:
        self._controller.mark(marks_for(move))
        self._messages.note(text)

    def _stop_waiting(self) -> None:
        self._thinking.cancel()
        self._patience.cancel()

    # A game that cannot be won

    def explain_loss(self) -> None:
        self._thinking.start(0.3)
        self.find_loss(self._show_loss)

    def explain_hopeless_deal(self, offer: Offer | None = None) -> None:
        controller = self._controller
        proof = dead_at_a_glance(controller.game.deal.start)
        controller.mark(Marks(flagged=proof.cards if proof else ()))
        text = f"This deal cannot be won. {proof.reason}" if proof else _NEVER
        self._messages.note(text, offer or Offer("Another deal", controller.new_game))

    def find_loss(self, reply: Callable[[Loss], None]) -> None:
        game = self._controller.game

        def heard(answer: Answer) -> None:
            kept = answer.get("index")
            if kept is not None and kept < game.cursor:
                act = wording.move_as_act(game.move_number(kept + 1))
                reply(Loss(f"It was lost at move {kept + 1}, by {act}.", kept))
            elif answer["winnable"] is False:
                reply(Loss(_NEVER, is_hopeless=True))
            else:
                reply(Loss(""))

        if self.deal_is_winnable() is False:
            reply(Loss(_NEVER, is_hopeless=True))
        else:
            self.ask("loss", "last_winnable", heard)

    def _show_loss(self, loss: Loss) -> None:
        self._stop_waiting()
        if loss.is_hopeless:
            self.explain_hopeless_deal()
            return
        kept = loss.last_winnable
        offer = None if kept is None else Offer(BACK_LABEL, lambda: self.go_back(kept))
        self._messages.note(f"{_LOST} {loss.text}".strip(), offer)

    def go_back(self, kept: int) -> None:
        controller = self._controller
        mistake = controller.game.move_number(kept + 1)
        controller.session.count_hint()
        controller.undo(controller.game.cursor - kept)
        controller.mark(Marks(flagged=marks_for(mistake).hinted))
        act = wording.move_as_act(mistake)
        self._messages.note(f"You can win from here, but not by {act}.")
