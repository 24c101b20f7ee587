"""The Options screen."""

from game.features import Part, always
from game.play.purposes import PurposeKind

PARTS = [Part("screen:OptionsDialog", "open-options open-games")]
