"""Puts a deck's rows in dealing order: the pyramid from its apex, then the stock from its top."""

from itertools import accumulate, pairwise

from game.decks.labels import PYRAMID, STOCK, WASTE, Label
from game.decks.reading import DECK_SIZE, Problem, counted
from game.decks.rows import Row, pieces_of
from game.decks.words import Word
from game.rules.layout import PYRAMID_SIZE, ROWS

ORDER = (
    "Give the pyramid from its top card down, each row left to right, then the stock, top first."
)

_STOCK_SIZE = DECK_SIZE - PYRAMID_SIZE
_TRIANGLE = list(range(1, ROWS + 1))

Lines = list[list[Word]]


def in_dealing_order(rows: list[Row]) -> tuple[list[Word], list[Problem]]:
    """The deck's words, and what is wrong with how they are laid out."""
    labelled = _with_labels(rows)
    words = [word for _, row in labelled for word in row.words]
    if numbered := _by_number(words):
        return numbered, []
    if refusal := _refusal(labelled):
        return words, [Problem(f"{refusal} {ORDER}", ())]

    pyramid, stock = _parts(labelled)
    if not pyramid and len(stock[0]) == _STOCK_SIZE:
        pyramid, stock = stock[1:], stock[:1]
    ordered = [word for line in pyramid + stock for word in line]
    if shaped := _by_shape(pyramid, stock) if pyramid else _by_shape(stock, []):
        return shaped, []
    return ordered, _faults_of_shape(pyramid, stock)


def _with_labels(rows: list[Row]) -> list[tuple[Label | None, Row]]:
    """Each row of cards, with the label in force there."""
    labelled: list[tuple[Label | None, Row]] = []
    label = None
    for above, row in zip([None, *rows], rows, strict=False):
        if row.label:
            # "Pyramid, Stock" on one line heads two columns, and labels neither.
            is_header = above and above.label and above.line == row.line and not above.words
            label = None if is_header and not row.words and not row.label.row else row.label
        if row.words:
            labelled.append((label, row))
            # A row's label, or an empty waste's, does not reach down to the next line.
            label = None if label and label.row else label
        elif label and label.part == WASTE and not row.label:
            label = None
    return labelled


def _by_number(words: list[Word]) -> list[Word] | None:
    """A list that numbers all 52 cards may run in columns, or backwards."""
    numbers = {word.number for word in words}
    if len(words) == DECK_SIZE and any(numbers == set(range(n, n + DECK_SIZE)) for n in (0, 1)):
        return sorted(words, key=lambda word: word.number or 0)
    return None


def _is_misnumbered(words: list[Word]) -> bool:
    """Whether the cards are numbered out of order, with a slip that prevents sorting them."""
    numbers = [word.number for word in words if word.number is not None]
    falls = sum(later < earlier for earlier, later in pairwise(numbers))
    return len(set(numbers).intersection(range(DECK_SIZE + 1))) >= DECK_SIZE - 4 and falls > 4


def _refusal(labelled: list[tuple[Label | None, Row]]) -> str | None:
    for label, _ in labelled:
        if label and label.part == WASTE:
            return "Some cards are on the waste, but only a deal as it starts can be read."
        if label and label.backwards and label.part == STOCK:
            return "The stock is labelled as running backwards."
        if label and label.backwards and not _is_upside_down(labelled):
            return "The pyramid is labelled as running backwards."
    if _is_misnumbered([word for _, row in labelled for word in row.words]):
        return "The cards are out of order, and their numbers do not run from 1 to 52."
    sizes = [len(row.words) for _, row in labelled]
    if sizes == [2] * _STOCK_SIZE + [1] * (PYRAMID_SIZE - _STOCK_SIZE):
        return "The pyramid and the stock seem to stand side by side."
    if {label for label, _ in labelled} in ({None}, {Label(PYRAMID)}):
        pieces = (
            [len(piece) for piece in pieces_of(labelled[0][1].words)] if len(sizes) == 1 else sizes
        )
        if pieces == [_STOCK_SIZE, PYRAMID_SIZE]:
            return 'The stock seems to come first. If so, label them "Stock:" and "Pyramid:".'
    return None


