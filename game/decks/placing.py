"""Puts each word of one deck in its place: the pyramid from its top, the stock, then the waste."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, chain, dropwhile, islice, pairwise

from game.decks.headings import is_harmless, mentions_waste
from game.decks.mistakes import Mistake
from game.decks.reading import DECK_SIZE, Problem, Reading, shown
from game.decks.rows import Row
from game.decks.tokens import Kind, Word, as_one, count
from game.decks.words import STOCK_OR_DECK
from game.rules import APOPHIS, GIZA, Reason
from game.rules.faults import Fault
from game.rules.layout import PYRAMID_SIZE, ROW_SLOTS, ROWS

Lines = list[list[Word]]

_STOCK_SIZE = DECK_SIZE - PYRAMID_SIZE
_TRIANGLE = list(range(1, ROWS + 1))


def read_deck(rows: list[Row]) -> Reading:
    named = {row.label.part for row in rows}
    has_piles = bool(named & {"waste", "column", "pass"})
    is_begun = has_piles or any(count(row.cards, Kind.GONE) for row in rows)
    line = next(row.line for row in rows if row.cards)
    _restore_words(rows, is_begun)
    pyramid, stock, piles = _parts(rows)
    waste = list(chain(*piles))
    words, problems = _in_dealing_order(pyramid, stock, _ends_pyramid(rows))
    numbers = [word.number for row in rows for word in row.cards if word.number is not None]
    if not waste and sorted(numbers) in (list(range(n, n + DECK_SIZE)) for n in (0, 1)):
        words, problems = sorted(chain(*pyramid, *stock), key=lambda word: word.number or 0), []
    elif len(set(numbers)) > DECK_SIZE - 5 and sum(a > b for a, b in pairwise(numbers)) > 4:
        problems = [Problem(Reason(Mistake.MISNUMBERED))]
    elif is_begun and not named & {"stock", "waste", "column"} and len(pyramid) in (3, ROWS + 2):
        problems = [Problem(Reason(Mistake.WHICH_PILE))]
    elif is_begun and not (problems or has_piles or "stock" in named or words[PYRAMID_SIZE:]):
        problems = [Problem(Reason(Mistake.NO_STOCK))]
    elif _may_lack_marks(pyramid):
        problems += [Problem(Reason(Mistake.MARK_GONE))] * bool(problems or len(words) < DECK_SIZE)
    doubts = chain(
        _label_doubts(rows, pyramid, is_begun),
        _remark_doubts(rows, pyramid, words),
        _pile_doubts(rows, waste),
    )
    passes = [row.label.number for row in rows if row.label.part == "pass"] or [1]
    blank = Reading(
        entries=(),
        mistakes=(*map(Problem, islice(doubts, 1)), *problems),
        line=line,
        waste_size=len(waste),
        pass_number=passes[-1],
        in_progress=is_begun,
        pile_sizes=tuple(map(len, piles)) if len(piles) > 1 else (),
        is_in_threes=_is_in_threes([row.cards for row in rows if row.cards]),
    )
    return blank.filled_with([word.text for word in chain(words, waste)])


def _ends_pyramid(rows: list[Row]) -> bool:
    """Whether a label after the first card shows where the pyramid ends."""
    later = islice(dropwhile(lambda row: not row.cards, rows), 1, None)
    return any(row.label.part in ("stock", "column") for row in later)


def _label_doubts(rows: list[Row], pyramid: Lines, is_begun: bool) -> Iterator[Reason]:
    """Words that reverse the order, and unknown labels that may be a game's waste or pass."""
    first = next(index for index, row in enumerate(rows) if row.cards)
    is_upside_down = list(map(len, pyramid)) == _TRIANGLE[::-1]
    for index, row in enumerate(rows):
        is_plain_to_see = row.label.part == "pyramid" and is_upside_down
        if row.label.backwards and not (is_plain_to_see and "right" not in row.label.backwards):
            yield Reason(Mistake.BACKWARDS)
        has_value = len(row.words) == 1 or count(row.words, Kind.PROSE) < len(row.words)
        is_title = index < first and not has_value
        heads_the_game = index == first and len(row.cards) >= PYRAMID_SIZE
        if is_begun and row.caption and not (is_title or heads_the_game):
            yield Reason(Mistake.UNKNOWN_LABEL, text=shown(row.caption))


