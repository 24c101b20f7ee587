"""Tut's Tomb, Apophis and Giza."""

import pickle
from dataclasses import replace

import pytest
from hypothesis import given

from game.rules import (
    ALL_CARDS,
    ALL_SETTINGS,
    APOPHIS,
    CLASSIC,
    FIXED_GAMES,
    GIZA,
    SETTING_VALUES,
    TUT,
    BadNotation,
    BadSetting,
    King,
    Pair,
    Place,
    Position,
    Redeal,
    Settings,
    Turn,
    Why,
    describe_move,
    format_position,
    parse_position,
    shuffled,
)
from tests.positions import cards, play, random_lines

GAMES = [*FIXED_GAMES.values()]
HELD = shuffled(617)[28:]
each_game = pytest.mark.parametrize("game", GAMES, ids=FIXED_GAMES)


def ending(game, apex, stock, piles, number=2):
    """Only the apex is left of the pyramid. Piles are written top last."""
    pyramid = (*cards(apex), *[None] * 28)[:28]
    piles = tuple(map(cards, piles.split("|")))
    return Position.laid_out(ALL_CARDS, game, pyramid, cards(stock), piles, number)


@pytest.mark.parametrize(("name", "game"), FIXED_GAMES.items())
def test_a_game_is_known_by_its_name_and_is_none_of_the_48(name, game):
    assert game.code == game.preset_name == name
    assert Settings.preset(name.upper()) == Settings.from_code(name) == game.deciding == game
    assert pickle.loads(pickle.dumps(game)) == game.changed() == game
    assert game.is_fixed and game not in ALL_SETTINGS


@each_game
@pytest.mark.parametrize("name", SETTING_VALUES)
def test_naming_a_setting_is_refused_even_with_the_value_that_it_has(game, name):
    with pytest.raises(BadSetting, match=f'"{game.code}" are fixed, so {name} cannot be set'):
        game.changed(**{name: getattr(game, name)})


def test_tut_turns_three_cards_and_fans_them():
    position = play(Position.deal(617, TUT), "turn turn")
    assert position.piles == ((Place.WASTE, HELD[:6], HELD[3:6]),)
    assert [card for card in HELD if position.is_free(card)] == [HELD[5]]
    assert position.cards_to_turn == 3


def test_tut_turns_the_cards_that_are_left_and_redeals_without_limit():
    position = ending(TUT, "7d", "2c 3c", "4c", number=99)
    assert position.cards_to_turn == 2
    assert play(position, "turn redeal").stock == cards("4c 2c 3c")


@pytest.mark.parametrize(("game", "piles"), [(TUT, "4c"), (APOPHIS, "4c||")])
def test_a_covered_waste_card_never_pairs(game, piles):
    position = play(ending(game, "7d", "9c", piles), "turn")
    assert position.refusal(Pair(*cards("9c 4c"))).why is Why.BURIED


def test_apophis_turns_a_card_onto_each_waste_while_cards_last():
    position = play(ending(APOPHIS, "7d", "Ac 2c 3c 4c 5c", "||"), "turn turn")
    assert position.pile_cards == (cards("Ac 4c"), cards("2c 5c"), cards("3c"))
    assert [pile.shown for pile in position.piles] == [cards("4c"), cards("5c"), cards("3c")]
    assert {position.place_of(card) for card in cards("Ac 2c 3c")} == {Place.WASTE}


def test_apophis_redeals_from_the_right_waste_to_the_left_in_three_passes():
    position = play(ending(APOPHIS, "7d", "", "Ac 4c|2c 5c|3c"), "redeal")
    assert position.stock == cards("3c 2c 5c Ac 4c")
    assert play(position, "turn turn").refusal(Redeal()).why is Why.NO_PASS_LEFT


def test_giza_deals_eight_open_columns_row_by_row():
    position = Position.deal(617, GIZA)
    assert position.piles == tuple((Place.COLUMN, HELD[at::8], HELD[at::8]) for at in range(8))
    assert position.free_cards[7:] == HELD[16:]
    assert {position.place_of(card) for card in HELD} == {Place.COLUMN}
    assert position.stock_seen and not position.has_stock


