"""Turns lines into rows of cards, and sets titles, labels and numbering aside.

What may be a title or a mistyped card is kept as a doubt, for the size of its deck to settle.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from game.decks.labels import Label, labelled_parts
from game.decks.numbering import (
    is_column_header,
    marks_that_separate,
    take_line_numbers,
    take_list_numbers,
    value_of,
)
from game.decks.reading import DECK_SIZE
from game.decks.words import (
    Kind,
    Word,
    as_typo,
    is_run_of_ranks,
    join_cards,
    split_ranks,
    split_words,
)
from game.rules.layout import ROWS

# No title holds this many cards, so this many in a row are part of a deck.
_MANY = 20
_CELL_BREAK = re.compile(r"[\t,;|]")


@dataclass(slots=True)
class Row:
    """A line, or the part of one that follows a label."""

    words: list[Word]  # Those surely meant as cards.
    line: int
    label: Label | None = None
    before: list[Word] = field(default_factory=list)  # Doubts.
    after: list[Word] = field(default_factory=list)

    def doubt_all(self) -> None:
        self.before, self.words, self.after = self.before + self.words + self.after, [], []


def read_rows(lines: Iterable[str]) -> list[Row]:
    rows = [
        Row([] if is_column_header(part) else split_words(part), number, label)
        for number, line in enumerate(lines, 1)
        for label, part in labelled_parts(line)
    ]
    mixed = [row for row in rows if any(word.kind is not Kind.CARD for word in row.words)]
    take_line_numbers([row.words for row in mixed])
    separators = marks_that_separate([row.words for row in mixed])
    run_together = any(is_run_of_ranks(word) for row in mixed for word in row.words)
    for row in mixed:
        words = take_list_numbers(_without_caption(join_cards(row.words)), separators)
        row.words = (
            [rank for word in words for rank in split_ranks(word)] if run_together else words
        )
        _sift(row)
    _doubt_stray_ranks(rows)
    return [part for row in rows for part in _split_long(row)]


def usual_gap(words: list[Word]) -> str:
    gaps = Counter(word.gap for word in words[:-1])
    return gaps.most_common(1)[0][0] if gaps else ""


def pieces_of(words: list[Word]) -> list[list[Word]]:
    """`words`, cut at each separator that is not the usual one: "7d / Ad 5c / 3s 5s 8c"."""
    usual = usual_gap(words)
    pieces: list[list[Word]] = [[]]
    for word in words:
        pieces[-1].append(word)
        if word.gap != usual:
            pieces.append([])
    return [piece for piece in pieces if piece]


def _count(words: list[Word], *kinds: Kind) -> int:
    return sum(word.kind in kinds for word in words)


def _without_caption(words: list[Word]) -> list[Word]:
    """What follows "Game 7:", or nothing if the line is only that."""
    for index, word in enumerate(words):
        if ":" in word.gap:
            caption = words[: index + 1]
            prose = _count(caption, Kind.PROSE)
            return words[index + 1 :] if prose and prose >= _count(caption, Kind.CARD) else words
    return words


def _sift(row: Row) -> None:
    """Leaves in the row's words only what is surely meant as cards."""
    words = row.words
    # A card may have a few columns of small numbers beside it.
    suited = 3 * _count(words, Kind.CARD) >= max(_count(words, Kind.RANK), 1)
    sure = Kind.CARD if suited else Kind.RANK
    places = [index for index, word in enumerate(words) if word.kind in (sure, Kind.CARD)]
    if not places and words and words[0].number is not None and len(words) < ROWS:
        # Whatever an item of a numbered list holds, it stands for one card.
        row.before, row.words = [as_typo(words)], []
        return
    if not places:
        if _count(words, Kind.TYPO) < max(ROWS, _count(words, Kind.PROSE) + 1):
            row.doubt_all()
        return
    start, end = _span_of_cards(words, places)
    row.before, row.words, row.after = words[:start], words[start:end], words[end:]
    if _is_prose(row, len(places), suited):
        row.doubt_all()
    elif suited and len(words) == 2 and len(row.words) == 1 and row.words[0].number is None:
        # A table's other column may give the card's position.
        row.words = [row.words[0]._replace(number=value_of((row.before + row.after)[0]))]


def _span_of_cards(words: list[Word], places: list[int]) -> tuple[int, int]:
    """Where the cards of a line start and end, with any typos at either end."""
    start, end = places[0], places[-1] + 1
    usual = usual_gap(words[start:end]) if len(places) > 1 else words[0].gap

    # In a table whose one cell holds a deck, the other cells hold something else.
    if len(places) >= _MANY and not _CELL_BREAK.search(usual):
        breaks = [i + 1 for i, word in enumerate(words[:-1]) if _CELL_BREAK.search(word.gap)]
        cells = list(pairwise([0, *breaks, len(words)]))
        first, last = max(cells, key=lambda cell: cell[1] - cell[0])
        others = words[:first] + words[last:]
        if last - first >= DECK_SIZE and len(others) < _MANY and not _count(others, Kind.CARD):
            start, end = max(start, first), max(min(end, last), first)

    def is_typo(word: Word, gap: str) -> bool:
        is_card_like = word.kind in (Kind.TYPO, Kind.RANK, Kind.SUIT) and value_of(word) is None
        return is_card_like and gap == usual

    while start > 0 and is_typo(words[start - 1], words[start - 1].gap):
        start -= 1
    while end < len(words) and is_typo(words[end], words[end - 1].gap):
        end += 1
    return start, end


def _is_prose(row: Row, cards: int, suited: bool) -> bool:
    """Whether the row is a title or a sentence, which may well name a card or a number."""
    foreign = (Kind.PROSE,) if suited else (Kind.PROSE, Kind.NUMBER)
    inside, outside = _count(row.words, *foreign), _count(row.before + row.after, *foreign)
    if not inside and not outside:
        return False
    edges = [*row.before[-1:], *(row.words[-1:] if row.after else [])]
    if suited and not inside and all(_CELL_BREAK.search(word.gap) for word in edges):
        return False
    return cards < 4 or cards <= inside + outside


def _doubt_stray_ranks(rows: list[Row]) -> None:
    """Among cards with suits, a few bare ranks on a line are a heading or a slip."""
    filled = [row for row in rows if row.words]
    runs = [
        (suited, list(run))
        for suited, run in groupby(filled, lambda row: any(word.suit for word in row.words))
    ]
    for suited, run in runs:
        if not suited and len(runs) > 1 and sum(len(row.words) for row in run) < _MANY:
            for row in run:
                row.doubt_all()


def _split_long(row: Row) -> Iterator[Row]:
    """A line that holds several decks, as a row for each part of it."""
    if len(row.words) <= DECK_SIZE * 3 // 2:
        yield row
        return
    label = row.label
    for piece in pieces_of(row.words):
        size = len(piece) if len(piece) % DECK_SIZE else DECK_SIZE
        for start in range(0, len(piece), size):
            yield Row(piece[start : start + size], row.line, label)
            label = None
