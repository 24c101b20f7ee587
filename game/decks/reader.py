"""From a text to its decks."""

from dataclasses import replace
from itertools import pairwise

from game.decks.grouping import group_decks, may_have_borrowed, settle_doubts
from game.decks.notes import lines_without_notes
from game.decks.order import in_dealing_order
from game.decks.reading import BadDeck, Problem, Reading
from game.decks.rows import Row, read_rows
from game.decks.tables import card_columns
from game.decks.words import plain

MAX_TEXT = 20_000

_NO_END = Problem("It is not clear where this deck ends. Leave a blank line after it.", ())


def read_decks(text: str, *, limit: int = MAX_TEXT) -> list[Reading]:
    """A reading of each deck in `text`, whatever its faults.

    Raises BadDeck only if the text is longer than `limit` characters, or holds no card.

    >>> [reading] = read_decks("Tuesday\\n7♦, ace of diamonds, 5x")
    >>> [entry.card for entry in reading.entries]
    [Card.parse('7d'), Card.parse('Ad'), None]
    """
    if len(text) > limit:
        raise BadDeck(f"That is too much text: the limit is {limit:,} characters.")
    rows = read_rows(card_columns(lines_without_notes(plain(text))))
    decks = list(group_decks(rows))
    readings = [_read_deck(deck) for deck in decks]
    for index, (deck, following) in enumerate(pairwise(decks)):
        if readings[index + 1].problems and may_have_borrowed(deck, following):
            readings[index] = replace(
                readings[index], problems=(*readings[index].problems, _NO_END)
            )
    if not readings:
        raise BadDeck('No cards were found. Write them like "7d Ad 10c", with 52 to a deck.')
    return readings


def _read_deck(rows: list[Row]) -> Reading:
    settle_doubts(rows)
    words, faults = in_dealing_order(rows)
    return Reading.of(words, next(row.line for row in rows if row.words), faults)
