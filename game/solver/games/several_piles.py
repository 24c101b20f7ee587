"""The search of Apophis and Giza. Giza is like the end of Apophis's last pass, with more piles.

Until the last pass, a depth-first search finds the *endings* of a pass: the cards that it can
leave. A king is then taken or left like any other card, as taking it changes how the next pass
falls. Most games are won from the first few endings, so they are tried as they are found.
`pairings` decides the last pass, for thousands of endings together.
"""

from collections.abc import Hashable, Iterator
from functools import cached_property, lru_cache
from itertools import combinations

from game.rules import Position
from game.rules.cards import KING, PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import by_byte, places
from game.solver.games.last_pass import pairings_after_redeal, pairings_of_piles
from game.solver.games.prospects import WORK_PER_YIELD, Prospect, Prospects
from game.solver.games.search import Action, Plan, Ply, Search
from game.solver.pairings import Win
from game.solver.tasks import Task

TURN: Action = (1, (), KING)
# The endings that wait are tried each time that their number has grown fourfold, between these.
FEWEST_WAITING, MOST_WAITING = 16, 16_384
TRIED_EARLY = 3  # Until then only so many are, if each needs a whole search of the next pass.

_Removal = tuple[int, int, Action]  # The pile cards, what `Prospect` calls them, and the action.


