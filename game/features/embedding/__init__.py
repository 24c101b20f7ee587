"""The game inside other sites: the snippets, and what a frame tells its host."""

from game.features import Part

PARTS = [
    Part("screen.dialog:EmbedDialog", "open-embed"),
    Part("screen.host:tell_host", is_needed=lambda session: session.shelf.is_framed),
]
