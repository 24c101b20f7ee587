from game.rules import STRICT, Position
from game.solver.table import winnable_deals
from tests.positions import play, position, winning_line


def test_score_is_5_a_removal_plus_the_rows():
    start = Position.deal(617)
    assert [play(start, line).score for line in ("", "turn", "Kd 8d+5h")] == [0, 0, 10]
    assert play(start, "Kd 8d+5h 3d+Tc").score == 15
    assert position("2c").score - position("2c 6c 7c").score == 5 + 250


def test_clearing_every_card_scores_1290():
    strict = Position.deal(winnable_deals(STRICT)[0], STRICT)
    assert strict.after_line(winning_line(strict)).score == 1290
