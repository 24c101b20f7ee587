"""Reads decks, and games in progress, as people write them.

A file's bytes become text (`encoding`), which loses its `notes`. Each line is cut at its `labels`
and into `words`, which make `rows` of cards. The `reader` gathers rows into decks, `layout` puts
each card in its place, and a `reading` names the `mistakes`.
"""

from game.decks.encoding import MAX_BYTES, decode
from game.decks.notes import MAX_LINE
from game.decks.reader import MAX_TEXT, read_decks
from game.decks.reading import BadDeck, Entry, Problem, Reading, place_name

__all__ = [
    "MAX_BYTES",
    "MAX_LINE",
    "MAX_TEXT",
    "BadDeck",
    "Entry",
    "Problem",
    "Reading",
    "decode",
    "place_name",
    "read_decks",
]
