"""The numbered puzzles. Each is a line of book.txt: its idea, its grade and its text."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.puzzles.puzzle import Idea, Puzzle

BOOK_FILE = __file__.rpartition("book.")[0] + "book.txt"


class Entry(NamedTuple):
    idea: Idea
    grade: int
    text: str


@cache
def book() -> dict[int, Entry]:
    """By number, from 1."""
    with open(BOOK_FILE, "rb") as file:  # noqa: PTH123 (the page has no pathlib)
        lines = [line.split(" ", 2) for line in file.read().decode().splitlines()]
    ideas = {idea.value: idea for idea in Idea}
    return {
        n: Entry(ideas[idea], int(grade), text) for n, (idea, grade, text) in enumerate(lines, 1)
    }


read_puzzle = lru_cache(maxsize=8)(Puzzle.read)  # Each tap asks for the same one several times.
