"""Decides Tut's Tomb in a time that is never long, though seldom very short.

It sweeps through the positions in layers, by the number of pile cards taken. All those with one
shape and one tally make a *node*, and are handled at once as sets (see `runs`). A deal has only
some thousands of nodes. A narrow sweep comes first, since it finds most wins far sooner.

A pair inside the pyramid is made only when it is in the way of the next card to be taken, or when
it helps to end the game. It leaves the run as it is, so any other pair can as well wait.
"""

from functools import reduce
from itertools import zip_longest
from operator import or_

from game.rules.cards import KING, PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE
from game.solver.games.prospects import Prospect, Prospects
from game.solver.games.runs import ONE_OF_RANK, Card, Runs, reach, takes
from game.solver.shapes import HIDDEN
from game.solver.tasks import Task

WIDTHS = (12, None)  # The nodes that each sweep keeps in a layer. None is all.
# At its first large layer, the complete sweep waits while a narrow one goes on from there.
LARGE, SIDE_WIDTH = 400, 96
NODES_PER_YIELD = 20
_END = 0  # In place of a rank: the pyramid's own pairs clear it.

Pyramid = tuple[int, int]  # A shape and its need.
Layer = dict[tuple[int, Pyramid], dict[int, int]]  # By tally and pyramid, the runs of each cursor.
Node = tuple[int, Pyramid, dict[int, int], int]  # The same, and then the runs of any cursor.


class Steps(dict[Pyramid, dict[int, list[Pyramid]]]):
    """For each rank that can be taken next, the pyramids that this can leave. Filled on demand."""

    def __init__(self, prospects: Prospects) -> None:
        self._board, self._clearable = prospects.board, prospects.clearable
        self._no_kings = sum(1 << s for s in range(PYRAMID_SIZE) if self._board.ranks[s] != KING)

    def __missing__(self, pyramid: Pyramid) -> dict[int, list[Pyramid]]:
        (shape, need), board, clearable = pyramid, self._board, self._clearable
        found = self[pyramid] = {KING: [pyramid]} if shape else {_END: []}
        pairs, singles = board.moves(shape)
        for after, _, slot in singles:
            if clearable[need] >> after & 1:
                found.setdefault(PAIR_TOTAL - board.ranks[slot], []).append((after, need))
        for between, fall, (slot, other) in pairs:
            if clearable[need - fall] >> between & 1:
                hidden = (HIDDEN[slot] | HIDDEN[other]) & self._no_kings
                for rank, pyramids in self[between, need - fall].items():
                    if rank == _END:
                        found[_END] = []
                    for after_pair in pyramids:
                        is_freed = hidden & ~board.shapes.slots[after_pair[0]]
                        if is_freed and after_pair not in found.setdefault(rank, []):
                            found[rank].append(after_pair)
        return found


def swept(steps: Steps, run: bytes, cursor: int, prospect: Prospect) -> Task[list[int] | None]:
    """The index in its run of each card that a win takes, or None if there is no win."""
    runs = Runs(run)
    start = {(runs.tally, (s, prospect.needs[s])): {cursor: 1} for s in prospect.fullest}
    for width in WIDTHS:
        sweep = Sweep(steps, runs, cursor)
        if (indexes := (yield from sweep.win(start, width))) is not None or sweep.is_complete:
            break
    return indexes


class Sweep:
    def __init__(self, steps: Steps, runs: Runs, cursor: int) -> None:
        self._steps, self._runs, self._cursor = steps, runs, cursor
        self._reached: dict[int, dict[Pyramid, int]] = {}  # By tally, with the runs of any cursor.
        self.is_complete = True  # No node has been left out.

    def win(self, layer: Layer, width: int | None) -> Task[list[int] | None]:
        reached, count, may_narrow = self._reached, 0, width is None
        while layer:
            if may_narrow and len(layer) > LARGE:
                may_narrow = False
                if (indexes := (yield from self.win(layer, SIDE_WIDTH))) is not None:
                    return indexes
            nodes = [(*key, sets, reduce(or_, sets.values())) for key, sets in layer.items()]
            if width and len(nodes) > width:
                self.is_complete, nodes = False, _most_promising(nodes)[:width]
            layer = {}
            cards_of: dict[int, list[Card]] = {}
            for tally, pyramid, by_cursor, every in nodes:
                if _END in (steps := self._steps[pyramid]):
                    return self._way_to(tally, pyramid, every.bit_length() - 1, None)
                if tally not in cards_of:
                    cards_of[tally], reached[tally] = self._runs.cards(tally), {}
                reached[tally][pyramid] = every
                for place, rank, left in takes(cards_of[tally], by_cursor, every, steps):
                    rest = tally - ONE_OF_RANK[rank]
                    for after in steps[rank]:
                        if (sets := layer.get((rest, after))) is None:
                            layer[rest, after] = {place: left}
                        else:
                            sets[place] = sets[place] | left if place in sets else left
                if not (count := (count + 1) % NODES_PER_YIELD):
                    yield
        return None

    def _way_to(self, tally: int, pyramid: Pyramid, run: int, then: int | None) -> list[int] | None:
        """The indexes that lead to the run with this number, such that index `then` can show."""
        size, gaps = self._runs.gaps(tally, run)
        if not gaps:
            return [] if then is None or then in reach(size, self._cursor) else None
        if then is not None:
            gaps = [gap for gap in gaps if then in reach(size, gap[0])]
            gaps.sort(key=lambda gap: reach(size, gap[0])[then])
        for index, rank, earlier in gaps:
            before = tally + ONE_OF_RANK[rank]
            for other, every in self._reached.get(before, {}).items():
                leads_here = every >> earlier & 1 and pyramid in self._steps[other].get(rank, ())
                if leads_here and (way := self._way_to(before, other, earlier, index)) is not None:
                    return [*way, index]
        return None


def _most_promising(nodes: list[Node]) -> list[Node]:
    """Those with the most runs first, but each need in turn: nodes that are alike fail alike."""
    by_need: dict[int, list[Node]] = {}
    for node in sorted(nodes, key=lambda node: node[-1].bit_count(), reverse=True):
        by_need.setdefault(node[1][1], []).append(node)
    return [node for some in zip_longest(*by_need.values()) for node in some if node]
