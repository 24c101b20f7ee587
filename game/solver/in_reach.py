"""Whether a face-down stock that may be turned only so often brings enough cards to hand.

The cards that stay out of reach raise need, and `relaxed` says whether the pyramid can meet that.
"""

from collections.abc import Mapping

from game.rules.cards import PAIR_TOTAL
from game.solver.board import KINDS, NEED_OF_RANK, Board, count_of


class InReach:
    def __init__(self, board: Board, clearable: Mapping[int, int]) -> None:
        self._board, self._clearable = board, clearable
        self._rises: dict[
            int, int
        ] = {}  # In need, by the tally of the cards that are out of reach.

    def is_enough(self, shape: int, need: int, waste: int, stock: int, turns: int) -> bool:
        """The stock beyond `turns` is out of reach, a redeal counting as one.

        So is the waste, from the first card that has no partner left in the pyramid or in the cards
        to be turned, except for what the turns after a redeal get to.
        """
        board, lost = self._board, 0
        if (again := turns - stock.bit_count() - 1) < -1:
            lost = _beyond(stock, turns)
        if buried := (_beyond(waste, again) if again > 0 else waste) & ~board.pile_kings:
            partners = board.shape_tallies[shape] + board.tally(stock ^ lost)
            ranks = board.pile_ranks
            while buried:
                place = buried.bit_length() - 1
                shift = 4 * (PAIR_TOTAL - ranks[place])
                if not (partners >> shift) & 15:
                    break
                partners -= 1 << shift
                buried ^= 1 << place
            lost |= buried
        if not lost:
            return True
        tally = board.tally(lost)
        if (rise := self._rises.get(tally)) is None:
            rise = self._rises[tally] = sum(
                NEED_OF_RANK[kind] * max(count_of(tally, kind), count_of(tally, PAIR_TOTAL - kind))
                for kind in KINDS
            )
        return bool((self._clearable[need + rise] >> shape) & 1)


def _beyond(cards: int, count: int) -> int:
    for _ in range(count):
        cards &= cards - 1
    return cards
