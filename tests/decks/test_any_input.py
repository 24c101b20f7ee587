"""Whatever comes in, the reader gives readings or a clear refusal, with work linear in its size."""

import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.decks import BadDeck, decode, read_decks
from game.rules import ALL_CARDS
from tests.decks.samples import DECK, flat, read_one, triangle, wrapped
from tests.decks.test_forms import FILES, LAYOUTS, RANK_LAYOUTS, SEPARATORS, SPELLINGS, TITLES

SAMPLES = [*LAYOUTS.values(), *RANK_LAYOUTS.values(), *FILES.values()]
FRAGMENTS = [
    *SEPARATORS,
    *"\n #\"'()[]{}♦🂬٣²İſK\ud800",
    *["7", "10", "14", "1.", "d", "7d", "5x", "of", "ace", "//", '"line":', "12/11/10"],
    *["Stock", "Pyramid:", "Row 3", "Waste", "card,rank\n", "(top last)", "9" * 5000],
]
fragments = st.lists(st.sampled_from(FRAGMENTS), max_size=30).map("".join)


def check(reading):
    for problem in reading.problems:
        assert problem.message.endswith(".")
        assert all(0 <= place < len(reading.entries) for place in problem.places)
    if reading.problems:
        with pytest.raises(BadDeck):
            _ = reading.deck
    else:
        assert sorted(reading.deck) == sorted(ALL_CARDS)


def read_or_refuse(text):
    try:
        readings = read_decks(text)
    except BadDeck as error:
        assert str(error).startswith(("No cards", "That is too much"))
        return
    assert readings
    for reading in readings:
        check(reading)


@given(st.text() | fragments)
def test_any_text(text):
    read_or_refuse(text)


@given(
    st.sampled_from(SAMPLES),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), fragments), min_size=1, max_size=3),
)
def test_damaged_text(text, edits):
    for share, cut, insert in edits:
        at = int(share * len(text))
        text = text[:at] + insert + text[at + cut :]
    read_or_refuse(text)


@given(st.sampled_from(["utf-8", "utf-16", "utf-16-be", "utf-32"]), st.integers(0, 99), st.binary())
def test_damaged_bytes(encoding, at, noise):
    data = triangle([SPELLINGS["emoji"](card) for card in DECK]).encode(encoding)
    for damaged in (noise, data[:at] + noise + data[at + 1 :]):
        try:
            text = decode(damaged)
        except BadDeck as error:
            assert "not a text file" in str(error)
        else:
            read_or_refuse(text)


@given(st.integers(0, 60), st.text() | fragments)
def test_any_mend(index, text):
    check(read_one(flat(DECK)).mended(index, text))


@settings(max_examples=60)
@given(
    st.lists(st.permutations(ALL_CARDS), min_size=1, max_size=3),
    st.sampled_from(list(SPELLINGS.values())),
    st.sampled_from([flat, triangle, lambda cards: wrapped(cards, 10), lambda c: flat(c, "\n")]),
    st.sampled_from(TITLES),
)
def test_any_decks_read_back(decks, spelling, layout, title):
    text = "\n".join(f"{title}\n{layout([spelling(card) for card in deck])}" for deck in decks)
    assert [list(reading.deck) for reading in read_decks(text)] == decks


def calls_to_read(text):
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        with suppress(BadDeck):
            read_decks(text)
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize(
    "unit",
    ["7d ", "7d\n", "7\n", "7d", "7 of ", "stock. ", "Row 1: 7d ", "1. x\n", "5x\n7d\n", "(abc"],
)
def test_work_grows_in_line_with_the_text(unit):
    assert calls_to_read(unit * 1200) < 5 * calls_to_read(unit * 300)
