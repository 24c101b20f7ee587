"""The numbered puzzles."""

import gzip
from collections import Counter
from hashlib import sha256
from itertools import islice
from pathlib import Path

import pytest

from game.features.practice import make_book
from game.features.practice.book import BOOK_FILE, book
from game.puzzles import words
from game.puzzles.make_puzzles import faults, losing_moves, shows
from game.puzzles.proofs import FEW_HIDDEN, hidden_cards, to_be_told, why_wrong
from game.puzzles.puzzle import GRADES, Ask, Idea, Puzzle
from tests.puzzles.claims import reason_is_true

LINES = Path(BOOK_FILE).read_text("utf-8").splitlines(keepends=True)


def test_a_number_keeps_its_cards_for_ever():
    assert sha256("".join(LINES[:1050]).encode()).hexdigest()[:16] == "907b4e6341f666f3"


def test_the_seeded_script_makes_the_book():
    assert list(islice(make_book.lines(), 4)) == LINES[:4]


def test_the_book_is_small_and_has_every_idea_grade_and_kind_with_no_puzzle_twice():
    puzzles = [Puzzle.read(entry.text) for entry in book().values()]
    cells = Counter((entry.idea, entry.grade) for entry in book().values())
    assert cells == {(idea, grade): 70 for idea in Idea for grade in GRADES}
    assert {puzzle.ask for puzzle in puzzles} == {Ask.SAFE, Ask.TAKE, Ask.ENDING}
    assert len(set(map(make_book.ranks_of, puzzles))) == len(puzzles)
    assert len(gzip.compress("".join(LINES).encode())) < 50_000


def is_fair(puzzle):
    """The question tells every hidden card, or the proof holds with a whole deck in play."""
    position = puzzle.position
    if hidden_cards(position) > FEW_HIDDEN:
        ranks = [card.rank for move in puzzle.wrong for card in why_wrong(position, move).cards]
        left = Counter(card.rank for card in position.cards_left)
        return bool(ranks) and all(left[rank] == 4 for rank in ranks)
    on_show = position.pyramid_cards + position.free_cards
    return set(position.cards_left) <= {*on_show, *to_be_told(puzzle, position).stock}


@pytest.mark.parametrize("idea", Idea)
def test_every_puzzle_can_be_won_and_is_fair_and_its_wrong_moves_lose_for_the_reason_given(idea):
    for number, entry in book().items():
        if entry.idea is idea:
            puzzle = Puzzle.read(entry.text)
            told = to_be_told(puzzle, puzzle.position)
            assert list(faults(puzzle)) == [], number
            assert shows(puzzle, idea), number
            assert is_fair(puzzle), number
            assert all(reason_is_true(*each) for each in losing_moves(puzzle)), number
            assert len(words.asking(words.question(puzzle.ask), told).text) <= 110, number
