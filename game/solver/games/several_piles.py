"""The plies of Apophis and Giza. Giza is like the end of Apophis's last pass, with more piles.

Until the last pass a king is taken or left like any other card, as taking it changes how the next
pass falls. In the last pass it can only be in the way, so it goes at once.
"""

from collections.abc import Iterator
from itertools import combinations

from game.rules import Position
from game.rules.cards import KING, PAIR_TOTAL
from game.solver.games.prospects import Prospect
from game.solver.games.search import Ply, Search

# The redeals left, the ranks of the stock (top first), and the ranks of each pile (top last).
State = tuple[int, bytes, tuple[bytes, ...]]


class SeveralPilesSearch(Search[State]):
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
                left = list(piles)
                for at in sources:
                    left[at] = left[at][:-1]
                rest = redeals, stock, tuple(left)
                yield rest, rest, after, (0, sources, taken)
        if not is_forced and (stock or redeals):
            rest = _after_stock_move(state)
            yield rest, rest, prospect, (1, (), KING)


def _after_stock_move(state: State) -> State:
    redeals, stock, piles = state
    if not stock:
        return redeals - 1, b"".join(reversed(piles)), (b"",) * len(piles)
    turned = tuple([pile + stock[at : at + 1] for at, pile in enumerate(piles)])
    return redeals, stock[len(piles) :], turned
