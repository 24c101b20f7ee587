"""The player's figures."""

from game.features import Part, always
from game.play.purposes import PurposeKind

PARTS = [Part("screen:StatisticsDialog", "open-statistics")]
