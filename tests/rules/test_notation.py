import pytest

from game.rules import (
    ALL_SETTINGS,
    CLASSIC,
    DECIDING_SETTINGS,
    PRESETS,
    BadDealNumber,
    BadNotation,
    BadSetting,
    Settings,
    format_deck,
    format_line,
    parse_deal_number,
    parse_deck,
    parse_line,
    parse_move,
    shuffled,
)


@pytest.mark.parametrize(
    ("number", "first", "last"),
    [
        (1, "Jd 2d 9h Jc 5d 7h 7c 5h", "6s 9c 2h 6h"),
        (617, "7d Ad 5c 3s 5s 8c 2d Ah", "Jd Ks Kc 4h"),
        (2147483647, "9s 2h 7c 5h 4c 6d 3d 4s", "7d 9c 7h 8h"),
    ],
)
def test_deal_numbers_never_change(number, first, last):
    deck = format_deck(shuffled(number))
    assert deck.startswith(first)
    assert deck.endswith(last)


@pytest.mark.parametrize(
    "text",
    ["12345", " 12,345 ", "#12345", "12 345", "12.345", "Deal #12345", "012345", "１２３４５"],
)
def test_a_deal_number_is_read_as_people_type_it(text):
    assert parse_deal_number(text) == 12345


@pytest.mark.parametrize(
    "text", ["0", "-5", "2147483648", "6.17", "1,23", "abc", "1e3", "9" * 9000]
)
def test_a_bad_deal_number_is_named(text):
    with pytest.raises(BadDealNumber, match=f'^"{text[:40]}'):
        parse_deal_number(text)


def test_moves_are_written_as_they_are_read():
    assert format_line(parse_line("Th+3c Kd turn redeal")) == "Th+3c Kd turn redeal"


@pytest.mark.parametrize("text", ["", "1x", "Th+", "Th+3c+Kd", "pass"])
def test_unreadable_moves_are_not_taken_for_illegal_ones(text):
    with pytest.raises(BadNotation):
        parse_move(text)


def test_a_deck_must_hold_every_card_once():
    deck = format_deck(shuffled(617))
    assert parse_deck(deck) == shuffled(617)
    with pytest.raises(BadNotation, match="lacks the 4 of hearts"):
        parse_deck(deck.replace("4h", "7d"))
    with pytest.raises(BadNotation, match="not 51"):
        parse_deck(deck[3:])


def test_presets():
    assert {name: settings.code for name, settings in PRESETS.items()} == {
        "classic": "down/3/pyramid/off/tap",
        "endless": "up/unlimited/pyramid/off/auto",
        "open": "up/3/pyramid/off/tap",
        "strict": "down/1/all/off/tap",
        "tut": "tut",
        "apophis": "apophis",
        "giza": "giza",
    }


def test_twelve_of_the_48_settings_decide_a_deal():
    assert len({Settings.from_code(settings.code) for settings in ALL_SETTINGS}) == 48
    assert {settings.deciding for settings in ALL_SETTINGS} == set(DECIDING_SETTINGS)
    assert len(DECIDING_SETTINGS) == 12


def test_a_bad_setting_names_the_value_and_the_choices():
    with pytest.raises(BadSetting, match=r'"2" is not a choice for passes\. Use 1, 3 or unlimited'):
        CLASSIC.changed(passes=2)
