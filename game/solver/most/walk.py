"""Plays removals by the real rules, each after the fewest turns, and counts the moves.

The searches leave out turns and kings. Making a line short needs both, and needs them far faster
than `Position` gives them.
"""

from typing import NamedTuple

from game.rules import King, Move, Pair, Position, Redeal, Turn
from game.rules.cards import KING
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import Board, Cards

_NO_LIMIT = 1000


class Table(NamedTuple):
    shape: int  # With its free kings, if they wait for a tap.
    waste: int
    stock: int
    redeals: int  # Those that are left.
    moves: int  # Made so far.


class Walk:
    def __init__(self, board: Board, position: Position, auto_kings: bool) -> None:
        settings, start = position.settings, board.start(position)
        self._board, self._deck = board, position.deck
        self.face_down = not settings.stock_face_up
        self.auto_kings = auto_kings
        self._clear_all = settings.clear_all
        self._kings = board.pile_kings if auto_kings else 0  # Those that leave unasked.
        weight = board.shapes.weight
        shape = sum(weight[slot] for slot, card in enumerate(position.pyramid) if card)
        waste = start.pile & ((1 << start.cursor) - 1)
        redeals = settings.pass_limit - position.pass_number if settings.pass_limit else _NO_LIMIT
        self.first = self._settled(shape, waste, start.pile ^ waste, redeals, 0)
        self.turned_pair: Cards = ()
        if start.turned_pair:
            self.turned_pair = tuple(board.index_of[card] for card in position.waste[-2:])

    def is_won(self, table: Table) -> bool:
        return not table.shape and not (self._clear_all and (table.waste or table.stock))

    def after(self, table: Table, cards: Cards) -> Table | None:
        """The table once `cards` have gone, or None if turning does not bring them to hand.

        Pyramid cards come first in `cards`, the lower of two first, and pile cards in order.
        """
        board, kings = self._board, self._kings
        shape, waste, stock, redeals, moves = table
        for slot in cards:
            if slot < PYRAMID_SIZE:
                if slot not in board.shapes.free_slots[shape if board.overlap else table.shape]:
                    return None
                shape -= board.shapes.weight[slot]
        card = 1 << cards[-1] >> PYRAMID_SIZE
        under = 1 << cards[0] >> PYRAMID_SIZE if len(cards) == 2 else 0
        if card:
            is_top = card <= waste < card << 1
            if is_top and (not under or (not moves and cards == self.turned_pair)):
                waste ^= card | under
            else:
                if card & waste and redeals:
                    moves += self._turns(stock) + 1
                    waste, stock, redeals = 0, waste | (stock & ~kings), redeals - 1
                if not card & stock:
                    return None
                passed = stock & (card - 1)
                moves += self._turns(passed) + self.face_down
                waste, stock = waste | (passed & ~kings), stock ^ passed ^ card
                if under and not under <= waste < under << 1:
                    return None
                waste ^= under
        return self._settled(shape, waste, stock, redeals, moves + (not card & kings))

    def _settled(self, shape: int, waste: int, stock: int, redeals: int, moves: int) -> Table:
        """With kings that leave unasked, the table once every free one has left."""
        if self.auto_kings:
            shape = self._board.without_kings(shape)
            waste &= (1 << (waste & ~self._kings).bit_length()) - 1
            if not self.face_down:
                others = stock & ~self._kings
                stock &= -(others & -others)
        return Table(shape, waste, stock, redeals, moves)

    def _turns(self, cards: int) -> int:
        """The turns that pass these stock cards. A face-up king that leaves unasked takes none."""
        return (cards if self.face_down else cards & ~self._kings).bit_count()

    def has_gone(self, table: Table, cards: Cards) -> bool:
        left = self._board.shapes.slots[table.shape] | (table.waste | table.stock) << PYRAMID_SIZE
        return not left >> cards[0] & 1

    def line(self, removals: list[Cards]) -> tuple[Move, ...]:
        """The moves of removals that can all be played."""
        line: list[Move] = []
        table = self.first
        for cards in removals:
            after = self.after(table, cards)
            assert after
            if after.redeals < table.redeals:
                line += [Turn()] * self._turns(table.stock) + [Redeal()]
            removal: list[Move] = []
            if self._board.ranks[cards[0]] != KING:
                removal = [Pair(self._deck[cards[0]], self._deck[cards[1]])]
            elif not self.auto_kings:
                removal = [King(self._deck[cards[0]])]
            line += [Turn()] * (after.moves - len(line) - len(removal)) + removal
            table = after
        return tuple(line)