def test_giza_refuses_a_stock_move_and_names_the_cover_of_a_column_card():
    position = Position.deal(617, GIZA)
    assert {position.refusal(move).why for move in (Turn(), Redeal())} == {Why.NO_STOCK}
    refusal = position.refusal(King(HELD[0]))
    assert (refusal.why, refusal.cards) == (Why.COVERED, (HELD[0], HELD[8]))
    assert position.cards_covering(HELD[16]) == ()


@pytest.mark.parametrize(("game", "piles"), [(APOPHIS, "4c||9c"), (GIZA, "4c|||||||9c")])
def test_two_piles_pair_and_every_card_must_go(game, piles):
    position = ending(game, "", "", piles, number=1)
    assert not position.is_won
    assert play(position, "4c+9c").is_won
    assert play(position, "4c+9c").score == position.score + 5 == 1290


def test_tut_is_won_with_the_pyramid():
    assert play(ending(TUT, "7d", "4c 9c", "6c"), "7d+6c").is_won


@pytest.mark.parametrize(
    ("game", "stock", "piles", "number", "stuck"),
    [
        (TUT, "6c 2c Jc", "", 2, True),  # The 6 never comes to the top.
        (TUT, "Kc 6c 2c Jc 2d Jd", "", 2, True),  # Nor does the king.
        (TUT, "6c 2c", "Jc 2d", 2, False),  # The next pass shows the 6.
        (APOPHIS, "", "6c 2c||", 2, False),
        (APOPHIS, "", "6c 2c||", 3, True),
    ],
)
def test_stuck_counts_only_what_the_turns_that_remain_can_show(game, stock, piles, number, stuck):
    assert ending(game, "7d", stock, piles, number).is_stuck is stuck


def test_the_card_under_one_just_turned_shows_while_the_two_may_pair():
    position = play(Position.deal(617), "turn turn")
    assert position.piles == ((Place.WASTE, HELD[:2], HELD[:2]),)
    assert play(position, "Kd").piles[0].shown == HELD[1:2]


def test_a_stock_move_is_described_as_the_game_makes_it():
    assert describe_move(Turn(), TUT.holding) == "Turn the next cards"
    assert describe_move(Redeal(), APOPHIS.holding) == "Redeal the wastes"


@given(random_lines(60, GAMES))
def test_a_position_reads_back_as_it_was_written(game):
    _, start, line = game
    assert parse_position(format_position(start), start.settings) == start
    position = start.after_line(line)
    read = parse_position(format_position(position), start.settings)
    assert {replace(read, deck=start.deck)} == {position}


def test_piles_are_written_from_left_to_right_and_top_first():
    text = format_position(play(Position.deal(617, APOPHIS), "turn turn"))
    assert text.split(" / ")[2] == " | ".join(f"{HELD[at + 3]} {HELD[at]}" for at in range(3))


@pytest.mark.parametrize(
    ("game", "rest", "message"),
    [
        (CLASSIC, "/ 6c | / 1", "piles must be 1, not 2"),
        (APOPHIS, "/ 6c / 1", "piles must be 3, not 1"),
        (APOPHIS, "/ 6c | | 6c / 1", "twice: at pile 1, card 1, and at pile 3, card 1"),
        (APOPHIS, "/ 6c | | / 4", "no pass 4"),
        (APOPHIS, "/ | | / 1", "6 of clubs is missing|as many 6s"),
        (TUT, "6c / / 1", "3 at a time, so the first pass never leaves 1 in the stock"),
        (GIZA, "6c / ||||||| / 1", "no stock"),
        (
            GIZA,
            "/ | 6c Kc Kd Kh |||||| / 1",
            "Pile 2 has too many cards: 4, where play can leave 3",
        ),
        (GIZA, "/ 6c ||||||| / 2", "no pass 2"),
    ],
)
def test_a_position_that_the_game_cannot_have_is_refused(game, rest, message):
    with pytest.raises(BadNotation, match=message):
        parse_position("7d" + " **" * 27 + " / " + rest, game)
