"""Shortest lines, by sweeping through the positions in order of the cards that they have left.

A ply is "turn until this pile card can be removed, and remove it", with the pairs that it allows
inside the pyramid: see `openings`. Every ply removes cards, so all the ways into a position are
known before the sweep reaches it, and only the cheapest is kept. A narrow sweep keeps the most
promising positions of each layer, and soon finds a good line. A complete sweep proves that no line
is shorter. It drops a position only if:

- it is lost even with no limit on passes;
- its cost, plus a lower bound on what remains, is no better than the best line so far;
- it has too few moves left for the stock that every win must get through: see `Shortener`;
- too few of its pile's cards are in reach of the moves that would beat that line;
- a census says that it is lost; or
- the same ranks were reached earlier, and turning from there would cost no more.

Moves that every winning line makes are not counted: the pyramid's kings, and if every card must
go, all removals. Kings in the pile are *swept*, that is, removed as they come up, wherever that
costs nothing extra. A face-down king that needs a tap, and need not go, is decided in hindsight: it
stays until it is in the way, or comes up again, when having tapped it is as cheap as turning it.
"""

from collections import defaultdict
from typing import TypeAlias

from game.rules import Position
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import NEED_OF_RANK, PASS, Board, Cards, by_byte, places
from game.solver.census import Census
from game.solver.openings import MOST_REMOVALS, NO_WAY, ROW, Openings, Sequel
from game.solver.piles import Piles
from game.solver.plans import Plan
from game.solver.relaxed import Clearable, Relaxed
from game.solver.tasks import Task

NODES_PER_YIELD = 128
LAYER_ROOM = 40_000  # A complete sweep takes a larger layer in parts, one after another.
_LAYERS = 60  # One for each card that can be removed, and some to spare.

# The cost, the need, the node before, and what the ply removed: its pile cards, and its
# slots as a `Sequel` lists them. A plain tuple is much quicker to make than a named one.
Node: TypeAlias = "tuple[int, int, Node | None, int, tuple[Cards, ...]]"
# Nodes by `pile << 18 | shape << 7 | time`, so that those with the same cards sort together.
# The cursor in `time` lies just after the top of the waste.
Layer = dict[int, Node]


class _Alive(dict[int, bytes]):
    """`Clearable` with a byte for each shape, which is quicker to look up than a bit."""

    def __init__(self, clearable: Clearable) -> None:
        self._clearable = clearable

    def __missing__(self, need: int) -> bytes:
        digits = f"{self._clearable[need]:01430b}".encode()
        found = self[need] = digits[::-1].translate(bytes.maketrans(b"01", b"\0\1"))
        return found


