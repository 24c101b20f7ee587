"""Shortest lines, by sweeping through the positions in order of the cards that they have left.

A step is "turn until this removal can be made, and make it". Every step removes cards, so all the
ways into a position are known before the sweep reaches it, and only the cheapest is kept. A narrow
sweep keeps the most promising positions of each layer, and soon finds a good line. A sweep that
had room for every position proves that no line is shorter. Positions are dropped only if:

- they are lost even with no limit on passes;
- their cost, plus a lower bound on what remains, is no better than the best line so far;
- too few of their pile's cards are in reach of the moves that would beat that line; or
- the same cards were reached earlier, and turning from there would cost no more.

Moves that every winning line makes are not counted: the pyramid's kings, and if every card must
go, all removals. Kings in the pile are *swept*, that is, removed as they come up, wherever that
costs nothing extra. A face-down king that needs a tap, and need not go, is decided in hindsight: it
stays until it is in the way, or comes up again, when having tapped it is as cheap as turning it.
"""

from typing import TypeAlias

from game.rules import Position
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import NEED_OF_RANK, PASS, Board, Cards, places
from game.solver.lines import Plan
from game.solver.piles import Piles
from game.solver.relaxed import Relaxed
from game.solver.tasks import Task

NODES_PER_YIELD = 128
_NO_WAY = 10**6

# Cost, need, the node before, and the slots and the pile cards that the step removed.
Node: TypeAlias = "tuple[int, int, Node | None, Cards, int]"
# Nodes by `pile << 18 | shape << 7 | time`, so that those with the same cards sort together.
# The cursor in `time` lies just after the top of the waste.
Layer = dict[int, Node]
# A removal: the shape and need that it leaves, the fewest removals after it, its slots, and the
# pile cards of which it takes one. With no slots, that card goes with the one before it.
Option = tuple[int, int, int, Cards, int]


