"""What a search for the best is asked. It counts a target by its *loss*: what is still to get."""

from dataclasses import dataclass
from functools import cached_property
from operator import add

from game.rules.cards import KING, PAIR_TOTAL, SUIT_NAMES
from game.rules.layout import ROW_OF
from game.rules.score import REMOVAL_POINTS, ROW_POINTS
from game.solver.board import KINDS, Board, Start, by_byte, count_of
from game.solver.most.walk import Table
from game.solver.plans import Plan
from game.solver.targets import Target


class Losses:
    """Each card left loses its rank's `worth`, and for the score each row left loses its points.

    Cards leave in pairs, so the whole worth of a pair can be put on one of its two ranks.
    """

    def __init__(self, board: Board, target: Target) -> None:
        self._board, self.target = board, target
        self.worth = worth = [0] * (KING + 1)
        if target.kind == "rank":
            worth[target.rank] = 1
        else:
            pair, worth[KING] = (2, 1) if target.kind == "cards" else (REMOVAL_POINTS,) * 2
            for kind in KINDS:
                worth[kind] = pair
        self.of_pair = {kind: worth[kind] + worth[PAIR_TOTAL - kind] for kind in KINDS}
        self.of_row = rows = ROW_POINTS if target.kind == "score" else (0,) * len(ROW_POINTS)
        self.whole = len(SUIT_NAMES) * sum(worth) + sum(rows)  # The amount with every card gone.
        self.unit = REMOVAL_POINTS if target.kind == "score" else 1  # It divides every loss.
        # By the number of the last slot that is filled, counting from 1.
        self._of_rows = [0] + [sum(rows[: row + 1]) for row in ROW_OF]
        self._of_bytes = by_byte([worth[rank] for rank in board.pile_ranks], add, 0)
        self._least: dict[int, int] = {}

    def of_pile(self, pile: int) -> int:
        low, middle, high = self._of_bytes
        return low[pile & 255] + middle[pile >> 8 & 255] + high[pile >> 16]

    @cached_property
    def of_shape(self) -> list[int]:
        shapes = self._board.shapes
        cards = shapes.sums([self.worth[rank] for rank in self._board.ranks])
        rows = self._of_rows
        return [c + rows[slots.bit_length()] for c, slots in zip(cards, shapes.slots, strict=True)]

    def of_table(self, table: Table) -> int:
        return self.of_shape[table.shape] + self.of_pile(table.waste | table.stock)

    def least(self, shape: int) -> int:
        """The loss if play ends at `shape` with only its cards, and their partners, left."""
        loss = self._least.get(shape)
        if loss is None:
            tally = self._board.shape_tallies[shape]
            loss = self._of_rows[self._board.shapes.slots[shape].bit_length()]
            loss += self.worth[KING] * count_of(tally, KING)
            for kind, worth in self.of_pair.items():
                loss += worth * max(count_of(tally, kind), count_of(tally, PAIR_TOTAL - kind))
            self._least[shape] = loss
        return loss


@dataclass
class Query:
    """A search fills in `loss` and `plan` as it goes, so they stand if it is dropped."""

    board: Board
    start: Start
    losses: Losses
    pass_limit: int | None
    auto_kings: bool
    # Clearing the pyramid ends the game before the player may want it to. It does not under the
    # goal of all cards, nor if the apex is a king that waits for a tap.
    ends_early: bool
    must_win: bool  # Only lines that clear the pyramid count.
    enough: int  # A loss so small that the search can stop.
    loss: int  # The loss to beat.
    plan: Plan | None = None
