"""Stages that teach the game, in chapters along the Nile."""

from game.features import Part
from game.play.purposes import PurposeKind

PURPOSES = {"stage": PurposeKind("purposes:StageGame", lambda link: "stage" in link, ("stage",))}
PARTS = [
    Part(
        "screen:Journey",
        "open-journey open-chapter next-stage skip-stage",
        is_needed=lambda session: session.game.purpose.kind in PURPOSES,
    )
]
