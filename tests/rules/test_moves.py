import pytest

from game.rules import CLASSIC, OPEN, STRICT, Card, IllegalMove, Position, Why, parse_move
from tests.positions import cards, play, position

OVERLAP = CLASSIC.changed(overlap="on")
AUTO = CLASSIC.changed(kings="auto")


def why(start, move):
    with pytest.raises(IllegalMove) as caught:
        start.after(parse_move(move))
    return caught.value.refusal.why


def test_a_deal_lays_28_cards_in_the_pyramid_and_24_in_the_stock():
    start = Position.deal(617)
    assert start.pyramid[0] == Card.parse("7d")
    assert start.free_cards == cards("8d 3d Tc Kd 5h 9s 3c")
    assert (start.stock[0], len(start.stock), start.waste) == (Card.parse("8s"), 24, ())


@pytest.mark.parametrize("move", ["8d+5h", "5h+8d"])
def test_two_free_cards_that_total_13_leave_in_either_order(move):
    assert play(Position.deal(617), move).free_cards == cards("3d Tc Kd 9s 3c")


def test_a_card_is_free_only_when_both_cards_on_it_are_gone():
    start = position("9c 2h Kd", waste="4c Jd")
    assert not play(start, "Kd").is_free(Card.parse("9c"))
    assert play(start, "Kd 2h+Jd").is_free(Card.parse("9c"))


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("9c+4c", "The 9 of clubs is still covered by the 2 of hearts and the 6 of diamonds"),
        ("6d+4c", "6 + 4 is 10, not 13"),
        ("6d", "The 6 of diamonds needs a partner: only a king goes alone"),
        ("6d+7s", "The 7 of spades is still in the stock"),
        ("2h+Jd", "The jack of diamonds is buried in the waste"),
        ("6d+7h", "The 7 of hearts has already been removed"),
        ("6d+6d", "The 6 of diamonds cannot pair with itself"),
        ("redeal", "The stock still has cards to turn"),
    ],
)
def test_each_refusal_says_why(move, words):
    assert str(position("9c 2h 6d", "7s", "Jd 4c").refusal(parse_move(move))) == f"{words}."


def test_an_illegal_move_names_the_cards_in_full():
    with pytest.raises(
        IllegalMove, match=r"^The 9 of clubs is still covered by the 2 of hearts\.$"
    ):
        play(position("9c 2h", waste="4c"), "9c+4c")


def test_covered_waste_card_pairs_only_straight_after_a_turn():
    turned = play(position("2c Kd", "6c 7d"), "turn turn")
    assert play(turned, "6c+7d").waste == ()
    assert why(play(turned, "Kd"), "6c+7d") is Why.BURIED


def test_covered_waste_card_pairs_with_nothing_else():
    assert why(play(position("7h", "6c 2d"), "turn turn"), "6c+7h") is Why.ONLY_WITH_TURNED


def test_removing_the_turned_card_does_not_open_the_pair_under_it():
    assert why(play(position("2c", "6c 7d Kd"), "turn turn turn Kd"), "6c+7d") is Why.BURIED
    assert why(play(position("2c", "6c 7d Kd", settings=AUTO), "turn " * 3), "6c+7d") is Why.BURIED


def test_face_up_stock_card_pairs_with_the_pyramid_or_the_waste():
    start = position("2c 7h", "6c 5s", "7d", OPEN)
    assert start.partners(Card.parse("6c")) == cards("7h 7d")


def test_with_a_face_up_stock_the_top_two_waste_cards_never_pair():
    assert why(play(position("2c", "6c 7d", settings=OPEN), "turn turn"), "6c+7d") is Why.BURIED


def test_a_redeal_restores_the_first_order_and_turns_nothing():
    again = play(position("2c", "3c 4c 5c"), "turn turn turn redeal")
    assert (again.stock, again.waste, again.pass_number) == (cards("3c 4c 5c"), (), 2)


@pytest.mark.parametrize(("passes", "redeals"), [(1, 0), (3, 2)])
def test_passes_limit_the_redeals(passes, redeals):
    start = position("2c", "3c", settings=CLASSIC.changed(passes=passes))
    last = play(start, "turn redeal " * redeals + "turn")
    assert (why(last, "redeal"), why(last, "turn")) == (Why.NO_PASS_LEFT, Why.STOCK_EMPTY)


def test_unlimited_passes_never_run_out_but_need_a_waste():
    endless = CLASSIC.changed(passes="unlimited")
    assert play(position("2c", "3c", settings=endless), "turn redeal " * 50).pass_number == 51
    assert why(position("2c", settings=endless), "redeal") is Why.WASTE_EMPTY


def test_overlap_pairs_a_card_with_the_one_free_card_on_it():
    assert play(position("6c 7d", settings=OVERLAP), "6c+7d").is_won
    assert why(position("6c 7d"), "6c+7d") is Why.COVERED
    assert why(position("6c 7d 2h", settings=OVERLAP), "6c+7d") is Why.COVERED
    assert why(position("6c 7d - 2h", settings=OVERLAP), "6c+7d") is Why.COVERED
    assert why(position("6c 7d", waste="7h", settings=OVERLAP), "6c+7h") is Why.COVERED


def test_auto_kings_leave_in_cascade_with_the_move_that_freed_them():
    settings = AUTO.changed(stock="up")
    after = play(position("2c Kc - Kd - - 6c", "7d Kh Ks 3c", settings=settings), "6c+7d")
    assert after.cards_left == cards("2c 3c")


def test_auto_kings_leave_at_the_deal():
    start = Position.deal(617, AUTO)
    assert start.place_of(Card.parse("Kd")) == "gone"
    assert start.place_of(Card.parse("Kh")) == "pyramid"


def test_the_goal_decides_whether_the_stock_must_go_too():
    assert play(position("Kd", "Kh"), "Kd").is_won
    assert not play(position("Kd", "Kh", settings=STRICT), "Kd").is_won
    assert play(position("Kd", "Kh", settings=STRICT), "Kd turn Kh").is_won


def test_a_won_game_takes_no_more_moves():
    won = play(position("Kd", "Kh"), "Kd")
    assert (why(won, "turn"), won.legal_moves(), won.is_stuck) == (Why.WON, (), False)


def test_stuck_looks_through_the_turns_and_redeals_that_remain():
    assert not position("2c", "3c Jd").is_stuck
    assert not position("2c", waste="Jd 3c").is_stuck
    assert position("2c", waste="Jd 3c", pass_number=3).is_stuck
    assert not position("2c", waste="6c 7d").is_stuck
    assert position("2c", "6c 3c 7d", settings=CLASSIC.changed(passes="unlimited")).is_stuck


def test_turning_stays_legal_when_stuck():
    stuck = position("2c", "3c")
    assert stuck.is_stuck
    assert play(stuck, "turn").waste == cards("3c")
