"""The solver screen: it plays along with a game in another app, or with real cards."""

from game.features import Part

PARTS = [Part("screen:SolverScreen", "open-solver")]
