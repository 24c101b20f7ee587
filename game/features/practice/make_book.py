"""Writes book.txt: `python -m game.features.practice.make_book`.

A number keeps its cards for ever, so new puzzles can only be added at the end.
"""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random

from game.features.practice.book import BOOK_FILE
from game.puzzles.make_puzzles import ASKS, find_puzzles
from game.puzzles.proofs import tempting_moves
from game.puzzles.puzzle import GRADES, Ask, Idea, Puzzle

EACH = 70  # Puzzles of one idea and grade.
# By grade, how often the pair that frees most must be a trap, so that no habit solves them all.
_TRAPS = {1: 0.3, 2: 0.5, 3: 0.6}


def ranks_of(puzzle: Puzzle) -> tuple[int, ...]:
    position = puzzle.position
    return tuple(card.rank if card else 0 for card in position.pyramid + position.cards_left)


def puzzles_of(idea: Idea, ask: Ask, grade: int, used: set[tuple[int, ...]]) -> Iterator[Puzzle]:
    random = Random(f"practice {idea} {ask} {grade}")
    found = find_puzzles(idea, ask, grade, random)
    while True:
        has_trap = (
            idea is not Idea.FREES and ask is not Ask.TAKE and random.random() < _TRAPS[grade]
        )
        puzzle = next(
            each
            for each in found
            if ranks_of(each) not in used
            and (tempting_moves(each.position)[0] in each.wrong or not has_trap)
        )
        used.add(ranks_of(puzzle))
        yield puzzle


def lines() -> Iterator[str]:
    """The easy ones come first. Ideas take turns, and so do the kinds of each idea."""
    used: set[tuple[int, ...]] = set()
    for grade in GRADES:
        turns = {
            idea: islice(cycle([puzzles_of(idea, a, grade, used) for a in ASKS[idea]]), shift, None)
            for shift, idea in enumerate(Idea)
        }
        for _ in range(EACH):
            for idea, kinds in turns.items():
                yield f"{idea} {grade} {next(next(kinds)).text}\n"


if __name__ == "__main__":
    Path(BOOK_FILE).write_text("".join(lines()), "utf-8", newline="\n")
