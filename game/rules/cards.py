"""The 52 cards, their codes and their names."""

from typing import NamedTuple

from game.rules.faults import BadNotation, Fault
from game.rules.reasons import Reason, quoted

RANK_CODES = "A23456789TJQK"
SUIT_NAMES = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
KING = 13
PAIR_TOTAL = 13

_RANK_WORDS = {1: "ace", 11: "jack", 12: "queen", 13: "king"}


def rank_name(rank: int) -> str:
    """A rank as people say it.

    >>> rank_name(1), rank_name(10)
    ('ace', '10')
    """
    return _RANK_WORDS.get(rank, str(rank))


class Rank(NamedTuple):
    """A rank as a fact in a reason: "queen", or in the plural "queens"."""

    value: int
    plural: bool = False

    @property
    def name(self) -> str:
        return rank_name(self.value) + ("s" if self.plural else "")


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king), and a suit letter.

    >>> card = Card.parse("Th")
    >>> card.rank, str(card), card.name
    (10, 'Th', '10 of hearts')
    """

    rank: int
    suit: str

    @staticmethod
    def parse(code: str) -> "Card":
        """The card with this two-letter code, in any letter case."""
        card = _BY_CODE.get(code.strip().lower().replace("10", "t"))
        if card is None:
            raise BadNotation(Reason(Fault.NOT_A_CARD, text=quoted(code)))
        return card

    @property
    def name(self) -> str:
        return f"{rank_name(self.rank)} of {SUIT_NAMES[self.suit]}"

    @property
    def is_king(self) -> bool:
        return self.rank == KING

    def __str__(self) -> str:
        return RANK_CODES[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


Deck = tuple[Card, ...]

ALL_CARDS: Deck = tuple(Card(rank, suit) for rank in range(1, KING + 1) for suit in SUIT_NAMES)
_BY_CODE = {str(card).lower(): card for card in ALL_CARDS}


def check_deck(deck: Deck) -> Deck:
    """`deck` itself, if it holds each of the 52 cards once."""
    if len(deck) != len(ALL_CARDS):
        raise BadNotation(Reason(Fault.DECK_SIZE, count=len(deck)))
    if missing := set(ALL_CARDS).difference(deck):
        raise BadNotation(Reason(Fault.CARD_LACKING, card=min(missing)))
    return deck


def parse_deck(text: str) -> Deck:
    """A deck written as `format_deck` writes it: 52 codes with spaces between."""
    return check_deck(tuple(Card.parse(code) for code in text.split()))


def format_deck(deck: Deck) -> str:
    return " ".join(map(str, deck))
