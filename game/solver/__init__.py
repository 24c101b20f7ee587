"""An exact solver for any position under any settings. docs/solver.md explains the method."""

from importlib import import_module
from typing import TYPE_CHECKING

from game.rules import Move, Position
from game.solver.tasks import finish

if TYPE_CHECKING:
    from game.solver.most.finder import Best, BestFinder, best
    from game.solver.proofs import DeadDeal, dead_at_a_glance
    from game.solver.targets import CARDS, SCORE, BadTarget, Target
    from game.solver.verdicts import Verdict, solve

__all__ = [
    "CARDS",
    "SCORE",
    "BadTarget",
    "Best",
    "BestFinder",
    "DeadDeal",
    "Target",
    "Verdict",
    "best",
    "dead_at_a_glance",
    "fair_hint",
    "solve",
]

# The page imports this package at start-up and runs no search, so each name loads on first use.
_NAMES_BY_MODULE = {
    "most.finder": ("Best", "BestFinder", "best"),
    "proofs": ("DeadDeal", "dead_at_a_glance"),
    "targets": ("CARDS", "SCORE", "BadTarget", "Target"),
    "verdicts": ("Verdict", "solve"),
}


def fair_hint(position: Position) -> Move | None:
    """A move that depends only on what the player has seen. None if the game is over.

    >>> str(fair_hint(Position.deal(617)))
    '3d+Tc'
    """
    from game.solver.coach.fair import find_fair_hint

    return finish(find_fair_hint(position))


def __getattr__(name: str) -> object:
    for module, names in _NAMES_BY_MODULE.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
