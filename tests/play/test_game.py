import random

import pytest
from hypothesis import given

from game.play.choices import FIRST_DEAL
from game.play.deal import Deal
from game.play.game import Clock, Game
from game.rules import (
    CLASSIC,
    DECIDING_SETTINGS,
    STRICT,
    IllegalMove,
    Turn,
    parse_line,
    parse_move,
)
from game.solver.table import is_winnable, winnable_deals
from tests.positions import random_lines

REMEMBERED = 250


@given(random_lines())
def test_undo_and_redo_retrace_the_whole_game(drawn):
    number, start, line = drawn
    game, seen = Game(Deal.numbered(number, start.settings)), [start]
    for move in line:
        game.play(move)
        seen.append(game.position)
    for expected in seen[-2::-1]:
        assert game.undo()
        assert game.position == expected
    assert not game.undo()
    for expected in seen[1:]:
        assert game.redo()
        assert game.position == expected
    assert not game.redo()


def test_a_new_move_drops_what_was_undone_but_a_refused_one_does_not():
    game = Game(Deal.numbered(617, CLASSIC), line=parse_line("Kd turn"))
    game.undo(2)
    with pytest.raises(IllegalMove):
        game.play(parse_move("7d"))
    assert game.written() == "Kd turn"
    game.play(Turn())
    assert (game.written(), game.cursor, game.undos) == ("turn", 1, 1)


def test_the_clock_counts_only_while_running():
    now = [100.0]
    clock = Clock(5, lambda: now[0])
    for running, seconds in [(True, 10), (False, 60), (True, 2)]:
        clock.set_running(running)
        now[0] += seconds
    assert clock.seconds == 17


def test_new_games_are_winnable_and_do_not_soon_repeat(storage):
    session = storage.visit("?rules=strict&level=any")
    numbers = []
    for _ in range(REMEMBERED):
        numbers.append(session.game.deal.number)
        session.new_game()
    assert len(set(numbers)) == REMEMBERED
    assert all(is_winnable(number, STRICT) for number in numbers)
    assert all(len(winnable_deals(settings)) > REMEMBERED for settings in DECIDING_SETTINGS)


def test_any_deal_draws_from_every_number(storage):
    session = storage.visit()
    session.choose("deals", "any")
    numbers = []
    for _ in range(5):
        session.new_game()
        numbers.append(session.game.deal.number)
    assert max(numbers) > 5000


def test_the_first_deal_forgives_a_player_who_takes_any_pair_in_sight():
    chance, wins = random.Random(1), 0
    for _ in range(100):
        now = FIRST_DEAL.start
        while moves := now.removals() or now.legal_moves():
            now = now.after(chance.choice(moves))
        wins += now.is_won
    assert wins >= 95
