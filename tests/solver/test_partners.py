"""Choosing partners decides the positions that are too hard for a depth-first search."""

import pytest

from game.rules import ALL_SETTINGS, CLASSIC, Position, format_line, parse_line
from game.solver import SCORE, best, solve, verdicts
from game.solver.most import passes
from game.solver.tasks import finish
from game.solver.verdicts import Solver
from tests.solver import test_best
from tests.solver.plain_search import laid_out
from tests.solver.test_verdicts import assert_exact

THREE_PASSES = [rules for rules in ALL_SETTINGS if rules.pass_limit == 3]


@pytest.fixture
def partners_alone(monkeypatch):
    monkeypatch.setattr(verdicts, "_SEARCH_HEAD_START", 0)
    monkeypatch.setattr(verdicts, "_TELLING_WIDTH", 1)
    monkeypatch.setattr(verdicts, "BOUNDED_WIDTHS", (1, None))
    monkeypatch.setattr(passes, "HEAD_START", 0)


def with_a_redeal(rules, count):
    positions = (
        test_best.random_position(f"{seed} partners {rules.code}", rules) for seed in range(1000)
    )
    return [next(p for p in positions if p.has_pass_left) for _ in range(count)]


def after_stock_moves(deal, count, rules=CLASSIC):
    position = Position.deal(deal, rules)
    for _ in range(count):
        position = position.after(position.stock_move)
    return position


@pytest.mark.parametrize("rules", THREE_PASSES, ids=lambda rules: rules.code)
def test_verdicts_and_shortest_lines_match_plain_search(rules, partners_alone):
    for position in with_a_redeal(rules, 6):
        assert_exact(position)


@pytest.mark.parametrize("rules", THREE_PASSES, ids=lambda rules: rules.code)
def test_the_best_matches_plain_search(rules, partners_alone):
    for position in with_a_redeal(rules, 2):
        test_best.assert_exact(position)


def test_the_best_of_whole_deals_matches_the_reference(partners_alone):
    test_best.assert_match_the_reference(
        [row for row in test_best.REFERENCE if "/3/" in row["rules"]][::2]
    )


@pytest.mark.parametrize(("moves", "winnable"), [(19, True), (20, False), (30, False)])
def test_a_pass_with_no_removal_is_decided_in_few_pauses(moves, winnable):
    position = after_stock_moves(2553, moves)
    assert sum(1 for _ in Solver(position).plan(position)) < 60
    assert (finish(Solver(position).plan(position)) is not None) is winnable


def test_the_best_after_a_pass_with_no_removal_is_the_judges():
    position = after_stock_moves(2582, 30)
    found = best(position, SCORE)
    assert found.amount == position.after_line(found.line).score == 1280


def test_a_rare_win_is_shortened_in_few_pauses():
    position = after_stock_moves(227, 39)
    task = Solver(position).verdict(position, verdicts.BOUNDED_WIDTHS, None)
    assert sum(1 for _ in task) < 400
    assert len(solve(position, shortest=True).line) == 56


def test_a_line_ends_with_the_pyramid(partners_alone):
    position = laid_out("7d", "6c 5c 8c", CLASSIC).after_line(parse_line("turn"))
    assert format_line(solve(position).line) == "7d+6c"
