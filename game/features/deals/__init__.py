"""Choosing a deal by its level or its number."""

from game.features import Part, always
from game.play.purposes import PurposeKind

PARTS = [Part("screen:DealsDialog", "open-deals open-checker")]
