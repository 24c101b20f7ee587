"""What a search for the best is asked, and the best answer that it has so far."""

from dataclasses import dataclass

from game.solver.board import Board, Start
from game.solver.lines import Plan
from game.solver.most.losses import Losses


@dataclass
class Question:
    """A search fills in `loss` and `plan` as it goes, so they stand if it is dropped."""

    board: Board
    start: Start
    losses: Losses
    pass_limit: int | None
    auto_kings: bool
    # Clearing the pyramid ends the game before the player may want it to. It does not under the
    # goal of all cards, nor if the apex is a king that waits for a tap.
    ends_early: bool
    must_win: bool  # Only lines that clear the pyramid count.
    enough: int  # A loss so small that the search can stop.
    loss: int  # The loss to beat.
    plan: Plan | None = None
