"""One folder for each feature. None imports another, and game/app.py names them all.

A feature's `__init__.py` says what it has in `PARTS` and `PURPOSES`, and imports none of its code.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.play.session import Session


class Part(NamedTuple):
    """A class or a function that is called once, with the `Page`, when it is first needed."""

    path: str  # As "module:name", within the feature's folder.
    # Using one of these loads it. It must then give each of them a handler.
    actions: str = ""
    # If this is true at start-up or after any change, that loads it too.
    is_needed: Callable[[Session], bool] | None = None


def always(session: Session) -> bool:
    return True
