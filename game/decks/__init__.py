"""Reads decks, and games in progress, as people write them.

A file's bytes become text (`encoding`), and `cleaning` drops all that is surely no card. Each line
is cut at its `headings` and into `tokens`, which make `rows` of cards; `words` has their names in
each language. The `reader` gathers rows into decks, `placing` puts each card in its place, and a
`reading` names the `mistakes`.
"""

from game.decks.cleaning import MAX_LINE
from game.decks.encoding import MAX_BYTES, decode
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
