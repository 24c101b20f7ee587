"""Games that start part of the way through."""

import re
from urllib.parse import quote

import pytest
from hypothesis import assume, given

from game.app import PURPOSES
from game.features.sharing.words import share_query
from game.play.deal import Deal
from game.play.game import Purpose
from game.play.links import read_link
from game.play.results import Totals
from game.rules import CLASSIC, ENDLESS, STRICT, Position, format_position
from tests.play.visits import TODAY, FakeStorage, carry, challenge_link, play_on, totals, win
from tests.positions import play, random_lines

MID_GAME = play(Position.deal(617), "8d+5h Kd 3d+Tc turn turn")
LINK = share_query(Deal.at(MID_GAME))


@given(random_lines())
def test_any_position_keeps_its_moves_through_a_link_and_a_save(drawn):
    _, start, line = drawn
    position = start.after_line(line)
    assume(not position.is_won)
    deal = Deal.at(position)
    assert format_position(deal.start) == format_position(position)
    assert deal.start.legal_moves() == position.legal_moves()
    assert re.fullmatch(r"\?[\w=&-]{,140}", share_query(deal))
    storage = FakeStorage()
    assert storage.visit(share_query(deal)).game.deal == storage.visit().game.deal == deal


def test_the_link_of_a_position_never_changes():
    assert LINK == "?position=zbqltCfcLBTavEdYMSkHx00000JinRmVGIywehpNgrOuQUPZWo-AF1t&rules=classic"


def test_a_position_may_be_written_out_in_a_link():
    link = read_link("?position=" + quote(format_position(MID_GAME)), TODAY, PURPOSES)
    assert format_position(link.deal.start) == format_position(MID_GAME)


@pytest.mark.parametrize(
    ("query", "told"),
    [
        (LINK[:50], "cut short"),
        (LINK.replace("=z", "=b"), "appears twice"),
        (LINK.replace("1t&", "4&"), "no pass 4"),
        ("?position=" + "0" * 28 + "-1", "already won"),
    ],
)
def test_a_position_that_cannot_be_played_is_refused_with_its_cause(query, told):
    link = read_link(query, TODAY, PURPOSES)
    assert link.deal is None
    assert told in str(link.problems[0])


def test_a_challenge_holds_for_its_own_position_only():
    query = challenge_link(Deal.at(MID_GAME))
    assert MID_GAME.after_line(read_link(query, TODAY, PURPOSES).purpose.line).is_won
    assert read_link(query.replace("1t&", "2t&"), TODAY, PURPOSES).purpose == Purpose()


def test_a_game_from_a_position_travels_and_is_won_but_sets_no_record(storage):
    session = storage.visit()
    carry(play_on(FakeStorage().visit(LINK), 3), session)
    assert (session.game.position_at(0), session.game.cursor) == (Deal.at(MID_GAME).start, 3)
    win(session)
    assert session.game.is_own_win
    assert totals(session) == Totals()


def test_a_position_fits_itself_to_other_rules():
    late = Deal.at(play(Position.deal(617, CLASSIC), "turn " * 24 + "redeal"))
    assert late.under(STRICT).start.pass_number == 1
    assert not any(card.is_king for card in late.under(ENDLESS).start.free_cards)
