"""The games that were left, to go back to or to delete."""

from game.features import Part, always
from game.play.purposes import PurposeKind

PARTS = [
    Part("screen:UnfinishedDialog", "open-unfinished", lambda session: session.shelf.is_crowded)
]
