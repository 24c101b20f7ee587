"""Export, Import and Reset, and guarding the saves against the browser."""

from game.features import Part, always

PARTS = [
    Part("screen.buttons:DataButtons", "export import reset"),
    Part("screen.keeping:keep_saves", is_needed=always),
]
