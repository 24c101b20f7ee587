"""Looking back on a game, to tell a mistake from bad luck."""

from game.features import Part

PARTS = [Part("screen:ReviewBar", "review")]
