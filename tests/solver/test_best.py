"""The best of a position: its amount, its line, and how it behaves as a task."""

import csv
import random
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import (
    ALL_SETTINGS,
    CLASSIC,
    ENDLESS,
    OPEN,
    PRESETS,
    STRICT,
    Position,
    Redeal,
    Settings,
    Turn,
    format_line,
    parse_line,
    parse_position,
)
from game.solver import CARDS, SCORE, BadTarget, Best, BestFinder, Target, best, solve
from game.solver.tasks import finish
from tests.solver.plain_search import laid_out, late_position, reachable, with_any_waste

TARGETS = (SCORE, CARDS, *(Target("rank", rank) for rank in range(1, 14)))
KINGS = Target("rank", 13)
UNLIMITED = [rules for rules in ALL_SETTINGS if not rules.pass_limit]
# Three passes give less than the unlimited game here, so the search has to try everything.
HARD = Position.deal(173, OPEN)

# The answers of an exhaustive search in C, as `benchmarks.solver_best --table` writes them.
with (Path(__file__).parent.parent / "data" / "most.tsv").open() as file:
    REFERENCE = list(csv.DictReader(file, delimiter="\t"))


def random_position(seed, rules):
    rng = random.Random(seed)
    position = late_position(rng, rules)
    return with_any_waste(rng, position) if rng.random() < 0.4 else position


def end_of(position, target, found):
    """Where the line leads. It must reach its amount, and not end by turning for nothing."""
    end = position.after_line(found.line)
    assert target.count(end) == found.amount
    if found.line:
        assert len(position.after_line(found.line[:-1]).cards_left) > len(end.cards_left)
    return end


def assert_exact(position):
    everything = reachable(position)
    wins = [reached for reached in everything if reached.is_won]
    finder = BestFinder(position)
    for target in (SCORE, CARDS, *{Target("rank", card.rank) for card in position.cards_left}):
        most = max(map(target.count, everything))
        found = finish(finder.best(position, target))
        assert (found.amount, found.proven) == (most, True)
        end = end_of(position, target, found)

        winning = max(map(target.count, wins), default=None) if target.rank else None
        if winning is not None and winning < most:
            assert found.clearing.amount == winning
            assert end_of(position, target, found.clearing).is_won
        else:
            assert found.clearing is None
            assert end.is_won or winning is None

        need = (target.count(position) + most + 1) // 2
        enough = finish(finder.best(position, target, need))
        assert target.count(end_of(position, target, enough)) >= need
        assert not enough.line or target.count(position.after_line(enough.line[:-1])) < need
        assert finish(finder.best(position, target, most + 1)).amount == most
        assert finish(finder.reaches(position, target, most))
        assert not finish(finder.reaches(position, target, most + 1))


@pytest.mark.parametrize("rules", ALL_SETTINGS, ids=lambda rules: rules.code)
@pytest.mark.sweep
def test_every_setting_matches_plain_search(rules):
    for seed in range(2):
        assert_exact(random_position(f"{seed} {rules.code}", rules))


@settings(max_examples=20)
@given(st.integers(0, 2**32), st.sampled_from(ALL_SETTINGS))
def test_late_positions_match_plain_search(seed, rules):
    assert_exact(random_position(seed, rules))


def test_deals_and_games_in_progress_match_the_reference():
    assert_match_the_reference(REFERENCE)


def assert_match_the_reference(rows):
    assert rows
    for number, row in enumerate(rows):
        position = parse_position(row["position"], Settings.from_code(row["rules"]))
        target = SCORE if number % 3 == 0 else TARGETS[1 + number % 14]
        found = best(position, target)
        assert found.amount == int(row[str(target)]), (number, target)
        end_of(position, target, found)


def test_the_pile_is_paired_before_the_last_pyramid_card_goes():
    position = laid_out("7d", "6c 5c 8c", CLASSIC.changed(passes=1))
    assert format_line(best(position, SCORE).line) == "turn turn turn 5c+8c 7d+6c"


def test_a_pair_around_the_last_partner_is_lost_with_the_win():
    position = laid_out("7d", "5c 6c 8c", ENDLESS)
    assert best(position, CARDS).amount == 50
    assert best(laid_out("7d", "5c 6c 8c", ENDLESS.changed(goal="all")), CARDS).amount == 52


@pytest.mark.parametrize(("kings", "cards"), [("tap", 52), ("auto", 50)])
def test_a_king_that_leaves_by_itself_can_end_the_game_sooner(kings, cards):
    position = laid_out("Kd 7d", "5c 6c 8c", CLASSIC.changed(kings=kings))
    assert best(position, CARDS).amount == cards


