"""How `solve` shows and names cards. Suits that were made up are never shown or named."""

from collections.abc import Iterator, Sequence

from game.rules import Card, King, Move, Pair, Place, Position, Reason, describe_move, rank_name
from game.rules.layout import COLUMN_OF, ROW_OF, ROW_SLOTS, ROWS
from game.rules.notation import GONE
from game.rules.reasons import Fact, english_name

_LETTERS, _SYMBOLS = "cdhs", "♣♦♥♠"
_CARD_WIDTH = 4
_PILE_CARDS_A_LINE = 12


def table(position: Position, has_suits: bool, encoding: str) -> list[str]:
    """The pyramid and the piles. Suits are letters if `encoding` has no symbols."""
    has_symbols = b"?" not in _SYMBOLS.encode(encoding, "replace")
    suits = dict(zip(_LETTERS, _SYMBOLS if has_symbols else _LETTERS, strict=True))

    def faces(cards: Sequence[Card | None]) -> str:
        codes = (
            str(card)[0].replace("T", "10") + suits[card.suit] * has_suits if card else GONE
            for card in cards
        )
        return "".join(code.rjust(_CARD_WIDTH) for code in codes)

    def pile(name: str, cards: Sequence[Card]) -> list[str]:
        starts = range(0, len(cards), _PILE_CARDS_A_LINE)
        rows = (faces(cards[start : start + _PILE_CARDS_A_LINE]) for start in starts)
        return [f"{name}, top first:", *rows] if cards else [f"{name}: empty"]

    if is_fresh(position):  # A deal is shown whole, with any kings that left by themselves.
        size = len(position.pyramid)
        pyramid: Sequence[Card | None] = position.deck[:size]
        stock, open_piles = position.settings.holding.dealt(position.deck[size:])
    else:
        pyramid, stock, open_piles = position.pyramid, position.stock, position.pile_cards
    piles = pile("Stock", stock) if position.has_stock else []
    name = position.settings.holding.place.capitalize()
    for number, cards in enumerate(open_piles, 1):
        if cards or not is_fresh(position):
            piles += pile(f"{name} {number}" if len(open_piles) > 1 else name, cards[::-1])
    if position.has_stock and not is_fresh(position):
        piles.append(f"Pass: {position.pass_number}")
    rows = [
        " " * (_CARD_WIDTH // 2) * (ROWS - len(slots)) + faces(pyramid[slots.start : slots.stop])
        for slots in ROW_SLOTS
    ]
    return [*rows, "", *piles]


def is_fresh(position: Position) -> bool:
    """Whether `position` is the start of its deck's game."""
    return position == Position.from_deck(position.deck, position.settings)


def instructions(position: Position, line: Sequence[Move], has_suits: bool) -> Iterator[str]:
    """The numbered moves of a line."""
    for number, move in enumerate(line, 1):
        if has_suits or not isinstance(move, Pair | King):
            words = describe_move(move, position.settings.holding)
        else:
            names = " with the ".join(_by_place(position, card) for card in move.cards)
            words = f"{'Pair' if isinstance(move, Pair) else 'Remove'} the {names}"
        yield f"{number:3}. {words}"
        position = position.after(move)


def worded(position: Position, reason: Reason, has_suits: bool) -> str:
    def name(fact: Fact) -> str:
        if isinstance(fact, Card) and not has_suits:
            return _by_place(position, fact)
        return english_name(fact)

    return reason.worded(str, name)


def _by_place(position: Position, card: Card) -> str:
    """
    >>> _by_place(Position.deal(617), Card.parse("Tc"))
    '10 (row 7, card 3)'
    """
    place = position.place_of(card)
    if place is not Place.PYRAMID:
        numbers = (n for n, cards in enumerate(position.several_piles, 1) if card in cards)
        return f"{rank_name(card.rank)} ({' '.join([place, *map(str, numbers)])})"
    slot = position.pyramid.index(card)
    return f"{rank_name(card.rank)} (row {ROW_OF[slot] + 1}, card {COLUMN_OF[slot] + 1})"
