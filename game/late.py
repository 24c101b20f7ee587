"""The one way to load code when it is first needed. Every import at start-up delays play."""

from importlib import import_module
from typing import Any


def load(path: str) -> Any:
    """What `path` names, as "module:name".

    >>> load("game.rules:CLASSIC").code
    'down/3/pyramid/off/tap'
    """
    module, _, name = path.partition(":")
    return getattr(import_module(module), name)
