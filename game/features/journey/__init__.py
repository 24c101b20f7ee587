"""Stages that teach the game, in chapters along the Nile."""

from game.features import Part
from game.play.purposes import PurposeKind

PARTS = [Part("screen:Journey", "open-journey open-chapter next-stage skip-stage")]
PURPOSES = {"stage": PurposeKind("purposes:StageGame", lambda link: "stage" in link, ("stage",))}
