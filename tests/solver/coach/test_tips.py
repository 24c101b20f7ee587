import random
from itertools import accumulate

import pytest

from game.rules import (
    ALL_SETTINGS,
    CLASSIC,
    OPEN,
    Card,
    King,
    Pair,
    Position,
    parse_line,
    parse_move,
)
from game.solver import fair_hint
from game.solver.coach.sentences import Tip
from game.solver.coach.tips import why_hint
from game.solver.counting import Counting
from tests.positions import careless_line
from tests.solver.plain_search import fewest_moves, laid_out, late_position

FREED = {Tip.FREES_ONE: 1, Tip.FREES_TWO: 2, Tip.FREES_THREE: 3, Tip.FREES_FOUR: 4}


@pytest.mark.parametrize(
    ("pyramid", "stock", "line", "words"),
    [
        ("4h 3c 2c", "Tc 9c Jc", "turn", "Nothing can be removed yet."),
        ("4h", "9c", "turn 4h+9c", "Wins the game."),
        ("4h 3c Tc", "9c", "3c+Tc", "Frees the 4 of hearts."),
        ("4h 3c Kc", "9c Tc", "Kc", "A king needs no partner."),
        ("4h 3c 2c", "Tc 9c Jc", "turn 3c+Tc", "Helps to free the 4 of hearts."),
        ("4h", "3c Tc 9c", "turn turn 3c+Tc", "Takes two cards out of the way."),
        ("4h 9h 4c", "9c 2c Jc", "turn turn", "Keep the 9 of clubs for the 4 of hearts."),
    ],
)
def test_a_hint_says_why_in_a_few_words(pyramid, stock, line, words):
    start, (*played, move) = laid_out(pyramid, stock, CLASSIC), parse_line(line)
    assert str(why_hint(start.after_line(played), move)) == words


def test_a_card_to_keep_is_not_one_that_the_hint_itself_uses():
    position = laid_out("4h 9h 4c", "9c", OPEN)
    assert why_hint(position, parse_move("9h+4c")).facts == {"card": Card.parse("4h")}


def test_no_rank_is_to_be_kept_by_a_move_that_takes_a_card_of_that_rank():
    for deal in range(1, 40):
        start = Position.deal(deal, OPEN)
        for position in accumulate(careless_line(start)[:30], Position.after, initial=start):
            for move in position.removals()[1:]:
                if rank := why_hint(position, move).facts.get("rank"):
                    assert rank.value not in [card.rank for card in move.cards]


def test_every_reason_for_a_hint_is_true():
    chance, said = random.Random(1), set()
    for settings in ALL_SETTINGS * 6:
        position = late_position(chance, settings.changed(kings="tap"), most_pairs=7)
        while move := fair_hint(position):
            tip, after = why_hint(position, move), position.after(move)
            said.add(tip.why)
            freed = set(after.free_cards).intersection(after.pyramid) - set(position.free_cards)
            assert (tip.why == Tip.WINS) == after.is_won
            if tip.why in FREED:
                assert len(freed) == FREED[tip.why]
            elif tip.why.name.startswith("KEEP"):
                assert any(spends_and_loses(position, pair, tip) for pair in position.removals())
            elif tip.why in (Tip.NOTHING_PAIRS, Tip.WAIT):
                assert not isinstance(move, Pair | King)
                assert bool(position.removals()) == (tip.why == Tip.WAIT)
            elif tip.why != Tip.WINS:
                assert not freed
            position = after
    assert said >= {Tip.KEEP_FOR_CARD, Tip.FREES_TWO, Tip.WAIT, Tip.KING}


def spends_and_loses(position, pair, tip):
    rank = tip.facts["kept"].rank if "kept" in tip.facts else tip.facts["rank"].value
    return rank in [c.rank for c in pair.cards] and fewest_moves(position.after(pair)) is None


def test_the_counting_test_decides_the_game_with_no_limit_on_passes():
    chance, results = random.Random(2), set()
    for overlap in ("off", "on") * 60:
        position = late_position(chance, CLASSIC.changed(passes="unlimited", overlap=overlap))
        results.add(passes := Counting(position).passes(position))
        assert passes == (fewest_moves(position) is not None)
    assert results == {True, False}
