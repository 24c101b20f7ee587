"""Hint, “Show me”, the way back from a lost game, and whether it can still be won."""

from game.features import Part

PARTS = [
    Part("screen:Coach", "hint show-me watch back-to-winnable stop-playback"),
    Part("screen:Outlook", is_needed=lambda session: session.preferences.is_on("outlook")),
]
