"""The pyramid's side of a search: every shape that it may have, once some pile cards have gone.

A pair inside the pyramid leaves the piles as they are, and so does the choice of which free card
takes a pile card. So the search never makes these choices. It carries all their outcomes along as
one *prospect*, and picks among them only when it has won. A prospect leaves out the shapes that
could not be cleared with every pile card to hand. `board` explains shapes and `need`.
"""

from itertools import count

from game.rules import Deck, Position
from game.rules.cards import KING, PAIR_TOTAL
from game.solver.board import BALANCED, KINDS, NEED_OF_RANK, Board
from game.solver.relaxed import Clearable
from game.solver.tasks import Task

CLEARED = 1  # The set that holds only the empty shape.
WORK_PER_YIELD = 200
PROSPECT_ROOM = 4  # A prospect takes as much memory as this many remembered states.


class Prospect(dict[int, "Prospect | None"]):
    """Maps what is taken from the piles to the next prospect, or to None if no shape is left.

    `prospect[rank]` takes a king, or a card that pairs with the pyramid. `prospect[-rank]` takes
    a pair of pile cards. Entries are filled in on demand.
    """

    __slots__ = ("_prospects", "fullest", "needs", "number", "shapes")

    def __init__(self, prospects: "Prospects", needs: dict[int, int], shapes: int) -> None:
        self._prospects = prospects
        self.number = next(prospects.numbers)  # No other prospect of the deck has it.
        self.needs = needs  # For each shape.
        self.shapes = shapes  # The same shapes, as bits.
        # The shapes to which no pair leads. Whatever wins with another can win with one of these.
        paired = {after for shape in needs for after, _, _ in prospects.board.moves(shape).pairs}
        self.fullest = [shape for shape in needs if shape not in paired]

    def __missing__(self, taken: int) -> "Prospect | None":
        if taken == KING:
            return self
        prospects = self._prospects
        self[taken] = prospect = prospects.reaching(
            [
                (after, need + NEED_OF_RANK[-taken] if taken < 0 else need)
                for shape, need in self.needs.items()
                for after, _ in prospects.ways_to_take(shape, taken)
            ]
        )
        return prospect


class Prospects:
    """The prospects of one deck."""

    def __init__(self, deck: Deck, room: int) -> None:
        """`room` is the most states that a search may remember. It then forgets, and goes on."""
        self.room = room
        self.board = Board(deck, overlap=False)
        self.known: dict[tuple[int, int], Prospect] = {}
        self.numbers = count()
        self.work = 0  # Counts what has been done since the search last paused.
        self.clearable = Clearable(self.board)
        self._ways: dict[tuple[int, int], list[tuple[int, tuple[int, ...]]]] = {}

    def shape_of(self, position: Position) -> int:
        """Without the free kings, which may as well leave at once."""
        weights = zip(self.board.shapes.weight, position.pyramid, strict=True)
        return self.board.without_kings(sum(weight for weight, card in weights if card))

    def start(self, position: Position) -> Prospect | None:
        """None if the pyramid could not be cleared with every pile card to hand."""
        pyramid = [card.rank for card in position.pyramid_cards]
        held = [card.rank for card in sum(position.pile_cards, position.stock)]
        need = BALANCED + sum(
            NEED_OF_RANK[kind] * (pyramid.count(kind) - held.count(PAIR_TOTAL - kind))
            for kind in KINDS
        )
        return self.reaching([(self.shape_of(position), need)])

    def ways_to_take(self, shape: int, taken: int) -> list[tuple[int, tuple[int, ...]]]:
        """Each next shape, with the slot that leaves together with the pile card, if one does."""
        ways = self._ways.get((shape, taken))
        if ways is None:
            ways = [(shape, ())]
            if 0 < taken < KING:
                ranks, singles = self.board.ranks, self.board.moves(shape).singles
                ways = [
                    (to, (slot,)) for to, _, slot in singles if ranks[slot] + taken == PAIR_TOTAL
                ]
            self._ways[shape, taken] = ways
        return ways

    def reaching(self, found: list[tuple[int, int]]) -> Prospect | None:
        """The prospect of these shapes and needs, and of all that pairs in the pyramid lead to."""
        needs: dict[int, int] = {}
        shapes = 0
        for shape, need in found:  # The list grows as it is read.
            if shape not in needs and self.clearable[need] >> shape & 1:
                needs[shape] = need
                shapes |= 1 << shape
                found += [(after, need - fall) for after, fall, _ in self.board.moves(shape).pairs]
        self.work += 1 + len(found)
        if not needs:
            return None
        # The need of one shape settles that of the others.
        if (key := (shapes, needs[min(needs)])) not in self.known:
            self.known[key] = Prospect(self, needs, shapes)
        return self.known[key]

    def pause(self) -> Task[None]:
        """For a search to call once `work` is over WORK_PER_YIELD."""
        self.work = 0
        if len(self.known) * PROSPECT_ROOM > self.room:
            for prospect in self.known.values():
                prospect.clear()
            self.known.clear()
        yield
