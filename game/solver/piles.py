"""Two questions about a pile that the search for shortest lines asks of nearly every position."""

from game.rules.cards import KING, PAIR_TOTAL
from game.solver.board import KINDS, NEED_OF_RANK, Board

_LANE = 25  # Bits for one copy of a pile: its 24 places, and one to stop a carry.


class Piles:
    def __init__(self, board: Board) -> None:
        self._board = board
        lanes = {rank: (rank - 1) * _LANE for rank in range(1, KING)}
        self._copies = sum(1 << lane for lane in lanes.values())
        self._every_place = self._copies * (2 ** len(board.pile_ranks) - 1)
        self._own = sum(board.pile_of_rank[rank] << lane for rank, lane in lanes.items())
        self._other = sum(
            board.pile_of_rank[PAIR_TOTAL - rank] << lane for rank, lane in lanes.items()
        )

        # A tally counts cards by rank, four bits each. These give it for each byte of a pile.
        self._byte_tallies = [[0], [0], [0]]
        for place, rank in enumerate(board.pile_ranks):
            tallies = self._byte_tallies[place // 8]
            tallies += [tally + 16**rank for tally in tallies]
        self._shape_tallies = {0: 0}
        self._rises: dict[int, int] = {}

    def neighbours(self, pile: int) -> list[tuple[int, int]]:
        """The later card of each pair with only kings between, and the rise in need if it goes."""
        # One copy of the pile for each rank. A carry runs from each card of that rank, over the
        # empty places, to the next card.
        copies = (pile & ~self._board.pile_kings) * self._copies
        hits = ((copies & self._own) << 1) + (copies ^ self._every_place) & copies & self._other
        found = []
        while hits:
            bit = hits.bit_length() - 1
            hits ^= 1 << bit
            found.append((1 << bit % _LANE, NEED_OF_RANK[bit // _LANE + 1]))
        return found

    def rise_out_of_reach(self, shape: int, waste: int, stock: int, turns: int) -> int:
        """How far need rises if play must end within `turns`, with no redeal.

        The rest of the stock is then out of reach. So is the waste, from the first card that has
        no partner left in the pyramid or in the cards to be turned.
        """
        unturned = stock if turns < stock.bit_count() else 0
        for _ in range(turns if unturned else 0):
            unturned &= unturned - 1
        partners = self._shape_tally(shape) + self._tally(stock ^ unturned)
        ranks = self._board.pile_ranks
        buried = waste & ~self._board.pile_kings
        while buried:
            place = buried.bit_length() - 1
            shift = 4 * (PAIR_TOTAL - ranks[place])
            if not partners >> shift & 15:
                break
            partners -= 1 << shift
            buried ^= 1 << place

        lost = self._tally(unturned | buried)
        rise = self._rises.get(lost)
        if rise is None:
            rise = self._rises[lost] = sum(
                NEED_OF_RANK[kind]
                * max(lost >> 4 * kind & 15, lost >> 4 * (PAIR_TOTAL - kind) & 15)
                for kind in KINDS
            )
        return rise

    def _tally(self, pile: int) -> int:
        low, middle, high = self._byte_tallies
        return low[pile & 255] + middle[pile >> 8 & 255] + high[pile >> 16]

    def _shape_tally(self, shape: int) -> int:
        tally = self._shape_tallies.get(shape)
        if tally is None:
            shapes = self._board.shapes
            slot = shapes.free_slots[shape][0]
            rest = self._shape_tally(shape - shapes.weight[slot])
            tally = self._shape_tallies[shape] = rest + (1 << 4 * self._board.ranks[slot])
        return tally
