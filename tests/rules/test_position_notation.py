from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import (
    ALL_SETTINGS,
    CLASSIC,
    STRICT,
    BadNotation,
    Position,
    format_position,
    parse_line,
    parse_position,
)
from game.solver import solve

MID_GAME = format_position(Position.deal(617).after_line(parse_line("8d+5h Kd turn turn")))


def test_both_piles_are_written_top_first():
    assert MID_GAME.startswith("7d Ad 5c 3s")
    pyramid, stock, waste, number = MID_GAME.split(" / ")
    deck = Position.deal(617).deck
    assert pyramid.count("**") == 3
    assert (stock[:2], waste, number) == (str(deck[30]), f"{deck[29]} {deck[28]}", "1")


@given(
    st.integers(1, 5000), st.sampled_from(ALL_SETTINGS), st.lists(st.integers(0, 9), min_size=20)
)
def test_a_position_read_back_plays_and_solves_the_same(deal, rules, choices):
    position = Position.deal(deal, rules)
    for choice in choices:
        if moves := position.legal_moves():
            position = position.after(moves[choice % len(moves)])
    position = replace(position, just_turned=False)
    read = parse_position(format_position(position), rules)
    assert replace(read, deck=position.deck) == position
    assert read.score == position.score
    verdict = solve(read)
    assert verdict.winnable == solve(position).winnable
    assert position.after_line(verdict.line).is_won == verdict.winnable


def test_a_fresh_deal_reads_back_whole():
    assert parse_position(format_position(Position.deal(617))) == Position.deal(617)


@pytest.mark.parametrize(
    ("old", "new", "rules", "message"),
    [
        (" / 1", "", CLASSIC, "four parts"),
        ("7d ", "", CLASSIC, "28 places, not 27"),
        ("7d", "7x", CLASSIC, '"7x" is not a card'),
        ("7d", "**", CLASSIC, "row 1, card 1 cannot have gone: the ace of diamonds still lies"),
        (
            "4h",
            "7d",
            CLASSIC,
            "appears twice: at row 1, card 1, and at stock card 22",
        ),
        (" 4h", "", CLASSIC, "The 4 of hearts is missing, but no 9 has gone with it"),
        (" 8s", "", CLASSIC, "as many 8s must have gone as 5s. Here those numbers are 2 and 1"),
        (" 4h", " 4h Kd", CLASSIC, "24 cards at most, not 25"),
        (" / 1", " / 0", CLASSIC, "The first pass is 1"),
        (" / 1", " / one", CLASSIC, '"one" is not the number of a pass'),
        (" / 1", " / 2", STRICT, "no pass 2: the last is pass 1"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_the_cause(old, new, rules, message):
    with pytest.raises(BadNotation, match=message):
        parse_position(MID_GAME.replace(old, new), rules)
