"""What the searches for short lines ask about the pile of nearly every position."""

from collections.abc import Mapping

from game.rules.cards import KING, PAIR_TOTAL
from game.solver.board import KINDS, NEED_OF_RANK, Board, count_of, need_of_kind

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


class _InnerPairs(dict[int, int]):
    """For each need, the fewest pairs that must be made inside the pyramid."""

    def __missing__(self, need: int) -> int:
        found = self[need] = sum(max(need_of_kind(need, kind), 0) for kind in KINDS)
        return found


class Piles:
    def __init__(self, board: Board, alive: Mapping[int, bytes]) -> None:
        """`alive` says for each need and shape whether the pyramid could be cleared."""
        self._board, self._alive = board, alive
        self._inner_pairs = _InnerPairs()
        self.neighbours = Neighbours(board)
        self._rises = {0: 0}  # By the tally of the cards that are out of reach.

    def reaches_enough(self, shape: int, stock: int, need: int, moves: int) -> bool:
        """False if `moves` cannot get far enough into a face-up stock to win with no redeal.

        Each stock card that play gets to costs a move, and so does each pair inside the pyramid.
        The cards beyond raise need, which calls for more such pairs, and so leaves fewer moves.
        """
        raised, reach = need, stock.bit_count()
        while (less := moves - self._inner_pairs[raised]) < reach:
            if less < 0:
                return False
            reach, raised = less, need + self.rise_out_of_reach(shape, 0, stock, less)
            if not self._alive[raised][shape]:
                return False
        return True

    def rise_out_of_reach(self, shape: int, waste: int, stock: int, turns: int) -> int:
        """How far need rises if play must end within `turns`, with no redeal.

        The rest of the stock is then out of reach. So is the waste, from the first card that has
        no partner left in the pyramid or in the cards to be turned.
        """
        board = self._board
        unturned = stock if turns < stock.bit_count() else 0
        for _ in range(turns if unturned else 0):
            unturned &= unturned - 1
        if buried := waste & ~board.pile_kings:
            partners = board.shape_tallies[shape] + board.tally(stock ^ unturned)
            while buried:
                place = buried.bit_length() - 1
                shift = 4 * (PAIR_TOTAL - board.pile_ranks[place])
                if not partners >> shift & 15:
                    break
                partners -= 1 << shift
                buried ^= 1 << place

        lost = board.tally(unturned | buried)
        rise = self._rises.get(lost)
        if rise is None:
            rise = self._rises[lost] = sum(
                NEED_OF_RANK[kind] * max(count_of(lost, kind), count_of(lost, PAIR_TOTAL - kind))
                for kind in KINDS
            )
        return rise
