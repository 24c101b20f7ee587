"""The player's own mistakes."""

from types import SimpleNamespace

import pytest

from game.features.practice import records, rounds
from game.features.practice.mistakes import collect
from game.play.deal import Deal
from game.puzzles.proofs import to_be_told, why_wrong
from game.rules import PRESETS, Position, Turn, parse_line, parse_position
from game.solver import solve as verdict_of
from tests.features.practice.test_rounds import practise, solve
from tests.play.solvers import LocalSolver, in_event_loop, settled
from tests.play.visits import FakeStorage, carry
from tests.positions import careless_line

# The 7 of hearts is the only 7 that the apex can reach.
TRAP = parse_position("6s 8h 5d 7d ** 6c" + " **" * 22 + " / Ks / 7h / 3")
FALL = parse_line("6c+7h turn Ks")
# Deals that a careless player loses.
LUCK, HOPELESS = ("strict", 2), ("classic", 12)
MISTAKEN = [("classic", 1), ("classic", 5), ("endless", 6), ("tut", 4), ("apophis", 6), ("giza", 2)]


async def after_losing(start, line, session=None):
    session = session or FakeStorage().visit()
    session.start(Deal.at(start))
    collect(SimpleNamespace(session=session, solver=LocalSolver()))
    for move in line:
        session.play(move)
    assert session.moment.state == "stuck"
    session.new_game()
    await settled()
    return session


@in_event_loop
async def test_a_mistake_comes_back_until_it_is_solved_at_the_first_try():
    session = await after_losing(TRAP, FALL)
    rounds.start_round(session, "mistakes")
    assert session.game.position == TRAP
    assert session.game.purpose.puzzle.wrong[0] == FALL[0]
    solve(session, slips=True)
    rounds.start_round(session, "mixed")
    practise(session, 2)
    assert session.game.position == TRAP
    solve(session)
    assert records.open_mistakes(session.store) == []


@in_event_loop
async def test_a_mistake_that_was_solved_on_one_device_is_solved_on_both():
    first, second = await after_losing(TRAP, FALL), FakeStorage().visit()
    carry(first, second)
    rounds.start_round(second, "mistakes")
    carry(solve(second), first)
    assert records.open_mistakes(first.store) == []


@in_event_loop
async def test_bad_luck_and_hopeless_deals_never_become_puzzles():
    for rules, number in [LUCK, HOPELESS]:
        start = Position.deal(number, PRESETS[rules])
        assert verdict_of(start).winnable is ((rules, number) == LUCK)
        session = await after_losing(start, careless_line(start))
        assert records.open_mistakes(session.store) == []


@pytest.mark.parametrize(("rules", "number"), MISTAKEN)
@in_event_loop
async def test_a_mistake_in_any_game_is_a_true_and_fair_puzzle_that_survives_a_reload(
    rules, number
):
    start, storage = Position.deal(number, PRESETS[rules]), FakeStorage()
    session = await after_losing(start, careless_line(start), storage.visit())
    rounds.start_round(session, "mistakes")
    game = storage.reload(session).game
    puzzle, position = game.purpose.puzzle, game.position
    assert all(verdict_of(position.after(move)).winnable for move in puzzle.right)
    assert not any(verdict_of(position.after(move)).winnable for move in puzzle.wrong)
    told = to_be_told(puzzle, position)
    on_show = sum((pile.shown for pile in position.piles), position.free_cards)
    known = {*position.pyramid_cards, *on_show, *sum(told.wastes, told.stock + told.gone)}
    if not known >= set(position.cards_left):
        ranks = {card.rank for move in puzzle.wrong for card in why_wrong(position, move).cards}
        assert Turn() not in puzzle.wrong
        assert ranks
        assert known.union(position.cards_left) >= {c for c in position.deck if c.rank in ranks}


def test_a_damaged_mistake_is_passed_over():
    session = FakeStorage().visit()
    session.store.add_recent(records.MISTAKES, "no puzzle")
    rounds.start_round(session, "mistakes")
    assert session.game.purpose.kind == "puzzle"
    assert records.open_mistakes(session.store) == []
