"""Whether the last pass through the stock can be won, by working back from the win.

With no redeal to come, the waste is a plain stack. When a pile card is removed, every card that
was turned after it has gone, and the play above it did not depend on what lay beneath. So take the
removal that comes last in clearing a run of pile cards. It is one of these:

- a pair inside the pyramid;
- a pyramid card with a card of the run. That card parts the run in two, and each part was cleared
  by itself, one after the other;
- the run's last card with an earlier one, which parts it in the same way.

The shape between the two parts must have the right balance (see `rebuilding`), and most often no
shape does. All three cases are tried, so nothing is missed. A run and two shapes are decided only
once, which bounds the time by a polynomial. Kings are left out.

Where only the pyramid must be cleared, the first cards of the pile are not tried with a shape that
they cannot supply. What the pyramid loses of one rank, beyond what it loses of the partner's rank,
cannot have paired inside it, so those cards must hold as many partners.
"""

from functools import cached_property
from itertools import accumulate

from game.rules.cards import PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import BALANCED, KINDS, NEED_OF_RANK, Board, Cards, Start, places
from game.solver.plans import Plan
from game.solver.rebuilding import BALANCE_OF_RANK, Rebuilding, rebuilding
from game.solver.tasks import Pause, Task

RUNS_PER_YIELD = 240  # More than the deepest recursion counts, or it would get nowhere.
_RUNS_TO_BEGIN = 3  # What it takes to look at a new pile.
_MOST_RUNS = 50_000  # Kept from one position to the next.

# A *supply* counts the high ranks of each kind of pair, and above those the low ranks. Less the
# *demand* of some pyramid cards' balance, it keeps every bit of _ENOUGH only if none falls short.
_LOW = 16**6
_SUPPLY_OF_RANK = [need * (_LOW if rank in KINDS else 1) for rank, need in enumerate(NEED_OF_RANK)]
_DEMAND = _LOW - 1
_ENOUGH = BALANCED * (_LOW + 1)

Removals = tuple[Cards, ...]
Runs = dict[tuple[int, int, int, int], Removals | None]


class LastPass:
    """Serves the positions of one deck. A set of pile cards has a bit for each, as a pile does."""

    def __init__(self, board: Board, clear_all: bool) -> None:
        self._board, self._clear_all = board, clear_all
        self._runs: Runs = {}
        self._countdown = RUNS_PER_YIELD

    @cached_property
    def _pyramid(self) -> Rebuilding:
        return rebuilding(self._board)

    def plan(self, start: Start) -> Task[Plan | None]:
        """A way to win, or None if there is none."""
        if len(self._runs) > _MOST_RUNS:
            self._runs.clear()
        pile, slots = start.pile & ~self._board.pile_kings, self._pyramid.slots[start.shape]
        waste = pile & ((1 << start.cursor) - 1)
        removals = yield from self._win(pile, waste, slots)
        if removals is None and start.turned_pair:
            turned = 1 << waste.bit_length() - 1
            under = 1 << (waste ^ turned).bit_length() - 1
            pair = under | turned
            rest = yield from self._win(pile ^ pair, waste ^ pair, slots)
            removals = None if rest is None else ((_index(under), _index(turned)), *rest)
        return None if removals is None else Plan(list(removals), {})

    def least_depth(self, start: Start) -> Task[int | None]:
        """The fewest places of the pile that a win in this pass gets to. None if there is no win.

        This is for the goal of clearing the pyramid.
        """
        depth = None
        while plan := (yield from self.plan(start)):
            last = max(map(max, plan.removals), default=0) - PYRAMID_SIZE
            if last < start.cursor:
                return start.cursor
            depth, start = last + 1, start._replace(pile=start.pile & ((1 << last) - 1))
        return depth

    def _win(self, pile: int, waste: int, first: int) -> Task[Removals | None]:
        search = _PileSearch(self._board, self._pyramid, pile, self._runs)
        while True:
            search.countdown = self._countdown - _RUNS_TO_BEGIN
            try:
                if self._clear_all:
                    found = search.clear(pile, waste, first, 0)
                else:
                    found = search.get_to(pile.bit_count(), waste, first, 0)
            except Pause:
                self._countdown = RUNS_PER_YIELD
                yield
            else:
                self._countdown = search.countdown
                return found


