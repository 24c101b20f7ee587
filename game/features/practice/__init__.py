"""Numbered puzzles in short rounds, and the player's own mistakes as puzzles."""

from game.features import Part
from game.play.purposes import PurposeKind

PURPOSES = {
    "puzzle": PurposeKind("rounds:Numbered", lambda link: "puzzle" in link, ("puzzle",)),
    "mistake": PurposeKind("rounds:OwnMistake"),
}
PARTS = [
    Part(
        "screen:Practice",
        "open-practice practise next-puzzle",
        is_needed=lambda session: session.game.purpose.kind in PURPOSES,
    ),
    Part("mistakes:collect", is_needed=lambda session: session.moment.state == "stuck"),
]
