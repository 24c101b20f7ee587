"""What `game.solver` exports. Importing this loads every search."""

from game.rules import Move, Position
from game.solver.answers import Best as Best
from game.solver.answers import Verdict as Verdict
from game.solver.coach.fair import find_fair_hint
from game.solver.most.finder import BestFinder as BestFinder
from game.solver.most.finder import best as best
from game.solver.proofs import DeadDeal as DeadDeal
from game.solver.proofs import dead_at_a_glance as dead_at_a_glance
from game.solver.targets import CARDS as CARDS
from game.solver.targets import SCORE as SCORE
from game.solver.targets import BadTarget as BadTarget
from game.solver.targets import Target as Target
from game.solver.tasks import finish
from game.solver.verdicts import solve as solve


def fair_hint(position: Position) -> Move | None:
    """A move that depends only on what the player has seen. None if the game is over.

    >>> str(fair_hint(Position.deal(617)))
    '3d+Tc'
    """
    return finish(find_fair_hint(position))
