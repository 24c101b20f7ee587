import random
from dataclasses import replace
from itertools import product

import pytest

from game.rules import (
    ALL_CARDS,
    ALL_SETTINGS,
    CLASSIC,
    ENDLESS,
    OPEN,
    STRICT,
    Position,
    Reason,
    Turn,
)
from game.solver import fair_hint, solve
from game.solver.coach import fair
from game.solver.coach.sentences import ANY_ORDER
from game.solver.coach.tips import why_hint
from game.solver.coach.trials import every_order, unseen_cards
from game.solver.table import winnable_deals
from game.solver.tasks import finish
from tests.positions import careless_line
from tests.solver.plain_search import fewest_moves, laid_out, late_position

every_rule_set = pytest.mark.parametrize("settings", ALL_SETTINGS, ids=lambda s: s.code)


def followed(position):
    """Each position that the hints lead to. None may come twice, on whatever pass."""
    seen = set()
    while True:
        yield position
        passes = position.pass_number if position.settings.pass_limit else position.pass_number > 1
        state = replace(position, pass_number=passes)
        assert state not in seen
        seen.add(state)
        if (move := fair_hint(position)) is None:
            return
        position = position.after(move)


@pytest.mark.parametrize("settings", [CLASSIC, OPEN, ENDLESS], ids=lambda s: s.preset_name)
@pytest.mark.parametrize("deal", [1, 3, 617])
def test_deals_that_differ_only_in_unseen_cards_get_the_same_hint_and_reason(deal, settings):
    chance, position, line = random.Random(deal), Position.deal(deal, settings), []
    while not position.stock_seen and (move := fair_hint(position)):
        seen = 52 - len(position.stock) + settings.stock_face_up
        unseen = chance.sample(position.deck[seen:], 52 - seen)
        twin = Position.from_deck((*position.deck[:seen], *unseen), settings).after_line(line)
        assert fair_hint(twin) == move
        assert why_hint(twin, move) == why_hint(position, move)
        line.append(move)
        position = position.after(move)
    assert len(line) > 15


def test_the_hint_reads_neither_the_deck_nor_the_global_generator():
    for seed, position in enumerate(followed(Position.deal(2))):
        random.seed(seed)
        state = random.getstate()
        assert fair_hint(replace(position, deck=ALL_CARDS)) == fair_hint(position)
        assert random.getstate() == state


def test_the_hint_does_not_tell_that_unseen_cards_are_of_no_use():
    stuck = laid_out("4h 9h 2h", "Jc 3c 5c Tc 8c", CLASSIC.changed(passes=1))
    stuck = replace(stuck, waste=stuck.stock[:2], stock=stuck.stock[2:])
    assert stuck.is_stuck
    assert fair_hint(stuck) == Turn()


def test_following_the_hint_wins_nine_winnable_classic_deals_in_ten():
    endings = [list(followed(Position.deal(deal)))[-1] for deal in winnable_deals(CLASSIC)[:20]]
    assert sum(ending.is_won for ending in endings) >= 18


@every_rule_set
def test_hints_end_the_game_and_win_whatever_can_be_won_once_all_is_seen(settings):
    chance = random.Random(settings.code)
    for _ in range(3):
        game = list(followed(late_position(chance, settings, most_pairs=5)))
        assert game[-1].is_won or (game[-1].is_stuck and game[-1].stock_seen)
        if all_seen := next((position for position in game if position.stock_seen), None):
            assert game[-1].is_won == (fewest_moves(all_seen) is not None)


@pytest.mark.parametrize("work", [0, 2])
def test_hints_do_not_cycle_even_if_the_work_runs_out(monkeypatch, work):
    monkeypatch.setattr(fair, "WORK", work)
    for deal in range(1, 5):
        *_, end = followed(Position.deal(deal, ENDLESS.changed(goal="all")))
        assert end.is_won or end.is_stuck


def test_a_hint_stops_at_its_allowance_of_work(monkeypatch):
    monkeypatch.setattr(fair, "WORK", 24)
    position = Position.deal(617, CLASSIC.changed(passes=1, overlap="on"))
    assert sum(1 for _ in fair.find_fair_hint(position)) == fair.WORK


def with_unseen_shuffled(start, position, chance):
    """A deal that shows the same cards on the way to `position`."""
    seen = 52 - len(unseen_cards(position))
    unseen = chance.sample(start.deck[seen:], 52 - seen)
    return Position.from_deck((*start.deck[:seen], *unseen), start.settings)


def test_the_order_of_the_unseen_cards_changes_nothing_that_is_said_of_a_loss():
    chance, said = random.Random(5), set()
    for settings, deal in product([CLASSIC, OPEN, STRICT], range(18, 31)):
        start = Position.deal(deal, settings)
        line = careless_line(start)
        for count in range(0, len(line), 4):
            if not (now := start.after_line(line[:count])).stock_seen:
                loss = finish(fair.find_visible_loss(start, line[:count]))
                twin = with_unseen_shuffled(start, now, chance)
                assert finish(fair.find_visible_loss(twin, line[:count])) == loss
                assert not (loss and solve(twin.after_line(line[:count])).winnable)
                said.add(loss and (loss.was_dead, loss.tip is not None))
    assert said == {None, (True, False), (False, True), (False, False)}


def test_with_few_cards_unseen_a_loss_is_told_just_if_every_order_loses():
    chance, told = random.Random(6), set()
    for settings in ALL_SETTINGS * 3 + (STRICT,) * 100:
        position = late_position(chance, settings, most_pairs=5)
        if len(unseen_cards(position)) <= 3:
            is_lost = all(fewest_moves(order) is None for order in every_order(position))
            assert bool(finish(fair.find_visible_loss(position, ()))) == is_lost
            told.add(is_lost)
    assert told == {True, False}


def test_partners_that_lie_buried_in_the_last_waste_prove_a_loss_with_many_cards_unseen():
    start = laid_out("Kd", "6c 2c 7c Jc 3c Tc 4c 9c 5c 8c", STRICT)
    assert finish(fair.find_visible_loss(start, [Turn()] * 4)).why == Reason(ANY_ORDER)
    assert not finish(fair.find_visible_loss(start, [Turn()] * 2))
