"""Why a move is not allowed: as data, and in words."""

from dataclasses import dataclass
from enum import Enum

from game.rules.cards import Card, rank_name


class Why(Enum):
    """Each value is the wording. {0} is the card at fault and {others} the rest of the cards."""

    WON = "The game is already won"
    GONE = "The {0} has already been removed"
    COVERED = "The {0} is still covered by the {others}"
    IN_STOCK = "The {0} is still in the stock"
    BURIED = "The {0} is buried in the waste"
    ONLY_WITH_TURNED = "The {0} can pair only with the {others} just turned"
    SAME_CARD = "The {0} cannot pair with itself"
    WRONG_TOTAL = "{addition}"
    NEEDS_PARTNER = "The {0} needs a partner: only a king goes alone"
    STOCK_EMPTY = "The stock is empty"
    STOCK_NOT_EMPTY = "The stock still has cards to turn"
    WASTE_EMPTY = "There are no cards left to turn"
    NO_PASS_LEFT = "That was the last pass through the stock"


@dataclass(frozen=True, slots=True)
class Refusal:
    """A reason and the cards that it is about.

    >>> refusal = Refusal(Why.COVERED, (Card.parse("9c"), Card.parse("2h")))
    >>> refusal.brief
    'The 9 is still covered by the 2'
    >>> str(refusal)
    'The 9 of clubs is still covered by the 2 of hearts.'
    """

    why: Why
    cards: tuple[Card, ...] = ()

    @property
    def brief(self) -> str:
        """A few words, for someone who can see the cards."""
        return self._worded([rank_name(card.rank) for card in self.cards])

    def __str__(self) -> str:
        return self._worded([card.name for card in self.cards]) + "."

    def _worded(self, names: list[str]) -> str:
        ranks = [card.rank for card in self.cards]
        addition = f"{' + '.join(map(str, ranks))} is {sum(ranks)}, not 13"
        return self.why.value.format(*names, others=" and the ".join(names[1:]), addition=addition)


class IllegalMove(ValueError):
    """A move that the rules refuse in this position."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
