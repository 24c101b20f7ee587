"""What people really paste is read, and a layout in doubt gets no verdict."""

import json
import subprocess
import sys
from datetime import date
from itertools import accumulate, pairwise

import pytest

from game.decks import MAX_BYTES, MAX_LINE, BadDeck, Entry, decode, read_decks
from game.features.sharing.words import share_query
from game.features.today.tasks import daily_deal
from game.play.deal import Deal
from game.rules import CLASSIC, GIZA, STRICT, Position, format_position, parse_line, shuffled
from tests.decks.samples import (
    CODES,
    DECK,
    OTHER,
    RANKS,
    TYPED,
    flat,
    ranks_of,
    read_one,
    rows,
    triangle,
    with_card,
)


def sample(name):
    return decode((TYPED / name).read_bytes())


def in_lines(sizes):
    return "\n".join(flat(DECK[start:end]) for start, end in pairwise([0, *accumulate(sizes)]))


@pytest.mark.parametrize("around", ["{}", "Try deal 7 of Pyramid Solitaire, Classic rules. {}."])
@pytest.mark.parametrize(
    "link",
    [
        sample("link-from-share.txt").strip(),
        "<https://example.org/index.html?rules=strict&amp;deal=617>",
        "[mine](example.org/" + share_query(Deal(DECK, CLASSIC)) + ")",
    ],
)
def test_a_link_gives_its_deck(link, around):
    assert read_one(around.format(link)).deck == DECK


def test_links_and_typed_decks_keep_their_order():
    first, second, third = read_decks(f"?deal=1\n{flat(DECK)}\nexample.org/?deal=0")
    assert (first.deck, second.deck) == (OTHER, DECK)
    assert "not a deal number" in third.complaint


@pytest.mark.parametrize(
    "text",
    [
        sample("one-character-ranks-zero-is-ten.txt"),
        sample("empty-suit-column.csv"),
        *(
            layout(RANKS, between).replace("T", "0").replace("A", ace)
            for layout in (flat, triangle)
            for between in ("", " ")
            for ace in "A1"
        ),
    ],
)
def test_ranks_are_read_with_zero_for_ten_or_an_empty_suit(text):
    assert ranks_of(read_one(text).deck) == ranks_of(DECK)


def test_the_slipped_key_of_the_sample_is_named():
    assert read_one(sample("ranks-one-slipped-key.txt")).complaint.startswith(
        '"s" at row 4, card 2'
    )


@pytest.mark.parametrize("slip", ["s", "d", "w", "55", "?"])
def test_a_slip_among_ranks_leaves_every_other_card_in_its_place(slip):
    for index in range(1, 52):
        reading = read_one(triangle(with_card(RANKS, index, slip)))
        assert [entry.text for entry in reading.entries] == with_card(RANKS, index, slip)
        assert reading.problems[0].places == (index,)


@pytest.mark.parametrize("change", ["short", "long"])
@pytest.mark.parametrize("row", range(1, 7))
def test_a_row_amiss_leaves_the_other_rows_in_their_places(row, change):
    lines = [*rows(DECK), flat(DECK[28:])]
    lines[row] = {"short": lines[row][:-3], "long": lines[row] + " 7d"}[change]
    reading = read_one("\n".join(lines))
    problem = reading.problems[0]
    assert problem.message.startswith(f"Row {row + 1} has the wrong number")
    assert all(reading.entries[i].card == DECK[i] for i in range(52) if i not in problem.places)
    assert change == "long" or reading.entries[problem.places[-1]] == Entry("", None)


@pytest.mark.parametrize(
    "text",
    [
        sample("three-peaks-layout.txt"),
        *map(in_lines, ([10, 9, 6, 3, 24], [1, 2, 4, 5, 6, 7, 24], [1, 3, 5, 7, 12, 24])),
        in_lines([3, 6, 9, 10, 24]).replace("\n", " / "),
    ],
)
def test_rows_of_another_shape_are_no_pyramid(text):
    with pytest.raises(BadDeck, match=r"Rows of .* cards are no pyramid"):
        read_one(text).position()


@pytest.mark.parametrize("sizes", [[24, 3, 6, 9, 10], [24, 7, 6, 5, 4, 6]])
def test_a_stock_that_comes_before_no_clear_pyramid_is_refused(sizes):
    assert "stock seems to come first" in read_one(in_lines(sizes)).complaint


@pytest.mark.parametrize(
    "sizes", [[28, 24], [3, 3, 4, 5, 6, 7, 24], [10, 10, 8, 24], [7] * 8, [8] * 7, [12] * 5]
)
def test_lines_that_only_wrap_are_a_plain_run(sizes):
    assert read_one(in_lines(sizes)).deck == DECK


@pytest.mark.parametrize(
    "text",
    [
        sample("deck-then-its-solution.txt"),
        f"{flat(DECK)} Kd 8d+5h",
        triangle(DECK) + "".join(f"\n{a} {b}\nDraw" for a, b in pairwise(CODES[:12])),
        triangle(DECK) + "".join(f"\n{card}\nturn" for card in OTHER),
    ],
)
def test_a_solution_after_a_deck_is_called_more_text(text):
    assert read_decks(text)[-1].complaint.startswith("There is more text after a whole deck.")


