"""What is drawn and said in Tut's Tomb, Apophis and Giza."""

from itertools import pairwise

import pytest

from game.play.deal import Deal
from game.play.game import Game
from game.rules import APOPHIS, GIZA, PRESETS, TUT, Card, Position, Turn, parse_move
from game.table.keys import spot_distance
from game.table.scene import picture_of
from game.table.speech import card_label, describe_move, describe_partners, describe_table
from game.table.spots import beside_the_pyramid
from game.words.rules_words import rules_in_force


def said(position, move):
    return describe_move(position, move, position.after(move))


def test_the_stored_picture_names_the_layout():
    pictures = (picture_of(Game(Deal.numbered(1, rules))) for rules in PRESETS.values())
    layouts = [picture["game"]["data-layout"] for picture in pictures]
    assert layouts == ["waste"] * 4 + ["fan", "wastes", "columns"]


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_every_card_that_shows_has_a_spot_and_a_label_of_its_own(rules):
    position = Position.deal(617, rules)
    for _ in range(12):
        found = beside_the_pyramid(position)
        shown = [card for pile in position.piles for card in pile.shown]
        assert all(place is position.place_of(card) for card, (place, _) in found.items())
        assert len({found[card][1] for card in shown}) == len(shown)
        for card in shown:
            assert card_label(position, card).endswith("free") == position.is_free(card)
        position = position.after_line(position.legal_moves()[-1:])


def test_a_turn_names_all_three_cards_and_where_they_went():
    cards = "Turned 8 of spades, 7 of hearts and 4 of diamonds"
    assert said(Position.deal(617, TUT), Turn()).startswith(f"{cards}. The last is on top.")
    assert said(Position.deal(617, APOPHIS), Turn()).startswith(f"{cards}, one onto each waste")


def test_a_removal_names_each_pile_that_it_changed():
    position = Position.deal(617, APOPHIS).after_line([Turn()] * 3)
    assert card_label(position, Card.parse("9h")) == "9 of hearts, top of waste 2, free"
    position = position.after(Turn()).after(Turn())
    assert said(position, parse_move("Ts+3c")).endswith("spades. Waste 2: 2 of clubs, 4 cards.")
    assert said(Position.deal(617, GIZA), parse_move("9s+4h")).endswith(
        "Column 8: 5 of diamonds, 2 cards."
    )


def test_a_game_with_no_stock_speaks_of_none():
    position = Position.deal(617, GIZA)
    partners = describe_partners(position, Card.parse("9s"))
    assert partners.count(", column ") == 4
    for text in (describe_table(position), partners):
        assert not any(word in text.lower() for word in ("stock", "waste", "pass"))
    assert "through the stock" not in rules_in_force(GIZA)


def test_the_focus_stays_in_the_pile_that_a_card_left():
    for left, spots in {
        "column5-row2": ["column5-row1", "column4-row2", "r6c6"],
        "waste2-top": ["waste2-top", "waste0-top", "stock", "r6c6"],
    }.items():
        assert all(spot_distance(left, a) < spot_distance(left, b) for a, b in pairwise(spots))
