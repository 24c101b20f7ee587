"""The names of the spots where cards lie. styles/table.css and styles/layouts.css place them.

"r3c1" is in the pyramid. A stack is counted from its top, as in "stock-top" or "waste2-second",
and a column from the card that was dealt first, as in "column7-row0".
"""

from game.rules import Card, Pile, Place, Position, holdings
from game.rules.layout import COLUMN_OF, ROW_OF

LAYOUTS = {
    holdings.STOCK_AND_WASTE: "waste",
    holdings.TURNED_IN_THREES: "fan",
    holdings.THREE_WASTES: "wastes",
    holdings.EIGHT_COLUMNS: "columns",
}
PYRAMID_SPOTS = [f"r{row}c{column}" for row, column in zip(ROW_OF, COLUMN_OF, strict=True)]


def beside_the_pyramid(position: Position) -> dict[Card, tuple[Place, str]]:
    """The place and spot of each card in the stock and the piles."""
    found = _stack(Place.STOCK, "stock", position.stock, 1 + position.settings.stock_face_up)
    piles = position.piles
    for number, pile in enumerate(piles):
        found |= _pile(pile, f"{pile.place}{number}" if len(piles) > 1 else pile.place)
    if under := position.covered_waste_card:
        found[under] = (Place.WASTE, "waste-under")
    return found


def _pile(pile: Pile, name: str) -> dict[Card, tuple[Place, str]]:
    if pile.place is Place.COLUMN:
        return {card: (pile.place, f"{name}-row{row}") for row, card in enumerate(pile.cards)}
    return _stack(pile.place, name, pile.cards[::-1], len(pile.shown) + 1)


def _stack(
    place: Place, name: str, top_first: tuple[Card, ...], painted: int
) -> dict[Card, tuple[Place, str]]:
    """Only the cards that could be seen are told apart, so that a turn changes few."""
    found = dict.fromkeys(top_first, (place, f"{name}-deep"))
    for card, depth in zip(top_first[:painted], ("top", "second", "third"), strict=False):
        found[card] = (place, f"{name}-{depth}")
    return found


def slot_of(spot: str) -> tuple[int, int] | None:
    """The row and column of a spot in the pyramid."""
    return (int(spot[1]), int(spot[3])) if spot.startswith("r") else None


def pile_of(spot: str) -> int:
    """Which of several wastes or columns a spot is in. It is 0 for any other spot.

    >>> pile_of("column7-row1"), pile_of("waste-top"), pile_of("r3c1")
    (7, 0, 0)
    """
    name, dash, _ = spot.partition("-")
    return int(name[-1]) if dash and name[-1].isdigit() else 0