def test_the_best_line_for_a_rank_need_not_win():
    position = laid_out("7d", "6c 2c 5c 8c 3c Jd Tc", CLASSIC.changed(passes=1))
    found = best(position, Target("rank", 5))
    assert (found.amount, found.clearing.amount) == (4, 3)
    assert not position.after_line(found.line).is_won
    assert format_line(found.clearing.line) == "turn 7d+6c"


def test_the_pair_just_turned_is_made_before_a_king_buries_it():
    position = laid_out("Kd", "6c 7d", STRICT).after_line(parse_line("turn turn"))
    assert format_line(best(position, SCORE).line) == "6c+7d Kd"


def test_a_king_buried_in_the_last_pass_but_one_may_stay_beyond_the_last_partner():
    position = laid_out("7d", "6c 2c Kd 3c Jd Tc", CLASSIC).after_line([Turn()] * 4)
    assert best(position, KINGS).clearing is None
    found = best(replace(position, pass_number=2), KINGS)
    assert (found.amount, found.clearing.amount) == (4, 3)


def test_a_won_game_and_a_need_already_met_take_no_moves():
    start = Position.deal(617)
    won = start.after_line(solve(start).line)
    assert best(won, SCORE) == Best(won.score, (), True)
    assert best(start, CARDS, need=0) == Best(0, (), True)


def test_a_small_need_gets_a_shortest_line():
    start = Position.deal(617)
    assert format_line(best(start, KINGS, need=1).line) == "Kd"
    assert len(best(start, SCORE, need=15).line) == 3


def test_lines_that_clear_the_board_are_nearly_as_short_as_can_be():
    rules = OPEN.changed(goal="all")
    starts = [Position.deal(deal, rules) for deal in (2, 3, 5)]
    ours = sum(len(best(start, CARDS).line) for start in starts)
    assert ours <= 1.05 * sum(len(solve(start, shortest=True).line) for start in starts)


def follow(position, ask):
    """Plays the first move of each answer until there is none. No position may come twice."""
    seen = set()
    while line := ask(position).line:
        key = replace(position, pass_number=1) if not position.settings.pass_limit else position
        assert key not in seen
        seen.add(key)
        position = position.after(line[0])
    return position


@pytest.mark.parametrize("rules", UNLIMITED, ids=lambda rules: rules.code)
def test_asking_afresh_at_each_move_never_goes_round(rules):
    for seed in range(3):
        position = random_position(f"round {seed} {rules.code}", rules)
        target = TARGETS[seed] if seed < 2 else Target("rank", position.deck[0].rank)
        end = follow(position, lambda now, target=target: best(now, target))
        assert target.count(end) == best(position, target).amount


@pytest.mark.parametrize("rules", [rules for rules in PRESETS.values() if not rules.is_fixed])
def test_a_finder_follows_a_whole_game_even_if_the_player_strays(rules):
    position = Position.deal(12, rules)
    finder = BestFinder(position)
    for move in (Turn(), Turn(), position.removals()[0]):
        finish(finder.best(position, SCORE))
        position = position.after(move)
    end = follow(position, lambda now: finish(finder.best(now, SCORE)))
    assert end.score == best(position, SCORE).amount


def test_a_line_redeals_only_for_a_card_that_it_has_passed():
    position = laid_out("7d", "6c 5c 8c", CLASSIC).after_line([Turn()] * 2)
    assert Redeal() not in best(position, SCORE).line


def test_out_of_time_gives_a_true_line_that_is_not_called_the_best():
    for position in (HARD, Position.deal(1, STRICT)):
        found = best(position, SCORE, time_limit=0)
        assert not found.proven
        end_of(position, SCORE, found)


@pytest.mark.parametrize("pauses", [10, 30, 50])
def test_a_search_pauses_often_and_a_dropped_one_spoils_nothing(pauses):
    finder = BestFinder(HARD)
    task = finder.best(HARD, SCORE)
    for _ in range(pauses):
        next(task)
    assert finish(finder.best(HARD, SCORE)).amount == 1275


def test_a_search_with_little_room_is_still_exact():
    found = finish(BestFinder(HARD, room=200).best(HARD, SCORE))
    assert (found.amount, found.proven) == (1275, True)


def test_a_target_is_written_as_it_is_read():
    assert [Target.parse(str(target)) for target in TARGETS] == list(TARGETS)
    assert Target.parse(" Aces ") == Target.parse("a") == Target("rank", 1)


@pytest.mark.parametrize("word", ["", "0", "1", "11", "points", "Ah"])
def test_other_words_are_not_targets(word):
    with pytest.raises(BadTarget, match="Use score, cards, or a rank"):
        Target.parse(word)


@pytest.mark.parametrize("fields", [("rank", 0), ("rank", 14), ("score", 3), ("moves", 0)])
def test_a_target_that_counts_nothing_cannot_be_made(fields):
    with pytest.raises(BadTarget):
        Target(*fields)
