"""The solver screen: for someone who is stuck in another app, or with real cards."""

from game.features import Part, always
from game.play.purposes import PurposeKind

PARTS = [Part("screen:SolverScreen", "open-solver")]