class _PileSearch:
    """The search with one pile. What it learns about runs holds for other piles too."""

    def __init__(self, board: Board, pyramid: Rebuilding, pile: int, runs: Runs) -> None:
        self._board, self._pyramid, self._pile, self._runs = board, pyramid, pile, runs
        self.countdown = 0
        self._too_few: dict[int, int] = {}  # For each shape, the most cards that are known to fail.
        # For each number of the pile's first cards: those cards, their balance, and their supply.
        ranks, self._firsts = [], [0]
        for place in places(pile):
            ranks.append(board.pile_ranks[place])
            self._firsts.append(pile & ((2 << place) - 1))
        self._balances = [*accumulate(map(BALANCE_OF_RANK.__getitem__, ranks), initial=0)]
        self._supplies = [*accumulate(map(_SUPPLY_OF_RANK.__getitem__, ranks), initial=_ENOUGH)]

    def clear(self, run: int, waste: int, first: int, last: int) -> Removals | None:
        """Removes just the cards of `run`, while the pyramid goes from one shape to another.

        The run starts with the cards of `waste`, which have been turned already.
        """
        if not run and first == last:
            return ()
        key = run, waste, first, last
        if key in self._runs:
            return self._runs[key]
        self.countdown -= 1
        if self.countdown < 0:
            raise Pause
        found = self._runs[key] = self._by_last_removal(run, waste, first, last)
        return found

    def _by_last_removal(self, run: int, waste: int, first: int, last: int) -> Removals | None:
        pyramid, of_rank, clear = self._pyramid, self._board.pile_of_rank, self.clear
        singles, pairs = pyramid[last]
        if run > waste:  # Its last card may be the partner, as a pyramid card may.
            place = run.bit_length() - 1
            rank = PAIR_TOTAL - self._board.pile_ranks[place]
            singles = [*singles, (last, rank, PYRAMID_SIZE + place)]
        pile, balances, with_balance = self._pile, self._balances, pyramid.with_balance
        base = pyramid.balance[first] - balances[(pile & ((run & -run) - 1)).bit_count()]
        for before, rank, partner in singles:
            cards = of_rank[rank] & run
            if not cards or before | first != first:
                continue
            whole = run if partner < PYRAMID_SIZE else run ^ (1 << place)
            while cards:
                card = cards & -cards
                cards ^= card
                if card & waste:  # Nothing beneath it can have gone first.
                    if not run & (card - 1):
                        found = clear(whole ^ card, waste ^ card, first, before)
                        if found is not None:
                            return (*found, _removal(card, partner))
                    continue
                for between in with_balance.get(
                    base + balances[(pile & (card - 1)).bit_count()], ()
                ):
                    if between | before != between or between | first != first:
                        continue
                    early = whole & (card - 1)
                    late = whole ^ early ^ card
                    # The shorter part is the quicker to refute.
                    if late.bit_count() <= early.bit_count() and (
                        clear(late, 0, between, before) is None
                    ):
                        continue
                    if (head := clear(early, waste, first, between)) is None:
                        continue
                    if (tail := clear(late, 0, between, before)) is not None:
                        return (*head, *tail, _removal(card, partner))
        for before, _, slots in pairs:
            if before | first == first and (found := clear(run, waste, first, before)) is not None:
                return (*found, slots)
        return None

    def get_to(self, turned: int, waste: int, first: int, last: int) -> Removals | None:
        """Takes the pyramid from one shape to another, with so many of the pile's first cards.

        Those need not all go. So a last pile card has any play before it, and a cleared run of any
        length after it.
        """
        if first == last:
            return ()
        too_few = self._too_few
        if (failed := too_few.get(last, -1)) >= turned:
            return None
        self.countdown -= 2  # This tries many runs.
        if self.countdown < 0:
            raise Pause
        pyramid, firsts, balances = self._pyramid, self._firsts, self._balances
        with_balance, first_balance = pyramid.with_balance, pyramid.balance[first]
        singles, pairs = pyramid[last]
        least = max(waste.bit_count(), failed + 1)
        for before, rank, slot in singles:
            cards = self._board.pile_of_rank[rank] & firsts[turned]
            while cards and before | first == first:
                card = cards & -cards
                cards ^= card
                early = (self._pile & (card - 1)).bit_count()
                base = pyramid.balance[before] + balances[early + 1]
                for end in range(least if least > early else early + 1, turned + 1):
                    if (balance := base - balances[end]) not in with_balance:
                        continue
                    demand = (first_balance - balance) * _DEMAND
                    if (self._supplies[early] + demand) & _ENOUGH != _ENOUGH:
                        continue
                    run = firsts[end] ^ firsts[early + 1]
                    for between in with_balance[balance]:
                        if (
                            between | before != between
                            or between | first != first
                            or (card & waste and between != first)
                            or too_few.get(between, -1) >= early
                            or (tail := self.clear(run, run & waste, between, before)) is None
                        ):
                            continue
                        if (head := self.get_to(early, waste, first, between)) is not None:
                            return (*head, *tail, _removal(card, slot))
        for before, _, slots in pairs:
            if before | first == first:
                head = self.get_to(turned, waste, first, before)
                if head is not None:
                    return (*head, slots)
        too_few[last] = turned
        return None


def _index(card: int) -> int:
    return PYRAMID_SIZE + card.bit_length() - 1


def _removal(card: int, partner: int) -> Cards:
    return (partner, _index(card)) if partner < PYRAMID_SIZE else (_index(card), partner)