class Shortener:
    """Looks for ever shorter lines from one position that can be won."""

    def __init__(self, board: Board, relaxed: Relaxed, position: Position) -> None:
        settings = position.settings
        self._board, self._relaxed, self._piles = board, relaxed, Piles(board)
        self._start = start = board.start(position)
        self._face_down = not settings.stock_face_up
        self._clear_all = settings.clear_all
        self._passes = settings.pass_limit
        self._removal_cost = 0 if settings.clear_all else 1

        must_go = position.cards_left if settings.clear_all else position.pyramid_cards
        taps = sum(card.is_king for card in must_go)
        pairs = (len(must_go) - taps) // 2 if settings.clear_all else 0
        self._uncounted = pairs if settings.auto_kings else pairs + taps

        kings, unseen = board.pile_kings, -1 << start.cursor
        self._pile = start.pile
        # The kings swept in each pass. With no limit, passes after the third count as the third.
        self._swept = [kings] * 3
        kings_are_free = settings.clear_all or settings.auto_kings
        if kings_are_free and not self._face_down:  # Such a king does not even cost a turn.
            self._pile &= ~kings
        elif self._face_down and not kings_are_free:
            self._swept = ([0] * (start.redeals + 1) + [kings & unseen, kings])[:3]

        self._fewest = {0: 0}
        self._options: dict[int, list[Option]] = {}
        self._bound = 0
        self._best: Plan | None = None

    def sweep(self, length: int, width: int | None) -> Task[tuple[Plan | None, bool]]:
        """The best plan found of under `length` moves, and whether the sweep was complete."""
        self._bound, self._best = length - self._uncounted, None
        complete = True
        layer, less_one, less_two = self._first_layers()
        while layer or less_one or less_two:
            keys = yield from self._worth_keeping(layer)
            if width is not None and len(keys) > width:
                keys = yield from self._most_promising(keys, layer, width)
                complete = False
            for count, key in enumerate(keys, 1):
                self._expand(key, layer[key], less_one, less_two)
                if not count % NODES_PER_YIELD:
                    yield
            layer, less_one, less_two = less_one, less_two, {}
            yield
        return self._best, complete

    def _first_layers(self) -> tuple[Layer, Layer, Layer]:
        """The start, and the pair that only the turn just made allows."""
        start, pile = self._start, self._pile
        time = start.redeals * PASS
        waste = pile & (1 << start.cursor) - 1
        root: Node = (0, start.need, None, (), 0)
        less_two: Layer = {}
        if start.turned_pair:
            *_, under, turned = places(waste)
            pair = 1 << under | 1 << turned
            need = start.need + NEED_OF_RANK[self._board.pile_ranks[turned]]
            node: Node = (self._removal_cost, need, root, (), pair)
            self._add(less_two, start.shape, pile ^ pair, time + (waste ^ pair).bit_length(), node)
        return {pile << 18 | start.shape << 7 | time + waste.bit_length(): root}, {}, less_two

    # Choosing which positions of a layer to go on from

    def _worth_keeping(self, layer: Layer) -> Task[list[int]]:
        leftovers = self._relaxed.leftovers
        pile_clears: dict[int, bool] = {}
        kept = []
        cards = least = -1
        for count, key in enumerate(sorted(layer), 1):
            if not count % NODES_PER_YIELD:
                yield
            node, pile = layer[key], key >> 18
            if leftovers:
                question = pile << 24 | node[1]
                if question not in pile_clears:
                    pile_clears[question] = leftovers.choose(pile, node[1]) is not None
                if not pile_clears[question]:
                    continue
            cost = node[0] - _turns_to(key & 127, pile)
            if key >> 7 != cards or cost < least:
                cards, least = key >> 7, cost
                kept.append(key)
        return kept

    def _most_promising(self, keys: list[int], layer: Layer, width: int) -> Task[list[int]]:
        """Those that are cheap so far, have little to remove, and have used little of the stock."""
        by_score: dict[int, list[int]] = {}
        for count, key in enumerate(keys, 1):
            if not count % NODES_PER_YIELD:
                yield
            to_go = self._fewest_removals(key >> 7 & 2047)
            score = 2 * layer[key][0] + 3 * to_go + _turns_to(key & 127, key >> 18)
            by_score.setdefault(score, []).append(key)
        return [key for score in sorted(by_score) for key in by_score[score]][:width]

    # Steps

    def _expand(self, key: int, node: Node, less_one: Layer, less_two: Layer) -> None:
        """Adds every step from one position. This is the hot loop, so it makes few calls."""
        pile, shape, time = key >> 18, key >> 7 & 2047, key & 127
        cost, need = node[0] + self._removal_cost, node[1]
        add, bound, face_down = self._add, self._bound, self._face_down
        kings, clearable = self._board.pile_kings, self._relaxed.clearable
        redeals, cursor = divmod(time, PASS)
        this_pass = time - cursor
        stock = pile >> cursor << cursor
        waste = pile ^ stock
        swept = self._swept[redeals]
        # What it costs to take the first card of the next pass.
        next_cost = _NO_WAY if redeals + 1 == self._passes else cost + stock.bit_count() + 1
        next_cost += face_down

        fewest = self._fewest_removals(shape)
        # A face-up stock brings too many cards in reach for this test to pay for itself.
        if face_down and fewest and next_cost + fewest > bound:
            rise = self._piles.rise_out_of_reach(shape, waste, stock, bound - cost - fewest)
            if not clearable[need + rise] >> shape & 1:
                return

        options = self._pyramid_options(shape, need)
        for card, rise in self._piles.neighbours(pile):
            if clearable[need + rise] >> shape & 1:
                options = [*options, (shape, need + rise, fewest, (), card)]
        top = 1 << (waste & ~kings).bit_length() >> 1  # Once any kings are off it.
        for after, need_after, to_go, slots, partners in options:
            limit = bound - to_go
            if cost >= limit:
                continue
            if not partners:
                add(less_two, after, pile, time, (cost, need_after, node, slots, 0))
                continue
            if partners & top and slots:
                under = waste & top - 1
                total = cost + ((waste ^ under).bit_count() - 1) * self._removal_cost
                if total == cost:  # Under kings, it may be cheaper to wait for the next pass.
                    partners ^= top
                if total < limit:
                    now = this_pass + under.bit_length()
                    add(less_two, after, stock | under, now, (total, need, node, slots, top))
            partners &= pile if next_cost < limit else stock
            while partners:
                card = partners & -partners
                partners ^= card
                before = card - 1
                if card > waste:
                    passed = stock & before
                    total, now = cost + passed.bit_count() + face_down, this_pass
                    rest = pile ^ passed & swept ^ card
                else:
                    rest = pile ^ stock & swept ^ card
                    passed = rest & before
                    total, now = next_cost + passed.bit_count(), min(this_pass + PASS, 2 * PASS)
                    rest ^= passed & self._swept[now // PASS]
                if not slots:  # The card before it goes too, after any kings between them.
                    first = 1 << (rest & before & ~kings).bit_length() - 1
                    total += ((rest & card - first).bit_count() - 1) * self._removal_cost
                    rest &= ~(card - first)
                    card |= first
                if total < limit:
                    now += (rest & before).bit_length()
                    add(less_two, after, rest, now, (total, need_after, node, slots, card))

        # A king turned before the start may show only now, so it cannot be left to hindsight.
        king = kings & 1 << cursor >> 1
        if king and cursor <= self._start.cursor and redeals == self._start.redeals:
            now = this_pass + (waste ^ king).bit_length()
            add(less_one, shape, pile ^ king, now, (cost, need, node, (), king))

    def _add(self, layer: Layer, shape: int, pile: int, time: int, node: Node) -> None:
        cost = node[0]
        if self._clear_all and self._face_down:  # Every card of the stock has yet to be turned.
            cost += (pile >> time % PASS).bit_count()
        if cost >= self._bound:
            return
        if shape or (self._clear_all and pile & ~self._board.pile_kings):
            key = pile << 18 | shape << 7 | time
            if layer.setdefault(key, node)[0] > node[0]:
                layer[key] = node
        else:
            self._bound, self._best = cost, self._plan(node, pile)

    def _pyramid_options(self, shape: int, need: int) -> list[Option]:
        options = self._options.get(need << 11 | shape)
        if options is None:
            clearable, fewest = self._relaxed.clearable, self._fewest_removals
            pairs, singles = self._board.moves(shape)
            every = [(after, need - fall, slots, 0) for after, fall, slots in pairs]
            every += [(after, need, (slot,), partners) for after, partners, slot in singles]
            options = self._options[need << 11 | shape] = [
                (after, need_after, fewest(after), slots, partners)
                for after, need_after, slots, partners in every
                if clearable[need_after] >> after & 1
            ]
        return options

    def _fewest_removals(self, shape: int) -> int:
        """The counted removals that would clear a shape if every partner were to hand."""
        fewest = self._fewest.get(shape) if self._removal_cost else 0
        if fewest is None:
            pairs, singles = self._board.moves(shape)
            following = (self._fewest_removals(move[0]) for move in (*pairs, *singles))
            fewest = self._fewest[shape] = 1 + min(following, default=_NO_WAY)
        return fewest

    def _plan(self, node: Node, pile: int) -> Plan:
        kings = self._board.pile_kings
        removals = []
        while node[2]:
            if not node[4] & kings:
                removals.append((*node[3], *(PYRAMID_SIZE + place for place in places(node[4]))))
            node = node[2]
        return Plan(removals[::-1], {}, kings_kept=0 if self._clear_all else pile & kings)


def _turns_to(time: int, pile: int) -> int:
    """The turns and redeals that would reach `time` from the deal, with only this pile."""
    return time // PASS * (pile.bit_count() + 1) + (pile & (1 << time % PASS) - 1).bit_count()
