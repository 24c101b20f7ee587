"""The plies of Apophis and Giza. Giza is like the end of Apophis's last pass, with more piles.

Until the last pass a king is taken or left like any other card, as taking it changes how the next
pass falls. In the last pass it can only be in the way, so it goes at once.
"""

from collections.abc import Iterator
from itertools import combinations

from game.rules import Position
from game.rules.cards import KING, PAIR_TOTAL
from game.solver.games.backwards import TURN, Ahead, Backwards
from game.solver.games.prospects import Prospect, Prospects
from game.solver.games.search import Action, Plan, Ply, Search
from game.solver.tasks import Task, race

_MOST_AHEADS = 500  # At about 20 kB each.

# The redeals left, the ranks of the stock (top first), and the ranks of each pile (top last).
State = tuple[int, bytes, tuple[bytes, ...]]


class Forwards(Search[State]):
    def state_of(self, position: Position) -> State:
        stock, *piles = (
            bytes(card.rank for card in cards) for cards in (position.stock, *position.pile_cards)
        )
        return int(position.settings.passes) - position.pass_number, stock, tuple(piles)

    def cards_to_clear(self, state: State) -> int:
        _, stock, piles = state
        return sum(map(len, piles), len(stock))

    def plies(self, state: State, prospect: Prospect) -> Iterator[Ply[State]]:
        redeals, stock, piles = state
        tops = [(at, pile[-1]) for at, pile in enumerate(piles) if pile]
        takes: list[tuple[tuple[int, ...], int]] = [
            ((at,), KING) for at, rank in tops if rank == KING
        ]
        is_forced = bool(takes) and not redeals
        if is_forced:
            del takes[1:]
        else:
            takes += [((at,), rank) for at, rank in tops if rank != KING]
            takes += [
                ((at, other), -rank)
                for (at, rank), (other, partner) in combinations(tops, 2)
                if rank + partner == PAIR_TOTAL
            ]
        for sources, taken in takes:
            if (after := prospect[taken]) is not None:
                rest = _after_taking(state, sources)
                yield rest, rest, after, (0, sources, taken)
        if not is_forced and (stock or redeals):
            rest = _after_stock_move(state)
            yield rest, rest, prospect, TURN


class SeveralPilesSearch(Forwards):
    """Searches the last pass from both ends in turn. Either can be far quicker than the other."""

    def __init__(self, prospects: Prospects, room: int) -> None:
        super().__init__(prospects, room // 4)
        self._forwards = Forwards(prospects, room // 2)
        self._aheads: dict[int, Ahead] = {}

    def plan(self, state: State, prospect: Prospect) -> Task[Plan | None]:
        if state[0]:
            return super().plan(state, prospect)
        forwards = self._forwards.plan(state, prospect)
        return race(forwards, self._backwards(state, prospect), head_start=0, share=4)

    def _backwards(self, state: State, prospect: Prospect) -> Task[Plan | None]:
        _, stock, piles = state
        board = self.prospects.board
        if prospect.number not in self._aheads:
            if len(self._aheads) > _MOST_AHEADS:
                self._aheads.clear()
            self._aheads[prospect.number] = Ahead(board, prospect)
        search = Backwards(board, self._aheads[prospect.number], stock, piles)
        actions = yield from search.actions(self._forwards.room)
        yield
        return None if actions is None else _with_kings(state, actions)


def _with_kings(state: State, actions: list[Action]) -> Plan:
    """Adds the removal of each king, as soon as it shows."""
    plan: list[Action] = []
    waiting = actions[::-1]
    while (
        kings := [at for at, pile in enumerate(state[2]) if pile[-1:] == bytes([KING])]
    ) or waiting:
        plan.append(action := (0, (kings[0],), KING) if kings else waiting.pop())
        state = _after_stock_move(state) if action == TURN else _after_taking(state, action[1])
    return tuple(plan)


def _after_taking(state: State, sources: tuple[int, ...]) -> State:
    redeals, stock, piles = state
    left = list(piles)
    for at in sources:
        left[at] = left[at][:-1]
    return redeals, stock, tuple(left)


def _after_stock_move(state: State) -> State:
    redeals, stock, piles = state
    if not stock:
        return redeals - 1, b"".join(reversed(piles)), (b"",) * len(piles)
    turned = tuple([pile + stock[at : at + 1] for at, pile in enumerate(piles)])
    return redeals, stock[len(piles) :], turned
