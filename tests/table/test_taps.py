from game.rules import ENDLESS, OPEN, Card, Position, Turn, Why, parse_move
from game.table.taps import Box, Tapped, drop_target, tap
from tests.positions import position


def outcome(start, selected, card, quick=False):
    return tap(start, selected and Card.parse(selected), Card.parse(card), quick)


def test_taps_select_pair_and_let_go():
    start, eight = Position.deal(617), Card.parse("8d")
    assert outcome(start, None, "8d") == Tapped(selected=eight)
    assert outcome(start, "8d", "8d") == Tapped()
    assert outcome(start, "8d", "5h") == Tapped(parse_move("8d+5h"))
    assert outcome(start, "8d", "Kd") == Tapped(parse_move("Kd"))


def test_a_wrong_partner_is_refused_and_selected_but_a_covered_card_is_only_refused():
    _, selected, refusal = outcome(Position.deal(617), "8d", "9s")
    assert (str(selected), refusal.why) == ("9s", Why.WRONG_TOTAL)
    _, selected, refusal = outcome(Position.deal(617), "8d", "5c")
    assert (str(selected), refusal.why) == ("8d", Why.COVERED)


def test_with_limited_passes_a_stock_card_that_has_a_partner_takes_two_taps_to_turn():
    start, selected = Position.deal(617, OPEN), Tapped(selected=Card.parse("8s"))
    assert outcome(start, None, "8s") == outcome(start, "9s", "8s") == selected
    assert outcome(start, "8s", "8s").move == Turn()
    assert outcome(start, "8s", "5h").move == parse_move("8s+5h")
    assert outcome(start, "5h", "8s").move == parse_move("5h+8s")
    assert outcome(start, None, "8s", quick=True).move == parse_move("8s+5h")


def test_any_other_face_up_stock_card_is_turned_by_one_tap_unless_it_is_a_king():
    assert outcome(Position.deal(617, ENDLESS), None, "8s", quick=True).move == Turn()
    assert outcome(position("2c", "3d", settings=OPEN), None, "3d").move == Turn()
    assert outcome(position("2c", "Kd", settings=OPEN), None, "Kd").move == parse_move("Kd")


def test_one_tap_pairs_only_when_there_is_no_choice():
    assert outcome(Position.deal(617), None, "8d", quick=True).move == parse_move("8d+5h")
    assert outcome(Position.deal(617), None, "Tc", quick=True).move is None


def test_a_drop_goes_to_the_card_under_the_pointer_unless_it_lies_squarely_on_a_partner():
    partner, other, covered = map(Card.parse, ["7h", "2c", "7c"])
    boxes = {partner: Box(0, 0, 50, 70), other: Box(52, 0, 50, 70)}

    def target(x, y, pointed_at):
        return drop_target(Box(x, y, 50, 70), pointed_at, boxes, [partner])

    assert target(20, -30, covered) == covered
    assert target(4, -8, covered) == partner
    assert target(35, 0, other) == other
    assert target(30, 20, None) == partner
    assert target(200, 0, None) is None
