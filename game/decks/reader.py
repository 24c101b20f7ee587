"""From a text to its decks."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import pairwise

from game.decks.layout import read_deck
from game.decks.mistakes import Mistake
from game.decks.notes import without_notes, without_objects
from game.decks.reading import DECK_SIZE, BadDeck, Problem, Reading
from game.decks.rows import Row, read_rows
from game.decks.tables import card_columns
from game.decks.words import Kind, Word, count, plain
from game.play.links import read_link
from game.rules import Reason, format_deck, format_position
from game.rules.layout import PYRAMID_SIZE

MAX_TEXT = 20_000
MAX_LINE = 100_000

_LINK = re.compile(
    r'(?<![^\s"<(])[^\s"<(?]*+\?(?=[^\s"<(]{0,400}?\b(?i:deal|deck|position)=)([^\s"<>]*)'
)
_MOVES = frozenset(["draw", "turn", "flip", "redeal", "recycle", "remove", "pair"])
_SMALLEST_DECK = 13  # Fewer cards than this belong to the deck beside them.
# A deck ends where it has the fewest faults. A missing or extra card counts 1, and these count:
_DOUBLED_CARD = 2
_BLANK_OR_TITLE_FOLLOWS = -8
_NEW_PYRAMID_FOLLOWS = -30


def read_decks(text: str, *, limit: int = MAX_TEXT) -> list[Reading]:
    """A reading of each deck or game in progress in `text`, whatever its faults.

    Raises BadDeck only if the text holds no card, or if it or one of its lines is too long.

    >>> [reading] = read_decks("Tuesday\\n7♦, ace of diamonds, 5x")
    >>> [entry.card for entry in reading.entries]
    [Card.parse('7d'), Card.parse('Ad'), None]
    """
    if len(text) > limit:
        raise BadDeck(Reason(Mistake.TEXT_TOO_LONG, limit=limit))
    lines = text.splitlines()
    _check_lengths(list(enumerate(lines, 1)))
    readings = [
        _read_link(query, number)
        for number, line in enumerate(lines, 1)
        for query in ("?" in line and _LINK.findall(line)) or ()
    ]
    text = "\n".join(_LINK.sub(" ", line) if "?" in line else line for line in lines)
    lines = without_objects(plain(text)).split("\n")
    parts = [(number, part) for number, line in enumerate(lines, 1) for part in line.split("\v")]
    _check_lengths(parts)
    lines = without_notes(list(card_columns([part for _, part in parts])))
    readings += _read_typed(read_rows(zip((number for number, _ in parts), lines, strict=True)))
    if not readings:
        raise BadDeck(Reason(Mistake.NO_CARDS))
    return sorted(readings, key=lambda reading: reading.line)


def _check_lengths(lines: list[tuple[int, str]]) -> None:
    for number, line in lines:
        if len(line) > MAX_LINE:
            raise BadDeck(Reason(Mistake.LINE_TOO_LONG, line=number, limit=MAX_LINE))


def _read_link(query: str, line: int) -> Reading:
    link = read_link(query, date.today())
    if link.deal:
        deal = link.deal
        cards = format_position(deal.position) if deal.position else format_deck(deal.deck)
        return read_deck(read_rows([(line, cards)]))
    problems = (Problem(Reason(Mistake.BAD_LINK, cause=cause)) for cause in link.problems)
    return Reading((), tuple(problems) or (Problem(Reason(Mistake.NO_CARDS)),), line=line)


def _read_typed(rows: list[Row]) -> list[Reading]:
    _turn_columns([row for row in rows if row.words])
    decks = list(_group(rows))
    moves = [sum(_moves_in(row) for row in deck) for deck in decks]
    readings = [read_deck(deck) for deck in decks]
    for index, (deck, following) in enumerate(pairwise(decks)):
        this, other = readings[index : index + 2]
        # The last line of this deck may be just what the deck straight under it lacks.
        words = deck[-1].words + [word for row in following for word in row.words]
        is_shared = deck[-1].words and following[0].words and len(words) == DECK_SIZE
        if moves[index + 1] > 2:
            readings[index + 1] = replace(other, mistakes=(Problem(Reason(Mistake.MOVES)),))
        elif other.mistakes and is_shared and not _doubled(words, Counter()):
            no_end = Problem(Reason(Mistake.NO_END))
            readings[index] = replace(this, mistakes=(*this.mistakes, no_end))
    return readings


def _moves_in(row: Row) -> int:
    return sum(word.text.lower() in _MOVES for word in row.before + row.words + row.after)


def _doubled(words: list[Word], seen: Counter[tuple[int, str]]) -> int:
    """How many of `words` a deck has no room for. `seen` gains them all."""
    doubled = 0
    for word in words:
        seen[word.rank, word.suit] += 1
        doubled += word.rank > 0 and seen[word.rank, word.suit] > (1 if word.suit else 4)
    return doubled


def _turn_columns(rows: list[Row]) -> None:
    """Where a table of 52 rows has a deck in each column, puts each deck in a row instead."""
    if len(rows) == DECK_SIZE and len({len(row.words) for row in rows}) == 1:
        columns = [list(column) for column in zip(*(row.words for row in rows), strict=True)]
        if 1 < len(columns) <= DECK_SIZE and all(_doubled(c, Counter()) < 3 for c in columns):
            for row in rows:
                row.words, row.before, row.after = columns.pop(0) if columns else [], [], []
                row.line = rows[0].line


def _group(rows: list[Row]) -> Iterator[list[Row]]:
    """The rows of each deck, with the titles and labels above it. No row is ever split."""
    filled = [index for index, row in enumerate(rows) if row.words]
    left = sum(len(row.words) for row in rows)
    first = top = 0
    while first < len(filled):
        end = _end_of_deck(rows, filled, first, left)
        bottom = len(rows) if end == len(filled) else filled[end - 1] + 1
        # A typo straight under a deck is its own, and so are an empty waste and a pass.
        for index in range(bottom, filled[end] if end < len(filled) else 0):
            label, aside = rows[index].label, rows[index].before
            is_typo = index == bottom and len(aside) == count(aside, Kind.TYPO) == 1
            if is_typo or (label and label.part in ("waste", "pass")):
                bottom = index + 1
        left -= sum(len(row.words) for row in rows[top:bottom])
        yield rows[top:bottom]
        first, top = end, bottom


def _end_of_deck(rows: list[Row], filled: list[int], first: int, left: int) -> int:
    """The index in `filled` just past the deck that starts at `first`, with `left` cards to go."""
    seen: Counter[tuple[int, str]] = Counter()
    size = doubled = 0
    endings: list[tuple[int, int]] = []
    for end in range(first + 1, len(filled) + 1):
        words, ahead = rows[filled[end - 1]].words, [rows[i] for i in filled[end : end + 3]]
        size += len(words)
        if len(words) == size == DECK_SIZE and left - size >= _SMALLEST_DECK:
            return end
        doubled += _doubled(words, seen)
        if size < left and min(size, left - size) < _SMALLEST_DECK:
            continue
        faults = abs(size - DECK_SIZE) + _DOUBLED_CARD * doubled
        between = rows[filled[end - 1] + 1 : filled[end]] if ahead else []
        if not ahead or any(not count(row.before[:1], Kind.TYPO, Kind.RANK) for row in between):
            faults += _BLANK_OR_TITLE_FOLLOWS
        is_over = size >= PYRAMID_SIZE - 1 and _opens_pyramid(ahead)
        if is_over or (not ahead and size < DECK_SIZE + _SMALLEST_DECK):
            faults += _NEW_PYRAMID_FOLLOWS
        endings.append((faults, end))
        if is_over or size > DECK_SIZE + _SMALLEST_DECK:
            break
    return min(endings)[1]


def _opens_pyramid(rows: list[Row]) -> bool:
    sizes = [len(row.words) for row in rows]
    label = rows[0].label if sizes[:1] == [PYRAMID_SIZE] else None
    return sizes == [1, 2, 3] or (label is not None and label.part == "pyramid")
