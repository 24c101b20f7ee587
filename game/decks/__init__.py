"""Reads decks as people write them.

Bytes become text (`encoding`), which loses its comments (`notes`) and other columns (`tables`).
Each line is cut at its `labels` and into `words`, and becomes a row of cards (`rows`, `numbering`).
Rows are gathered into decks (`grouping`) and put in dealing `order`, and whatever is wrong with a
deck is named (`reading`).
"""

from game.decks.encoding import decode
from game.decks.reader import MAX_TEXT, read_decks
from game.decks.reading import BadDeck, Entry, Problem, Reading, place_name

__all__ = [
    "MAX_TEXT",
    "BadDeck",
    "Entry",
    "Problem",
    "Reading",
    "decode",
    "place_name",
    "read_decks",
]
