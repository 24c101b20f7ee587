"""The Options screen."""

from game.features import Part

PARTS = [Part("screen:OptionsDialog", "open-options")]
