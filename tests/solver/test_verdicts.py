import csv
import random
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import (
    ALL_CARDS,
    ALL_SETTINGS,
    CLASSIC,
    DECIDING_SETTINGS,
    OPEN,
    STRICT,
    Position,
    format_line,
    parse_line,
)
from game.solver import Verdict, dead_at_a_glance, solve
from game.solver.shapes import all_shapes
from tests.solver.plain_search import fewest_moves, laid_out, late_position, with_any_waste

with (Path(__file__).parent.parent / "data" / "verdicts.tsv").open() as file:
    REFERENCE = list(csv.DictReader(file, delimiter="\t"))

HARD_LOSS = Position.deal(173, CLASSIC.changed(goal="all"))


def assert_exact(position):
    fewest = fewest_moves(position)
    plain, shortest = solve(position), solve(position, shortest=True)
    assert plain.winnable is shortest.winnable is (fewest is not None)
    if fewest is None:
        assert plain.reason
        assert plain.line == shortest.line == ()
    else:
        assert dead_at_a_glance(position) is None
        assert position.after_line(plain.line).is_won
        assert position.after_line(shortest.line).is_won
        assert (len(shortest.line), shortest.shortest, shortest.reason) == (fewest, True, None)


@pytest.mark.parametrize("deciding", DECIDING_SETTINGS, ids=lambda s: s.code)
@pytest.mark.sweep
def test_verdicts_match_the_reference_and_lines_replay(deciding):
    variants = [rules for rules in ALL_SETTINGS if rules.deciding == deciding]
    column = deciding.code.rpartition("/")[0]
    for winnable in (True, False):
        deals = [int(row["deal"]) for row in REFERENCE if row[column] == str(int(winnable))]
        for deal in random.Random(column).sample(deals, min(len(deals), 15)):
            position = Position.deal(deal, variants[deal % 4])
            verdict = solve(position)
            assert verdict.winnable is winnable, deal
            assert position.after_line(verdict.line).is_won is winnable, deal


@given(st.integers(0, 2**32), st.sampled_from(ALL_SETTINGS))
def test_late_positions_match_plain_search(seed, rules):
    assert_exact(late_position(random.Random(seed), rules))


@pytest.mark.parametrize("rules", ALL_SETTINGS, ids=lambda s: s.code)
@pytest.mark.sweep
def test_every_setting_matches_plain_search(rules):
    for seed in range(6):
        assert_exact(late_position(random.Random(f"{seed} {rules.code}"), rules))


@pytest.mark.parametrize("passes", ["1", "3"])
def test_a_buried_king_that_leaves_by_itself_costs_no_move(passes):
    rules = CLASSIC.changed(passes=passes, kings="auto")
    for seed in range(60):
        rng = random.Random(seed)
        assert_exact(with_any_waste(rng, late_position(rng, rules)))


def test_a_layer_that_is_swept_in_parts_gives_the_same_length(monkeypatch):
    monkeypatch.setattr("game.solver.shortest.LAYER_ROOM", 100)
    monkeypatch.setattr("game.solver.verdicts.BOUNDED_WIDTHS", (2, None))
    verdict = solve(Position.deal(5, OPEN), shortest=True)
    assert (len(verdict.line), verdict.shortest) == (39, True)


@pytest.mark.parametrize("passes", ["3", "unlimited"])
@pytest.mark.parametrize("stock", ["up", "down"])
def test_a_pair_that_was_turned_past_before_the_start_is_made_in_the_next_pass(stock, passes):
    rules = CLASSIC.changed(stock=stock, passes=passes, goal="all")
    assert_exact(laid_out("4h", "6c Kd 7d 9c", rules).after_line(parse_line("turn " * 4)))


def test_a_position_that_costs_nothing_and_has_one_stock_card_left_is_gone_on_from():
    rules = OPEN.changed(goal="all")
    assert_exact(laid_out("4h", "6c 7d 9c", rules).after_line(parse_line("turn turn")))


def test_pair_just_turned_comes_before_a_king():
    position = laid_out("Kd", "6c 7d", STRICT).after_line(parse_line("turn turn"))
    assert format_line(solve(position).line) == "6c+7d Kd"
    assert solve(position.after_line(parse_line("Kd"))).winnable is False


