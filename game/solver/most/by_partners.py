"""The best within a limit on passes, found by choosing partners: see `partners`.

A lane wins if its loss is within a limit, and the limit falls until none does. Where a kind is left
open, no card goes later than in real play, so a lane's loss is never too high.

Each pair goes as soon as it can, unless that would end the game too soon. So each way to *finish*
is tried apart, and holds back the pyramid's last cards. Either they stay for good, or they go at
the last turn that allows it, when the most has gone before them.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.rules.cards import KING, PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE, ROW_SLOTS
from game.solver.board import places
from game.solver.lanes import CARDS, Lanes
from game.solver.most.bounds import Endings
from game.solver.most.query import Query
from game.solver.pairings import Pairings, Win
from game.solver.partners import Partners
from game.solver.plans import Plan
from game.solver.shapes import HIDDEN
from game.solver.tasks import Task


class _Finish(NamedTuple):
    held: list[int]  # The slots that do not go until the end.
    wins: bool  # They then go in one removal, with the kings that they hide.


class ByPartners:
    def __init__(self, query: Query, endings: Endings, pass_limit: int) -> None:
        self._query, self._endings = query, endings
        self._partners = Partners(query.board, query.start, pass_limit)
        self._of_rank: list[list[int]] = [[] for _ in range(KING + 1)]
        for card, rank in self._partners.ranks.items():
            self._of_rank[rank].append(card)

    def run(self, least: int) -> Task[None]:
        """Beats the query's best line by as much as can be, or down to a loss of `least`."""
        query, unit = self._query, self._query.losses.unit
        finishes = list(self._finishes())
        # The bound is most often met, and so tight a limit is quick to try.
        for finish in finishes:
            yield from self._search(finish, lambda: least, least)
        for finish in finishes:
            yield from self._search(finish, lambda: query.loss - unit, least + unit)

    def _search(self, finish: _Finish, limit: Callable[[], int], enough: int) -> Task[None]:
        """The limit may only fall, so that what has failed stays failed."""
        query, partners = self._query, self._partners
        if query.loss <= enough:
            return

        def referee(lanes: Lanes) -> Task[int]:
            lanes.hold_back(finish.held)
            gone, finished = yield from (self._win if finish.wins else self._stop)(finish, lanes)
            return self._within(limit(), gone, finished)

        some_may_stay = not (finish.wins or query.must_win)
        pairings = Pairings(partners.ranks, partners.can_pair, referee, some_may_stay)
        yield from pairings.start_from(partners.starts)
        while query.loss > enough and (won := (yield from pairings.more_wins())):
            self._keep((yield from pairings.played(won[0])), finish)
            pairings.waiting += won  # Their other choices may be better still.

    def _finishes(self) -> Iterator[_Finish]:
        query = self._query
        if not query.ends_early:
            yield _Finish([], wins=False)
            return
        slots = query.board.shapes.slots
        not_kings = slots[query.start.shape] & ~query.board.slots_of_rank[KING]
        for ending in self._endings.winning:
            if not slots[ending.shape] & ~slots[query.start.shape]:
                yield _Finish(list(places(slots[ending.shape] & not_kings)), wins=True)
        for slot in places(0 if query.must_win else not_kings):
            if not HIDDEN[slot] & not_kings:
                yield _Finish([slot], wins=False)

    def _stop(self, _: _Finish, lanes: Lanes) -> Task[tuple[list[int], int]]:
        """For each card, the lanes in which it has gone by the end. Then the lanes that count."""
        for piles in self._partners.turns():
            yield from lanes.turn(piles)
        return lanes.gone, lanes.without(self._partners.slots if self._query.must_win else ())

    def _win(self, finish: _Finish, lanes: Lanes) -> Task[tuple[list[int], int]]:
        """As `_stop`, but play ends at the last turn at which the held cards can go."""
        partners = self._partners
        hidden = [slot for held in finish.held for slot in places(HIDDEN[held])]
        others = [slot for slot in partners.slots if slot not in finish.held + hidden]
        last_pairs = [
            (pair, allowed)
            for pair, allowed in lanes.pairs
            if [card for card in pair if card < PYRAMID_SIZE] == finish.held
        ]
        gone = [lanes.every] * PYRAMID_SIZE + [0] * (CARDS - PYRAMID_SIZE)
        valid, removals = 0, []
        for piles in partners.turns():
            yield from lanes.turn(piles)
            if not (bare := lanes.without(others)):
                continue
            ending = 0
            for pair, allowed in last_pairs:
                is_free = lanes.ready[pair[1]] if pair[1] >= PYRAMID_SIZE else bare
                if now := bare & allowed & is_free:
                    gone[pair[1]] |= now
                    ending |= now
                    removals = [*lanes.removals, (0, pair)]
            if ending:
                valid |= ending
                for card in partners.pile:
                    gone[card] |= lanes.gone[card] & ending
        lanes.removals = removals  # Without those that came too late.
        return gone, valid

    def _within(self, limit: int, gone: list[int], lanes: int) -> int:
        """Those of `lanes` whose loss is at most `limit`. They are added up digit by digit."""
        unit = self._query.losses.unit
        width = (limit // unit).bit_length()
        spare = (1 << width) - 1 - limit // unit  # With this added, too great a loss overflows.
        digits = [lanes if spare >> at & 1 else 0 for at in range(width)]
        for worth, losing in self._losses(gone, lanes):
            for first in places(worth // unit):
                carry = losing
                for at in range(first, width):
                    digits[at], carry = digits[at] ^ carry, digits[at] & carry
                lanes ^= lanes & carry
        return lanes

    def _losses(self, gone: list[int], lanes: int) -> Iterator[tuple[int, int]]:
        """Each part of the loss, and the lanes that lose it."""
        losses = self._query.losses
        left = {card: lanes ^ (lanes & gone[card]) for card in self._partners.ranks}

        def counts(rank: int) -> list[int]:
            """The lanes with at least one card of the rank left, at least two, and so on."""
            found: list[int] = []
            for card in self._of_rank[rank]:
                more = left[card]
                for at, enough in enumerate(found):
                    found[at], more = enough | more, enough & more
                found.append(more)
            return found

        for king in self._of_rank[KING]:
            yield losses.worth[KING], left[king]
        for kind, worth in losses.of_pair.items():
            for lows, highs in zip(counts(kind), counts(PAIR_TOTAL - kind), strict=True):
                yield worth, lows | highs
        for row, worth in zip(ROW_SLOTS, losses.of_row, strict=True):
            losing = 0
            for slot in row:
                losing |= left.get(slot, 0)
            yield worth, losing

    def _keep(self, win: Win, finish: _Finish) -> None:
        query, pairs = self._query, self._partners.pairs_of(win)
        cards = win.cards
        for _, (first, second) in win.removals:
            cards &= ~(1 << first | 1 << second)
        pile, weight = cards >> PYRAMID_SIZE, query.board.shapes.weight
        shape = sum([weight[slot] for slot in self._partners.slots if cards >> slot & 1])
        must_go = query.start.pile & ~pile
        if finish.wins:
            shape, must_go = 0, must_go & ~(1 << pairs[-1][-1] >> PYRAMID_SIZE)
        query.loss = query.losses.of_shape[shape] + query.losses.of_pile(pile)
        query.plan = Plan(pairs, {}, must_go=must_go, ends_game=finish.wins)
