"""Decides a position with a limit on passes by choosing its partners: see `pairings`.

A redeal keeps the pile's order, so here a removal can only help any other, in every pass. The
stock is played as if it were face up. The pair that only the turn just made allows is then a second
way to start.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import reduce
from operator import and_

from game.rules import Settings
from game.rules.layout import COVERING_SLOTS, PYRAMID_SIZE
from game.solver.board import Board, Cards, Start, places
from game.solver.lanes import Lanes, Pile
from game.solver.pairings import Pairings, Win
from game.solver.plans import Plan
from game.solver.shapes import HIDDEN
from game.solver.tasks import Task


class Partners:
    """The cards of one start, numbered as `lanes` does, and how they are turned."""

    def __init__(self, board: Board, start: Start, pass_limit: int) -> None:
        self._overlap, self._passes = board.overlap, pass_limit - start.redeals
        self.slots = list(places(board.shapes.slots[start.shape]))
        self.pile = list(places(start.pile << PYRAMID_SIZE))
        self.ranks = {card: board.ranks[card] for card in self.slots + self.pile}
        waste = [card for card in self.pile if card < PYRAMID_SIZE + start.cursor]
        self._turned = len(waste)
        self.starts = [sum([1 << card for card in self.ranks])]
        if start.turned_pair:
            self.starts.append(self.starts[0] ^ 1 << waste[-1] ^ 1 << waste[-2])

    def can_pair(self, first: int, second: int) -> bool:
        if second >= PYRAMID_SIZE or not HIDDEN[second] >> first & 1:
            return True
        return self._overlap and second in COVERING_SLOTS[first]

    def turns(self) -> Iterator[list[Pile]]:
        """The top of the stock, and the waste, before each turn or redeal and after the last."""
        pile = [(card, 0) for card in self.pile]
        for redeals in range(self._passes):
            for turned in range(0 if redeals else self._turned, len(pile) + 1):
                yield [pile[turned : turned + 1], pile[:turned][::-1]]

    def pairs_of(self, win: Win) -> list[Cards]:
        """As a `Plan` lists its removals."""
        missing = tuple(places(self.starts[0] ^ win.cards))
        pairs = [missing] if missing else []
        for _, (one, other) in win.removals:
            if one != other:
                first, second = min(one, other), max(one, other)
                pairs.append((second, first) if second < PYRAMID_SIZE else (first, second))
        return pairs


class Wins:
    """The choices of partners that win from one start. The pile's kings are left out."""

    def __init__(self, board: Board, start: Start, settings: Settings) -> None:
        assert settings.pass_limit
        start = start._replace(pile=start.pile & ~board.pile_kings)
        self._partners = partners = Partners(board, start, settings.pass_limit)
        self._must_go = partners.ranks if settings.clear_all else partners.slots
        self._pairings = Pairings(partners.ranks, partners.can_pair, self._referee)

    def _referee(self, lanes: Lanes) -> Task[int]:
        for piles in self._partners.turns():
            yield from lanes.turn(piles)
            if (won := lanes.without(self._must_go)) == lanes.every:
                break
        return won

    def plan(self) -> Task[Plan | None]:
        if (win := (yield from self._pairings.win(self._partners.starts))) is None:
            return None
        pairs = self._partners.pairs_of(win)
        while pairs and pairs[-1][0] not in self._must_go:  # The game has ended by then.
            pairs.pop()
        return Plan(pairs, {})

    def test(self) -> Task[Callable[[int], bool]]:
        """A test of the cards that later play leaves. There must be a win, and it lists them all.

        The pairs of any win are a choice that wins. So a position on the way to a win has lost
        just some pairs of such a choice.
        """
        pairings = self._pairings
        yield from pairings.start_from(self._partners.starts)
        choices: list[int] = []
        while won := (yield from pairings.more_wins()):
            choices += [case[1] for case in won]
        # For each kind, and for those of its cards that are left: a bit for each case that suits.
        tables: list[tuple[int, defaultdict[int, int]]] = []
        for kind in pairings.kinds:
            table = defaultdict[int, int](int)
            tables.append((kind.cards, table))
            for number, pairing in kind.pairings.items():
                cases = int("".join(["01"[each >> number & 1] for each in choices]), 2)
                lefts = [0]
                for first, second in pairing:
                    lefts += [left | 1 << first | 1 << second for left in lefts]
                for left in lefts:
                    table[left] |= cases
        return lambda cards: bool(reduce(and_, [table[cards & of] for of, table in tables]))
