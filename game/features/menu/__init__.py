"""The menu and Help."""

from game.features import Part, always
from game.play.purposes import PurposeKind

PARTS = [Part("screen:bind_menu", "open-menu help")]
