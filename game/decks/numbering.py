"""The numbers of a numbered list, which must not be taken for ranks."""

import re
from itertools import groupby, pairwise

from game.decks.words import Word, is_marker
from game.rules.cards import ALL_CARDS, KING
from game.rules.layout import ROWS

_DIGITS = re.compile(r"\d{1,9}")


def value_of(word: Word) -> int | None:
    digits = word.text.removeprefix("#")
    return int(digits) if _DIGITS.fullmatch(digits) else None


def is_column_header(line: str) -> bool:
    """Whether the numbers in `line` just count up past the king: "c1, c2, ... c52"."""
    if str(KING + 1) not in line:
        return False
    numbers = [int(digits) for digits in _DIGITS.findall(line)]
    return len(numbers) > KING and all(b in (a + 1, 1) for a, b in pairwise(numbers))


def take_line_numbers(lines: list[list[Word]]) -> None:
    """Moves a first column that counts the lines onto the word after it."""

    def start_of_count(item: tuple[int, list[Word]]) -> int | None:
        index, (first, *rest) = item
        number = value_of(first)
        # In "2 of clubs, 3 of clubs" the count is made of ranks.
        is_rank = len(rest) <= 2 and any(word.suit for word in rest) > any(w.rank for w in rest)
        return None if number is None or not rest or is_rank else index - number

    for start, items in groupby(enumerate(line for line in lines if line), start_of_count):
        if start is None:
            continue
        run = [line for _, line in items]
        whole_decks = len(run) > 1 and all(len(line) == len(ALL_CARDS) + 1 for line in run)
        if len(run) >= ROWS or whole_decks:
            for line in run:
                line[:2] = [line[1]._replace(number=value_of(line[0]))]


def marks_that_separate(lines: list[list[Word]]) -> set[str]:
    """The marks that stand between all the cards, as in "7.A.5.3", and so number none."""
    return {
        first.gap
        for line in lines
        for first, second in pairwise(line[:-1])
        if first.gap and first.gap == second.gap and second.rank and is_marker(first)
        if not second.suit
    }


def take_list_numbers(words: list[Word], separators: set[str]) -> list[Word]:
    """`words`, with each "3." moved onto the card that it numbers."""
    kept: list[Word] = []
    number = None
    for index, word in enumerate(words, 1):
        if number is None and index < len(words) and is_marker(word) and word.gap not in separators:
            number = value_of(word)
        else:
            kept.append(word if number is None else word._replace(number=number))
            number = None
    return kept
