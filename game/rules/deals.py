"""Deal numbers. They are public, so this shuffle can never change."""

import re

from game.rules.cards import ALL_CARDS, Deck
from game.rules.faults import Fault
from game.rules.reasons import Reason, Refused, quoted

MAX_DEAL = 2**31 - 1

# Marks between thousands are accepted only there, so that "6.17" is not taken for 617.
_WRITTEN_NUMBER = r"(?:deal|game)?(?:#|no\.?)?(\d+|\d{1,3}(?:[,.'’_]\d{3})+)"
_LONGEST_WRITTEN = 40


class BadDealNumber(Refused):
    """A number, or text, that names no deal."""

    def __init__(self, given: object) -> None:
        super().__init__(Reason(Fault.NOT_A_DEAL, text=quoted(given), last=MAX_DEAL))


def shuffled(number: int) -> Deck:
    """The cards of a deal, by the FreeCell shuffle.

    >>> [str(card) for card in shuffled(617)[:4]]
    ['7d', 'Ad', '5c', '3s']
    """
    if not 1 <= number <= MAX_DEAL:
        raise BadDealNumber(number)
    left, dealt, state = list(ALL_CARDS), [], number
    while left:
        state = (state * 214013 + 2531011) % 2**31
        index = (state >> 16) % len(left)
        dealt.append(left[index])
        left[index] = left[-1]
        left.pop()
    return tuple(dealt)


def parse_deal_number(text: str) -> int:
    """A deal number as people type it.

    >>> parse_deal_number(" #617 "), parse_deal_number("12,345")
    (617, 12345)
    """
    squeezed = "".join(text.lower().split())
    match = re.fullmatch(_WRITTEN_NUMBER, squeezed) if len(squeezed) <= _LONGEST_WRITTEN else None
    number = int(re.sub(r"\D", "", match[1])) if match else 0
    if not 1 <= number <= MAX_DEAL:
        raise BadDealNumber(text)
    return number
