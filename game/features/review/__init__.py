"""Looking back on a game, to tell a mistake from bad luck."""

from game.features import Part, always
from game.play.purposes import PurposeKind

PARTS = [Part("screen:ReviewBar", "review")]
