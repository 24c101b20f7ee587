"""Puts each word of one deck in its place: the pyramid from its top, the stock, then the waste."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, chain, pairwise

from game.decks.mistakes import Mistake
from game.decks.reading import DECK_SIZE, Problem, Reading, shown
from game.decks.rows import Row
from game.decks.words import Kind, Word, as_one, count
from game.rules import Reason
from game.rules.faults import Fault
from game.rules.layout import PYRAMID_SIZE, ROW_SLOTS, ROWS

Lines = list[list[Word]]

_STOCK_SIZE = DECK_SIZE - PYRAMID_SIZE
_TRIANGLE = list(range(1, ROWS + 1))


def read_deck(rows: list[Row]) -> Reading:
    named = {row.label.part for row in rows}
    is_begun = bool(named & {"waste", "pass"}) or any(count(row.cards, Kind.GONE) for row in rows)
    line = next(row.line for row in rows if row.cards)
    _restore_words(rows, is_begun)
    pyramid, stock, waste = _parts(rows)
    words, problems = _in_dealing_order(pyramid, stock, "stock" in named)
    numbers = [word.number for row in rows for word in row.cards if word.number is not None]
    if not waste and sorted(numbers) in (list(range(n, n + DECK_SIZE)) for n in (0, 1)):
        words, problems = sorted(chain(*pyramid, *stock), key=lambda word: word.number or 0), []
    elif len(set(numbers)) > DECK_SIZE - 5 and sum(a > b for a, b in pairwise(numbers)) > 4:
        problems = [Problem(Reason(Mistake.MISNUMBERED))]
    elif is_begun and not named & {"stock", "waste"} and len(pyramid) in (3, ROWS + 2):
        problems = [Problem(Reason(Mistake.WHICH_PILE))]
    mistakes = (*map(Problem, _label_doubts(rows, pyramid, is_begun)), *problems)
    passes = [row.label.number for row in rows if row.label.part == "pass"] or [1]
    blank = Reading((), mistakes, False, line, sum(map(len, waste)), passes[-1], is_begun)
    return blank.filled_with([word.text for word in chain(words, *waste)])


def _label_doubts(rows: list[Row], pyramid: Lines, is_begun: bool) -> Iterator[Reason]:
    """Labels that reverse the order, and unknown ones that may be a game's waste or pass."""
    first = next(index for index, row in enumerate(rows) if row.cards)
    is_upside_down = list(map(len, pyramid)) == _TRIANGLE[::-1]
    for index, row in enumerate(rows):
        part, _, backwards = row.label
        if backwards and not (part == "pyramid" and is_upside_down and "right" not in backwards):
            yield Reason(Mistake.BACKWARDS)
        has_value = len(row.words) == 1 or count(row.words, Kind.PROSE) < len(row.words)
        is_title = index < first and not has_value
        heads_the_game = index == first and len(row.cards) >= PYRAMID_SIZE
        if is_begun and row.caption and not (is_title or heads_the_game):
            yield Reason(Mistake.UNKNOWN_LABEL, text=shown(row.caption))


def _restore_words(rows: list[Row], is_begun: bool) -> None:
    """Gives a deck back the words that were set aside, where they may stand for its cards."""
    filled = [index for index, row in enumerate(rows) if row.cards]
    lacking = DECK_SIZE - sum(len(row.cards) for row in rows)
    is_column = all(len(row.cards) < 2 for row in rows)
    has_room = sum(len(row.words) - len(row.cards) for row in rows if row.cards) <= lacking
    for index, row in enumerate(rows):
        prose = count(row.words, Kind.PROSE)
        is_slip = not prose and not count(row.words, Kind.NUMBER) and not row.caption
        if row.cards:
            is_kept = has_room or is_begun
        elif filled[0] < index < filled[-1]:
            is_kept = lacking > 0 or is_begun or is_slip
        elif is_begun and index > filled[-1]:  # Nothing shows how many cards such a game has.
            is_kept = bool(row.label.part) or prose < len(row.words)
        else:
            is_kept = lacking > 0 and is_slip and index in (filled[0] - 1, filled[-1] + 1)
        if is_kept and row.words:
            is_one = not row.cards and (is_column or prose == len(row.words))
            row.cards = [as_one(row.words)] if is_one and len(row.words) > 1 else row.words


