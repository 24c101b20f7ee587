"""Each mistake is named at its place, can be mended there, and is never read as something else."""

import pytest

from game.decks import MAX_TEXT, BadDeck, Entry, place_name, read_decks
from game.rules import shuffled
from tests.decks.samples import (
    CODES,
    DECK,
    OTHER,
    RANKS,
    TYPED,
    flat,
    in_words,
    messages,
    ranks_of,
    read_one,
    rows,
    triangle,
    with_card,
    wrapped,
)

STOCK = flat(DECK[28:])
LAYOUTS = {
    "line": flat,
    "commas": lambda cards: flat(cards, ","),
    "triangle": triangle,
    "column": lambda cards: flat(cards, "\n"),
    "wrapped": lambda cards: wrapped(cards, 13),
}


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("bad-51-cards", "A deck has 52 cards, not 51. The 4 of hearts is missing."),
        (
            "bad-no-suit-on-card-5",
            '"5x" at row 3, card 2 is not a card. The 5 of spades is missing.',
        ),
        (
            "bad-twice-7d-missing-4h",
            "The 7 of diamonds appears twice: at row 1, card 1, and at stock card 24. "
            "The 4 of hearts is missing.",
        ),
    ],
)
def test_samples_say_what_is_wrong(name, message):
    with pytest.raises(BadDeck) as error:
        _ = read_one((TYPED / f"{name}.txt").read_text()).deck
    assert str(error.value) == message


def test_places_are_named_from_one():
    assert [place_name(index) for index in (0, 27, 28, 51)] == [
        "row 1, card 1",
        "row 7, card 7",
        "stock card 1",
        "stock card 24",
    ]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("typo", ["5x", "5", "15d", "??", "Qq", "zz", "oops", "0h", "h"])
def test_a_typo_keeps_its_place(typo, layout):
    for index in (0, 1, 2, 4, 13, 27, 28, 51):
        reading = read_one("Tuesday challenge\n" + LAYOUTS[layout](with_card(CODES, index, typo)))
        alone_at_an_end = (layout, index) in {("column", 0), ("column", 51), ("triangle", 0)}
        if typo in ("zz", "oops") and alone_at_an_end:
            # A word on a line of its own, above or below the cards, is a title.
            cause = "Rows of 2, 3" if layout == "triangle" else f"{DECK[index].name} is missing"
            assert cause in reading.complaint
            continue
        assert reading.entries[index] == Entry(typo, None)
        assert reading.problems[0].places == (index,)
        assert reading.mended(index, CODES[index]).deck == DECK


@pytest.mark.parametrize(
    ("cards", "between", "typo"),
    [
        (CODES, "", "5x"),
        (RANKS, "", "x"),
        (RANKS, " ", "x"),
        (RANKS, " ", "55"),
        (RANKS, "\n", "15"),
        ([" ".join(code) for code in CODES], " ", "5 x"),
        ([in_words(card) for card in DECK], ", ", "five of spdes"),
        ([in_words(card) for card in DECK], "\n", "fiev of spades"),
    ],
)
def test_a_typo_keeps_its_place_in_every_spelling(cards, between, typo):
    reading = read_one(flat(with_card(cards, 4, typo), between))
    assert len(reading.entries) == 52
    assert messages(reading)[0] == f'"{typo}" at row 3, card 2 is not a card.'


@pytest.mark.parametrize("header", ["", "position,card\n"])
@pytest.mark.parametrize("cards", [CODES, RANKS], ids=["suits", "ranks"])
@pytest.mark.parametrize("index", [0, 1, 30, 51])
@pytest.mark.parametrize("cell", ["NaN", "not sure"])
def test_a_numbered_cell_without_a_card_keeps_its_place(cell, index, cards, header):
    table = "\n".join(f"{n},{card}" for n, card in enumerate(with_card(cards, index, cell), 1))
    assert read_one(header + table).entries[index] == Entry(cell, None)


def test_an_empty_cell_under_a_numbered_header_keeps_its_place():
    table = f"{flat(range(1, 53), ',')}\n{flat(with_card(CODES, 4, ''), ',')}"
    assert read_one(table).problems[0].places == (4,)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("index", [5, 30, 51])
def test_a_typo_in_a_full_deck_is_not_dropped(index, layout):
    reading = read_one(LAYOUTS[layout]([*CODES[:index], "5x", *CODES[index:]]))
    assert Entry("5x", None) == reading.entries[index]
    assert reading.mended(index, "").deck == DECK


