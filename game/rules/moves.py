"""The four kinds of move, and their notation."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.cards import Card
from game.rules.faults import BadNotation, Fault
from game.rules.holdings import STOCK_AND_WASTE, Holding
from game.rules.reasons import Reason, quoted


@dataclass(frozen=True, slots=True, eq=False)
class Pair:
    """Remove two cards that total 13. Their order does not matter."""

    first: Card
    second: Card

    @property
    def cards(self) -> tuple[Card, ...]:
        return (self.first, self.second)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pair) and set(self.cards) == set(other.cards)

    def __hash__(self) -> int:
        return hash(frozenset(self.cards))

    def __str__(self) -> str:
        return f"{self.first}+{self.second}"


@dataclass(frozen=True, slots=True)
class King:
    """Remove a king."""

    card: Card

    @property
    def cards(self) -> tuple[Card, ...]:
        return (self.card,)

    def __str__(self) -> str:
        return str(self.card)


@dataclass(frozen=True, slots=True)
class Turn:
    """Put the top of the stock on the waste."""

    def __str__(self) -> str:
        return "turn"


@dataclass(frozen=True, slots=True)
class Redeal:
    """Make the waste the stock again."""

    def __str__(self) -> str:
        return "redeal"


Removal = Pair | King
Move = Pair | King | Turn | Redeal


def parse_move(text: str) -> Move:
    """The move that `str(move)` writes as `text`. Whether it is legal is for a position to say.

    >>> parse_move("Th+3c") == parse_move("3c+Th")
    True
    """
    match text.strip().lower().split("+"):
        case ["turn"]:
            return Turn()
        case ["redeal"]:
            return Redeal()
        case [code]:
            return King(Card.parse(code))
        case [first, second]:
            return Pair(Card.parse(first), Card.parse(second))
    raise BadNotation(Reason(Fault.NOT_A_MOVE, text=quoted(text)))


def parse_line(text: str) -> tuple[Move, ...]:
    """Moves with spaces between."""
    return tuple(parse_move(word) for word in text.split())


def format_line(line: Iterable[Move]) -> str:
    return " ".join(map(str, line))


def describe_move(move: Move, holding: Holding = STOCK_AND_WASTE) -> str:
    """A move as an instruction.

    >>> describe_move(parse_move("Th+3c"))
    'Pair the 10 of hearts with the 3 of clubs'
    """
    match move:
        case Pair(first, second):
            return f"Pair the {first.name} with the {second.name}"
        case King(card):
            return f"Remove the {card.name}"
        case Turn():
            return "Turn a card" if holding.cards_per_turn == 1 else "Turn the next cards"
        case Redeal():
            return "Redeal the waste" if holding.pile_count == 1 else "Redeal the wastes"
