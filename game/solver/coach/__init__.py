"""The hint that does not peek, reasons for hints, and the review. docs/coach.md has the methods."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.solver.coach.fair import find_fair_hint, find_visible_loss
    from game.solver.coach.mistakes import find_turning_point, judge
    from game.solver.coach.savings import find_saved_moves, find_saved_points
    from game.solver.coach.tips import why_hint

__all__ = [
    "find_fair_hint",
    "find_saved_moves",
    "find_saved_points",
    "find_turning_point",
    "find_visible_loss",
    "judge",
    "why_hint",
]

# The page only puts questions, and the worker answers them. So each search loads on first use.
_NAMES_BY_MODULE = {
    "fair": ("find_fair_hint", "find_visible_loss"),
    "mistakes": ("find_turning_point", "judge"),
    "savings": ("find_saved_moves", "find_saved_points"),
    "tips": ("why_hint",),
}

if not TYPE_CHECKING:  # A type checker would take any misspelt name for one of these.

    def __getattr__(name: str) -> object:
        for module, names in _NAMES_BY_MODULE.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
