"""An exact solver for any position under any settings. docs/solver.md explains the method."""

from game.rules import Move, Position
from game.solver.proofs import DeadDeal, dead_at_a_glance
from game.solver.tasks import finish
from game.solver.verdicts import Verdict, solve

__all__ = ["DeadDeal", "Verdict", "dead_at_a_glance", "fair_hint", "solve"]


def fair_hint(position: Position) -> Move | None:
    """A move that depends only on what the player has seen. None if the game is over.

    >>> str(fair_hint(Position.deal(617)))
    '3d+Tc'
    """
    from game.solver.coach.fair import find_fair_hint  # Late: the page's start has no use for it.

    return finish(find_fair_hint(position))
