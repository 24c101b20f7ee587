"""Whether the last pass through the stock can be won.

It can if the waste can be taken off, card by card, with any reach between the cards, so as to end
with nothing left. `reach` explains that word. For the goal of clearing only the pyramid, cards
leave for nothing once the pyramid has gone.
"""

from game.rules.cards import PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import Board, Cards, Start, places
from game.solver.plans import Plan
from game.solver.reach import Reach
from game.solver.tasks import Task


class LastPass:
    """Serves every position whose stock is a tail of `stock`, a list of ranks with the top last."""

    def __init__(self, board: Board, stock: list[int], clear_all: bool) -> None:
        self.board, self._clear_all = board, clear_all
        self.reach = Reach(board, stock, over=0 if clear_all else 1, sweeps=True)

    def plan(self, start: Start) -> Task[Plan | None]:
        """A way to win, or None if there is none."""
        return self.reach.pausing(lambda: self._plan(start))

    def _plan(self, start: Start) -> Plan | None:
        board, ranks = self.board, self.board.ranks
        pile = start.pile & ~board.pile_kings
        run = [PYRAMID_SIZE + place for place in places(pile)]
        turned = (pile & (1 << start.cursor) - 1).bit_count()
        shape, waste, stock = start.shape, run[:turned], run[turned:][::-1]
        removals: list[Cards] = []
        unfinished = shape or self._clear_all
        if unfinished and start.turned_pair and self._wins(shape, waste[:-2], len(stock)):
            removals.append((waste[-2], waste[-1]))
            del waste[-2:]
        elif not self._wins(shape, waste, len(stock)):
            return None

        # Each round keeps the win in hand: if no removal does, then turning must.
        while shape or (self._clear_all and (waste or stock)):
            pairs, singles = board.moves(shape)
            options = [(slots, after, waste, stock) for after, _, slots in pairs]
            for after, _, slot in singles:
                if waste and ranks[slot] + ranks[waste[-1]] == PAIR_TOTAL:
                    options.append(((slot, waste[-1]), after, waste[:-1], stock))
                if stock and ranks[slot] + ranks[stock[-1]] == PAIR_TOTAL:
                    options.append(((slot, stock[-1]), after, waste, stock[:-1]))
            if waste and stock and ranks[waste[-1]] + ranks[stock[-1]] == PAIR_TOTAL:
                options.append(((waste[-1], stock[-1]), shape, waste[:-1], stock[:-1]))
            for cards, after, waste_after, stock_after in options:
                if self._wins(after, waste_after, len(stock_after)):
                    removals.append(cards)
                    shape, waste, stock = after, waste_after, stock_after
                    break
            else:
                waste.append(stock.pop())
        return Plan(removals, {})

    def _wins(self, shape: int, waste: list[int], left: int) -> bool:
        reach = self.reach
        points = reach.of(left * reach.stride + shape)
        for card in reversed(waste):
            if not points or points & reach.over:
                break
            points = reach.of_all(reach.taking(self.board.ranks[card], points))
        return bool(points & (reach.over or 1))
