"""Puts each word of one deck in its place: the pyramid from its top, the stock, then the waste."""

from itertools import accumulate, pairwise

from game.decks.mistakes import Mistake
from game.decks.reading import DECK_SIZE, Problem, Reading
from game.decks.rows import Row, pieces_of
from game.decks.words import Kind, Word, as_one, count
from game.rules import Reason
from game.rules.faults import Fault
from game.rules.layout import PYRAMID_SIZE, ROW_SLOTS, ROWS

Lines = list[list[Word]]

_STOCK_SIZE = DECK_SIZE - PYRAMID_SIZE
_TRIANGLE = list(range(1, ROWS + 1))
_OTHER_ORDERS = (_TRIANGLE[::-1], [_STOCK_SIZE, *_TRIANGLE], [_STOCK_SIZE, *_TRIANGLE[::-1]])


def read_deck(rows: list[Row]) -> Reading:
    labels = [row.label for row in rows if row.label]
    named = {label.part for label in labels}
    is_begun = bool(named & {"waste", "pass"}) or any(count(r.words, Kind.GONE) for r in rows)
    _restore_words(rows, is_begun)
    pyramid, stock, waste = _parts(rows)
    words = [word for line in pyramid + stock for word in line]
    sizes = [len(line) for line in pyramid]
    numbers = [word.number for row in rows for word in row.words if word.number is not None]
    problems = []
    if not waste and sorted(numbers) in (list(range(n, n + DECK_SIZE)) for n in (0, 1)):
        words.sort(key=lambda word: word.number or 0)
    elif len(set(numbers)) > DECK_SIZE - 5 and sum(a > b for a, b in pairwise(numbers)) > 4:
        problems = [Problem(Reason(Mistake.MISNUMBERED))]
    elif any(
        label.backwards
        and (label.part != "pyramid" or "right" in label.backwards or sizes != _TRIANGLE[::-1])
        for label in labels
    ):
        problems = [Problem(Reason(Mistake.BACKWARDS))]
    elif is_begun and not named & {"stock", "waste"} and len(sizes) in (3, ROWS + 2):
        problems = [Problem(Reason(Mistake.WHICH_PILE))]
    else:
        words, problems = _by_shape(pyramid, stock, "stock" in named)
    passes = [label.number for label in labels if label.part == "pass"]
    line = next(row.line for row in rows if row.words)
    pass_number = passes[-1] if passes else 1 if is_begun else None
    return Reading.of(words, [word for line in waste for word in line], pass_number, line, problems)


def _restore_words(rows: list[Row], is_begun: bool) -> None:
    """Gives a deck back the words that were set aside, where they may stand for its cards."""
    filled = [index for index, row in enumerate(rows) if row.words]
    lacking = DECK_SIZE - sum(len(row.words) - count(row.words, Kind.GONE) for row in rows)
    is_column = all(len(row.words) < 2 for row in rows)
    edges: list[Row] = []
    for index, row in enumerate(rows):
        if is_begun and filled[0] < index <= filled[-1]:
            row.before = row.caption + row.before  # It may be a misspelt label, such as "Wast:".
        aside = row.before + row.after
        is_slip = aside and not count(aside, Kind.PROSE)
        is_prose = count(aside, Kind.PROSE) == len(aside)
        is_inside = filled[0] < index < filled[-1]
        is_beside = index in (filled[0] - 1, filled[-1] + 1) and not count(aside, Kind.NUMBER)
        # Nothing shows how many cards a game in progress has, so no card below it is passed over.
        is_below = is_begun and lacking > 0 and index > filled[-1] and (row.label or not is_prose)
        if aside and not row.words and ((is_inside and (lacking > 0 or is_slip)) or is_below):
            row.words = [as_one(aside)] if is_column or is_prose else aside
        elif aside and (row.words or (is_slip and is_beside)):
            edges.append(row)
    lacking = DECK_SIZE - sum(len(row.words) for row in rows)
    if is_begun or sum(len(row.before + row.after) for row in edges) <= lacking:
        for row in edges:
            row.words = row.before + row.words + row.after


def _parts(rows: list[Row]) -> tuple[Lines, Lines, Lines]:
    """The lines of the pyramid, the stock and the waste. With no labels, all are the pyramid's."""
    labels = {row.label[:2] for row in rows if row.label}
    numbered: dict[int, list[Word]] = {number: [] for number in _TRIANGLE}
    has_all_rows = all(("row", number) in labels for number in numbered)
    parts: dict[str, Lines] = {"pyramid": [], "stock": [], "waste": []}
    lacks_stock = ("pyramid", 0) in labels and ("stock", 0) not in labels
    rest = "stock" if has_all_rows or lacks_stock else "pyramid"  # Where unlabelled lines go.
    part, number = "", 0
    for row in rows:
        if row.label and row.label.part != "pass":
            part, number = row.label[:2]
        cards = numbered[number] if part == "row" and has_all_rows else None
        # A row's label reaches down to later lines only while the row has room for them.
        if cards is not None and (not cards or len(cards + row.words) <= number):
            cards += row.words
        elif row.words:
            parts.get(part, parts["pyramid" if part and cards is None else rest]).append(row.words)
    pyramid, stock, waste = parts.values()
    if has_all_rows:
        pyramid = [*numbered.values(), *pyramid]
    if not pyramid and _STOCK_SIZE in (ends := list(accumulate(map(len, stock)))):
        end = ends.index(_STOCK_SIZE) + 1  # Only the stock has a label, and it comes first.
        pyramid, stock = stock[end:], stock[:end]
    return pyramid, stock, waste


