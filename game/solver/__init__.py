"""An exact solver for any position under any settings. docs/solver.md explains the method."""

from game.solver.proofs import DeadDeal, dead_at_a_glance
from game.solver.verdicts import Verdict, solve

__all__ = ["DeadDeal", "Verdict", "dead_at_a_glance", "solve"]
