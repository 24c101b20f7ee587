"""The census decides the positions that are too hard for a depth-first search."""

import random
from itertools import combinations

import pytest

from game.rules import ALL_SETTINGS, CLASSIC, Position, Turn
from game.solver import SCORE, best, census
from game.solver.board import Board, places
from game.solver.pile_sets import PileSets
from game.solver.tasks import finish
from game.solver.verdicts import Solver
from tests.solver import test_best
from tests.solver.plain_search import fewest_moves, reachable
from tests.solver.test_verdicts import HARD_LOSS, assert_exact

THREE_PASSES = [rules for rules in ALL_SETTINGS if rules.pass_limit == 3]


@pytest.fixture
def census_alone(monkeypatch):
    monkeypatch.setattr(census, "race", lambda search, by_census, *_, **__: by_census)


def with_a_redeal(rules, count):
    positions = (
        test_best.random_position(f"{seed} census {rules.code}", rules) for seed in range(1000)
    )
    return [next(p for p in positions if p.has_pass_left) for _ in range(count)]


def after_stock_moves(deal, count):
    position = Position.deal(deal)
    for _ in range(count):
        position = position.after(position.stock_move)
    return position


@pytest.mark.parametrize("rules", THREE_PASSES, ids=lambda rules: rules.code)
def test_a_census_answers_for_every_later_position(rules, census_alone):
    for first in with_a_redeal(rules, 2):
        solver, later = Solver(first), reachable(first)
        for position in [first, *random.Random(0).sample(later, min(len(later), 4))]:
            verdict = finish(solver.verdict(position, (), None))
            assert verdict.winnable is (fewest_moves(position) is not None)
            assert position.after_line(verdict.line).is_won is verdict.winnable


@pytest.mark.parametrize("rules", THREE_PASSES, ids=lambda rules: rules.code)
def test_a_census_finds_the_best(rules, census_alone):
    for position in with_a_redeal(rules, 1):
        test_best.assert_exact(position)


def test_a_pass_with_no_removal_is_decided_in_few_pauses():
    position = after_stock_moves(2553, 30)
    solver = Solver(position)
    assert sum(1 for _ in solver.plan(position)) < 800
    assert sum(1 for _ in solver.plan(position.after(Turn()))) == 0
    assert finish(solver.plan(position)) is None


def test_the_best_after_a_pass_with_no_removal_is_the_judges():
    position = after_stock_moves(2582, 30)
    found = best(position, SCORE)
    assert found.amount == position.after_line(found.line).score == 1280


def test_without_room_for_a_census_the_search_goes_on_alone(monkeypatch):
    monkeypatch.setattr(census, "ROOM_BYTES", 0)
    assert finish(Solver(HARD_LOSS, room=5000).plan(HARD_LOSS)) is None


def test_each_pile_of_a_tally_has_a_number_of_its_own():
    board = Board(Position.deal(2, CLASSIC).deck, overlap=False)
    whole = (2**24 - 1) ^ board.pile_kings
    sets = PileSets(board, whole)
    for gone in combinations(places(whole), 3):
        pile = whole - sum(1 << place for place in gone)
        assert sets.pile_of(board.tally(pile), sets.only(pile).bit_length() - 1) == pile


@pytest.mark.parametrize("rules", THREE_PASSES, ids=lambda rules: rules.code)
def test_a_census_drops_no_position_of_a_shortest_line(rules, census_alone):
    for position in with_a_redeal(rules, 4):
        assert_exact(position)
