"""Which pile cards lie next to a partner."""

from game.rules.cards import KING, PAIR_TOTAL
from game.solver.board import Board

_LANE = 25  # Bits for one copy of a pile: its 24 places, and one to stop a carry.
_MOST_PILES = 100_000


class Neighbours(dict[int, int]):
    """For each pile, the later card of each pair that has only kings between its two cards."""

    def __init__(self, board: Board) -> None:
        self._kings, of_rank = board.pile_kings, board.pile_of_rank
        lanes = {rank: (rank - 1) * _LANE for rank in range(1, KING)}
        self._copies = sum(1 << lane for lane in lanes.values())
        self._every_place = self._copies * (2 ** len(board.pile_ranks) - 1)
        self._own = sum(of_rank[rank] << lane for rank, lane in lanes.items())
        self._other = sum(of_rank[PAIR_TOTAL - rank] << lane for rank, lane in lanes.items())

    def __missing__(self, pile: int) -> int:
        if len(self) > _MOST_PILES:
            self.clear()
        # One copy of the pile for each rank. A carry runs from each card of that rank, over the
        # empty places, to the next card.
        copies = (pile & ~self._kings) * self._copies
        hits = (((copies & self._own) << 1) + (copies ^ self._every_place)) & copies & self._other
        found = 0
        while hits:
            bit = hits.bit_length() - 1
            hits ^= 1 << bit
            found |= 1 << (bit % _LANE)
        self[pile] = found
        return found
