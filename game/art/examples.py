"""The positions pictured on the rules page. Each is reached by legal moves from a real deal."""

from typing import NamedTuple

from game.rules import APOPHIS, CLASSIC, GIZA, OPEN, TUT, Card, Pile, Position, Settings, parse_line
from game.rules.layout import ROW_SLOTS, ROWS


class Example(NamedTuple):
    """A position, the cards to ring, and which parts of the table to show."""

    position: Position
    ringed: tuple[Card, ...]
    rows: range
    piles: bool

    def shown(self, pile: Pile) -> tuple[Card, ...]:
        """Top last. A card that was just covered shows only if the picture is about it."""
        under = self.position.covered_waste_card
        return tuple(card for card in pile.shown if card != under or card in self.ringed)

    def row(self, number: int) -> list[Card | None]:
        return [self.position.pyramid[slot] for slot in ROW_SLOTS[number]]

    def look(self, card: Card) -> str:
        """The class that styles/article.css draws the card by."""
        if card in self.ringed:
            return "ringed"
        return "free" if self.position.is_free(card) else "covered"


def _example(
    deal: int,
    line: str = "",
    *,
    rules: Settings = CLASSIC,
    ring: str = "",
    rows: range = range(0),
    piles: bool = False,
) -> Example:
    position = Position.deal(deal, rules).after_line(parse_line(line))
    return Example(position, tuple(map(Card.parse, ring.split())), rows, piles)


_WHOLE = range(ROWS)
_BOTTOM_TWO = range(ROWS - 2, ROWS)
_FIRST_PASS = "turn " * 24
_CLEARS_PYRAMID = """
    Qh+As 5s+8h 4d+9s turn turn turn turn turn Tc+3c turn turn turn turn turn turn 2s+Jh turn turn
    turn turn Kc turn turn 5c+8s turn 7s+6h turn 4h+9h turn Jd+2d turn turn 6c+7d turn turn Qs+Ad
    redeal turn turn 9d+4c turn turn turn 6d+7c Kh turn Ts+3h turn turn turn turn turn Ah+Qd turn
    turn redeal turn turn 8c+5h turn 3s+Th turn 6s+7h Js+2c 5d+8d Qc+Ac Kd turn turn 3d+Td Ks
"""
_CLEARS_ALL = _CLEARS_PYRAMID + "turn Jc+2h turn turn 4s+9c"

EXAMPLES = {
    "table": _example(617, "turn turn", ring="8d 5h", rows=_WHOLE, piles=True),
    "free-cards": _example(617, "8d+5h 3d+Tc", ring="Kh Th Kd 9s 3c", rows=_BOTTOM_TWO),
    "stock-down": _example(617, "turn " * 10, ring="7c 6h", piles=True),
    "stock-up": _example(617, "turn " * 9, rules=OPEN, ring="7c 6h", piles=True),
    "pass-begun": _example(617, "turn", piles=True),
    "pass-ended": _example(617, _FIRST_PASS, piles=True),
    "pass-again": _example(617, _FIRST_PASS + "redeal turn", piles=True),
    "goal-pyramid": _example(4, _CLEARS_PYRAMID, rows=_WHOLE, piles=True),
    "goal-all": _example(4, _CLEARS_ALL, rules=Settings(goal="all"), rows=_WHOLE, piles=True),
    "overlap": _example(617, "Tc+3c", rules=Settings(overlap="on"), ring="Th 3d", rows=_BOTTOM_TWO),
    "tut": _example(617, "turn", rules=TUT, piles=True),
    "apophis": _example(77, "turn turn", rules=APOPHIS, ring="7h 6h", piles=True),
    "giza": _example(617, rules=GIZA, ring="9s 4h", rows=_WHOLE, piles=True),
    "dead-deal": _example(43, ring="6s 7s 7c 7d 7h", rows=_WHOLE),
}