class Shortener:
    """Looks for ever shorter lines from one position that can be won.

    Every win gets to `depth` places of the pile in the pass that it starts in, or redeals if that
    is None. Each stock card on the way costs a move, whether it is turned or taken. That is added
    to the fewest removals that can do without taking them: see `Openings`.
    """

    def __init__(
        self,
        board: Board,
        relaxed: Relaxed,
        position: Position,
        depth: int | None,
        census: Census | None,
    ) -> None:
        settings = position.settings
        self._alive = _Alive(relaxed.clearable)
        self._board, self._relaxed, self._piles = board, relaxed, Piles(board, self._alive)
        self._start = start = board.start(position)
        self._face_down = not settings.stock_face_up
        self._clear_all = settings.clear_all
        self._passes = settings.pass_limit
        self._removal_cost = 0 if settings.clear_all else 1
        self._king_cost = 0 if settings.auto_kings else self._removal_cost
        self._rank_of = {1 << place: rank for place, rank in enumerate(board.pile_ranks)}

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

        # A king that was turned before the start is swept at other times, so it reads otherwise.
        ranks = enumerate(board.pile_ranks)
        letters = [bytes([0 if (kings & ~unseen) >> place & 1 else rank]) for place, rank in ranks]
        self._spellings = by_byte(letters, bytes.__add__, b"")
        self._to_pass = self._pile & unseen & (-1 if depth is None else (1 << depth) - 1)
        self._redeal_cost = int(depth is None)
        paid_for = 0 if self._face_down else self._to_pass
        self._openings = Openings(board, self._removal_cost, paid_for)
        self._census = census
        self._bound = 0
        self._best: Plan | None = None

    def sweep(self, length: int, width: int | None) -> Task[tuple[Plan | None, bool]]:
        """The best plan found of under `length` moves, and whether the sweep was complete."""
        self._bound, self._best = length - self._uncounted, None
        complete = True
        waiting = [self._first_layers()]
        while waiting:
            layers = waiting.pop()  # The layer in hand comes first, and those ahead follow.
            while any(layers):
                if layer := layers[0]:
                    keys = yield from self._worth_keeping(layer)
                    if width is not None and len(keys) > width:
                        keys = yield from self._most_promising(keys, layer, width)
                        complete = False
                    elif len(keys) > LAYER_ROOM:
                        later = {key: layer[key] for key in keys[LAYER_ROOM:]}
                        waiting.append([later, *({} for _ in layers[1:])])
                        del keys[LAYER_ROOM:]
                    for first in range(0, len(keys), NODES_PER_YIELD):
                        self._expand(keys[first : first + NODES_PER_YIELD], layers)
                        yield
                del layers[0]
        return self._best, complete

    def _first_layers(self) -> list[Layer]:
        """The start, and the pair that only the turn just made allows, with what each can open."""
        start, pile = self._start, self._pile
        layers: list[Layer] = [{} for _ in range(_LAYERS)]
        waste = pile & ((1 << start.cursor) - 1)
        firsts = [(0, 0, start.need)]
        if start.turned_pair:
            *_, under, turned = places(waste)
            need = start.need + NEED_OF_RANK[self._board.pile_ranks[turned]]
            firsts.append((1 << under | 1 << turned, self._removal_cost, need))
        sequels = self._openings.sequels(start.shape, (), [])
        for cards, cost, need in firsts:
            time = start.redeals * PASS + (waste ^ cards).bit_length()
            for _, more, after, fall, down, removals, _ in sequels:
                node: Node = (cost + more, need - fall, None, cards, removals)
                key = _key(pile ^ cards, after, time)
                if self._alive[need - fall][after]:
                    self._add(layers[down if cards else down - 2], key, node)
        return layers

    # Choosing which positions of a layer to go on from

    def _worth_keeping(self, layer: Layer) -> Task[list[int]]:
        """Only ranks matter, so piles that read alike count as the same cards."""
        low, middle, high = self._spellings
        by_turns: dict[int, list[int]] = defaultdict(list)
        for key in layer:
            pile = key >> 18
            turns = (pile & (1 << (key & 31)) - 1).bit_count()
            by_turns[turns + (key >> 5 & 3) * (pile.bit_count() + 1) if key & 96 else turns].append(
                key
            )
        kept: list[int] = []
        cheapest: dict[tuple[bytes, int], int] = {}
        for turns in sorted(by_turns):
            now: dict[tuple[bytes, int], int] = {}
            for key in by_turns[turns]:
                pile, lead = key >> 18, layer[key][0] - turns
                cards = (
                    low[pile & 255] + middle[pile >> 8 & 255] + high[pile >> 16],
                    key >> 7 & 2047,
                )
                if lead < cheapest.get(cards, NO_WAY):
                    cheapest[cards], now[cards] = lead, key
            kept += now.values()
            if len(now) > NODES_PER_YIELD:
                yield
        if census := self._census:
            keys, kept = kept, []
            for count, key in enumerate(keys, 1):
                if census.leads_on(key >> 7 & 2047, layer[key][1], key >> 18, key & 127):
                    kept.append(key)
                if not count % (4 * NODES_PER_YIELD):
                    yield
        elif leftovers := self._relaxed.leftovers:
            pile_clears: dict[int, bool] = {}
            keys, kept = kept, []
            for count, key in enumerate(keys, 1):
                pile, need = key >> 18, layer[key][1]
                if (clears := pile_clears.get(pile << 24 | need)) is None:
                    clears = pile_clears[pile << 24 | need] = (
                        leftovers.choose(pile, need) is not None
                    )
                if clears:
                    kept.append(key)
                if not count % (4 * NODES_PER_YIELD):
                    yield
        return kept

    def _most_promising(self, keys: list[int], layer: Layer, width: int) -> Task[list[int]]:
        """Those that are cheap so far, have little to remove, and have used little of the stock."""
        by_score: dict[int, list[int]] = {}
        for count, key in enumerate(keys, 1):
            if not count % (4 * NODES_PER_YIELD):
                yield
            shape, cursor = key >> 7 & 2047, key & 31
            to_go = self._openings[shape][0]
            if self._removal_cost and key >> 5 & 3 == self._start.redeals:
                to_pass = (key >> 18 & self._to_pass) >> cursor << cursor
                first = (to_pass & -to_pass).bit_length() - 1 if to_pass else ROW - 1
                unpaid = self._openings.fewest_unpaid(shape, first)
                to_go = max(to_go, to_pass.bit_count() + self._redeal_cost + unpaid)
            score = layer[key][0] + to_go + _turns_to(key)
            by_score.setdefault(score, []).append(key)
        return [key for score in sorted(by_score) for key in by_score[score]][:width]

    # Plies

    def _expand(self, keys: list[int], layers: list[Layer]) -> None:
        """Adds every ply from some positions. This is the hot loop, so it makes few calls."""
        layer, bound, openings = layers[0], self._bound, self._openings
        face_down, removal_cost, passes = self._face_down, self._removal_cost, self._passes
        kings, alive, rank_of = self._board.pile_kings, self._alive, self._rank_of
        swept_in, neighbours = self._swept, self._piles.neighbours
        out_of_reach, king_cost = self._piles.rise_out_of_reach, self._king_cost
        reaches = self._piles.reaches_enough
        first_cursor, first_redeals = self._start.cursor, self._start.redeals
        looks_ahead = removal_cost and not face_down
        to_pass, redeal_cost = self._to_pass, self._redeal_cost
        first_pass = first_redeals if removal_cost else -1
        sequels: list[Sequel]
        for key in keys:
            node = layer[key]
            pile, shape, cursor, redeals = key >> 18, key >> 7 & 2047, key & 31, key >> 5 & 3
            cost, need = node[0] + removal_cost, node[1]
            fewest, wanted, by_rank, _, enough, takes = openings[shape]
            stock = pile >> cursor << cursor
            waste = pile ^ stock
            swept = swept_in[redeals]
            # What it costs to take the first card of the next pass.
            next_cost = cost + stock.bit_count() + 1 + face_down
            if redeals + 1 == passes:
                next_cost = NO_WAY

            if looks_ahead and next_cost + fewest > bound:
                if stock and not reaches(shape, stock, need, bound - cost):
                    continue
            elif face_down and fewest:
                if next_cost + fewest > bound:
                    rise = out_of_reach(shape, waste, stock, bound - cost - fewest)
                    if not alive[need + rise][shape]:
                        continue
                else:
                    redealt = pile ^ (stock & swept)
                    rise = out_of_reach(shape, 0, redealt, bound + 1 - next_cost - fewest)
                    if not alive[need + rise][shape]:
                        next_cost = NO_WAY

            top = 1 << (waste & ~kings).bit_length() >> 1  # Once any kings are off it.
            # First the pile cards that go with the pyramid, then those that go with a neighbour.
            cards, digging, is_pair = wanted & pile, wanted & top, False
            limit = bound - fewest + removal_cost
            row = -1  # The row of the tables of `enough` moves, and then the bit, if they apply.
            if redeals == first_pass:
                # The moves that are left once each card that must be passed has had one.
                spare = bound - 1 - node[0] - (stock & to_pass).bit_count() - redeal_cost
                row = min(spare, MOST_REMOVALS) * ROW
                if row < face_down * ROW:
                    continue
                cards &= takes >> (row - face_down * ROW) | waste
            while True:
                if digging:
                    card, digging = top, 0
                    under = waste & (top - 1)
                    total = cost + ((waste ^ under).bit_count() - 1) * king_cost
                    if total == cost:  # Under kings, waiting for the next pass may be cheaper.
                        cards ^= top
                    rest, now = stock | under, key & 96
                    bit = row - ROW + ((stock & -stock).bit_length() - 1 if stock else ROW - 1)
                    if row >= 0 > bit:
                        continue
                elif ahead := cards & stock:
                    card = ahead & -ahead
                    passed = stock & (card - 1)
                    total = cost + passed.bit_count() + face_down
                    if total >= limit:  # Every later card costs more still.
                        cards = 0
                        continue
                    cards ^= card
                    rest, now = pile ^ (passed & swept) ^ card, key & 96
                    bit = row - face_down * ROW + card.bit_length() if row >= 0 else -1
                elif cards and next_cost < limit:
                    card = cards & -cards
                    passed = waste & (card - 1)
                    total = next_cost + passed.bit_count()
                    if total >= limit:
                        cards = 0
                        continue
                    cards ^= card
                    now, bit = 2 * PASS if redeals else PASS, -1
                    rest = pile ^ (stock & swept) ^ (passed & swept_in[now // PASS]) ^ card
                elif is_pair or cost + fewest >= bound or not (cards := neighbours[pile]):
                    break
                else:
                    is_pair, limit = True, bound - fewest
                    continue

                under, rank = rest & (card - 1), rank_of[card]
                if is_pair:  # The card before it goes too, after any kings between them.
                    first = 1 << ((under & ~kings).bit_length() - 1)
                    total += ((under & -first).bit_count() - 1) * king_cost
                    rest ^= under & -first
                    under &= first - 1
                    card |= first
                    sequels = [(fewest, 0, shape, -NEED_OF_RANK[rank], 2, ((),), enough)]
                else:
                    sequels = by_rank[rank]
                for to_go, more, after, fall, down, removals, enough_after in sequels:
                    if total + to_go >= bound:
                        break
                    if bit >= 0 and not enough_after >> bit & 1:
                        continue
                    if total + to_go + 1 == bound and after and looks_ahead:
                        # With no move to spare, a card that shows now must start a quickest way.
                        later = rest ^ under
                        showing = (later & -later) | (1 << under.bit_length() >> 1)
                        if not showing & openings[after][3]:
                            continue
                    if not alive[need - fall][after]:
                        continue
                    child = (total + more, need - fall, node, card, removals)
                    child_key = rest << 18 | (after << 7 | (now + under.bit_length()))
                    if not (after and removal_cost):
                        self._add(layers[down], child_key, child)
                        bound = self._bound
                    elif layers[down].setdefault(child_key, child)[0] > child[0]:
                        layers[down][child_key] = child  # As `_add` would, without the call.

            # A king turned before the start may show only now, so it cannot be left to hindsight.
            if waste >= top << 1 and cursor <= first_cursor and redeals == first_redeals and waste:
                king = 1 << (cursor - 1)
                time = redeals * PASS + (waste ^ king).bit_length()
                child = (node[0] + king_cost, need, node, king, ((),))
                self._add(layers[1], _key(pile ^ king, shape, time), child)

    def _add(self, layer: Layer, key: int, node: Node) -> None:
        cost, pile, shape = node[0], key >> 18, key >> 7 & 2047
        if self._clear_all and self._face_down:  # Every card of the stock has yet to be turned.
            cost += (pile >> key % PASS).bit_count()
        if cost >= self._bound:
            return
        if shape or (self._clear_all and pile & ~self._board.pile_kings):
            if layer.setdefault(key, node)[0] > node[0]:
                layer[key] = node
        else:
            self._bound, self._best = cost, self._plan(node, pile)

    def _plan(self, last: Node, pile: int) -> Plan:
        kings = self._board.pile_kings
        removals: list[Cards] = []
        node: Node | None = last
        while node:
            _, _, node, cards, (slots, *pairs) = node
            removals[:0] = pairs
            if cards & ~kings:
                removals.insert(0, (*slots, *(PYRAMID_SIZE + place for place in places(cards))))
        return Plan(removals, {}, kings_kept=0 if self._clear_all else pile & kings)


def _key(pile: int, shape: int, time: int) -> int:
    return pile << 18 | shape << 7 | time


def _turns_to(key: int) -> int:
    """The turns and redeals that would reach a node's time from the deal, with only its pile."""
    pile, redeals, cursor = key >> 18, key >> 5 & 3, key & 31
    return redeals * (pile.bit_count() + 1) + (pile & ((1 << cursor) - 1)).bit_count()
