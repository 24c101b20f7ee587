"""Turns lines into rows of cards, and sets titles and the numbers of lists aside."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from game.decks.headings import Label, labelled_parts
from game.decks.reading import DECK_SIZE
from game.decks.tokens import Kind, Word, as_one, count, cut, join_cards, read_word, split_words
from game.decks.words import in_english
from game.rules.cards import KING
from game.rules.layout import ROWS

_INTEGER = re.compile(r"#?\d{1,9}")
_CELL_BREAK = re.compile(r"[\t,;|]")
_RANK_CHARACTERS = re.compile(
    r"[0-9atjqk]+|.*[0-9atjqk]{6}.*", re.I | re.A
)  # A run may hold a slip.
_LONGEST_HEADING = 20  # Among cards with suits, more bare ranks than this are another deck.


@dataclass(slots=True)
class Row:
    """A line, or the part of one that follows a label."""

    line: int
    label: Label
    words: list[Word]
    cards: list[Word] = field(default_factory=list)  # The words that are surely meant as cards.
    caption: str = ""  # The words before a colon, such as "Game 7", that are no known label.
    aside: str = ""  # The words, such as "Please help", that were not taken for cards.


def read_rows(lines: Iterable[tuple[int, str]]) -> list[Row]:
    parts = [(number, *part) for number, line in lines for part in labelled_parts(line)]
    texts = in_english([text for _, _, text in parts])
    rows = [
        Row(number, label, split_words(text))
        for (number, label, _), text in zip(parts, texts, strict=True)
    ]
    _take_line_numbers([row for row in rows if row.words and not row.label.part])
    _take_list_numbers([row for row in rows if count(row.words, Kind.CARD) < len(row.words)])
    words = [word for row in rows for word in row.words]
    ranks = [word.text for word in words if not word.suit and _RANK_CHARACTERS.fullmatch(word.text)]
    # Among bare ranks, a lone "s" is a slip of the finger and makes no spade of its neighbour.
    has_suits = 4 * count(words, Kind.CARD, Kind.SUIT) > sum(map(len, ranks))
    if not has_suits:
        _split_ranks(rows, " ".join(ranks).lower())
    for row in rows:
        row.words = join_cards(row.words) if has_suits else row.words
        _find_cards(row)
        if len(row.cards) < len(row.words) and count(row.words, Kind.PROSE):
            row.aside = " ".join(word.text for word in row.words if word.kind is Kind.PROSE)
    filled = [row for row in rows if row.cards and has_suits]
    for is_bare, group in groupby(filled, lambda row: not count(row.cards, Kind.CARD, Kind.GONE)):
        run = list(group)
        if is_bare and sum(len(row.cards) for row in run) < _LONGEST_HEADING:
            for row in run:
                row.cards = [word for word in row.cards if word.kind is Kind.TYPO]
    return rows


def _numbered(word: Word, number: Word) -> Word:
    return word._replace(number=int(number.text.lstrip("#")))


def _take_line_numbers(rows: list[Row]) -> None:
    """Moves a first column that numbers the lines onto the word after it."""

    def has_number(row: Row) -> bool:
        first, *rest = row.words
        is_card = count(rest, Kind.SUIT) and not any(word.rank for word in rest)  # "2 of clubs"
        return bool(rest and _INTEGER.fullmatch(first.text) and not is_card)

    for run in (list(group) for is_numbered, group in groupby(rows, has_number) if is_numbered):
        numbers = [int(row.words[0].text.lstrip("#")) for row in run]
        counts_up = all(b in (a + 1, 1) for a, b in pairwise(numbers)) and numbers[-1] > 1
        are_decks = len(run) > 1 and all(len(row.words) == DECK_SIZE + 1 for row in run)
        # Ranks seldom count up for long, and never take more than 13 values.
        if (counts_up and (len(run) >= ROWS or are_decks)) or len(set(numbers)) > KING + 1:
            for row in run:
                row.words[:2] = [_numbered(row.words[1], row.words[0])]


def _take_list_numbers(rows: list[Row]) -> None:
    """Moves each "3." or "3)" onto the word after it, unless that mark parts cards: "7.A.5.3"."""
    pairs = (pair for row in rows for pair in pairwise(row.words[:-1]))
    separators = {a.gap for a, b in pairs if a.gap == b.gap and a.rank and b.kind is Kind.RANK}
    marks = {".", ")", ":", "=", ".)"} - separators
    for row in rows:
        kept: list[Word] = []
        for word in row.words:
            is_marked = kept and kept[-1].gap in marks and kept[-1].number is None
            is_item = is_marked and _INTEGER.fullmatch(kept[-1].text)
            kept.append(_numbered(word, kept.pop()) if is_item else word)
        row.words = kept


def _split_ranks(rows: list[Row], ranks: str) -> None:
    """Reads "2AT7" as four ranks if `ranks` are run together, and 0 as a ten if they have no 10."""
    are_run_together = re.search(r"(?!\d{6})[0-9atjqk]{6}", ranks)
    zeros = ranks.count("0") if are_run_together else ranks.split().count("0")
    zero_is_ten = zeros > 2 * ranks.count("10") + ranks.count("t")
    one_rank = re.compile("." if zero_is_ten else "10|.")
    tens = {"0": read_word("10")} if zero_is_ten else {}

    def split(word: Word) -> list[Word]:
        is_run = are_run_together and len(word.text) > 1 and _RANK_CHARACTERS.fullmatch(word.text)
        parts = cut(word.text, one_rank) if is_run else [word]
        *parts, last = [tens.get(part.text, part) for part in parts]
        return [*parts, last._replace(gap=word.gap, number=word.number)]

    for row in rows:
        row.words = [rank for word in row.words for rank in split(word)]


def _find_cards(row: Row) -> None:
    """The cards run from the first to the last that is sure, with any typos beside them."""
    colon = next((end for end, word in enumerate(row.words, 1) if ":" in word.gap), 0)
    head = row.words[:colon]
    is_initial = colon == 1 and head[0].kind is Kind.SUIT and row.words[1:2] and row.words[1].suit
    if is_initial or count(head, Kind.PROSE) >= max(count(head, Kind.CARD), 1):
        row.caption, row.words = as_one(head).text, row.words[colon:]
    words = row.words
    is_suited = count(words, Kind.CARD) > 0
    sure = (Kind.CARD if is_suited else Kind.RANK, Kind.GONE)
    if not count(words, *sure) and words and words[0].number is not None:
        row.words = row.cards = [as_one(words)]  # An item of a list stands for one card.
        return
    places = [i for i, word in enumerate(words) if word.kind in (*sure, Kind.TYPO)]
    if not count(words, *sure) and len(places) < ROWS:
        return
    start, end = places[0], places[-1] + 1
    edges = words[:start][-1:] + words[end - 1 : -1][:1]
    has_own_cells = is_suited and edges and all(_CELL_BREAK.search(word.gap) for word in edges)
    others = count(words, Kind.PROSE) + (0 if is_suited else count(words, Kind.NUMBER))
    # A line that is mostly words is a title, which may well name a card or a number.
    if not others or count(words, *sure) > max(others, 3) or has_own_cells:
        row.cards = words[start:end]
    if is_suited and len(words) == 2 and _INTEGER.fullmatch(words[1].text) and has_own_cells:
        row.words = row.cards = [_numbered(*words)]  # A card, and then its position: "7d,1".
