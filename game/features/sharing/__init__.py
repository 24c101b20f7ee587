"""Sharing a deal, and challenging a friend."""

from game.features import Part
from game.play.purposes import PurposeKind

PARTS = [Part("screen:bind_sharing", "share share-set-up challenge")]
PURPOSES = {"challenge": PurposeKind("challenge:Challenge", lambda link: "win" in link, ("win",))}
