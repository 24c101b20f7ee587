from game.features.choosing.words import same_cards_text
from game.play.deal import Deal
from game.rules import CLASSIC, GIZA, STRICT, Position


def test_restarting_is_warned_of_only_where_the_same_cards_would_be_lost():
    deal = Deal.numbered(1, CLASSIC)
    assert same_cards_text(deal, STRICT) == "This deal cannot be won under these rules."
    assert same_cards_text(Deal.numbered(2, CLASSIC), STRICT) == ""
    start = Position.deal(1, GIZA)
    assert same_cards_text(Deal.at(start.after(start.removals()[0])), STRICT) == ""
