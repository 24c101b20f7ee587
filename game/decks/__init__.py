"""Reads decks as people write them.

Bytes become text (`encoding`), which loses its comments (`notes`) and is cut into words (`words`).
Each line's words become a row of cards (`rows`), rows are gathered into decks (`grouping`) and
put in dealing order (`order`), and what is wrong with each deck is named (`reading`).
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
