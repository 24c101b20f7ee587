"""From a text to its decks."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import pairwise

from game.decks.cleaning import MAX_LINE, without_json, without_notes
from game.decks.mistakes import Mistake
from game.decks.placing import read_deck
from game.decks.reading import DECK_SIZE, BadDeck, Problem, Reading
from game.decks.rows import Row, read_rows
from game.decks.tokens import Kind, Word, count, plain
from game.queries import (
    MAX_QUERY,
    QueryProblem,
    mend_last_value,
    read_cards,
    read_parameters,
    read_rules,
)
from game.rules import CLASSIC, Reason, Refused, format_deck, format_position
from game.rules.layout import PYRAMID_SIZE

MAX_TEXT = 20_000

_LINK = re.compile(
    r'(?<![^\s"<(])[^\s"<(?]*+\?(?=[^\s"<(]{0,400}?\b(?i:deal|deck|position)=)'
    r'([^\s"<>()\[\]、-鿿]*)'
)
_MOVES = frozenset(["draw", "turn", "flip", "redeal", "recycle", "remove", "pair"])
_SMALLEST_DECK = 13  # Fewer cards than this belong to the deck beside them.
# A deck ends where it has the fewest faults. A missing or extra card counts 1, and these count:
_DOUBLED_CARD = 2
_BLANK_OR_TITLE_FOLLOWS = -8


def read_decks(text: str, *, limit: int = MAX_TEXT) -> list[Reading]:
    """A reading of each deck or game in progress in `text`, whatever its faults.

    Raises BadDeck only if the text holds no card, or if it or one of its lines is too long.

    >>> [reading] = read_decks("Tuesday\\n7♦, ace of diamonds, 5x")
    >>> [entry.card for entry in reading.entries]
    [Card.parse('7d'), Card.parse('Ad'), None]
    """
    if len(text) > limit:
        raise BadDeck(Reason(Mistake.TEXT_TOO_LONG, limit=limit))
    readings, numbers, lines = [], [], list[str]()
    for number, line in enumerate(without_json(plain("\n".join(text.splitlines()))).split("\n"), 1):
        for part in line.split("\v"):
            if not part and lines[-2:] == ["", ""]:
                continue  # More blank lines mean no more than two do.
            if len(part) > MAX_LINE:
                raise BadDeck(Reason(Mistake.LINE_TOO_LONG, line=number, limit=MAX_LINE))
            queries = _LINK.findall(part) if "?" in part else []
            # Markdown and HTML write an address twice: as the link, and as its text.
            readings += [_read_link(query, number) for query in dict.fromkeys(queries)]
            numbers.append(number)
            lines.append(_LINK.sub(" ", part) if queries else part)
    readings += _read_typed(read_rows(zip(numbers, without_notes(lines), strict=True)))
    if not readings:
        raise BadDeck(Reason(Mistake.NO_CARDS))
    return sorted(readings, key=lambda reading: reading.line)


def _read_link(query: str, line: int) -> Reading:
    try:
        if len(query) > MAX_QUERY:
            raise Refused(Reason(QueryProblem.TOO_LONG, limit=MAX_QUERY))
        values = read_parameters(query)
        mend_last_value(values)
        cards = read_cards(values, read_rules(values) or CLASSIC, date.today())
    except Refused as error:
        return Reading((), (Problem(Reason(Mistake.BAD_LINK, cause=error.reason)),), line=line)
    if cards is None:
        return Reading((), (Problem(Reason(Mistake.NO_CARDS)),), line=line)
    text = format_position(cards.position) if cards.position else format_deck(cards.deck)
    return read_deck(read_rows([(line, text)]))


def _read_typed(rows: list[Row]) -> list[Reading]:
    decks = list(_cut_into_decks(_a_row_to_each_deck(rows)))
    readings = [read_deck(deck) for deck in decks]
    for index, (above, below) in enumerate(pairwise(decks), 1):
        # The last line of a deck may be just what the deck straight under it lacks.
        cards = above[-1].cards + [card for row in below for card in row.cards]
        is_shared = above[-1].cards and below[0].cards and len(cards) == DECK_SIZE
        if sum(word.text.lower() in _MOVES for row in below for word in row.words) > 2:
            readings[index] = _with_mistake(readings[index], Mistake.MORE_TEXT)
        elif readings[index].mistakes and is_shared and not _doubled(cards, Counter()):
            readings[index - 1] = _with_mistake(readings[index - 1], Mistake.NO_END)
    return readings


def _with_mistake(reading: Reading, mistake: Mistake) -> Reading:
    return replace(reading, mistakes=(Problem(Reason(mistake)), *reading.mistakes))


def _doubled(cards: list[Word], seen: Counter[tuple[int, str]]) -> int:
    """How many of `cards` a deck has no room for. `seen` gains them all."""
    doubled = 0
    for card in cards:
        seen[card.rank, card.suit] += 1
        doubled += card.rank > 0 and seen[card.rank, card.suit] > (1 if card.suit else 4)
    return doubled


def _a_row_to_each_deck(rows: list[Row]) -> list[Row]:
    """Parts the decks that share rows: those in the columns of a table, and those on one line."""
    filled = [row for row in rows if row.cards]
    if len(filled) == DECK_SIZE and len({len(row.cards) for row in filled}) == 1:
        columns = [list(column) for column in zip(*(row.cards for row in filled), strict=True)]
        if len(columns) > 1 and all(_doubled(column, Counter()) < 3 for column in columns):
            return [replace(filled[0], words=column, cards=column) for column in columns]
    parted = []
    for row in rows:
        decks = [row.cards[at : at + DECK_SIZE] for at in range(0, len(row.cards), DECK_SIZE)]
        is_shared = len(decks) > 1 and len(decks[-1]) == DECK_SIZE
        parted += [replace(row, words=deck, cards=deck) for deck in decks] if is_shared else [row]
    return parted


def _cut_into_decks(rows: list[Row]) -> Iterator[list[Row]]:
    """The rows of each deck, with the titles and labels above it. No row is ever split."""
    filled = [index for index, row in enumerate(rows) if row.cards]
    left = sum(len(row.cards) for row in rows)
    first = top = 0
    while filled and (first := _next_deck(rows, filled, first, left)) < len(filled):
        bottom = filled[first - 1] + 1
        # An empty pile, a pass and what may be a misspelt pass belong to the game above them.
        for index, row in enumerate(rows[bottom : filled[first]], bottom):
            if (
                row.label.is_empty
                or row.label.part in ("waste", "pass")
                or (row.caption and row.words)
            ):
                bottom = index + 1
        yield rows[top:bottom]
        left -= sum(len(row.cards) for row in rows[top:bottom])
        top = bottom
    if filled:
        yield rows[top:]


def _next_deck(rows: list[Row], filled: list[int], first: int, left: int) -> int:
    """The index in `filled` just past the deck that starts at `first`, with `left` cards to go."""
    seen: Counter[tuple[int, str]] = Counter()
    size = doubled = 0
    endings: list[tuple[int, int]] = []
    for end in range(first + 1, len(filled) + 1):
        cards, ahead = rows[filled[end - 1]].cards, [rows[i] for i in filled[end : end + 3]]
        size += len(cards)
        doubled += _doubled(cards, seen)
        if ahead and min(size, left - size) < _SMALLEST_DECK:
            continue
        is_over = not ahead or (size >= PYRAMID_SIZE - 1 and _opens_pyramid(ahead))
        if len(cards) == size == DECK_SIZE or (is_over and size < DECK_SIZE + _SMALLEST_DECK):
            return end
        between = rows[filled[end - 1] + 1 : filled[end]] if ahead else []
        has_break = any(not count(row.words[:1], Kind.TYPO, Kind.RANK) for row in between)
        faults = abs(size - DECK_SIZE) + _DOUBLED_CARD * doubled
        endings.append((faults + _BLANK_OR_TITLE_FOLLOWS * has_break, end))
        if size > DECK_SIZE + _SMALLEST_DECK:
            break
    return min(endings)[1]


def _opens_pyramid(rows: list[Row]) -> bool:
    sizes = [len(row.cards) for row in rows]
    return sizes == [1, 2, 3] or (sizes[0] == PYRAMID_SIZE and rows[0].label.part == "pyramid")
