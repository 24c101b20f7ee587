"""Turns lines into rows of cards, and sets titles and the numbers of lists aside."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from game.decks.labels import Label, labelled_parts
from game.decks.reading import DECK_SIZE
from game.decks.words import Kind, Word, as_one, count, cut, join_cards, split_words
from game.rules.layout import ROWS

_CELL_BREAK = re.compile(r"[\t,;|]")
_ONE_CHARACTER = re.compile(r"[0-9atjqk]", re.I | re.A)
_ONE_RANK = re.compile(r"10|[1-9atjqk]", re.I | re.A)
_RUN_OF_RANKS = re.compile(r"(?![0-9]{6})[0-9atjqk]{6}", re.I | re.A)
_TITLE_WORD = re.compile(r"(?=.*[^atjqk]{2})[a-z]+", re.I)
_LONGEST_HEADING = 20  # Among cards with suits, more bare ranks than this are another deck.


@dataclass(slots=True)
class Row:
    """A line, or the part of one that follows a label.

    `words` are surely meant as cards. Those `before` and `after` them may be a title, a note or a
    typo: the rest of the deck shows which.
    """

    line: int
    label: Label | None
    words: list[Word]
    before: list[Word] = field(default_factory=list)
    after: list[Word] = field(default_factory=list)
    caption: list[Word] = field(default_factory=list)  # Such as "Game 7:".

    def set_aside(self) -> None:
        self.before, self.words, self.after = self.before + self.words + self.after, [], []


def read_rows(lines: Iterable[tuple[int, str]]) -> list[Row]:
    rows = [
        Row(number, label, split_words(part))
        for number, line in lines
        for label, part in labelled_parts(line)
    ]
    kinds = Counter(word.kind for row in rows for word in row.words)
    # Among bare ranks, a lone "s" is a slip of the finger and makes no spade of its neighbour.
    has_suits = 4 * (kinds[Kind.CARD] + kinds[Kind.SUIT]) >= kinds[Kind.RANK]
    mixed = [row for row in rows if count(row.words, Kind.CARD) < len(row.words)]
    _take_line_numbers(mixed)
    _take_list_numbers(mixed)
    _split_runs_of_ranks(mixed)
    for row in mixed:
        _sift(row, has_suits)
    filled = [row for row in rows if row.words and has_suits]
    for is_bare, group in groupby(filled, lambda row: not count(row.words, Kind.CARD)):
        run = [row for row in group if is_bare and count(row.words, Kind.RANK)]
        if sum(len(row.words) for row in run) < _LONGEST_HEADING:
            for row in run:
                row.set_aside()
    return [part for row in rows for part in _split_long(row)]


def pieces_of(words: list[Word]) -> list[list[Word]]:
    """`words`, cut at each separator that is not the usual one: "7d / Ad 5c / 3s 5s 8c"."""
    usual = _usual_gap(words)
    ends = [end for end, word in enumerate(words[:-1], 1) if word.gap != usual]
    return [words[start:end] for start, end in pairwise([0, *ends, len(words)])]


def _usual_gap(words: list[Word]) -> str:
    return Counter(word.gap for word in words[:-1] or words).most_common(1)[0][0] if words else ""


def _value(word: Word) -> int | None:
    return int(word.text.lstrip("#")) if re.fullmatch(r"#?\d{1,9}", word.text) else None


def _take_line_numbers(rows: list[Row]) -> None:
    """Moves a first column that counts the lines onto the word after it."""

    def offset(item: tuple[int, Row]) -> int | None:
        index, (first, *rest) = item[0], item[1].words
        # In "2 of clubs", "3 of clubs" and so on, what counts up is the rank.
        is_rank = len(rest) <= 2 and any(w.suit for w in rest) and not any(w.rank for w in rest)
        return None if (number := _value(first)) is None or is_rank or not rest else index - number

    for start, items in groupby(enumerate(rows), offset):
        run = [row.words for _, row in items]
        are_decks = len(run) > 1 and all(len(words) == DECK_SIZE + 1 for words in run)
        if start is not None and (len(run) >= ROWS or are_decks):
            for words in run:
                words[:2] = [words[1]._replace(number=_value(words[0]))]


def _take_list_numbers(rows: list[Row]) -> None:
    """Moves each "3." or "3)" onto the word after it, unless that mark parts cards: "7.A.5.3"."""
    pairs = (pair for row in rows for pair in pairwise(row.words[:-1]))
    separators = {a.gap for a, b in pairs if a.gap == b.gap and a.rank and b.kind is Kind.RANK}
    for row in rows:
        kept: list[Word] = []
        for word in row.words:
            last = kept[-1] if kept else None
            is_marked = last and last.gap not in separators and re.match(r"[.):=][^,]*$", last.gap)
            if last and is_marked and last.number is None and _value(last) is not None:
                word = word._replace(number=_value(kept.pop()))
            kept.append(word)
        row.words = kept


def _split_runs_of_ranks(rows: list[Row]) -> None:
    """Reads "2AT7" as four ranks where the text runs ranks together, and 0 as a ten without 10."""
    rows = [row for row in rows if not any(_TITLE_WORD.fullmatch(w.text) for w in row.words[:3])]
    words = [word for row in rows for word in row.words if not word.suit]
    has_runs = any(_RUN_OF_RANKS.search(word.text) for word in words)
    texts = " ".join(word.text for word in words if has_runs or word.text in ("0", "10", "T", "t"))
    zero_is_ten = texts.count("0") > 2 * texts.count("10") + texts.lower().count("t")

    def ranks(word: Word) -> list[Word]:
        parts = [word]
        if has_runs and not word.suit and (zero_is_ten or not word.rank):
            slips = 0 if word.text.isalpha() or word.text.isdecimal() else (len(word.text) + 1) // 4
            parts = cut(word, _ONE_CHARACTER if zero_is_ten else _ONE_RANK, slips)
        ten = {"0"} if zero_is_ten else set()
        return [p._replace(kind=Kind.RANK, rank=10) if p.text in ten else p for p in parts]

    for row in rows:
        row.words = [rank for word in row.words for rank in ranks(word)]


def _sift(row: Row, has_suits: bool) -> None:
    """Leaves in the row's `words` only what is surely meant as cards."""
    words = row.words
    colon = next((end for end, word in enumerate(words, 1) if ":" in word.gap), 0)
    caption = join_cards(words[:colon])
    if count(caption, Kind.PROSE) >= max(count(caption, Kind.CARD), 1):
        row.caption, words = caption, words[colon:]
    if has_suits or any(word.text.lower() == "of" for word in words):
        words = join_cards(words)
    is_suited = has_suits and count(words, Kind.CARD) > 0
    sure = (Kind.CARD, Kind.GONE) if is_suited else (Kind.CARD, Kind.GONE, Kind.RANK)
    places = [index for index, word in enumerate(words) if word.kind in sure]
    if not places:
        is_item = words and words[0].number is not None and len(words) < ROWS
        row.words = [as_one(words)] if is_item else words  # An item of a list stands for one card.
        if count(words, Kind.TYPO) < max(ROWS, count(words, Kind.PROSE) + 1):
            row.set_aside()
        return
    start, end = places[0], places[-1] + 1
    usual = _usual_gap(words[start:end] if len(places) > 1 else words[:1])

    def is_slip(word: Word, gap: str) -> bool:
        return gap == usual and word.kind is not Kind.PROSE and _value(word) is None

    while start and is_slip(words[start - 1], words[start - 1].gap):
        start -= 1
    while end < len(words) and is_slip(words[end], words[end - 1].gap):
        end += 1
    row.before, row.words, row.after = words[:start], words[start:end], words[end:]
    foreign = count(words, Kind.PROSE) + (0 if is_suited else count(words, Kind.NUMBER))
    edges = row.before[-1:] + (row.words[-1:] if row.after else [])
    in_own_cell = is_suited and edges and all(_CELL_BREAK.search(word.gap) for word in edges)
    if foreign and len(places) <= max(foreign, 3) and not in_own_cell:
        row.set_aside()  # It is a title or a sentence, which may well name a card or a number.
    elif is_suited and len(words) == 2 and edges and row.words[0].number is None:
        row.words = [row.words[0]._replace(number=_value((row.before + row.after)[0]))]


def _split_long(row: Row) -> Iterator[Row]:
    """A row for each deck on the line, without the numbers in any cells beside them."""
    pieces = pieces_of(row.words) if len(row.words) > DECK_SIZE else []
    decks = [piece for piece in pieces if len(piece) >= DECK_SIZE - ROWS]
    others = [word for piece in pieces if len(piece) < DECK_SIZE - ROWS for word in piece]
    if not decks or any(_value(word) is None for word in others):
        decks = [row.words]
    if len(decks) == 1 and (len(decks[0]) % DECK_SIZE or len(row.words) <= DECK_SIZE):
        yield row
        return
    for deck in decks:
        size = len(deck) if len(deck) % DECK_SIZE else DECK_SIZE
        yield from (Row(row.line, None, deck[at : at + size]) for at in range(0, len(deck), size))
