"""Looks for a win in fewer moves than the first one found. It proves nothing, and may find none."""

from collections.abc import Hashable
from functools import cache
from operator import itemgetter

from game.rules.layout import PYRAMID_SIZE
from game.solver.games.prospects import WORK_PER_YIELD, Prospect
from game.solver.games.search import Plan, Search, State
from game.solver.shapes import all_shapes
from game.solver.tasks import Task

WIDTH = 12
ENOUGH_WINS = 4


def quick_plans(search: Search[State], start: State, first: Prospect) -> Task[list[Plan]]:
    """The quick test for lost states costs more than the sweep, so it is kept for a second try."""
    wins = yield from _sweep(search, start, first, careful=False)
    return wins or (yield from _sweep(search, start, first, careful=True))


def _sweep(search: Search[State], start: State, first: Prospect, careful: bool) -> Task[list[Plan]]:
    """Goes a ply at a time, keeping the states with the fewest stock moves made plus cards left."""
    sizes = _shape_sizes()
    layer: list[tuple[int, int, State, Prospect, Plan]] = [(0, 0, start, first, ())]
    wins: list[Plan] = []
    while layer and len(wins) < ENOUGH_WINS:
        reached = []
        for _, moves, state, prospect, plan in layer:
            for after, next_prospect, action in search.plies(state, prospect):
                made = moves + action[0]
                left = search.cards_to_clear(after) + min([sizes[s] for s in next_prospect.needs])
                reached.append((made + left, made, after, next_prospect, (*plan, action)))
                search.prospects.work += 1
            if search.prospects.work > WORK_PER_YIELD:
                yield from search.prospects.pause()

        layer = []
        seen: set[Hashable] = set()
        for entry in sorted(reached, key=itemgetter(0)):
            _, _, state, prospect, plan = entry
            if len(layer) == WIDTH:
                break
            if (state, prospect.number) in seen:
                continue
            seen.add((state, prospect.number))
            if search.is_won(state, prospect):
                wins.append(plan)
            elif not careful or (yield from search.may_win(state, prospect)):
                layer.append(entry)
    return wins


@cache
def _shape_sizes() -> list[int]:
    return all_shapes().sums([1] * PYRAMID_SIZE)