def test_king_between_two_waste_cards_keeps_them_apart():
    position = laid_out("", "6c Kd 7d", STRICT)
    assert solve(position).winnable
    assert solve(position.after_line(parse_line("turn turn turn"))).winnable is False


@pytest.mark.parametrize(("redeals", "winnable"), [(1, True), (2, False)])
def test_pair_passed_over_needs_another_pass(redeals, winnable):
    position = laid_out("5c", "8d 6c 7d 2c Jd", CLASSIC)
    line = "turn turn turn turn turn redeal " * redeals + "turn turn turn turn"
    assert solve(position.after_line(parse_line(line))).winnable is winnable


def test_unlimited_passes_do_not_uncross_the_stock():
    rules = CLASSIC.changed(passes="unlimited", goal="all")
    verdict = solve(laid_out("5c", "6c 2c 8c 7d Jd", rules))
    assert verdict.winnable is False
    assert "stock cards" in verdict.reason
    assert solve(laid_out("5c", "6c 2c 8c Jd 7d", rules)).winnable


def test_a_redeal_can_be_shorter_than_tapping_kings_off_the_waste():
    position = laid_out("6c", "7c Ks Kd", OPEN).after_line(parse_line("turn turn turn"))
    assert format_line(solve(position, shortest=True).line) == "redeal 6c+7c"


@pytest.mark.parametrize("seed", [17938, 18162, 23578, 27853])
def test_king_buried_in_the_waste_costs_a_turn_in_the_next_pass(seed):
    position = late_position(random.Random(seed), CLASSIC.changed(goal="all"), most_pairs=5)
    assert any(card.is_king for card in position.waste[:-1])
    assert_exact(position)


def test_last_king_wins_without_the_pair_just_turned():
    position = laid_out("Kd", "Qd Ad", CLASSIC.changed(passes=1))
    assert format_line(solve(position.after_line(parse_line("turn turn"))).line) == "Kd"


def test_won_position_needs_no_moves():
    position = Position.deal(617)
    won = position.after_line(solve(position).line)
    assert solve(won, shortest=True) == Verdict(True, (), None, True)


def test_shortest_lines_of_whole_deals():
    # From a breadth-first search, one move at a time, in a separate program.
    for deal, rules, length in [(5, CLASSIC, 52), (1, CLASSIC, 54), (5, OPEN, 39)]:
        verdict = solve(Position.deal(deal, rules), shortest=True)
        assert (len(verdict.line), verdict.shortest) == (length, True)


def test_out_of_time_is_not_known():
    assert solve(HARD_LOSS, time_limit=0) == Verdict(None, (), None, False)


def test_out_of_time_while_shortening_keeps_a_winning_line():
    position = Position.deal(617)
    verdict = solve(position, shortest=True, time_limit=0)
    assert (verdict.winnable, verdict.shortest) == (True, False)
    assert position.after_line(verdict.line).is_won


def test_loss_for_want_of_passes_says_so():
    assert "last pass" in solve(HARD_LOSS).reason


@pytest.mark.parametrize("rules", DECIDING_SETTINGS, ids=lambda s: s.code)
def test_unshuffled_decks_are_decided(rules):
    for deck in (ALL_CARDS, sorted(ALL_CARDS, key=lambda card: card.suit)):
        position = Position.from_deck(deck, rules)
        verdict = solve(position)
        assert position.after_line(verdict.line).is_won is verdict.winnable


def test_position_that_play_cannot_reach_is_refused():
    position = Position.deal(617)
    for made_up in (
        replace(position, stock=position.stock[::-1]),
        replace(position, stock=position.stock[1:]),
    ):
        with pytest.raises(ValueError, match="No line of play"):
            solve(made_up)


def test_every_shape_is_the_sum_of_its_weights():
    shapes = all_shapes()
    assert len(shapes.free_slots) == sum(shapes.weight) + 1 == 1430
    assert shapes.free_slots[0] == ()
    assert sorted(shapes.free_slots[-1]) == list(range(21, 28))
    assert shapes.grown(1) == shapes.every
