"""The plies of Tut's Tomb.

The stock and the waste keep their order, so together they are one *run* of ranks, with a *cursor*
that counts the cards in the waste. Turning shows every third card from the cursor on, the last
card, and after a redeal every third card from the start. A ply takes one of these: turns are not
searched. A king is taken or left like any other card, as taking it shifts the cards behind it.
"""

from collections.abc import Iterator
from functools import cache

from game.rules import TUT, Position
from game.rules.cards import KING
from game.solver.games.prospects import Prospect, Prospects
from game.solver.games.search import Ply, Search
from game.solver.tasks import Task

TURN = TUT.holding.cards_per_turn
HEAD = 2 * TURN
_WASTE = (0,)


@cache
def reach(size: int, cursor: int) -> tuple[tuple[int, int, int], ...]:
    """The cards of a run that can come to the top of the waste, the soonest first.

    Each has its index, the stock moves that it takes, and the *offset* that taking it leaves.
    That is the new cursor, or 0 if that shows no card that a fresh pass would not.
    """
    cursors = [*range(cursor, size, TURN), size, *range(0, size, TURN), size]
    return tuple(
        (shown - 1, cursors.index(shown), _offset(size - 1, shown - 1))
        for shown in dict.fromkeys(cursors)
        if shown
    )


def _offset(size: int, cursor: int) -> int:
    return cursor if cursor % TURN and cursor < size else 0


class TutSearch(Search[tuple[bytes, int]]):
    """A state is the run and the cursor."""

    def __init__(self, prospects: Prospects, room: int) -> None:
        super().__init__(prospects, room // 2)
        self._head = HeadSearch(prospects, room // 4)
        self._head_verdicts: dict[tuple[bytes, int, int], bool] = {}

    def state_of(self, position: Position) -> tuple[bytes, int]:
        return bytes(card.rank for card in position.waste + position.stock), len(position.waste)

    def may_win(self, state: tuple[bytes, int], prospect: Prospect) -> Task[bool]:
        run, cursor = state
        head, offset = run[:HEAD], _offset(HEAD, cursor)
        key = head, offset, prospect.number  # These settle the tail.
        verdict = self._head_verdicts.get(key)
        if verdict is None:
            tail = bytes(sorted(run[HEAD:])).rstrip(bytes([KING]))
            verdict = (yield from self._head.plan((head, offset, tail), prospect)) is not None
            if len(self._head_verdicts) > self._head.room:
                self._head_verdicts.clear()
            self._head_verdicts[key] = verdict
        return verdict

    def plies(
        self, state: tuple[bytes, int], prospect: Prospect
    ) -> Iterator[Ply[tuple[bytes, int]]]:
        run, cursor = state
        for at, moves, offset in reach(len(run), cursor):
            if (after := prospect[run[at]]) is not None:
                rest = run[:at] + run[at + 1 :]
                yield (rest, at), (rest, offset), after, (moves, _WASTE, run[at])


class HeadSearch(Search[tuple[bytes, int, bytes]]):
    """An easier game, which is far quicker to decide. What is lost in it is lost in the real one.

    Only the first cards of the run, its *head*, have to be turned to. The others, the *tail*, are
    always to hand, and so is the last card of the head. No real line is missing, since taking a
    card from the tail moves no card of the head, and leaves the cursor at its end or beyond.
    The head is where most deals are lost: the first card shows only once the next two have gone.

    A state is the head, the offset, and the tail in order of rank, without its kings.
    """

    def is_won(self, state: tuple[bytes, int, bytes], prospect: Prospect) -> bool:
        # With every card to hand, any shape of a prospect can be cleared.
        return len(state[0]) <= 1 or super().is_won(state, prospect)

    def plies(
        self, state: tuple[bytes, int, bytes], prospect: Prospect
    ) -> Iterator[Ply[tuple[bytes, int, bytes]]]:
        head, cursor, tail = state
        for at, moves, offset in reach(len(head), cursor):
            if (after := prospect[head[at]]) is not None:
                rest = head[:at] + head[at + 1 :], offset, tail
                yield rest, rest, after, (moves, _WASTE, head[at])
        for rank in dict.fromkeys(tail):
            if (after := prospect[rank]) is not None:
                rest = head, 0, tail.replace(bytes([rank]), b"", 1)
                yield rest, rest, after, (0, _WASTE, rank)
