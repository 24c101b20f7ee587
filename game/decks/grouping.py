"""Gathers rows into decks."""

from collections import Counter
from collections.abc import Iterator

from game.decks.reading import DECK_SIZE
from game.decks.rows import Row, usual_gap
from game.decks.words import Kind, Word
from game.rules.layout import PYRAMID_SIZE

# A deck ends where it has the fewest faults. A missing or extra card counts 1, and these count:
_DOUBLED_CARD = 2
_BLANK_OR_TITLE_FOLLOWS = -8
_NEW_PYRAMID_FOLLOWS = -30
# Fewer cards than this are extra cards of a deck beside them, not a deck of their own.
_SMALLEST_DECK = 13


def group_decks(rows: list[Row]) -> Iterator[list[Row]]:
    """The rows of each deck, with the titles and labels above it. No row is ever split."""
    _turn_columns([row for row in rows if row.words])
    filled = [index for index, row in enumerate(rows) if row.words]
    sizes = [len(rows[index].words) for index in filled]
    left = sum(sizes)
    first = top = 0
    while first < len(filled):
        end = _end_of_deck(rows, filled, sizes, first, left)
        bottom = _end_of_doubts(rows, filled[end - 1] + 1) if end < len(filled) else len(rows)
        yield rows[top:bottom]
        left -= sum(sizes[first:end])
        first, top = end, bottom


def _turn_columns(rows: list[Row]) -> None:
    """Where a table of 52 rows has a deck in each column, puts each deck in a row instead."""
    if len(rows) != DECK_SIZE or len({len(row.words) for row in rows}) > 1:
        return
    columns = [list(column) for column in zip(*(row.words for row in rows), strict=True)]
    if 1 < len(columns) <= DECK_SIZE and all(_count_doubled(c, Counter()) < 3 for c in columns):
        first_line = rows[0].line
        for row in rows:
            row.words, row.before, row.after = columns.pop(0) if columns else [], [], []
            row.line = first_line


def _count_doubled(words: list[Word], seen: Counter[tuple[int, str]]) -> int:
    """How many of `words` a deck has no room for. `seen` gains them all."""
    doubled = 0
    for word in words:
        seen[word.rank, word.suit] += 1
        doubled += word.rank > 0 and seen[word.rank, word.suit] > (1 if word.suit else 4)
    return doubled


def _end_of_doubts(rows: list[Row], index: int) -> int:
    """A line that is nearly a card, straight under a deck, belongs to that deck."""
    return index + _is_lone_typo(rows[index])


def _is_lone_typo(row: Row) -> bool:
    return not row.words and [word.kind for word in row.before] == [Kind.TYPO]


def _end_of_deck(
    rows: list[Row], filled: list[int], sizes: list[int], first: int, left: int
) -> int:
    """The index in `filled` just past the deck that starts at `first`."""
    if sizes[first] == DECK_SIZE and left - DECK_SIZE >= _SMALLEST_DECK <= sizes[first + 1]:
        return first + 1
    seen: Counter[tuple[int, str]] = Counter()
    size = doubled = 0
    best: tuple[int, int] | None = None
    for end in range(first + 1, len(filled) + 1):
        doubled += _count_doubled(rows[filled[end - 1]].words, seen)
        size += sizes[end - 1]
        if size < left and min(size, left - size) < _SMALLEST_DECK:
            continue
        faults = abs(size - DECK_SIZE) + _DOUBLED_CARD * doubled
        is_last = end == len(filled)
        if is_last or any(_is_break(row) for row in rows[filled[end - 1] + 1 : filled[end]]):
            faults += _BLANK_OR_TITLE_FOLLOWS
        if size >= PYRAMID_SIZE - 1 and (is_last or sizes[end : end + 3] == [1, 2, 3]):
            faults += _NEW_PYRAMID_FOLLOWS * (not is_last or size < DECK_SIZE + _SMALLEST_DECK)
        if best is None or faults < best[0]:
            best = (faults, end)
        if size > DECK_SIZE + _SMALLEST_DECK:
            break
    return best[1] if best else len(filled)


def _is_break(row: Row) -> bool:
    return not any(word.kind in (Kind.TYPO, Kind.RANK) for word in row.before[:1])


def may_have_borrowed(deck: list[Row], following: list[Row]) -> bool:
    """Whether the last row of `deck` is just what the deck straight under it lacks."""
    if not (deck[-1].words and following[0].words):
        return False
    words = deck[-1].words + [word for row in following for word in row.words]
    return len(words) == DECK_SIZE and not _count_doubled(words, Counter())


def settle_doubts(rows: list[Row]) -> None:
    """Gives a short deck back the doubtful words that fit its gaps, so that they are reported.

    This never makes a deck whole: each doubt holds a word that is no card of this deck's kind.
    """
    filled = [index for index, row in enumerate(rows) if row.words]
    for row in rows[filled[0] : filled[-1]]:
        if _is_lone_typo(row):
            row.words, row.before = row.before, []
    short = DECK_SIZE - sum(len(row.words) for row in rows)
    if short <= 0:
        return
    doubts = [
        (likeness, row, doubt)
        for index, row in enumerate(rows)
        for doubt in (row.before, row.after)
        if doubt and (likeness := _likeness(row, doubt, filled[0] <= index <= filled[-1]))
    ]
    for _, row, doubt in sorted(doubts, key=lambda item: -item[0]):
        if len(doubt) <= short:
            short -= len(doubt)
            row.words = doubt + row.words if doubt is row.before else row.words + doubt


def _likeness(row: Row, doubt: list[Word], inside: bool) -> int:
    """How like cards a doubt is, from 0 to 3. `inside`: it is not above or below its deck."""
    kinds = {word.kind for word in doubt}
    if row.words:
        gap = (doubt if doubt is row.before else row.words)[-1].gap
        in_own_column = len(row.words) > 1 and gap != usual_gap(row.words)
        return 0 if in_own_column else 1 + (Kind.PROSE in kinds or Kind.TYPO in kinds)
    if kinds <= {Kind.TYPO, Kind.RANK, Kind.SUIT}:
        return 3 if inside or Kind.TYPO in kinds else int(len(doubt) == 1)
    return 0 if not inside else 3 if kinds != {Kind.PROSE} else int(len(doubt) == 1)
