"""An exact solver for any position under any settings. docs/solver.md explains the method."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.solver.exports import (
        CARDS,
        SCORE,
        BadTarget,
        Best,
        BestFinder,
        DeadDeal,
        Target,
        Verdict,
        best,
        dead_at_a_glance,
        fair_hint,
        solve,
    )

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


def __getattr__(name: str) -> object:
    """The page imports this package at start-up and runs no search, so these load on first use."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.exports"), name)
