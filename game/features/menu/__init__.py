"""The menu and Help."""

from game.features import Part

PARTS = [Part("screen:bind_menu", "open-menu help")]