def test_a_long_line_and_a_large_file_are_refused_at_their_limits():
    assert read_decks(flat(DECK).ljust(MAX_LINE), limit=MAX_BYTES)[0].deck == DECK
    with pytest.raises(BadDeck, match="Line 2 is too long: the limit is 100,000"):
        read_decks("\n" + "7" * (MAX_LINE + 1), limit=MAX_BYTES)
    with pytest.raises(BadDeck, match="Line 1 is too long"):
        read_decks(json.dumps([[7]] * 600_000), limit=MAX_BYTES)
    with pytest.raises(BadDeck, match="limit is 16 MB"):
        decode(b" " * (MAX_BYTES + 1))


@pytest.mark.parametrize(
    "many",
    [[CODES] * 400, [flat(DECK)] * 700, [{"deck": CODES}] * 400, {"decks": [CODES] * 400}],
    ids=["lists", "strings", "objects", "in an object"],
)
def test_a_json_list_of_decks_on_one_line_may_pass_the_line_limit(many):
    text = json.dumps(many)
    assert len(text) > MAX_LINE
    decks = [reading.deck for reading in read_decks(text, limit=MAX_BYTES)]
    assert decks == [DECK] * text.count("7d")


def test_the_reader_does_not_load_the_game():
    code = "import sys, game.decks as d; d.read_decks('?deal=daily'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=TYPED.parents[2], text=True)
    assert "game.play" not in loaded


@pytest.mark.parametrize("query", ["", "&date=2026-03-31", "&date=2026-03-31&rules=stri"])
def test_a_daily_link_gives_the_cards_that_the_game_deals(query):
    rules = STRICT if "rules" in query else CLASSIC
    deal = daily_deal(date(2026, 3, 31) if query else date.today(), rules)
    assert read_one(f"https://example.org/?deal=daily{query}").deck == deal.deck


@pytest.mark.parametrize(
    "text",
    [
        sample("markdown-link.txt"),
        '<a href="https://example.org/?deal=617">https://example.org/?deal=617</a>',
        "これ→https://example.org/?deal=617をどうぞ",
    ],
)
def test_a_link_ends_where_its_address_does_and_counts_once(text):
    assert read_one(text).deck == DECK


@pytest.mark.parametrize(
    "text",
    [
        "[" * 6000 + "]" * 6000,
        '{"deck": ' + "[" * 21 + "]" * 21 + "}",
        "[" + "{'a':" * 2000 + "1" + "}" * 2000 + "]",
    ],
    ids=["lists", "in an object", "objects"],
)
def test_deep_nesting_is_refused_before_it_is_parsed(text, monkeypatch):
    monkeypatch.delattr(json, "loads")
    with pytest.raises(BadDeck, match="nested too deeply: the limit is 20"):
        read_decks(text)


def test_nesting_up_to_the_limit_is_read():
    assert read_one("[" * 19 + json.dumps(CODES) + "]" * 19).deck == DECK


PYRAMID, STOCK = "\n".join(rows(DECK)), flat(DECK[28:])
TURNED_TWICE = format_position(Position.deal(617).after_line(parse_line("turn turn")))


@pytest.mark.parametrize(
    "piles",
    [
        "Mazo (la de arriba al final): {0}",
        "Stock (alareunasta alkaen): {0}",
        "Stock, the other way round: {0}",
        "Stock:\n(as they came off the table)\n{0}",
        "Stock: {0} (the end is turned soonest)",
        "Stock: {0} ending with the next to turn",
        "Stock: {0} # reversed",
        "Pakka lopusta: {0}",
        "山札（下から）：{0}",
        "{0}\n\nThe stock is written backwards",
        "{1}\nAbwurf: 7h 8s",
        "{1}\nAbwurf\n7h 8s",
        "{1}\nAbwurf 7h 8s",
        "{1}\n7h 8s (Abwurf)",
        "{1}\n7h 8s # these are in the waste",
        "{0}\nTwo of these are in the waste",
        "{0}\nWaste: 2 cards",
        "{0}\nRunde 2",
        "Stos: {0}",
        "{1}\nS: 7h 8s",
        "{1}\n# Abwurf\n7h 8s",
        "Stock: {0} # lopusta",
        "Stock: {0}\nTurned: 2",
        "Stock: {0}\n(la primera es la última)",
    ],
)
def test_words_that_could_change_the_deck_are_never_passed_over(piles):
    for pyramid in (PYRAMID, flat(DECK[:28])):
        with pytest.raises(BadDeck):
            read_one(f"{pyramid}\n{piles.format(STOCK, flat(DECK[30:]))}").position()


