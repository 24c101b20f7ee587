"""Deals to write out in different ways, and the helpers that do it."""

from pathlib import Path

from game.decks import read_decks
from game.rules import shuffled
from game.rules.cards import SUIT_NAMES

TYPED = Path(__file__).parents[1] / "data" / "typed-decks"
DECK, OTHER, THIRD = shuffled(617), shuffled(1), shuffled(2)
CODES = [str(card) for card in DECK]
RANKS = [code[0] for code in CODES]
SYMBOLS = dict(zip("cdhs", "♣♦♥♠", strict=True))
WORDS = "_ ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905


def in_words(card):
    return f"{WORDS[card.rank]} of {SUIT_NAMES[card.suit]}"


def flat(cards, between=" "):
    return between.join(map(str, cards))


def rows(cards, between=" "):
    """The pyramid's seven rows, as text."""
    return [flat(cards[n * (n + 1) // 2 :][: n + 1], between) for n in range(7)]


def triangle(cards, between=" "):
    return "\n".join([*rows(cards, between), flat(cards[28:], between)])


def wrapped(cards, width):
    return "\n".join(flat(cards[start : start + width]) for start in range(0, len(cards), width))


def with_card(cards, index, text):
    return [*cards[:index], text, *cards[index + 1 :]]


def read_one(text):
    [reading] = read_decks(text)
    return reading


def ranks_of(deck):
    return [card.rank for card in deck]


def messages(reading):
    return [problem.message for problem in reading.problems]
