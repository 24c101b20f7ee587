from game.play.deal import Deal
from game.rules import OPEN, STRICT, Card, Position, Refusal, Why
from game.table import remarks, speech
from game.table.finishing import forced_finish
from tests.play.visits import FakeStorage
from tests.positions import position, winning_line


def noted(session):
    told = []
    session.subscribe(lambda change: told.append(remarks.note_for(change)))
    return told


def test_under_strict_the_piles_are_said_to_matter_when_the_pyramid_goes():
    session = FakeStorage().visit()
    session.start(Deal.at(position("Kd", "6c 7c", settings=STRICT)))
    told = noted(session)
    for move in winning_line(session.game.position):
        session.play(move)
    assert "every other card must go too" in told[0].text
    assert told[1:-1] == [None] * len(told[1:-1])


def test_hidden_partners_are_counted_as_cards():
    told = speech.describe_partners(Position.deal(492), Card.parse("Th"))
    assert told.endswith(" in the stock.") and "3s" not in told


def finish(*layout, **settings):
    return " ".join(map(str, forced_finish(position(*layout, **settings))))


def test_a_finish_is_forced_only_if_every_order_of_removals_wins():
    assert finish("Kd 6c 7c") == "6c+7c Kd"
    assert finish("Kd 6c Kc", waste="7c") in ("6c+7c Kc Kd", "Kc 6c+7c Kd")
    assert finish("Kd 6c 7c", waste="6d") == ""  # The 7 could take the wrong 6.


def test_a_finish_needs_no_turn_and_no_card_that_cannot_be_seen():
    assert finish("6d - Kc", "7c") == ""
    assert finish("6d - Kc", "7c", settings=OPEN) == "Kc 6d+7c"
    assert finish("6d - 5c", "8c 7c", settings=OPEN) == ""


def test_a_finish_is_offered_at_each_move_but_spoken_once():
    session = FakeStorage().visit()
    told = noted(session)
    session.start(Deal.at(position("Kd Kc Kh")))
    for move in forced_finish(session.game.position):
        session.play(move)
    assert [(note.offer.action, note.spoken) for note in told[:2]] == [
        ("finish", None),
        ("finish", ""),
    ]
    assert told[2] is None


def test_a_refusal_names_suits_only_where_ranks_would_not_tell_its_cards_apart():
    def told(*codes):
        return remarks.refused(Refusal(Why.COVERED, tuple(map(Card.parse, codes)))).text

    assert told("5c", "2h") == "The 5 is still covered by the 2."
    assert told("5c", "5h") == "The 5 of clubs is still covered by the 5 of hearts."
