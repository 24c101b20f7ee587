from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given

from game.app import PURPOSES
from game.features.sharing.challenge import BadChallenge, Challenge
from game.features.sharing.words import share_query
from game.play.deal import Deal
from game.play.game import Purpose
from game.play.links import MAX_QUERY, deal_parameters, read_link, write_query
from game.rules import CLASSIC, ENDLESS, PRESETS, STRICT, Turn, format_deck, parse_line
from tests.play.visits import TODAY
from tests.positions import random_lines, winning_line

DEAL = Deal.numbered(2, STRICT)
# Links are public: this one must be read the same for ever.
RELEASED_LINK = "?deal=2&rules=strict&win=1-52-151-1-bpeift4-8t0v"
RELEASED_LINE = (
    "Ks turn 7s+6s turn 9d+4h 7c+6c turn turn 5d+8h turn turn 4s+9s turn turn turn turn 3s+Ts "
    "turn turn turn turn Qh+Ad Td+3h Jc+2h turn 6h+7h turn turn 8c+5h turn turn Kh turn 6d+7d "
    "turn Qs+As 9c+4d 8s+5c 2d+Js Kd turn 8d+5s turn 3d+Th 4c+9h Jd+2s 3c+Tc Qc+Ah turn 2c+Jh "
    "Kc Qd+Ac "
)
CHALLENGE = Challenge(parse_line(RELEASED_LINE), 151, True, False)


def read(query):
    return read_link(query, TODAY, PURPOSES)


@pytest.mark.parametrize(
    "query",
    [
        "?deal=12345&rules=strict",
        "?DEAL=12,345&Rules=+Strict+",
        "?deal=12%2C345&rules=%20STRICT",
        "?deal=%2312345&passes=1&goal=all",
        "?rules=strict&deal=#12345",
        "?deal=12345&amp;rules=strict#top",
        "?deal=12345&rules=strict).",
        "?deal=12345&rules=strict?utm_source=chat&fbclid=x",
    ],
)
def test_links_are_read_as_people_and_apps_write_them(query):
    link = read(query)
    assert (link.deal, link.problems) == (Deal.numbered(12345, STRICT), [])


def test_settings_override_the_preset():
    assert read("?rules=endless&kings=tap").rules == ENDLESS.changed(kings="tap")
    assert read("?utm_source=x").rules is None


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("?deal=abc", '"abc"'),
        ("?deal=0", '"0"'),
        ("?deal=1&rules=hard", '"hard"'),
        ("?deal=1&passes=2", '"2"'),
        ("?deal=daily&date=2026-02-30", '"2026-02-30"'),
        ("?deck=abc", "not 3"),
        ("?deal=" + "1" * MAX_QUERY, "4,000 characters"),
    ],
)
def test_a_bad_value_is_named_and_opens_nothing(query, named):
    link = read(query)
    assert (link.deal, link.rules) == (None, None)
    assert named in str(link.problems[0])


def test_a_bad_theme_is_named_but_the_deal_opens():
    link = read("?deal=617&theme=pink")
    assert (link.deal.number, link.options) == (617, {})
    assert '"pink"' in str(link.problems[0])


@given(random_lines(longest=0))
def test_the_address_of_any_deal_opens_that_deal(drawn):
    number, start, _ = drawn
    for deal in (Deal.numbered(number, start.settings), Deal(start.deck, start.settings)):
        assert read(write_query(deal_parameters(deal))).deal == deal


def test_a_deck_may_be_written_out_in_a_link():
    for joint in ("", "+", ","):
        assert read("?deck=" + format_deck(DEAL.deck).replace(" ", joint)).deal.deck == DEAL.deck


def test_daily_is_pinned_to_its_date():
    opened = read("?deal=daily").deal
    assert (
        read_link(write_query(deal_parameters(opened)), date(2027, 1, 1), PURPOSES).deal == opened
    )


def test_the_challenge_format_never_changes():
    assert share_query(DEAL, CHALLENGE) == RELEASED_LINK
    assert read(RELEASED_LINK).purpose == CHALLENGE


@pytest.mark.parametrize("preset", PRESETS)
def test_a_challenge_on_a_typed_deck_fits_in_200_characters(preset):
    deal = Deal(DEAL.deck, PRESETS[preset])
    challenge = Challenge(winning_line(deal.start), 3599, False, True)
    query = share_query(deal, challenge)
    assert len("https://somebody.github.io/pyramid-solitaire/" + query) < 200
    assert read(query).purpose == challenge


@pytest.mark.parametrize(
    "tail", [".", ")!", "%29", "&utm_source=chat", "?fbclid=1", "#x", "%E2%80%A6"]
)
def test_what_a_chat_app_adds_does_not_spoil_a_challenge(tail):
    assert read(RELEASED_LINK + tail).purpose == CHALLENGE


def test_a_link_cut_anywhere_after_the_deal_opens_the_deal():
    for end in range(len("?deal=2&rules=s"), len(RELEASED_LINK)):
        link = read(RELEASED_LINK[:end])
        assert (link.deal, link.purpose) == (DEAL, Purpose())
        if "&win" in RELEASED_LINK[:end]:
            assert "challenge in this link could not be read" in str(link.problems[0])


def test_an_altered_challenge_is_unreadable():
    for at in range(RELEASED_LINK.index("win=") + 4, len(RELEASED_LINK)):
        other = "2" if RELEASED_LINK[at] != "2" else "3"
        link = read(RELEASED_LINK[:at] + other + RELEASED_LINK[at + 1 :])
        assert (link.deal, link.purpose, len(link.problems)) == (DEAL, Purpose(), 1)


def test_a_line_that_does_not_win_proves_nothing():
    token = replace(CHALLENGE, line=CHALLENGE.line[:-1]).token(DEAL)
    with pytest.raises(BadChallenge, match="do not win"):
        Challenge.from_token(token, DEAL)
    assert read(RELEASED_LINK.replace("strict", CLASSIC.preset_name)).purpose == Purpose()


def test_a_challenge_starts_fresh_but_survives_a_reload(storage):
    first = storage.visit(RELEASED_LINK)
    first.play(Turn())
    reloaded = storage.visit("?deal=2&rules=strict").game
    assert (reloaded.cursor, reloaded.purpose) == (1, CHALLENGE)
    again = storage.visit(RELEASED_LINK)
    assert (again.game.cursor, again.way_back.id) == (0, first.game.id)
