"""The counting test: whether the pyramid could be cleared if every other card were to hand.

It looks at the pyramid, and at how many cards of each rank lie outside it, which a player can
count. So it does not peek, and a position that fails it is lost whatever the order of the stock.
"""

from game.rules import Position
from game.solver.board import BALANCED, KINDS, NEED_OF_RANK, Board
from game.solver.relaxed import Clearable


class Counting:
    """Serves the positions of one pyramid and one set of rules."""

    def __init__(self, position: Position) -> None:
        board = Board(position.deck, position.settings.overlap_pairs)
        self._weights = board.shapes.weight
        self._clearable = Clearable(board)

    def passes(self, position: Position) -> bool:
        shape, need = 0, BALANCED
        for card, weight in zip(position.pyramid, self._weights, strict=True):
            if card:
                shape += weight
                need += NEED_OF_RANK[card.rank]
        # Each kind needs a pair inside the pyramid for every card there beyond its number of pairs.
        need -= sum(NEED_OF_RANK[card.rank] for card in position.cards_left if card.rank in KINDS)
        return bool(self._clearable[need] >> shape & 1)
