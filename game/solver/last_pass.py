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
"""

from functools import cached_property

from game.rules.cards import PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import Board, Cards, Start, by_byte
from game.solver.plans import Plan
from game.solver.rebuilding import BALANCE_OF_RANK, Rebuilding, rebuilding
from game.solver.tasks import Pause, Task

RUNS_PER_YIELD = 240  # More than the deepest recursion counts, or it would get nowhere.
_MOST_RUNS = 50_000  # Kept from one position to the next.

Removals = tuple[Cards, ...]


class LastPass:
    """Serves the positions of one deck. A set of pile cards has a bit for each, as a pile does."""

    def __init__(self, board: Board, clear_all: bool) -> None:
        self._board, self._clear_all = board, clear_all
        self._runs: dict[tuple[int, int, int, int], Removals | None] = {}
        self._countdown = RUNS_PER_YIELD

    @cached_property
    def _pyramid(self) -> Rebuilding:
        return rebuilding(self._board)

    @cached_property
    def _balances(self) -> list[list[int]]:
        return by_byte([BALANCE_OF_RANK[rank] for rank in self._board.pile_ranks], int.__add__, 0)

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
        too_few: dict[int, int] = {}
        while True:
            try:
                if self._clear_all:
                    return self._clear(pile, waste, first, 0)
                return self._get_to(pile, waste, first, 0, too_few)
            except Pause:
                self._countdown = RUNS_PER_YIELD
                yield

    def _clear(self, run: int, waste: int, first: int, last: int) -> Removals | None:
        """Removes just the cards of `run`, while the pyramid goes from one shape to another.

        The run starts with the cards of `waste`, which have been turned already.
        """
        if not run and first == last:
            return ()
        key = run, waste, first, last
        if key in self._runs:
            return self._runs[key]
        self._count(1)
        found = self._runs[key] = self._by_last_removal(run, waste, first, last)
        return found

    def _by_last_removal(self, run: int, waste: int, first: int, last: int) -> Removals | None:
        pyramid, of_rank, clear = self._pyramid, self._board.pile_of_rank, self._clear
        singles, pairs = pyramid[last]
        # The shape before the removal, the cards that can part the run, the run, and the partner.
        endings = [
            (before, cards, run, slot)
            for before, rank, slot in singles
            if (cards := of_rank[rank] & run) and before | first == first
        ]
        if run > waste:
            place = run.bit_length() - 1
            cards = of_rank[PAIR_TOTAL - self._board.pile_ranks[place]] & run
            endings.append((last, cards, run ^ 1 << place, PYRAMID_SIZE + place))
        low, middle, high = self._balances
        for before, cards, whole, partner in endings:
            while cards:
                card = cards & -cards
                cards ^= card
                early = whole & (card - 1)
                late = whole ^ early ^ card
                if card & waste:  # Nothing beneath it can have gone first.
                    found = None if early else clear(late, waste ^ card, first, before)
                    if found is not None:
                        return (*found, _removal(card, partner))
                    continue
                balance = low[early & 255] + middle[early >> 8 & 255] + high[early >> 16]
                for between in pyramid.with_balance.get(pyramid.balance[first] + balance, ()):
                    if between | before != between or between | first != first:
                        continue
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

    def _get_to(
        self, turned: int, waste: int, first: int, last: int, too_few: dict[int, int]
    ) -> Removals | None:
        """Takes the pyramid from one shape to another, with the pile's first cards, `turned`.

        Those need not all go. So a last pile card has any play before it, and a cleared run of any
        length after it. `too_few` holds, for each shape, the most cards that are known to fail.
        """
        if first == last:
            return ()
        if (failed := too_few.get(last, -1)) >= turned:
            return None
        self._count(3)  # This tries many runs.
        pyramid, clear = self._pyramid, self._clear
        low, middle, high = self._balances
        singles, pairs = pyramid[last]
        for before, rank, slot in singles:
            cards = self._board.pile_of_rank[rank] & turned if before | first == first else 0
            while cards:
                card = cards & -cards
                cards ^= card
                early = turned & (card - 1)
                rest = turned ^ early ^ card
                run = rest & waste
                while True:
                    if early | card | run > failed:
                        balance = low[run & 255] + middle[run >> 8 & 255] + high[run >> 16]
                        for between in pyramid.with_balance.get(
                            pyramid.balance[before] - balance, ()
                        ):
                            if (
                                between | before != between
                                or between | first != first
                                or (card & waste and between != first)
                                or too_few.get(between, -1) >= early
                                or (tail := clear(run, run & waste, between, before)) is None
                            ):
                                continue
                            head = self._get_to(early, waste, first, between, too_few)
                            if head is not None:
                                return (*head, *tail, _removal(card, slot))
                    if not (later := rest ^ run):
                        break
                    run |= later & -later
        for before, _, slots in pairs:
            if before | first == first:
                head = self._get_to(turned, waste, first, before, too_few)
                if head is not None:
                    return (*head, slots)
        too_few[last] = turned
        return None

    def _count(self, runs: int) -> None:
        self._countdown -= runs
        if self._countdown < 0:
            raise Pause


def _index(card: int) -> int:
    return PYRAMID_SIZE + card.bit_length() - 1


def _removal(card: int, partner: int) -> Cards:
    return (partner, _index(card)) if partner < PYRAMID_SIZE else (_index(card), partner)
