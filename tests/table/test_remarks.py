from game.play.deal import Deal
from game.rules import STRICT, Card, Position
from game.table import remarks, speech
from tests.play.visits import FakeStorage
from tests.positions import position, winning_line


def noted(session):
    told = []
    session.subscribe(lambda change: told.append(remarks.note_for(change, False)))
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