def _by_shape(pyramid: Lines, stock: Lines, is_labelled: bool) -> tuple[list[Word], list[Problem]]:
    """The words in dealing order, as far as the lengths of their lines show it."""
    pile = [word for line in stock for word in line]
    words = [word for line in pyramid for word in line]
    shapes = [pyramid]
    if len(pyramid) < ROWS:
        shapes.append([piece for line in pyramid for piece in pieces_of(line)])
    for lines in shapes:
        for triangle, rest in ((lines[:ROWS], lines[ROWS:]), (lines[-ROWS:], lines[:-ROWS])):
            for way_up in (triangle, triangle[::-1]):
                if [len(line) for line in way_up] == _TRIANGLE and not (rest and stock):
                    return [word for line in way_up + rest + stock for word in line], []
    for lines in shapes:
        if rows := _nearly_a_triangle(lines):
            problems = [
                Problem(Reason(Mistake.ROW_SIZE, row=len(slots), count=len(row)), tuple(slots))
                for row, slots in zip(rows, ROW_SLOTS, strict=False)
                if len(row) != len(slots)
            ]
            rows[:ROWS] = map(_fitted, rows, _TRIANGLE)
            if problems or not stock:
                return [word for row in rows for word in row] + pile, problems
        if doubt := _doubt([len(line) for line in lines]):
            return words + pile, [Problem(doubt)]
    if (stock or is_labelled) and len(words) != PYRAMID_SIZE:
        fault = Reason(Fault.PYRAMID_SIZE, count=len(words))
        slots = range(min(len(words), PYRAMID_SIZE - 1), PYRAMID_SIZE)
        return _fitted(words, PYRAMID_SIZE) + pile, [Problem(fault, tuple(slots))]
    return words + pile, []


def _nearly_a_triangle(lines: Lines) -> Lines:
    """Seven rows and then the rest, if no more than two rows are amiss. Otherwise nothing."""
    rows, sizes = list(lines), [len(line) for line in lines]
    if sizes[ROWS - 1 :] and sizes[ROWS - 1] > 2 * ROWS and sum(sizes[ROWS - 1 :]) > PYRAMID_SIZE:
        rows[ROWS - 1 : ROWS] = rows[ROWS - 1][:ROWS], rows[ROWS - 1][ROWS:]  # The stock runs on.
    elif len(lines) < ROWS or sizes[ROWS - 1] > 2 * ROWS:
        for row in range(ROWS):
            if sizes[: ROWS - 1] == _TRIANGLE[:row] + _TRIANGLE[row + 1 :]:
                rows.insert(row, [])
    right = sum(len(row) == size for row, size in zip(rows, _TRIANGLE, strict=False))
    return rows if right >= ROWS - 2 and len(rows) >= ROWS else []


def _fitted(words: list[Word], size: int) -> list[Word]:
    """`words` in just `size` places, so that the cards after them keep theirs."""
    if len(words) > size:
        return [*words[: size - 1], as_one(words[size - 1 :])._replace(kind=Kind.SURPLUS)]
    return words + [Word("", Kind.TYPO)] * (size - len(words))


def _doubt(sizes: list[int]) -> Reason | None:
    """Why lines of these lengths cannot be taken for a plain run of cards."""
    if sizes == [_STOCK_SIZE, PYRAMID_SIZE]:
        return Reason(Mistake.STOCK_FIRST)
    if sizes == [2] * _STOCK_SIZE + [1] * (PYRAMID_SIZE - _STOCK_SIZE):
        return Reason(Mistake.SIDE_BY_SIDE)
    ends = list(accumulate(sizes))
    rows = sizes[: ends.index(PYRAMID_SIZE) + 1] if PYRAMID_SIZE in ends else []
    if rows and set(accumulate(rows)) <= set(accumulate(_TRIANGLE)):
        return None  # Some rows share a line.
    if not rows and sizes[:1] == [_STOCK_SIZE] and sum(sizes) == DECK_SIZE:
        rows = sizes[1:]
    # Lines that merely wrap are of nearly one length.
    is_uneven = len(rows) > 3 and max(rows) - min(rows[:-1]) > 2
    alike = max(len(set(ends) & set(accumulate(order))) for order in _OTHER_ORDERS)
    if is_uneven or (alike >= ROWS - 2 and len(sizes) <= 2 * ROWS):
        return Reason(Mistake.NO_PYRAMID, sizes=", ".join(map(str, rows or sizes)))
    return None