def _remark_doubts(rows: list[Row], pyramid: Lines, dealt: list[Word]) -> Iterator[Reason]:
    """Unknown words beside a label, beside the cards of the stock, or about the waste."""
    has_waste = any(row.label.part == "waste" for row in rows)
    # The shape of a triangle shows its order, whatever its labels say besides.
    has_shape = sorted(map(len, pyramid[:ROWS])) == _TRIANGLE
    filled = [index for index, row in enumerate(rows) if row.cards]
    opening = [word.text for row in rows for word in row.cards][:_STOCK_SIZE]
    is_stock_first = opening == [word.text for word in dealt[PYRAMID_SIZE:]]
    before = 0
    for index, row in enumerate(rows):
        label, after = row.label, before + len(row.cards)
        is_in_stock = before < _STOCK_SIZE if is_stock_first else before >= PYRAMID_SIZE
        heads_stock = is_in_stock and filled[0] <= index <= filled[-1]
        ends_stock = is_in_stock and index == filled[-1] + 1
        is_labelled = label.part and not (has_shape and label.part in ("pyramid", "row"))
        is_note = len(row.cards) == 1 and row.words[:1] == row.cards  # "8s, seen on screen"
        is_count = len(row.words) == 1 and row.words[0].text in map(str, range(1, _STOCK_SIZE))
        for text, could_change in (
            (label.remark, heads_stock or ends_stock or (is_labelled and index <= filled[-1])),
            (label.remark, label.is_remark_inside and after > PYRAMID_SIZE),
            (row.caption, heads_stock or (ends_stock and is_count)),  # "Turned: 2"
            (row.aside, (heads_stock and not is_note) or (is_labelled and row.cards)),
        ):
            is_doubt = text and (could_change or (mentions_waste(text) and not has_waste))
            if is_doubt and not is_harmless(text):
                yield Reason(Mistake.UNKNOWN_REMARK, text=shown(text))
        before = after


def _pile_doubts(rows: list[Row], waste: list[Word]) -> Iterator[Reason]:
    """Known labels that may not mean what they seem to."""
    named = {row.label.part for row in rows}
    is_untouched = not waste and not any(count(row.cards, Kind.GONE) for row in rows)
    for label in (row.label for row in rows if row.label.part):
        text = label.text.lower()
        if label.part == "column" and not (label.is_top_first or label.is_empty):
            yield Reason(Mistake.WHICH_END)
        if label.part == "waste" and label.size and not waste:
            yield Reason(Mistake.WASTE_SIZE, count=0, number=label.size)
        if text == "stos" and "stock" not in named:  # In Polish it is also any pile.
            yield Reason(Mistake.WHICH_PILE)
        # Over a fresh deal, "Runde 2" is as likely to be the second game.
        is_round = label.part == "pass" and label.number > 1 and "pass" not in text
        if is_round and is_untouched and "waste" not in named:
            yield Reason(Mistake.UNKNOWN_REMARK, text=shown(label.text))


def _may_lack_marks(pyramid: Lines) -> bool:
    """Whether this is a triangle with less than its last row."""
    sizes = [len(line) for line in pyramid]
    return sizes[:3] == _TRIANGLE[:3] and not any(ROWS <= size < 2 * ROWS for size in sizes[:ROWS])


