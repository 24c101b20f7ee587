"""The notices that a game is won, or stuck."""

from game.features import Part, always
from game.play.purposes import PurposeKind

PARTS = [Part("screen:EndingDialogs", "show-ending")]