class Pass:
    """How a pass falls. A set of its cards has a bit for each, in the order of the next stock."""

    def __init__(self, redeals: int, stock: bytes, piles: tuple[bytes, ...]) -> None:
        """From the ranks of the stock (top first), and those of each pile (top last)."""
        self.redeals, self.pile_count = redeals, len(piles)
        self.turns = -(-len(stock) // len(piles))
        self.ranks = b""
        # After each number of turns, the cards that each pile has had.
        self.dealt = [[0] * len(piles) for _ in range(self.turns + 1)]
        for at, pile in reversed(list(enumerate(piles))):
            cards = pile + stock[at :: len(piles)]
            for turn, dealt in enumerate(self.dealt):
                dealt[at] = ((1 << min(len(pile) + turn, len(cards))) - 1) << len(self.ranks)
            self.ranks += cards
        # It is the same for each position of a pass from which no card has been taken.
        self.layout = redeals, self.ranks, len(stock) % len(piles), *self.dealt[-1]
        self._removals: dict[tuple[int, ...], list[_Removal]] = {}  # By the top of each pile.

    @cached_property
    def _stocks(self) -> list[list[bytes]]:
        return by_byte([bytes([rank]) for rank in self.ranks], bytes.__add__, b"")

    def next_stock(self, left: int) -> bytes:
        low, middle, high = self._stocks
        return low[left & 255] + middle[left >> 8 & 255] + high[left >> 16]

    def removals(self, left: int, turn: int) -> list[_Removal]:
        """Kings first, then the other cards, then the pairs of pile cards."""
        heights = tuple([(left & dealt).bit_length() for dealt in self.dealt[turn]])
        if (found := self._removals.get(heights)) is None:
            tops = [(at, self.ranks[h - 1], 1 << h - 1) for at, h in enumerate(heights) if h]
            found = self._removals[heights] = []
            for at, rank, card in tops:
                found.insert(0 if rank == KING else len(found), (card, rank, (0, (at,), rank)))
            for (at, rank, card), (other_at, other_rank, other) in combinations(tops, 2):
                if rank + other_rank == PAIR_TOTAL:
                    found.append((card | other, -rank, (0, (at, other_at), -rank)))
        return found

    def after_redeal(self, left: int) -> "State":
        return _start(self.redeals - 1, self.next_stock(left), (b"",) * self.pile_count)


State = tuple[Pass, int, int]  # Then the cards that are left, and the turns made.
_Path = tuple[Action, "_Path"] | None  # The last action, and the path before it.
_Ending = tuple[int, int, int, _Path]  # The cards that are left, the shape, its need, and the way.
# The shapes that were tried with some cards and turns to come, or with the ranks of a next stock.
_Seen = dict[int | bytes, int]


@lru_cache(maxsize=64)  # So that equal states are seen to be equal.
def _start(redeals: int, stock: bytes, piles: tuple[bytes, ...]) -> State:
    falls = Pass(redeals, stock, piles)
    return falls, (1 << len(falls.ranks)) - 1, 0


class SeveralPilesSearch(Search[State]):
    def __init__(self, prospects: Prospects) -> None:
        super().__init__(prospects)
        self._lost: dict[Hashable, _Seen] = {}  # By layout, what has been tried in vain.

    def state_of(self, position: Position) -> State:
        stock, *piles = (
            bytes(card.rank for card in cards) for cards in (position.stock, *position.pile_cards)
        )
        return _start(int(position.settings.passes) - position.pass_number, stock, tuple(piles))

    def cards_to_clear(self, state: State) -> int:
        return state[1].bit_count()

    def plies(self, state: State, prospect: Prospect) -> Iterator[Ply[State]]:
        falls, left, turn = state
        removals = [
            ((falls, left ^ cards, turn), after, action)
            for cards, taken, action in falls.removals(left, turn)
            if (after := prospect[taken]) is not None
        ]
        if removals and not falls.redeals and removals[0][-1][-1] == KING:
            yield removals[0]  # In the last pass a king can only be in the way.
            return
        yield from removals
        if turn < falls.turns:
            yield (falls, left, turn + 1), prospect, TURN
        elif falls.redeals:
            yield falls.after_redeal(left), prospect, TURN

    def plan(self, state: State, prospect: Prospect) -> Task[Plan | None]:
        """`state` is one that `state_of` gave."""
        for shape in prospect.fullest:
            if (plan := (yield from self._plan(state, shape, prospect.needs[shape]))) is not None:
                return plan
        return None

    def _plan(self, start: State, shape: int, need: int) -> Task[Plan | None]:
        falls, prospects = start[0], self.prospects
        if not falls.redeals:
            return (yield from self._last_pass(falls, shape))
        first = prospects.reaching([(shape, need)])
        assert first is not None, "The shape comes from a prospect."
        if len(self._lost) + sum(map(len, self._lost.values())) > prospects.room // 2:
            self._lost.clear()
        lost = self._lost.setdefault(falls.layout, {})
        seen = lost.copy()
        waiting: list[tuple[int, int, Prospect, _Path]] = [(*start[1:], first, None)]
        endings: list[_Ending] = []
        enough, turns = FEWEST_WAITING, falls.turns
        while waiting:
            left, turn, prospect, path = waiting.pop()
            if not left:
                return _plan_of(path)
            if not _first_tried(seen, left << 4 | turns - turn, prospect.shapes):
                continue
            if turn < turns:
                waiting.append((left, turn + 1, prospect, (TURN, path)))
            elif shapes := _first_tried(seen, falls.next_stock(left), prospect.shapes):
                for last in prospect.fullest:
                    if shapes >> last & 1:
                        endings.append((left, last, prospect.needs[last], path))
            for cards, taken, action in reversed(falls.removals(left, turn)):
                if (after := prospect[taken]) is not None:
                    waiting.append((left ^ cards, turn, after, (action, path)))

            if len(endings) >= enough:
                endings.sort(key=_size)
                is_dear = falls.redeals > 1 and len(endings) < MOST_WAITING
                count = TRIED_EARLY if is_dear else len(endings)
                if plan := (yield from self._after_redeal(falls, shape, endings[:count])):
                    return plan
                for left, last, _, _ in endings[:count]:
                    stock = falls.next_stock(left)
                    lost[stock] = lost.get(stock, 0) | 1 << last
                del endings[:count]
                enough = min(4 * enough, MOST_WAITING)
            prospects.work += 2
            if prospects.work > WORK_PER_YIELD:
                yield from prospects.pause()
                if len(seen) > prospects.room:
                    seen.clear()
        plan = yield from self._after_redeal(falls, shape, sorted(endings, key=_size))
        if plan is None:
            lost |= seen
        return plan

    def _after_redeal(self, falls: Pass, first: int, endings: list[_Ending]) -> Task[Plan | None]:
        """A win by way of one of these endings of a pass that started with the shape `first`."""
        if falls.redeals > 1 or not endings:
            for left, shape, need, path in endings:
                if rest := (yield from self._plan(falls.after_redeal(left), shape, need)):
                    return (*_plan_of(path), TURN, *rest)
            return None
        slots, ranks = self.prospects.board.shapes.slots, self._ranks(falls, first)
        paths = {left << PYRAMID_SIZE | slots[shape]: path for left, shape, _, path in endings}
        if (win := (yield from pairings_after_redeal(ranks).win(list(paths)))) is None:
            return None
        stock = [card for card in places(win.cards) if card >= PYRAMID_SIZE]
        pile_of = {card: depth % falls.pile_count for depth, card in enumerate(stock)}
        return (*_plan_of(paths[win.cards]), TURN, *_actions(win, ranks, pile_of))

    def _last_pass(self, falls: Pass, shape: int) -> Task[Plan | None]:
        ranks = self._ranks(falls, shape)
        piles = [list(places(cards << PYRAMID_SIZE)) for cards in falls.dealt[-1]]
        pile_of = {card: at for at, pile in enumerate(piles) for card in pile}
        turns = [
            [
                [(card, 0) for card in reversed(pile[: cards.bit_count()])]
                for pile, cards in zip(piles, dealt, strict=True)
            ]
            for dealt in falls.dealt
        ]
        pairings = pairings_of_piles(ranks, pile_of, turns)
        win = yield from pairings.win([sum([1 << card for card in ranks])])
        return None if win is None else _actions(win, ranks, pile_of)

    def _ranks(self, falls: Pass, shape: int) -> dict[int, int]:
        """By the numbers that `lanes` gives to cards."""
        board = self.prospects.board
        ranks = {slot: board.ranks[slot] for slot in places(board.shapes.slots[shape])}
        return ranks | dict(enumerate(falls.ranks, PYRAMID_SIZE))


def _first_tried(seen: _Seen, key: int | bytes, shapes: int) -> int:
    """Those of `shapes` that are new with this key. They are so no longer."""
    if tried := seen.get(key):
        seen[key] = both = tried | shapes
        return both ^ tried
    seen[key] = shapes
    return shapes


def _size(ending: _Ending) -> int:
    return ending[0].bit_count()


def _plan_of(path: _Path) -> Plan:
    actions = []
    while path:
        action, path = path
        actions.append(action)
    return tuple(reversed(actions))


def _actions(win: Win, ranks: dict[int, int], pile_of: dict[int, int]) -> Plan:
    plan: list[Action] = []
    made = 0
    for turn, pair in win.removals:
        if cards := sorted(pile_of.keys() & pair):
            taken = ranks[cards[0]] if len(cards) == 1 else -ranks[cards[0]]
            plan += [TURN] * (turn - made)
            plan.append((0, tuple([pile_of[card] for card in cards]), taken))
            made = turn
    return tuple(plan)