def _is_in_threes(lines: Lines) -> bool:
    """Whether the cards beside the pyramid come in eight groups of three."""
    if len(lines[-1]) >= _STOCK_SIZE and lines[-1][-4].gap != lines[-1][-3].gap:
        lines = [*lines[:-1], *_rows(lines[-1])]
    sizes = [len(line) for line in lines]
    return sizes[-8:] == [3] * 8 or (sizes[:8] == [3] * 8 and sizes[8:9] != [3])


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
            row.aside = ""
            is_one = not row.cards and (is_column or prose == len(row.words))
            row.cards = [as_one(row.words)] if is_one and len(row.words) > 1 else row.words


def _parts(rows: list[Row]) -> tuple[Lines, Lines, Lines]:
    """The lines of the pyramid and the stock, and each pile. Unlabelled lines are the pyramid's."""
    last = max(index for index, row in enumerate(rows) if row.cards)
    named = {row.label.part for row in rows[: last + 1]}
    has_all_rows = {row.label.number for row in rows if row.label.part == "row"} == set(_TRIANGLE)
    numbered: Lines = [[] for _ in _TRIANGLE] if has_all_rows else []
    parts: dict[str, Lines] = {"pyramid": [*numbered], "stock": []}
    piles: Lines = [[] for _ in range(_pile_count(rows))]
    rest = "stock" if numbered or ("pyramid" in named and "stock" not in named) else "pyramid"
    part, number = rest, 0
    for row in rows:
        if row.label.part not in ("", "pass"):
            part, number = row.label.part, row.label.number
        if part == "row" and numbered:
            line = numbered[number - 1]
            # A row's label reaches down to later lines only while the row has room for them.
            if not line or len(line + row.cards) <= number:
                line += row.cards
                continue
            part = rest
        if part in ("waste", "column"):
            piles[max(number, 1) - 1] += row.cards
        elif row.cards:
            parts.get(part, parts["pyramid"]).append(row.cards)
    pyramid, stock = parts.values()
    may_be_deck = not pyramid and any(row.label.text.lower() in STOCK_OR_DECK for row in rows)
    if not pyramid and _STOCK_SIZE in (ends := list(accumulate(map(len, stock)))):
        end = ends.index(_STOCK_SIZE) + 1  # Only the stock has a label, and it comes first.
        if end == 1 or list(map(len, stock[end:])) in ([PYRAMID_SIZE], _TRIANGLE, _TRIANGLE[::-1]):
            pyramid, stock = stock[end:], stock[:end]
    elif may_be_deck and list(map(len, stock[:ROWS])) in ([DECK_SIZE], _TRIANGLE):
        pyramid, stock = stock, []
    return pyramid, stock, piles


def _pile_count(rows: list[Row]) -> int:
    if any(row.label.part == "column" for row in rows):
        return GIZA.holding.pile_count
    is_numbered = any(row.label.part == "waste" and row.label.number for row in rows)
    return APOPHIS.holding.pile_count if is_numbered else 1


def _in_dealing_order(
    pyramid: Lines, stock: Lines, has_end: bool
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
    if (stock or has_end) and len(words) != PYRAMID_SIZE:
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
    starts_late = (sizes[at : at + ROWS] == _TRIANGLE for at in range(1, len(sizes)))
    if sum(sizes) == DECK_SIZE and (any(starts_late) or PYRAMID_SIZE in sizes[1:]):
        return Reason(Mistake.WHICH_PILE)
    if sizes == [2] * _STOCK_SIZE + [1] * (PYRAMID_SIZE - _STOCK_SIZE):
        return Reason(Mistake.SIDE_BY_SIDE)
    ends = [end for end in accumulate(sizes) if end < PYRAMID_SIZE]
    rows, listed = sizes[: len(ends)], sizes[: len(ends) + 1]
    if len(rows) < 3 or max(rows) - min(rows) <= 2 or set(ends) <= set(accumulate(_TRIANGLE)):
        return None  # The lines merely wrap, or some rows of the pyramid share a line.
    if sum(listed) == PYRAMID_SIZE or rows in (sorted(rows), sorted(rows, reverse=True)):
        return Reason(Mistake.NO_PYRAMID, sizes=", ".join(map(str, listed)))
    return None
