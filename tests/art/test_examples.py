"""What the rules page says of each picture is what the rules say."""

import re
from dataclasses import replace

import pytest

from game.art.examples import EXAMPLES
from game.rules import Card, Pair, Position, Redeal, Settings, Turn, Why
from game.rules.cards import RANK_CODES
from game.rules.layout import ROW_SLOTS
from game.site.diagram_words import describe
from game.solver import dead_at_a_glance, solve


def cards_drawn(markup):
    ranks = re.findall(r'"face-rank" href="#art-(.)"', markup)
    suits = re.findall(r'"face-suit" href="#art-(.)"', markup)
    return [rank + suit for rank, suit in zip(ranks, suits, strict=True)]


@pytest.mark.parametrize("name", ["table", "stock-down", "stock-up", "overlap", "apophis", "giza"])
def test_the_ringed_pair_can_be_removed(name):
    example = EXAMPLES[name]
    assert Pair(*example.ringed) in example.position.removals()


def test_just_the_free_cards_are_ringed_and_one_king_holds_the_queen():
    position, ringed, *_ = EXAMPLES["free-cards"]
    assert set(ringed) == set(position.free_cards)
    assert len(ringed) == 5
    assert position.cards_covering(Card.parse("Qc")) == (Card.parse("Kd"),)


def test_any_other_move_buries_the_covered_waste_card():
    position, (seven, six), *_ = EXAMPLES["stock-down"]
    assert position.waste[-2:] == (seven, six)
    others = [move for move in position.legal_moves() if move != Pair(seven, six)]
    assert len(others) > 1
    for move in others:
        assert position.after(move).obstacle(seven).why == Why.BURIED


def test_a_face_up_stock_card_pairs_with_the_waste_only_before_it_is_turned():
    position, (seven, six), *_ = EXAMPLES["stock-up"]
    assert (position.stock[0], position.waste[-1]) == (six, seven)
    assert position.after(Turn()).refusal(Pair(seven, six))


def test_the_second_pass_begins_with_the_same_card():
    begun, ended, again = (EXAMPLES[f"pass-{n}"].position for n in ("begun", "ended", "again"))
    assert begun.waste == again.waste == (Card.parse("8s"),)
    assert ended.stock_move == Redeal()
    assert (begun.pass_number, again.pass_number) == (1, 2)


def test_four_cards_left_over_win_under_one_goal_only():
    position = EXAMPLES["goal-pyramid"].position
    assert position.is_won
    assert len(position.cards_left) == 4
    assert not replace(position, settings=Settings(goal="all")).is_won
    cleared = EXAMPLES["goal-all"].position
    assert cleared.is_won
    assert not cleared.cards_left


def test_the_covering_card_does_not_pair_with_the_rule_off():
    position, (ten, three), *_ = EXAMPLES["overlap"]
    assert position.cards_covering(ten) == (three,) == (Card.parse("3d"),)
    assert replace(position, settings=Settings()).refusal(Pair(ten, three)).why == Why.COVERED


def test_the_dead_deal_is_dead_because_every_seven_lies_under_the_six():
    position, (apex, *sevens), *_ = EXAMPLES["dead-deal"]
    assert position == Position.deal(43)
    assert (position.pyramid[0], apex.rank) == (apex, 6)
    assert set(sevens) == {card for card in position.pyramid if card.rank == 7}
    assert len(sevens) == 4
    assert dead_at_a_glance(position)
    assert solve(position).winnable is False


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_picture_draws_its_rows_in_order_and_every_ring(name, rules_page):
    position, ringed, rows, _ = EXAMPLES[name]
    slots = [position.pyramid[slot] for row in rows for slot in ROW_SLOTS[row]]
    expected = [str(card) for card in slots if card]
    picture = re.findall(r'<div class="diagram".*?<figcaption', rules_page, re.DOTALL)[
        list(EXAMPLES).index(name)
    ]
    assert cards_drawn(picture)[: len(expected)] == expected
    assert picture.count('class="card ringed"') == len(ringed)


def test_a_text_alternative_tells_what_is_shown_and_keeps_a_face_down_card_hidden():
    assert describe(EXAMPLES["stock-down"]) == (
        "Stock: 14 cards. Waste: 10 cards, showing the 6 of hearts and under it the 7 of clubs."
        " Ringed: 7 of clubs, 6 of hearts."
    )
    assert describe(EXAMPLES["overlap"]).startswith(
        "Row 6: king, 10, queen, 3, 9, 6. Row 7: 8, 3, gap, king, 5, 9, gap."
    )
    assert describe(EXAMPLES["goal-all"]) == "The pyramid is gone. Stock: empty. Waste: empty."


def test_the_pictures_of_the_three_games_name_every_pile_card_that_they_show():
    for name, count in {"tut": 3, "apophis": 3, "giza": 24}.items():
        shown = [card for pile in EXAMPLES[name].position.piles for card in pile.shown]
        assert len(shown) == count
        assert all(card.name in describe(EXAMPLES[name]) for card in shown)


def test_the_list_of_pairs_holds_every_rank_and_each_makes_13(rules_page):
    pairs = re.search(r'<ul class="pairs".*?</ul>', rules_page, re.DOTALL)[0]
    groups = [
        [RANK_CODES.index(code[0]) + 1 for code in cards_drawn(item)]
        for item in pairs.split("<li>")[1:]
    ]
    assert {sum(group) for group in groups} == {13}
    assert sorted(rank for group in groups for rank in group) == list(range(1, 14))
