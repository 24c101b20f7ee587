"""Shortest lines, by sweeping through the positions in order of the cards that they have left.

Every ply removes cards (see `ways`), so a sweep meets the ways into a position before it goes on
from there, and keeps only the cheapest. A narrow sweep goes on from just the most promising
positions of each layer, and soon finds a good line. It leaves the rest to the next sweep, which has
that line to beat. A complete sweep proves that no line is shorter. A position is dropped only if:

- it is lost even with no limit on passes;
- too few of its pile's cards are in reach of the moves that would beat the best line so far;
- its removals belong to no choice of partners that wins; or
- the same ranks were reached earlier, and turning from there would cost no more.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice, pairwise
from operator import add
from typing import TypeAlias

from game.rules import Position
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import Board, Cards, by_byte, places
from game.solver.plans import Plan
from game.solver.relaxed import Leftovers, Relaxed
from game.solver.tasks import Task
from game.solver.ways import Spot, Ways

NODES_PER_YIELD = 128
LAYER_ROOM = 40_000  # A complete sweep takes a larger layer in parts, one after another.
_LAYERS = 60  # One for each card that can be removed, and some to spare.

_NAMES = [(0x2000 + shape).to_bytes(2) for shape in range(1430)]  # They begin with no rank.

# The spot, the pile, the need, the node before, and the slots that the ply removed, as a `Sequel`
# lists them. A plain tuple is much quicker to make than a named one.
Node: TypeAlias = "tuple[Spot, int, int, Node | None, tuple[Cards, ...]]"
# Nodes by the ranks of their pile and by their shape. Where neither of two such nodes makes the
# other needless, the second has its key lengthened.
Layer = dict[bytes, Node]


class Shortener:
    """Looks for ever shorter lines from one position that can be won. `Ways` explains `depth`."""

    def __init__(
        self, board: Board, relaxed: Relaxed, position: Position, depth: int | None
    ) -> None:
        settings = position.settings
        self._board, self._relaxed = board, relaxed
        start = board.start(position)
        self._need = start.need
        self._ways = ways = Ways(board, relaxed.clearable, settings, start, depth)
        self._must_go = ~board.pile_kings if settings.clear_all else 0
        # A position is gone on from only if it passes these.
        self._tests: list[Callable[[Node], bool]] = []
        if relaxed.leftovers:
            self._tests.append(partial(_pile_clears, relaxed.leftovers, {}))
        if ways.watches_reach:
            self._tests.append(lambda node: ways.has_reach(node[0], node[1], node[2]))

        must_go = position.cards_left if settings.clear_all else position.pyramid_cards
        taps = sum(card.is_king for card in must_go)
        pairs = (len(must_go) - taps) // 2 if settings.clear_all else 0
        self._uncounted = pairs if settings.auto_kings else pairs + taps

        # A king that was turned before the start is swept at other times, so it reads otherwise.
        early_kings = board.pile_kings & ((1 << start.cursor) - 1)
        ranks = enumerate(board.pile_ranks)
        letters = [bytes([0 if (early_kings >> place) & 1 else rank]) for place, rank in ranks]
        self._spellings = by_byte(letters, add, b"")
        self._layers: list[Layer] = []
        self._done: list[Layer] = [{} for _ in range(_LAYERS)]  # By narrow sweeps.
        self._best: Plan | None = None

    def keep_to(self, may_win: Callable[[int], bool]) -> None:
        """From now on, also drops a position if this test fails on the set of its cards."""
        slots = self._board.shapes.slots
        self._tests.insert(0, lambda node: may_win(slots[node[0][3]] | node[1] << PYRAMID_SIZE))

    def sweep(self, length: int, width: int | None) -> Task[tuple[Plan | None, bool]]:
        """The best plan found of under `length` moves, and whether every position has had its turn.

        Each call carries on from the last, so `length` must not grow.
        """
        ways, layers = self._ways, self._layers
        ways.begin(length - self._uncounted, is_narrow=width is not None)
        self._best = None
        if not layers:
            layers += [{} for _ in range(_LAYERS)]
            self._expand([(ways.first_spot(), ways.pile, self._need, None, ((),))], layers)
        for depth, (layer, done) in enumerate(zip(layers, self._done, strict=True)):
            for key in layer.keys() & done.keys():
                if _outdoes(done[key], layer[key]):
                    del layer[key]
            if layer and width is None:
                yield from self._sweep_whole(layers[depth:])
            elif layer:
                chosen = [*islice(self._hopeful(self._best_first(layer, done)), width)]
                for first in range(0, len(chosen), NODES_PER_YIELD):
                    self._expand(chosen[first : first + NODES_PER_YIELD], layers[depth:])
                    yield
        return self._best, not any(layers)

    def _best_first(self, layer: Layer, done: Layer) -> Iterator[Node]:
        """Moves each node to `done` as it is asked for. Those that the bound rules out just go."""
        bound = self._ways.bound
        for key in [key for key, node in layer.items() if node[0][1] >= bound]:
            del layer[key]
        for key, node in sorted(layer.items(), key=lambda item: item[1][0][0]):
            done[key] = layer.pop(key)
            yield node

    def _sweep_whole(self, layers: list[Layer]) -> Task[None]:
        """Goes on from all of the first layer. What exceeds LAYER_ROOM is played out apart."""
        bound = self._ways.bound
        nodes = [node for node in layers[0].values() if node[0][1] < bound]
        layers[0].clear()
        while nodes:
            part, nodes = nodes[:LAYER_ROOM], nodes[LAYER_ROOM:]
            ahead: list[Layer] = [{} for _ in layers] if nodes else layers
            for first in range(0, len(part), NODES_PER_YIELD):
                self._expand(self._hopeful(part[first : first + NODES_PER_YIELD]), ahead)
                yield
            for depth in range(len(ahead) if nodes else 0):
                yield from self._sweep_whole(ahead[depth:])

    def _hopeful(self, nodes: Iterable[Node]) -> Iterable[Node]:
        for test in self._tests:
            nodes = filter(test, nodes)
        return nodes

    def _expand(self, nodes: Iterable[Node], layers: list[Layer]) -> None:
        """Files the position after each ply in its layer. This is the hot loop."""
        plies, clearable = self._ways.plies, self._relaxed.clearable
        low, middle, high = self._spellings
        for node in nodes:
            here, pile, need, _, _ = node
            alive = 0
            for gone, spot, pairable, fall, down, removals in plies(here, pile ^ here[4], need):
                if fall:
                    if not (clearable[need - fall] >> pairable) & 1:
                        continue
                elif not ((alive := alive or clearable[need]) >> pairable) & 1:
                    continue
                rest, shape = pile ^ gone, spot[3]
                child = spot, rest, need - fall, node, removals
                if not (shape or rest & self._must_go):
                    self._win(child)
                    continue
                key = low[rest & 255] + middle[(rest >> 8) & 255] + high[rest >> 16] + _NAMES[shape]
                other = layers[down].setdefault(key, child)
                if other is not child and other[0] != spot:
                    _file(layers[down], key, child)

    def _win(self, last: Node) -> None:
        cost = self._ways.least_cost(last[0])
        if cost >= self._ways.bound:
            return
        line = [last]
        while before := line[-1][3]:
            line.append(before)
        kings = self._board.pile_kings
        removals: list[Cards] = []
        for before, (_, pile, _, _, (slots, *pairs)) in pairwise(reversed(line)):
            if cards := (before[1] ^ pile) & ~kings:
                removals.append((*slots, *(PYRAMID_SIZE + place for place in places(cards))))
            removals += pairs
        self._best = Plan(removals, {}, kings_kept=0 if self._must_go else last[1] & kings)
        self._ways.tighten(cost)


def _pile_clears(leftovers: Leftovers, known: dict[int, bool], node: Node) -> bool:
    _, pile, need, _, _ = node
    if (clears := known.get(pile << 24 | need)) is None:
        if len(known) > LAYER_ROOM:
            known.clear()
        clears = known[pile << 24 | need] = leftovers.choose(pile, need) is not None
    return clears


def _file(layer: Layer, key: bytes, node: Node) -> None:
    while (other := layer.setdefault(key, node)) is not node and not _outdoes(other, node):
        if _outdoes(node, other):
            layer[key] = node
            return
        key += b"\xff"


def _outdoes(node: Node, other: Node) -> bool:
    """Of two with the same cards: whether turning from one to the other costs no more than it."""
    _, _, cost, _, stock, redeals = node[0]
    _, _, other_cost, _, other_stock, other_redeals = other[0]
    turns = stock.bit_count() - other_stock.bit_count()
    if redeals != other_redeals:
        turns += (other_redeals - redeals) * (node[1].bit_count() + 1)
    return 0 <= turns <= other_cost - cost
