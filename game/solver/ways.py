"""The plies of the search for shortest lines, and what they cost.

A ply is "turn until this pile card can be removed, and remove it", with the pairs that it allows
inside the pyramid: see `openings`. It is left out if:

- its cost, plus a lower bound on what remains, is no better than the best line so far. That bound
  is the fewest removals, and a move for each stock card that every win must get past;
- it redeals with too few turns to spare: see `in_reach`; or
- it pairs two pile cards that lay together when an earlier pass turned them. Pairing them then
  would have cost no more, and would have saved turning them again.

Moves that every winning line makes are not counted: the pyramid's kings, and if every card must
go, all removals. Kings in the pile are *swept*, that is, removed as they come up, wherever that
costs nothing extra. A face-down king that needs a tap, and need not go, is decided in hindsight: it
stays until it is in the way, or comes up again, when having tapped it is as cheap as turning it.
"""

from collections.abc import Mapping
from itertools import pairwise

from game.rules import Settings
from game.rules.cards import KING, PAIR_TOTAL
from game.solver.board import NEED_OF_RANK, Board, Cards, Start, places
from game.solver.in_reach import InReach
from game.solver.openings import MOST_REMOVALS, PLACES, ROW, Opening, Openings, Sequel, fewest_in

_MOST_SPOTS = 20_000

# A position without its waste: its cost so far, its shape, its stock and its redeals. Many share
# one, and so share the plies that only take from the stock. Before those come how unpromising it
# is and the least that a win from it costs, which only a narrow sweep works out.
Spot = tuple[int, int, int, int, int, int]
# The pile cards that go, the spot, and then the last four parts of a `Sequel`.
# The hot loops unpack these plain tuples.
Ply = tuple[int, Spot, int, int, int, tuple[Cards, ...]]
# The sequels of a removal from the pile, the cards that go, the stock that is left, and the cost.
Take = tuple[list[Sequel], int, int, int]
# The plies from a spot's stock; the cards that add to them if they top the waste, and those plies
# by that card's place; the cards that make a ply after a redeal, and how many may lie before them.
Outlets = tuple[list[Ply], int, dict[int, list[Ply]], int, int]


