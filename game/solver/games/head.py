"""An easier game than Tut's Tomb, far quicker to decide. What is lost in it is lost in earnest.

Only the first cards of the run, its *head*, have to be turned to. The others, the *tail*, are
always to hand, and so is the last card of the head. No real line is missing, since taking a card
from the tail moves no card of the head, and leaves the cursor at its end or beyond. The head is
where most deals are lost: the first card shows only once the next two have gone.
"""

from game.rules.cards import KING
from game.solver.games.prospects import CLEARED, WORK_PER_YIELD, Prospect, Prospects
from game.solver.games.runs import ONE_OF_RANK, TURN, offset, reach
from game.solver.tasks import Pause, Task

_TALLY_OF_RANK = [*ONE_OF_RANK[:KING], 0]  # A king in the tail is no matter.
_TAIL_RANKS = [(rank, one, 15 * one) for rank, one in enumerate(ONE_OF_RANK[:KING]) if rank]


class Head:
    """The ranks of a head with one cursor, and what is known of it."""

    __slots__ = ("failed", "is_open", "rested", "takes", "verdicts")

    def __init__(self, heads: "Heads", ranks: bytes, cursor: int) -> None:
        self.is_open = len(ranks) <= 1  # With every card to hand, any prospect can be cleared.
        self.rested: Head = heads[ranks, 0] if cursor else self  # After a card of the tail.
        self.takes = [
            (ranks[at], (ranks[:at] + ranks[at + 1 :], offset(len(ranks) - 1, at)))
            for at in reach(len(ranks), cursor)
        ]
        self.failed: dict[int, int] = {}  # By the tail's tally, the set of shapes that lose.
        self.verdicts: dict[int, bool] = {}  # By the prospect's number, which settles the tail.


class Heads(dict[tuple[bytes, int], Head]):
    def __init__(self, prospects: Prospects, turns: int) -> None:
        """A head has the cards of so many turns. A longer one proves more, and takes longer."""
        self._prospects, self._length = prospects, turns * TURN
        self._size = 0

    def __missing__(self, key: tuple[bytes, int]) -> Head:
        self._size += 4
        self[key] = head = Head(self, *key)
        return head

    def may_win(self, run: bytes, cursor: int, prospect: Prospect) -> Task[bool]:
        if self._size > self._prospects.room // 4:
            self._size = 0
            self.clear()
        head = self[run[: self._length], offset(min(self._length, len(run)), cursor)]
        if (verdict := head.verdicts.get(prospect.number)) is not None:
            return verdict
        tail = sum([_TALLY_OF_RANK[rank] for rank in run[self._length :]])
        while True:
            try:
                head.verdicts[prospect.number] = verdict = self._wins(head, tail, prospect)
                return verdict
            except Pause:
                yield from self._prospects.pause()

    def _wins(self, head: Head, tail: int, prospect: Prospect) -> bool:
        lost = head.failed.get(tail, 0)
        tried = lost | prospect.shapes if lost else prospect.shapes
        if tried == lost:
            return False
        if head.is_open or prospect.shapes & CLEARED or head.verdicts.get(prospect.number):
            return True
        prospects = self._prospects
        if prospects.work > WORK_PER_YIELD:
            raise Pause
        prospects.work += 2
        self._size += 1
        for rank, rest in head.takes:
            if (after := prospect[rank]) is not None and self._wins(self[rest], tail, after):
                head.verdicts[prospect.number] = True
                return True
        for rank, one, all_of_rank in _TAIL_RANKS:
            if (
                tail & all_of_rank
                and (after := prospect[rank]) is not None
                and self._wins(head.rested, tail - one, after)
            ):
                head.verdicts[prospect.number] = True
                return True
        head.failed[tail] = tried
        return False
