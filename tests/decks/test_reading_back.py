"""Whatever the command or the page prints, in any language, is read back as the same cards."""

from collections import Counter
from contextlib import contextmanager
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli.solve_input import Problem
from game.cli.solve_jobs import Request, Solved
from game.cli.solve_output import as_json, in_full, rules_line, summary
from game.decks import BadDeck, read_decks
from game.features.sharing.words import invite
from game.play.deal import Deal
from game.play.options import CHOICES
from game.rules import ALL_SETTINGS, PRESETS, Position, format_position
from game.rules.court_letters import COURT_LETTERS
from game.site.catalogues import read_catalogues
from game.site.templating import Templates
from game.solver import Verdict
from game.words.language import _, pgettext
from game.words.names import card_name, card_names, pass_text
from tests.decks.samples import (
    DECK,
    RANKS,
    SYMBOLS,
    TYPED,
    flat,
    ranks_of,
    read_one,
    rows,
    triangle,
)

RULES = (*PRESETS.values(), *ALL_SETTINGS[::9])
catalogues = cache(read_catalogues)
each_language = pytest.mark.parametrize("language", COURT_LETTERS)


@contextmanager
def speaking(language):
    with Templates({}, catalogues(), language).speaking():
        yield


@st.composite
def games(draw, rules=RULES):
    """A position that play has reached, and the moves that follow it."""
    position = Position.deal(draw(st.integers(1, 9999)), draw(st.sampled_from(rules)))
    chooser, reached, line = draw(st.randoms(use_true_random=True)), [], []
    while len(line) < 90 and not position.is_won and (moves := position.legal_moves()):
        reached.append(position)
        line.append(moves[0] if chooser.random() < 0.7 else chooser.choice(moves))
        position = position.after(line[-1])
    at = draw(st.just(0) | st.integers(0, len(line)))
    return [*reached, position][at], tuple(line[at : at + 5])


def _gone():
    return pgettext("a card has left the table", "Gone")


def table(position, spell=str):
    piles = (position.pyramid, position.stock, *position.pile_cards)
    return [[card and spell(card) for card in pile] for pile in piles], position.pass_number


@settings(max_examples=60)
@given(games(), st.booleans(), st.sampled_from(["utf-8", "ascii"]), st.booleans())
def test_what_the_command_prints_is_read_back(game, has_suits, encoding, is_known):
    position, line = game
    puzzle = Problem("Deck 1", None, position, not has_suits)
    result = Solved(Verdict(True, line) if is_known else Verdict(None, ()))
    request = Request(False, None, None, None)
    shown, record = in_full(puzzle, result, request, encoding), as_json(puzzle, result, request)
    spell = str if has_suits else lambda card: card.rank
    for text in (
        "\n".join([rules_line(position.settings), shown, shown, summary(Counter({True: 2}))]),
        f"{record}\n{record}",
        f"{format_position(position)}\n{format_position(position)}",
    ):
        read = [table(reading.position(position.settings), spell) for reading in read_decks(text)]
        assert read == [table(position, spell)] * 2


@each_language
@settings(max_examples=15)
@given(games(), st.sampled_from([None, "https://example.org/"]))
def test_what_the_page_shares_is_read_back(language, game, home):
    position, _line = game
    if not position.is_won:
        with speaking(language):
            sent = invite(Deal.at(position), home)
        reading = read_one(f"{sent.text} {sent.url or ''}")
        assert table(reading.position(position.settings)) == table(position)


@each_language
@settings(max_examples=10)
@given(games(rules=(PRESETS["classic"],)))
def test_a_game_in_the_pages_own_words_is_read_back(language, game):
    position, _line = game
    with speaking(language):
        pyramid = rows([card_name(card) if card else _gone() for card in position.pyramid], ", ")
        lines = [
            _("Pyramid"),
            *(
                _("Row {number}: {cards}.").format(number=n, cards=c)
                for n, c in enumerate(pyramid, 1)
            ),
            f"{_('Stock')}: {card_names(position.stock) or _('Empty')}",
            f"{_('Waste')}: {card_names(position.waste[::-1]) or _('Empty')}",
            pass_text(position),
        ]
    assert table(read_one("\n".join(lines)).position()) == table(position)


def test_each_language_of_the_game_has_its_letters():
    assert set(COURT_LETTERS) == set(CHOICES["language"]) - {"auto"}


@each_language
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_the_court_letters_of_each_language_are_read(language, case):
    letters = {rank: letter for letter, rank in COURT_LETTERS[language].items()}
    ranks = [case(letters.get(card.rank, str(card.rank))) for card in DECK]
    assert ranks_of(read_one(triangle(ranks)).deck) == ranks_of(DECK)
    for suits in (SYMBOLS, {suit: suit for suit in SYMBOLS}):
        cards = [rank + suits[card.suit] for rank, card in zip(ranks, DECK, strict=True)]
        assert read_one(flat(cards)).deck == DECK


def test_the_german_sample_has_the_ranks_of_its_deal():
    reading = read_one((TYPED / "german-court-letters.txt").read_text("utf-8"))
    assert ranks_of(reading.deck) == ranks_of(DECK)


@pytest.mark.parametrize(
    "changes",
    [{"Q": "R"}, {"Q": "R", "K": "R"}, {"A": "T", "J": "В", "Q": "Д"}, {"J": "S", "Q": "C"}],
    ids=["R for reina", "R for both", "Latin T for an ace", "sota and caballo"],
)
def test_a_letter_that_the_text_does_not_settle_is_refused(changes):
    with pytest.raises(BadDeck):
        read_one(triangle([changes.get(rank, rank) for rank in RANKS])).position()
