"""What people really paste is read, and a layout in doubt gets no verdict."""

import json
import subprocess
import sys
from itertools import accumulate, pairwise

import pytest

from game.decks import MAX_BYTES, MAX_LINE, BadDeck, Entry, decode, read_decks
from game.play.deal import Deal
from game.play.links import share_query
from game.rules import CLASSIC
from tests.decks.samples import (
    CODES,
    DECK,
    OTHER,
    RANKS,
    SYMBOLS,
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


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("between", ["", " ", ","])
def test_wide_text_that_starts_with_a_symbol_needs_no_mark(between, encoding):
    text = flat([SYMBOLS[card.suit] + str(card)[0] for card in DECK], between)
    assert read_one(decode(text.encode(encoding))).deck == DECK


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


def test_typed_text_does_not_load_the_decoder():
    code = "import sys, game.decks as d; d.read_decks('7d'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=TYPED.parents[2], text=True)
    assert "charset_normalizer" not in loaded
