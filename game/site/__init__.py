"""Builds the static site and the single file. Never shipped to the browser."""


class BuildError(Exception):
    """The game cannot be built; the message says why, and what to do."""