@pytest.mark.parametrize(
    "text",
    [
        f"Abwurf: 7h 8s\n{PYRAMID}\n{flat(DECK[30:])}",
        f"7h 8s\n{flat(DECK[:28])}\n{flat(DECK[30:])}",
        f"{flat(DECK[:28])} (lopusta) {STOCK}",
        json.dumps({"deck": CODES, "note": "The stock is reversed"}),
        "card,where\n"
        + flat([f"{c},pyramid" for c in DECK[:28]], "\n")
        + "\n"
        + flat([f"{c},stock" for c in DECK[30:]], "\n")
        + "\n7h,Abwurf\n8s,Abwurf",
    ],
    ids=["first", "first, unlabelled", "inside a line", "JSON", "table"],
)
def test_a_pile_or_an_order_in_doubt_is_refused_wherever_it_stands(text):
    with pytest.raises(BadDeck):
        read_one(text).position()


@pytest.mark.parametrize(
    "text",
    [
        sample("waste-label-in-german.txt"),
        f"# Pyramid\n{PYRAMID}\n## Stock\n{flat(DECK[30:])}\n## Waste\n7h 8s",
        f"{PYRAMID}\n{flat(DECK[30:])}\n7h 8s # waste",
        decode(f"{PYRAMID}\nPioche : {flat(DECK[30:])}\nDéfausse : 7h 8s".encode("cp1252")),
        "card;where\n"
        + "\n".join(f"{c};Pyramide" for c in DECK[:28])
        + "".join(f"\n{c};Stapel" for c in DECK[30:])
        + "\n7h;Ablage\n8s;Ablage",
    ],
    ids=["German", "Markdown", "comment", "Windows-1252", "table"],
)
def test_a_waste_is_found_however_it_is_labelled(text):
    assert format_position(read_one(text).position()) == TURNED_TWICE


@pytest.mark.parametrize(
    "text",
    [
        f"Колода: {flat(DECK)}",
        f"Pyramid Solitaire, from Tuesday:\n{flat(DECK)}",
        f"Pyramid (on my phone):\n{PYRAMID}\nDraw deck: {STOCK}\n\nThanks, Bob",
        f"Tuesday (a hard one): {flat(DECK)}",
        f"Mazo:\n{triangle(DECK)}",
        f"{PYRAMID}\nStapel (24 Karten, oberste zuerst): {STOCK}",
        f"{PYRAMID}\nThe rest of the deck: {STOCK}",
        f"{PYRAMID}\nStock (face down, left to right): {STOCK}",
    ],
)
def test_words_that_leave_the_deck_as_it_is_are_understood(text):
    assert read_one(text).deck == DECK


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("stock-top-last-in-spanish.txt", "cards run backwards"),
        ("blank-for-a-gone-card.txt", "Write ** where a card has gone."),
        ("in-progress-without-a-stock.txt", "No stock was given."),
        ("one-bad-cell.csv", '"#N/A spades" at row 4, card 4 is not a card.'),
    ],
)
def test_a_refusal_names_the_true_cause(name, cause):
    assert cause in read_one(sample(name)).complaint


@pytest.mark.parametrize("error", ["#N/A", "#REF!", "#DIV/0!", "#NAME?", "#NV", "#ЗНАЧ!"])
@pytest.mark.parametrize("between", [",", "\n"])
def test_a_spreadsheets_error_keeps_its_place(error, between):
    for index in (0, 9, 51):
        reading = read_one(flat(with_card(CODES, index, error), between))
        assert reading.problems[0].places == (index,)


@pytest.mark.parametrize("sizes", [[1, 2, 3, 4, 4, 3, 2], [1, 2, 3, 4, 5, 4], [1, 2, 3, 2]])
@pytest.mark.parametrize("label", ["", "Stock: "])
def test_rows_with_blanks_are_told_to_mark_gone_cards(sizes, label):
    assert "Write **" in read_one(f"{in_lines(sizes)}\n{label}{STOCK}").complaint


@pytest.mark.parametrize(
    "columns",
    [
        sample("giza-a-column-to-a-line.txt").split("\n\n")[1].splitlines(),
        [" | ".join(sample("giza-a-column-to-a-line.txt").split("\n\n")[1].splitlines())],
        [f"Column {n + 1}: {flat(shuffled(33)[28 + n :: 8])}" for n in range(8)],
    ],
)
def test_columns_that_do_not_say_which_end_is_free_are_refused(columns):
    with pytest.raises(BadDeck, match="which end of a column is free"):
        read_one("\n".join([*rows(shuffled(33)), *columns])).position(GIZA)


def test_columns_are_read_under_giza_and_no_other_rules():
    reading = read_one(sample("giza-position-as-solve-prints-it.txt"))
    played = Position.deal(617, GIZA).after_line(parse_line("Kd"))
    assert format_position(reading.position(GIZA)) == format_position(played)
    assert reading.mended(29, "7c").position(GIZA) == reading.position(GIZA)
    assert '"x" at pile 2, card 1' in reading.mended(31, "x").complaint
    with pytest.raises(BadDeck, match="several piles"):
        reading.position(CLASSIC)