def _parts(rows: list[Row]) -> tuple[Lines, Lines, Lines]:
    """The lines of the pyramid, the stock and the waste. With no labels, all are the pyramid's."""
    last = max(index for index, row in enumerate(rows) if row.cards)
    named = {row.label.part for row in rows[: last + 1]}
    has_all_rows = {row.label.number for row in rows if row.label.part == "row"} == set(_TRIANGLE)
    numbered: Lines = [[] for _ in _TRIANGLE] if has_all_rows else []
    parts: dict[str, Lines] = {"pyramid": [*numbered], "stock": [], "waste": []}
    rest = "stock" if numbered or ("pyramid" in named and "stock" not in named) else "pyramid"
    part, number = rest, 0
    for row in rows:
        if row.label.part not in ("", "pass"):
            part, number, _ = row.label
        if part == "row" and numbered:
            line = numbered[number - 1]
            # A row's label reaches down to later lines only while the row has room for them.
            if not line or len(line + row.cards) <= number:
                line += row.cards
                continue
            part = rest
        if row.cards:
            parts.get(part, parts["pyramid"]).append(row.cards)
    pyramid, stock, waste = parts.values()
    if not pyramid and _STOCK_SIZE in (ends := list(accumulate(map(len, stock)))):
        end = ends.index(_STOCK_SIZE) + 1  # Only the stock has a label, and it comes first.
        pyramid, stock = stock[end:], stock[:end]
    return pyramid, stock, waste


def _in_dealing_order(
    pyramid: Lines, stock: Lines, has_stock_label: bool
) -> tuple[list[Word], list[Problem]]:
    """The words in order, as far as the lengths of their lines show it, and what is amiss."""
    lines = pyramid if len(pyramid) >= ROWS else [row for line in pyramid for row in _rows(line)]
    for triangle, rest in ((lines[:ROWS], lines[ROWS:]), (lines[-ROWS:], lines[:-ROWS])):
        for way_up in (triangle, triangle[::-1]):
            if [len(line) for line in way_up] == _TRIANGLE and not (rest and stock):
                return list(chain(*way_up, *rest, *stock)), []
    problems = [
        Problem(Reason(Mistake.ROW_SIZE, row=len(slots), count=len(line)), tuple(slots))
        for line, slots in zip(lines, ROW_SLOTS, strict=False)
        if len(line) != len(slots)
    ]
    # This is a triangle with a row or two amiss, unless the stock runs on in its last line.
    below = [len(line) for line in lines[ROWS - 1 :]]
    if below and 0 < len(problems) <= 2 and (below[0] <= 2 * ROWS or sum(below) <= PYRAMID_SIZE):
        return list(chain(*map(_fitted, lines, _TRIANGLE), *lines[ROWS:], *stock)), problems
    words, pile = list(chain(*pyramid)), list(chain(*stock))
    if doubt := _doubt([len(line) for line in pyramid]) or _doubt([len(line) for line in lines]):
        return words + pile, [Problem(doubt)]
    if (stock or has_stock_label) and len(words) != PYRAMID_SIZE:
        fault = Reason(Fault.PYRAMID_SIZE, count=len(words))
        slots = range(min(len(words), PYRAMID_SIZE - 1), PYRAMID_SIZE)
        return _fitted(words, PYRAMID_SIZE) + pile, [Problem(fault, tuple(slots))]
    return words + pile, []


def _rows(line: list[Word]) -> Lines:
    """`line`, cut at each separator that is not its usual one: "7d / Ad 5c / 3s 5s 8c"."""
    [(usual, _)] = Counter(word.gap for word in line[:-1] or line).most_common(1)
    ends = [end for end, word in enumerate(line[:-1], 1) if word.gap != usual]
    return [line[start:end] for start, end in pairwise([0, *ends, len(line)])]


def _fitted(words: list[Word], size: int) -> list[Word]:
    """`words` in just `size` places, so that the cards after them keep theirs."""
    if len(words) > size:
        return [*words[: size - 1], as_one(words[size - 1 :])]
    return words + [Word("", Kind.TYPO)] * (size - len(words))


def _doubt(sizes: list[int]) -> Reason | None:
    """Why lines of these lengths cannot be taken for a plain run of cards."""
    if sizes[:1] == [_STOCK_SIZE] and sum(sizes) == DECK_SIZE and abs(sizes[1] - sizes[0]) > 2:
        return Reason(Mistake.STOCK_FIRST)
    if sizes == [2] * _STOCK_SIZE + [1] * (PYRAMID_SIZE - _STOCK_SIZE):
        return Reason(Mistake.SIDE_BY_SIDE)
    ends = [end for end in accumulate(sizes) if end < PYRAMID_SIZE]
    rows, listed = sizes[: len(ends)], sizes[: len(ends) + 1]
    if len(rows) < 3 or max(rows) - min(rows) <= 2 or set(ends) <= set(accumulate(_TRIANGLE)):
        return None  # The lines merely wrap, or some rows of the pyramid share a line.
    if sum(listed) == PYRAMID_SIZE or rows in (sorted(rows), sorted(rows, reverse=True)):
        return Reason(Mistake.NO_PYRAMID, sizes=", ".join(map(str, listed)))
    return None
