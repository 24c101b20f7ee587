"""A game in progress gives its position, or the cause and the place of what cannot be."""

import json

import pytest

from game.decks import BadDeck, read_decks
from game.features.sharing.words import share_query
from game.play.deal import Deal
from game.rules import CLASSIC, OPEN, STRICT, Place, Position, format_position, parse_line
from tests.decks.samples import CODES, DECK, RANKS, TYPED, flat, read_one, rows, triangle, with_card


def played(line, settings=CLASSIC):
    position = Position.deal(617, settings)
    for move in parse_line(line):
        position = position.after(move)
    return position


def parts(position, spell=str):
    pyramid = [spell(card) if card else "**" for card in position.pyramid]
    return pyramid, [*map(spell, position.stock)], [*map(spell, position.waste[::-1])]


def labelled(pyramid, stock, waste, number):
    piles = [f"Stock: {flat(stock)}", f"Waste: {flat(waste)}", f"Pass: {number}"]
    return "\n".join([*rows(pyramid), "", *piles])


FORMS = {
    "notation": lambda *table: " / ".join([*map(flat, table[:3]), str(table[3])]),
    "labelled": labelled,
    "waste first": lambda p, s, w, n: (
        f"Pass {n} of 3\nWaste (top first)\n{flat(w)}\nDraw pile: {flat(s)}\nPyramid: {flat(p)}"
    ),
    "json": lambda p, s, w, n: json.dumps({"pyramid": p, "stock": s, "waste": w, "pass": n}),
}
LINES = [
    "turn turn",
    "8d+5h Kd 3d+Tc",
    "8d+5h Kd 3d+Tc turn turn turn 9s+4d",
    "Kd " + "turn " * 24,
    "Kd " + "turn " * 24 + "redeal turn",
]


@pytest.mark.parametrize("spell", [str, lambda card: str(card)[0]], ids=["suits", "ranks"])
@pytest.mark.parametrize("form", FORMS)
def test_a_game_in_progress_reads_back(form, spell):
    games = [played(line) for line in LINES]
    texts = [FORMS[form](*parts(game, spell), game.pass_number) for game in games]
    readings = [read_one(text) for text in texts]
    for game, reading in zip(games, readings, strict=True):
        assert parts(reading.position(), spell) == parts(game, spell)
        assert reading.position().pass_number == game.pass_number
    if form in ("notation", "labelled"):
        assert read_decks("\n".join(texts)) == readings


def test_the_sample_is_the_position_after_three_moves():
    reading = read_one((TYPED / "game-in-progress.txt").read_text())
    assert format_position(reading.position()) == format_position(played("8d+5h Kd 3d+Tc"))
    assert not reading.mistakes
    with pytest.raises(BadDeck, match="in progress"):
        _ = reading.deck


def test_a_link_to_a_position_gives_that_position():
    game = played(LINES[2])
    reading = read_one("https://example.org/" + share_query(Deal.at(game)))
    assert format_position(reading.position()) == format_position(game)


def test_a_fresh_deck_gives_the_deal_under_the_rules_asked_for():
    for text in (flat(DECK), format_position(Position.deal(617))):
        assert read_one(text).position(OPEN) == Position.deal(617, OPEN)
        assert read_one(text).deck == DECK


def test_each_entry_knows_where_it_lies():
    pyramid, stock, waste = parts(played("Kd turn turn"))
    reading = read_one(labelled(with_card(pyramid, 4, "5x"), stock, [*waste, "oops"], 2))
    assert [reading.place_of(index) for index in (4, 28, 50, 52)] == [
        (Place.PYRAMID, 4),
        (Place.STOCK, 0),
        (Place.WASTE, 0),
        (Place.WASTE, 2),
    ]
    assert [index for index, entry in enumerate(reading.entries) if entry.is_gone] == [24]
    assert '"oops" at waste card 3 is not a card.' in reading.complaint
    assert reading.mended(52, "").mended(4, "5s").position().pass_number == 2


@pytest.mark.parametrize(
    ("cards", "index", "message"),
    [
        (CODES, 15, "row 6, card 1 cannot have gone: the 8 of diamonds still lies on it"),
        (RANKS, 15, "row 6, card 1 cannot have gone: the 8 still lies on it"),
        (CODES, 21, "The 8 of diamonds is missing, but no 5 has gone with it"),
        (RANKS, 21, "The 8 is missing, but no 5 has gone with it"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_no_made_up_suit(cards, index, message):
    with pytest.raises(BadDeck, match=message):
        read_one(triangle(with_card(cards, index, "**"))).position()


@pytest.mark.parametrize(
    ("piles", "cause"),
    [
        (f"Stock: {flat(DECK[29:])}\nWaste: 8s 7d", "row 1, card 1, and at waste card 2"),
        (f"{flat(DECK[30:])}\n7h 8s", "which pile"),
        (f"{flat(DECK[30:])}\nWaste (top last): 8s 7h", "backwards"),
        (f"Stock: {flat(DECK[30:])}\nWast: 7h 8s", '"Wast" is not a label'),
        (f"Stock: {flat(DECK[30:])}\nWast:\n7h 8s", '"Wast" is not a label'),
        (f"Stock: {flat(DECK[28:])}\nRemoved: Kd", '"Removed" is not a label'),
        (f"{flat(DECK[28:])}\nPass 2", "no pass 2"),
        (f"Stock: {flat(DECK[28:50])} 4h\nKc oops", '"oops" at stock card 25'),
    ],
)
def test_piles_in_doubt_give_no_position(piles, cause):
    with pytest.raises(BadDeck, match=cause):
        read_one("\n".join([*rows(with_card(CODES, 24, "**")), piles])).position(STRICT)


@pytest.mark.parametrize("spell", [str, lambda card: str(card)[0]], ids=["suits", "ranks"])
@pytest.mark.parametrize("slip", ["Pas: 2", "Round: two", "Pass: x", "Redeals: 1"])
def test_an_unknown_label_anywhere_in_a_game_gives_no_position(slip, spell):
    pyramid, stock, waste = parts(played("Kd turn turn"), spell)
    lines = labelled(pyramid, stock, waste, 1).splitlines()[:-1]
    for at in range(len(lines) + 1):
        assert read_one("\n".join([*lines[:at], slip, *lines[at:]])).mistakes
    assert read_decks("\n".join([*lines, slip, "", *lines]))[0].mistakes
    assert read_one(json.dumps({"pyramid": pyramid, "stock": stock, "pas": 2})).mistakes
    assert not read_one("\n".join(["My game:", *lines])).mistakes


def test_bold_type_marks_no_card_as_gone():
    assert read_one("**My deck**\n" + triangle([f"**{card}**" for card in DECK])).deck == DECK
