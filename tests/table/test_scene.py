from hypothesis import given

from game.features.sharing import words
from game.play.deal import Deal
from game.play.game import Game, Mode, Moment
from game.play.notes import Marks
from game.rules import (
    CLASSIC,
    ENDLESS,
    OPEN,
    Card,
    Position,
    format_deck,
    parse_move,
    parse_position,
)
from game.table import speech
from game.table.keys import Stop, step
from game.table.scene import CARD_IDS, build_scene
from tests.positions import play, position, random_lines


def game_state(position):
    return Moment(None, position, 0, Mode.PLAYING).state


def test_being_stuck_is_announced_only_once_the_whole_stock_was_seen():
    down, up = position("2c", "3c 4c"), position("2c", "3c 4c", settings=OPEN)
    lines = ("", "turn", "turn turn", "turn turn redeal")
    assert [game_state(play(down, n)) for n in lines] == ["playing", "playing", "stuck", "stuck"]
    assert [game_state(play(up, n)) for n in lines] == ["playing", "stuck", "stuck", "stuck"]


def test_a_card_says_its_name_its_place_and_what_covers_it():
    start = Position.deal(617)
    assert speech.card_label(start, Card.parse("8d")) == "8 of diamonds, row 7, card 1, free"
    assert speech.card_label(start, Card.parse("Kh")) == (
        "king of hearts, row 6, card 1, covered by 8 of diamonds and 3 of diamonds"
    )


def test_a_move_is_told_with_what_it_brought_into_play():
    def told(before, move):
        return speech.describe_move(before, parse_move(move), play(before, move))

    start = play(Position.deal(617), "8d+5h")
    assert (
        told(start, "3d+Tc")
        == "Removed 3 of diamonds and 10 of clubs. Now free: king of hearts and 10 of hearts."
    )
    assert told(start, "turn") == "Turned 8 of spades. Stock: 23 cards."
    assert told(play(start, "turn"), "turn") == (
        "Turned 7 of hearts. It covers 8 of spades. Stock: 22 cards."
    )


@given(random_lines())
def test_face_down_cards_are_never_given_away(drawn):
    number, start, line = drawn
    game = Game(Deal.numbered(number, start.settings), line=line)
    now, scene = (
        game.position,
        build_scene(Moment(game, game.position, game.cursor, Mode.PLAYING), Marks()),
    )
    words = [node.get("aria-label") or "" for node in scene.values()]
    words += [speech.describe_partners(now, card) for card in now.pyramid_cards]
    words.append(speech.describe_table(now))
    if line:
        words.append(speech.describe_move(start.after_line(line[:-1]), line[-1], now))
    for card in now.stock[now.settings.stock_face_up :]:
        assert card.name not in " ".join(words)
        assert scene[CARD_IDS[card]]["data-face"] == "down"
    assert all(scene[CARD_IDS[card]]["data-place"] == now.place_of(card) for card in now.deck)


def test_arrows_follow_the_table_and_right_alone_reaches_everything():
    left, upper, right = (
        Stop("a", 0, 90, 50, False),
        Stop("b", 75, 55, 50, False),
        Stop("c", 150, 90, 50, False),
    )
    stock = Stop("stock", 140, 180, 60, True)
    stops = [stock, right, left, upper]
    assert [step(here, stops, "ArrowRight") for here in (left, upper, right, stock)] == [
        upper,
        right,
        stock,
        left,
    ]
    assert (step(left, stops, "ArrowUp"), step(left, stops, "ArrowDown")) == (upper, stock)
    assert step(upper, stops, "ArrowUp") == upper


def test_with_no_address_an_invitation_gives_the_deal_and_rules_in_words():
    deal = Deal.numbered(617, ENDLESS.changed(overlap="on"))
    assert words.invite(deal, None)[1:3] == (
        "Try deal 617 of Pyramid Solitaire, Endless rules (pair with the covering card).",
        None,
    )
    assert words.invite(Deal(deal.deck, CLASSIC), None).text.endswith(format_deck(deal.deck))


def test_without_outlines_neither_the_table_nor_speech_points_at_partners():
    now, eight = Moment.of(Game(Deal.numbered(617, CLASSIC))), Card.parse("8d")
    assert build_scene(now, Marks(eight))["card-5h"]["data-partner"] == ""
    assert build_scene(now, Marks(eight), outlines=False)["card-5h"]["data-partner"] is None
    assert speech.describe_selection(now.position, eight, False) == "Selected 8 of diamonds."


def test_a_king_under_the_card_just_turned_is_drawn_as_covered():
    game = Game(Deal.at(play(position("Tc", "Kd 3c"), "turn turn")))
    king = build_scene(Moment.of(game), Marks())["card-Kd"]
    assert (king["data-spot"], king["data-free"], king["data-covered"]) == ("waste-under", None, "")


def test_the_root_names_the_first_position_and_the_rules():
    deal = Deal.numbered(617, OPEN)
    root = build_scene(Moment.of(Game(deal, line=[parse_move("Kd")])), Marks())["game"]
    assert root["data-rules"] == OPEN.code
    assert parse_position(root["data-start"], OPEN).cards_left == deal.start.cards_left
