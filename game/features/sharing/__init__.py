"""Sharing a deal, and challenging a friend."""

from game.features import Part, always
from game.play.purposes import PurposeKind

PARTS = [Part("screen:bind_sharing", "share challenge")]
PURPOSES = {"challenge": PurposeKind("challenge:Challenge", lambda link: "win" in link, ("win",))}