class Ways:
    """The plies that follow from one start, and could lead to a win that costs under `bound`.

    Every win gets to `depth` places of the pile in the pass that it starts in, or redeals if that
    is None. With no limit on passes, those after the third count as the third.
    """

    def __init__(
        self,
        board: Board,
        clearable: Mapping[int, int],
        settings: Settings,
        start: Start,
        depth: int | None,
    ) -> None:
        self._board, self._start, self._passes = board, start, settings.pass_limit
        self._face_down = face_down = not settings.stock_face_up
        self._removal_cost = 0 if settings.clear_all else 1
        self._king_cost = 0 if settings.auto_kings else self._removal_cost
        self.watches_reach = face_down and not settings.clear_all
        self._in_reach = InReach(board, clearable)
        # To a narrow sweep, a move weighs as much as so many places of the stock.
        self._move_weight = 1 if face_down else 5
        self.bound = 0
        self._is_narrow = False
        self._outlets: dict[Spot, Outlets] = {}

        kings, unseen = board.pile_kings, -1 << start.cursor
        self.pile = start.pile
        self._swept = [kings] * 3  # In each pass.
        if not (self._king_cost or face_down):  # Such a king does not even cost a turn.
            self.pile &= ~kings
        elif self._king_cost and face_down:
            self._swept = ([0] * (start.redeals + 1) + [kings & unseen, kings])[:3]
        self._early_kings = kings & ~unseen
        self._partners = {
            1 << place: board.pile_of_rank[PAIR_TOTAL - rank]
            for place, rank in enumerate(board.pile_ranks)
        }

        # In each pass, the later cards of the pairs that no earlier pass has offered.
        ranks, neighbours = board.pile_ranks, pairwise(places(start.pile & ~kings))
        later = sum(1 << b for a, b in neighbours if ranks[a] + ranks[b] == PAIR_TOTAL)
        self._pairs = [0] * start.redeals + [later & unseen, later & ~unseen, 0]

        # In each pass: the stock cards that every win gets past, and its other moves of the stock.
        self._owed = [(-1 if settings.clear_all and face_down else 0, 0)] * 3
        to_pass = self.pile & unseen & (-1 if depth is None else (1 << depth) - 1)
        if not settings.clear_all:
            self._owed[start.redeals] = to_pass, (1 + face_down if depth is None else 0)
        self._openings = Openings(
            board, start.shape, self._removal_cost, 0 if face_down else to_pass
        )

    def begin(self, bound: int, is_narrow: bool) -> None:
        self._is_narrow = is_narrow
        if bound != self.bound:
            self.tighten(bound)

    def first_spot(self) -> Spot:
        """A spot that no play has, whose plies are what the start allows without its stock."""
        start = self._start
        stock = self.pile >> start.cursor << start.cursor
        sequels = self._openings.sequels(start.shape, (), ())
        takes = [(sequels, 0, stock, 0)]
        if start.turned_pair:
            *_, under, turned = places(self.pile ^ stock)
            rise = NEED_OF_RANK[self._board.pile_ranks[turned]]
            sequels = [
                (enough, more, after, pairable, fall - rise, down + 2, removals)
                for enough, more, after, pairable, fall, down, removals in sequels
            ]
            takes.append((sequels, 1 << under | 1 << turned, stock, self._removal_cost))
        spot = 0, 0, -1, start.shape, stock, start.redeals
        self._outlets[spot] = self._plies_of(takes, start.redeals), 0, {}, 0, 0
        return spot

    def tighten(self, bound: int) -> None:
        self.bound = bound
        self._outlets.clear()

    def has_reach(self, spot: Spot, pile: int, need: int) -> bool:
        """For a face-down stock: whether the turns that can be spared might be enough."""
        _, _, cost, shape, stock, redeals = spot
        turns = self.bound - 1 - cost - self._openings[shape][0]
        if redeals + 1 == self._passes:
            turns = min(turns, stock.bit_count())
        return self._in_reach.is_enough(shape, need, pile ^ stock, stock, turns)

    def plies(self, spot: Spot, waste: int, need: int) -> list[Ply]:
        plies, on_top, by_top, redealt, turns = self._outlets.get(spot) or self._look_at(spot)
        if not waste:
            return plies
        top = waste.bit_length() - 1
        if (on_top >> top) & 1:
            if top in by_top:
                plies = by_top[top]
            else:
                plies = plies + self._from_waste(spot, waste)
                if self._board.pile_ranks[top] != KING:  # Else they depend on what lies beneath.
                    by_top[top] = plies
        if (cards := waste & redealt) and (waste & ((cards & -cards) - 1)).bit_count() <= turns:
            return plies + self._after_redeal(spot, waste, need, turns)
        return plies

    def _look_at(self, spot: Spot) -> Outlets:
        _, _, cost, shape, stock, redeals = spot
        board = self._board
        fewest, wanted, _ = opening = self._openings[shape]
        plies = self._from_stock(shape, opening, stock, stock, 0, redeals, cost)
        on_top = wanted | board.pile_kings
        if cards := stock & ~board.pile_kings:
            on_top |= self._partners[cards & -cards]
        turns = self.bound - 2 - cost - fewest - stock.bit_count() - self._face_down
        redealt = 0
        if turns >= 0 and redeals + 1 != self._passes:
            redealt = wanted | self._pairs[redeals + (redeals < 2)]
        found: Outlets = plies, on_top, {}, redealt, turns
        if redeals == self._start.redeals:  # After a redeal, few positions have the same stock.
            if len(self._outlets) > _MOST_SPOTS:
                self._outlets.clear()
            self._outlets[spot] = found
        return found

    def _from_waste(self, spot: Spot, waste: int) -> list[Ply]:
        """The plies that take the top of the waste, once any kings are off it."""
        _, _, cost, shape, stock, redeals = spot
        board = self._board
        takes: list[Take] = []
        top = 1 << (waste.bit_length() - 1)
        # A king that was turned before the start may show only now, so hindsight will not do.
        if top & self._early_kings and redeals == self._start.redeals:
            nothing = (self._openings.enough[shape], 0, shape, shape, 0, 1, ((),))
            takes.append(([nothing], top, stock, cost + self._king_cost))
        if cards := waste & ~board.pile_kings:
            place = cards.bit_length() - 1
            gone, rank = waste >> place << place, board.pile_ranks[place]
            cost += (gone.bit_count() - 1) * self._king_cost + self._removal_cost
            if sequels := self._openings[shape][2].get(rank):
                takes.append((sequels, gone, stock, cost))
            cards = stock & ~board.pile_kings
            if card := cards & -cards & self._partners[1 << place]:
                kings = stock & (card - 1)
                cost += kings.bit_count() + self._face_down
                cost += (kings & ~self._swept[redeals]).bit_count() * self._king_cost
                pair = self._openings.pile_pair(shape, rank)
                takes.append((pair, gone | kings | card, stock ^ kings ^ card, cost))
        return self._plies_of(takes, redeals)

    def _after_redeal(self, spot: Spot, waste: int, need: int, turns: int) -> list[Ply]:
        """The plies that take a card of the waste in the next pass."""
        _, _, cost, shape, stock, redeals = spot
        swept, cost = stock & self._swept[redeals], cost + stock.bit_count() + 1
        stock, redeals = waste | (stock ^ swept), redeals + (redeals < 2)
        if self.watches_reach and not self._in_reach.is_enough(shape, need, 0, stock, turns + 1):
            return []
        return self._from_stock(shape, self._openings[shape], stock, waste, swept, redeals, cost)

    def _from_stock(
        self,
        shape: int,
        opening: Opening,
        stock: int,
        cards: int,
        gone: int,
        redeals: int,
        cost: int,
    ) -> list[Ply]:
        """Turns to each of `cards`, and takes it with a pyramid card or with the one before it."""
        fewest, wanted, by_rank = opening
        ranks, swept, pairs = self._board.pile_ranks, self._swept[redeals], self._pairs[redeals]
        most_passed = self.bound - 1 - cost - self._face_down - fewest
        cost += self._face_down + self._removal_cost
        cards &= wanted | pairs
        takes: list[Take] = []
        while cards:
            card = cards & -cards
            passed = stock & (card - 1)
            if (turns := passed.bit_count()) > most_passed:
                break
            cards ^= card
            rank, left = ranks[card.bit_length() - 1], stock ^ passed ^ card
            taken = gone | (passed & swept) | card
            if card & wanted:
                takes.append((by_rank[rank], taken, left, cost + turns))
            if card & pairs and (before := passed & ~self._board.pile_kings):
                place = before.bit_length() - 1
                between = (passed & ~swept) >> place << place  # With the other card of the pair.
                total = cost + turns + (between.bit_count() - 1) * self._king_cost
                takes.append((self._openings.pile_pair(shape, rank), taken | between, left, total))
        return self._plies_of(takes, redeals) if takes else []

    def _plies_of(self, takes: list[Take], redeals: int) -> list[Ply]:
        """One for each sequel that could still beat the bound."""
        plies: list[Ply] = []
        to_pass, owed = self._owed[redeals]
        most, score, least = self.bound - 1, 0, 0
        for sequels, gone, stock, cost in takes:
            spent = cost + owed + (stock & to_pass).bit_count()
            if (spare := most - spent) < 0:
                continue
            left = PLACES + 1 - (stock & -stock).bit_length() if stock else 0
            column = left if to_pass else 0
            bit = (spare if spare < MOST_REMOVALS else MOST_REMOVALS) * ROW + column
            for enough, more, after, pairable, fall, down, removals in sequels:
                if (enough >> bit) & 1:
                    if self._is_narrow:
                        least = spent + fewest_in(enough, column)
                        score = self._move_weight * least + (PLACES + 1) * redeals - left
                    spot = score, least, cost + more, after, stock, redeals
                    plies.append((gone, spot, pairable, fall, down, removals))
        return plies

    def least_cost(self, spot: Spot) -> int:
        """The cost of a spot that needs no more removals, with the turns that it still owes."""
        _, _, cost, _, stock, redeals = spot
        to_pass, owed = self._owed[redeals]
        return cost + owed + (stock & to_pass).bit_count()
