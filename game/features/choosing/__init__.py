"""Play: the one place to choose a game."""

from game.features import Part

PARTS = [
    Part("screen.play:PlayDialog", "start-game open-play"),
    Part("screen.checker:CheckerDialog", "open-checker"),
    Part("screen.custom_rules:CustomRulesDialog", "open-custom-rules"),
    Part(
        "screen.unfinished:UnfinishedDialog",
        "open-unfinished",
        lambda session: session.shelf.is_crowded,
    ),
]