@pytest.mark.parametrize("title", ["Four of hearts challenge", "Stuck on 4h", "Game 4", "4/4/2024"])
@pytest.mark.parametrize("cards", [CODES, RANKS], ids=["suits", "ranks"])
def test_a_title_never_supplies_the_missing_card(title, cards):
    for text in (f"{title}\n{flat(cards[:51])}", f"{flat(cards[:51])}\n{title}"):
        assert messages(read_one(text))[0] == "A deck has 52 cards, not 51."


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("between", ["\n\n", "\nNext deck\n", "\n"])
@pytest.mark.parametrize("size", [51, 47, 28])
def test_a_short_deck_does_not_borrow_from_the_next(size, between, layout):
    # The next deck begins with a card that the short one lacks.
    following = next(deck for n in range(1, 999) if (deck := shuffled(n))[0] == DECK[51])
    readings = read_decks(between.join(map(LAYOUTS[layout], [DECK[:size], following])))
    if (layout, between) == ("column", "\n"):
        # Nothing says where the first deck ends, so neither may pass for whole.
        assert all(r.problems or r.deck == following for r in readings)
    else:
        assert [len(reading.entries) for reading in readings] == [size, 52]
        assert readings[1].deck == following


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_long_deck_does_not_spill_into_the_next(layout):
    first, second = read_decks("\n\n".join(map(LAYOUTS[layout], [[*DECK, "7d"], OTHER])))
    assert "A deck has 52 cards, not 53." in messages(first)
    assert second.deck == OTHER


def test_a_reading_knows_its_line():
    text = f'Title\n{triangle(DECK)}\n\n{{"line": [\n"turn"\n],\n"deck": "{flat(OTHER)}"}}'
    assert [reading.line for reading in read_decks(text)] == [2, 11]


def test_a_row_of_the_wrong_length_is_named_even_if_the_cards_add_up():
    text = triangle(DECK).replace("5s 8c\n", "5s\n") + " 8c"
    [problem] = read_one(text).problems
    assert problem.message == "Row 3 has the wrong number of cards: 2, not 3."
    assert problem.places == (3, 4, 5)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{STOCK}\n{flat(DECK[:28])}", "stock seems to come first"),
        (f"stock,pyramid\n{STOCK},{flat(DECK[:28])}", "stock seems to come first"),
        (f"Stock: {flat(DECK[28:] + DECK[:28])}", "28 places, not 0"),
        ("\n".join(f"{max(52 - n, 2)}. {card}" for n, card in enumerate(DECK)), "out of order"),
        ("\n".join(f"{n or 99},{DECK[n]}" for n in range(51, -1, -1)), "out of order"),
        ("\n".join([*rows(DECK)[::-1], STOCK]).replace("Qc ", "Qc\n"), "no pyramid"),
        (" / ".join([*rows(DECK)[::-1], STOCK]).replace("3c / ", "3c "), "no pyramid"),
        ("\n".join([STOCK, *rows(DECK)]).replace("7s\n", "7s "), "stock seems to come first"),
        (f"{flat(range(52, 0, -1), ',')}\n{flat(DECK, ',').replace(',', ' ', 1)}", "not 53"),
        (f"{STOCK} | {flat(DECK[:28])}", "stock seems to come first"),
        (f"Pyramid: {flat(DECK[:28])}\nStock (top last): {STOCK}", "backwards"),
        (f"Pyramid, bottom up: {flat(DECK[:28])}\nStock: {STOCK}", "backwards"),
        (f"Pyramid: {flat(DECK[:27])}\nStock: {flat(DECK[27:])}", "28 places, not 27"),
        (f"{flat(DECK[:28])}\nStock: {flat(DECK[28:50])}\nWaste: {flat(DECK[50:])}", "in progress"),
        ("\n".join(flat(DECK[n::28], ",") for n in range(28)), "side by side"),
        ("\n".join([*rows(DECK)[:0:-1], f"7d {STOCK}"]), "no pyramid"),
    ],
)
def test_an_order_that_cannot_be_trusted_is_refused(text, cause):
    with pytest.raises(BadDeck, match=cause):
        _ = read_one(text).deck


def test_ranks_alone_are_counted_by_rank():
    reading = read_one(flat(with_card(RANKS, 1, "7")))
    too_many, missing = reading.problems
    assert too_many.message == "The number of 7s is 5, not 4."
    assert too_many.places == (0, 1, 9, 29, 36)
    assert (missing.message, missing.places) == ("The number of aces is 3, not 4.", ())
    for mend in ("A", "Ad"):
        assert ranks_of(reading.mended(1, mend).deck) == ranks_of(DECK)


def test_mending_inserts_and_appends():
    assert read_one(flat(CODES[:4] + CODES[5:])).mended(3, "3♠, five of spades").deck == DECK
    assert read_one(flat(CODES[:51])).mended(99, "4 H").deck == DECK


def test_a_message_stays_short_and_printable():
    with pytest.raises(BadDeck) as error:
        _ = read_one(flat(["7d", "\x1b7" * 200] * 26) + " 7d").deck
    assert len(str(error.value)) < 600
    assert str(error.value).isprintable()


@pytest.mark.parametrize("text", ["", " \n", "hello there", "# 7d", "Pyramid:\nStock:", "617"])
def test_text_without_cards_is_refused(text):
    with pytest.raises(BadDeck, match="No cards"):
        read_decks(text)


def test_oversized_text_is_refused_at_the_stated_limit():
    assert read_one(flat(DECK).ljust(MAX_TEXT)).deck == DECK
    with pytest.raises(BadDeck, match="20,000 characters"):
        read_decks(flat(DECK).ljust(MAX_TEXT + 1))
