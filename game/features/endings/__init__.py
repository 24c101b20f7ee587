"""The one notice that ends a game, whatever it was played for."""

from game.features import Part

PARTS = [Part("screen:EndingDialog", "show-ending")]
