"""Why a move is not allowed."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.cards import Card
from game.rules.reasons import N_, Reason, Refused


class Why(StrEnum):
    """{card} is the card at fault, and {other} the next of the refusal's cards."""

    WON = N_("The game is already won.")
    GONE = N_("The {card} has already been removed.")
    COVERED = N_("The {card} is still covered by the {other}.")
    IN_STOCK = N_("The {card} is still in the stock.")
    BURIED = N_("The {card} is buried in the waste.")
    ONLY_WITH_TURNED = N_("The {card} can pair only with the {other} just turned.")
    SAME_CARD = N_("The {card} cannot pair with itself.")
    WRONG_TOTAL = N_("{first} + {second} is {total}, not 13.")
    NEEDS_PARTNER = N_("The {card} needs a partner: only a king goes alone.")
    NO_STOCK = N_("This game has no stock.")
    STOCK_EMPTY = N_("The stock is empty.")
    STOCK_NOT_EMPTY = N_("The stock still has cards to turn.")
    WASTE_EMPTY = N_("There are no cards left to turn.")
    NO_PASS_LEFT = N_("That was the last pass through the stock.")


_COVERED_BY_TWO = N_("The {card} is still covered by the {other} and the {third}.")


@dataclass(frozen=True, slots=True)
class Refusal:
    """A reason and the cards that it is about.

    >>> str(Refusal(Why.COVERED, (Card.parse("9c"), Card.parse("2h"))))
    'The 9 of clubs is still covered by the 2 of hearts.'
    """

    why: Why
    cards: tuple[Card, ...] = ()

    @property
    def reason(self) -> Reason:
        if self.why is Why.WRONG_TOTAL:
            first, second = (card.rank for card in self.cards)
            return Reason(self.why, first=first, second=second, total=first + second)
        facts = dict(zip(("card", "other", "third"), self.cards, strict=False))
        return Reason(_COVERED_BY_TWO if "third" in facts else self.why, **facts)

    def __str__(self) -> str:
        return str(self.reason)


class IllegalMove(Refused):
    """A move that the rules refuse in this position."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.reason)
        self.refusal = refusal