def _is_upside_down(labelled: list[tuple[Label | None, Row]]) -> bool:
    sizes = [len(row.words) for label, row in labelled if label and label.part == PYRAMID]
    return sizes == _TRIANGLE[::-1]


def _parts(labelled: list[tuple[Label | None, Row]]) -> tuple[Lines, Lines]:
    """The pyramid's lines and the stock's, as labelled. Without labels, all are the pyramid's."""
    parts = {label.part for label, _ in labelled if label}
    unlabelled = STOCK if PYRAMID in parts and STOCK not in parts else PYRAMID
    rows = [label.row for label, _ in labelled if label and label.row]
    every_row_named = sorted(set(rows)) == _TRIANGLE
    if rows and not every_row_named:
        unlabelled = PYRAMID
    pyramid: list[tuple[int, list[Word]]] = []
    stock: Lines = []
    for label, row in labelled:
        if (label.part if label else unlabelled) == STOCK:
            stock.append(row.words)
        else:
            pyramid.append((label.row if label else 0, row.words))
    if every_row_named and len(rows) == len(pyramid):
        by_row = [[w for at, line in pyramid if at == row for w in line] for row in _TRIANGLE]
        return by_row, stock
    return [line for _, line in pyramid], stock


def _by_shape(pyramid: Lines, stock: Lines) -> list[Word] | None:
    """The deck, if seven of its lines make a triangle, either way up, before or after the rest."""
    shapes = [pyramid]
    if len(pyramid) < ROWS:
        shapes.append([piece for line in pyramid for piece in pieces_of(line)])
    for lines in shapes:
        for triangle, rest in ((lines[:ROWS], lines[ROWS:]), (lines[-ROWS:], lines[:-ROWS])):
            for way_up in (triangle, triangle[::-1]):
                if [len(line) for line in way_up] == _TRIANGLE and not (rest and stock):
                    return [word for line in way_up + rest + stock for word in line]
    return None


def _faults_of_shape(pyramid: Lines, stock: Lines) -> list[Problem]:
    """The rows that spoil what is nearly a triangle, or a labelled pyramid of the wrong size."""
    sizes = [len(line) for line in pyramid]

    def rows_right(lengths: list[int]) -> int:
        return sum(size == row for size, row in zip(lengths, _TRIANGLE, strict=False))

    if rows_right(sizes) >= ROWS - 2:
        # The stock may run on from the bottom row.
        runs_on = len(sizes) >= ROWS and sizes[ROWS - 1] > 2 * ROWS and not stock
        faults, start = [], 0
        for row, size in enumerate(sizes[: ROWS - runs_on], 1):
            if size != row:
                message = f"Row {row} has {counted(size, 'card')}, but needs {row}."
                faults.append(Problem(message, tuple(range(start, start + size))))
            start += size
        return faults
    if max(rows_right(sizes[:ROWS][::-1]), rows_right(sizes[::-1])) >= ROWS - 2 or _breaks_like(
        pyramid, _TRIANGLE[::-1]
    ):
        return [Problem(f"The pyramid seems to be upside down, with a row amiss. {ORDER}", ())]
    if rows_right(sizes[-ROWS:]) >= ROWS - 2 or _breaks_like(
        pyramid, [_STOCK_SIZE, *_TRIANGLE[:-1]]
    ):
        return [Problem(f"The pyramid seems to come last, with a row amiss. {ORDER}", ())]
    if stock and sum(sizes) != PYRAMID_SIZE:
        message = f"The pyramid has {counted(sum(sizes), 'card')}, but needs {PYRAMID_SIZE}."
        return [Problem(message, ())]
    return []


def _breaks_like(lines: Lines, shape: list[int]) -> bool:
    """Whether `lines` mostly end where rows of these lengths would: a few may be cut or joined."""
    for parts in (lines, [piece for line in lines for piece in pieces_of(line)]):
        ends = set(accumulate(map(len, parts)))
        if len(parts) <= 2 * ROWS and len(ends.intersection(accumulate(shape))) >= ROWS - 2:
            return True
    return False
