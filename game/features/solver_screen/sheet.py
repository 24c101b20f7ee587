"""The cards as they are entered: ranks in places, right or wrong, whole or not.

A place of the pile that is left empty holds a card that the player has not seen.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random

from game.rules import ALL_CARDS, Card, Deck, Position, Reason, Settings, make_position
from game.rules.cards import KING, PAIR_TOTAL, SUIT_NAMES
from game.rules.faults import Spot
from game.rules.layout import PYRAMID_SIZE
from game.rules.notation import pyramid_spot

Cell = int | str  # A rank, GONE, GAP, or a pasted word that is no card.
GONE = 0
GAP = ""
RANKS = range(1, KING + 1)
PLACES = len(ALL_CARDS)
MOST_PLACES = PLACES + 12  # Cards too many are kept, and shown, until they are deleted.

_SUITS = "shcd"  # Stored lines name cards by these made-up suits, so their order must stay.


@dataclass(frozen=True, slots=True)
class Sheet:
    """The pyramid, then the pile in the order that it is turned: the waste, then the stock."""

    cells: tuple[Cell, ...] = (GAP,) * PLACES
    turned: int = 0  # How many of the pile's places are in the waste.
    pass_number: int = 1
    just_turned: bool = False
    is_unchecked: bool = False  # A mistake was made on the way, so cards may be out of place.
    is_waste_given: bool = False  # The player has said how many cards are in the waste.
    table_deck: Deck | None = None  # The whole deck of the game that the cards were taken from.

    @staticmethod
    def of(position: Position, table_deck: Deck | None = None) -> "Sheet":
        cards = (*position.pyramid, *position.waste, *position.stock)
        cells = tuple(card.rank if card else GONE for card in cards)
        cells += (GONE,) * (PLACES - len(cells))
        sheet = Sheet(cells, len(position.waste), position.pass_number, position.just_turned)
        return replace(sheet, is_waste_given=sheet.is_under_way, table_deck=table_deck)

    # What it holds

    @property
    def is_blank(self) -> bool:
        return all(cell == GAP for cell in self.cells)

    @property
    def is_under_way(self) -> bool:
        return GONE in self.cells or self.turned > 0 or self.pass_number > 1

    @property
    def lacks_waste(self) -> bool:
        """Whether the game is under way, and nothing says how much of its pile has been turned."""
        return self.is_under_way and bool(self.stock) and not (self.turned or self.is_waste_given)

    def vacancy_from(self, start: int) -> int | None:
        """The first place from `start` on that is empty, or holds a word that is no card."""
        places = range(start, len(self.cells))
        return next((place for place in places if isinstance(self.cells[place], str)), None)

    def places_of(self, cell: Cell) -> tuple[int, ...]:
        return tuple(place for place, held in enumerate(self.cells) if held == cell)

    def left(self, rank: int) -> int:
        """How many of `rank` have no place yet. It is negative if there are too many."""
        return len(SUIT_NAMES) - self.cells.count(rank)

    @property
    def lacking(self) -> list[int]:
        """The rank of each card that has no place."""
        return [rank for rank in RANKS for _ in range(self.left(rank))]

    @property
    def unpaired(self) -> list[int]:
        """Those of `lacking` that cannot have gone, since no partner has gone with them."""
        ranks = range(1, KING)
        return [r for r in ranks for _ in range(self.left(r) - max(self.left(PAIR_TOTAL - r), 0))]

    @property
    def unseen_tail(self) -> list[int]:
        """The empty places that end the stock. A game under way may have no cards for them."""
        stock = self.stock
        seen = [at for at, place in enumerate(stock, 1) if self.cells[place] != GAP]
        return stock[max(seen, default=0) :]

    @property
    def is_counted(self) -> bool:
        """Whether it is known which cards the empty places hold, though not in what order."""
        return not self.is_under_way or len(self.unpaired) == self.cells.count(GAP)

    @property
    def has_room(self) -> bool:
        """Whether the empty places can be filled so that all that has gone is pairs and kings."""
        room = self.cells.count(GAP) - len(self.unpaired)
        return room >= 0 and bool(room % 2 == 0 or self.left(KING) or self.unseen_tail)

    @property
    def waste(self) -> list[int]:
        """The places of its cards, top first."""
        return self._in_play(range(PYRAMID_SIZE, PYRAMID_SIZE + self.turned))[::-1]

    @property
    def stock(self) -> list[int]:
        """The places of its cards, top first."""
        return self._in_play(range(PYRAMID_SIZE + self.turned, len(self.cells)))

    def _in_play(self, places: range) -> list[int]:
        return [place for place in places if self.cells[place] != GONE]

    def is_in_waste(self, place: int) -> bool:
        return 0 <= place - PYRAMID_SIZE < self.turned

    def spot(self, place: int) -> Reason:
        """Where `place` is. Both piles are counted from the top."""
        if place < PYRAMID_SIZE:
            return pyramid_spot(place)
        end = PYRAMID_SIZE + self.turned
        if place < end:
            return Reason(Spot.WASTE, number=end - place - self.cells[place + 1 : end].count(GONE))
        return Reason(Spot.STOCK, number=place - end + 1 - self.cells[end:place].count(GONE))

    def has_waste_pair(self, rules: Settings) -> bool:
        """Whether it matters that the top of the waste has just been turned."""
        ranks = [cell for place in self.waste[:2] if isinstance(cell := self.cells[place], int)]
        return not rules.stock_face_up and len(ranks) == 2 and sum(ranks) == PAIR_TOTAL

    def _made_up(self, chance: Random) -> list[int]:
        """Ranks for the empty places. If their number cannot be, the last place goes without."""
        ranks = self.unpaired
        room = self.cells.count(GAP) - len(ranks)
        pairs = [
            r for r in range(1, 7) for _ in range(min(self.left(r), self.left(PAIR_TOTAL - r)))
        ]
        fitting = [
            n for n in range(self.left(KING) + 1) if room - n in range(0, 2 * len(pairs) + 1, 2)
        ]
        kings = chance.choice(fitting) if fitting else 0
        for rank in chance.sample(pairs, (room - kings) // 2):
            ranks += rank, PAIR_TOTAL - rank
        ranks += [KING] * kings
        chance.shuffle(ranks)
        return ranks

    def cards(self, seed: int = 0) -> tuple[Card | None, ...]:
        """For a sheet that `has_room`. Suits are made up, and so are the cards of empty places."""
        ranks = {at: cell for at, cell in enumerate(self.cells) if cell and isinstance(cell, int)}
        if gaps := self.places_of(GAP):
            ranks.update(zip(gaps, self._made_up(Random(seed)), strict=False))
        cards, before = {}, Counter[int]()
        for place, rank in ranks.items():
            cards[place] = Card(rank, _SUITS[(rank + before[rank]) % len(_SUITS)])
            before[rank] += 1
        return tuple(map(cards.get, range(len(self.cells))))

    def position(self, rules: Settings, seed: int = 0) -> Position:
        """The position of `cards`. Raises BadNotation."""
        cards = self.cards(seed)
        stock, waste = ([c for p in pile if (c := cards[p])] for pile in (self.stock, self.waste))
        position = make_position(cards[:PYRAMID_SIZE], stock, waste, self.pass_number, rules)
        return replace(position, just_turned=self.just_turned and self.has_waste_pair(rules))

    def is_from(self, deck: Deck) -> bool:
        """Whether these may be the cards of `deck`, at its deal or later."""
        cells, ranks = self.cells, [card.rank for card in deck]
        pile = iter(ranks[PYRAMID_SIZE:])  # It is used up as it is searched, so order counts.
        return all(cells[slot] in (GONE, ranks[slot]) for slot in range(PYRAMID_SIZE)) and all(
            any(rank == cell for rank in pile) for cell in cells[PYRAMID_SIZE:] if cell
        )

    # Changing it

    def put(self, place: int, cell: Cell) -> "Sheet":
        return self.put_all((place,), cell)

    def put_all(self, places: Collection[int], cell: Cell) -> "Sheet":
        cells = (cell if place in places else held for place, held in enumerate(self.cells))
        return replace(self, cells=tuple(cells))

    def inserted(self, place: int) -> "Sheet":
        """Opens a gap. The cards move along as far as the next gap, and none is pushed off."""
        cells = list(self.cells)
        if GAP in cells[place:]:
            del cells[cells.index(GAP, place)]
        elif cells[-1] == GONE:
            del cells[-1]
        elif len(cells) == MOST_PLACES:
            return self
        cells.insert(place, GAP)
        waste_above = self.cells[place : PYRAMID_SIZE + self.turned]
        grows = self.is_in_waste(place) and GAP not in waste_above
        turned = min(self.turned + grows, len(cells) - PYRAMID_SIZE)
        return replace(self, cells=tuple(cells), turned=turned)

    def deleted(self, place: int) -> "Sheet":
        """Takes a place out. The cards after it move back."""
        cells = self.cells[:place] + self.cells[place + 1 :]
        if len(cells) < PLACES:
            cells += (GONE if self.cells[-1] == GONE and place < len(cells) else GAP,)
        turned = min(self.turned - self.is_in_waste(place), len(cells) - PYRAMID_SIZE)
        return replace(self, cells=cells, turned=turned)

    @property
    def may_end(self) -> bool:
        """Whether all that is lacking is the end of a pile which may have grown shorter."""
        tail = self.unseen_tail
        is_all = bool(tail) and len(tail) == self.cells.count(GAP)
        return is_all and not self.unpaired

    def with_waste(self, count: int) -> "Sheet":
        """The pile's first `count` cards are in the waste."""
        pile = self._in_play(range(PYRAMID_SIZE, len(self.cells)))[:count]
        turned = pile[-1] + 1 - PYRAMID_SIZE if pile else 0
        return replace(self, turned=turned, is_waste_given=True)
