"""Turns a search's plan into moves, with the turns, redeals and kings that it leaves out."""

from typing import NamedTuple

from game.rules import King, Move, Pair, Position, Redeal, Turn
from game.rules.cards import KING
from game.rules.layout import PYRAMID_SIZE
from game.solver.board import Board, Cards, places

_TURN, _REDEAL = Turn(), Redeal()


class Plan(NamedTuple):
    removals: list[Cards]  # In order, each as soon as its cards show. Pile cards come last.
    pile_pairs: dict[int, int]  # Made whenever they meet. From the later card to the earlier.
    kings_kept: int = 0  # The pile's other kings are removed when they show.
    must_go: int = 0  # Pile cards for which play goes on, after the removals or before the last.
    ends_game: bool = False  # The last removal wins, so it has to wait for those cards.


def write_line(board: Board, position: Position, plan: Plan) -> tuple[Move, ...]:
    return _Writer(board, position, plan).write()


def removals_in_order(board: Board, position: Position, plan: Plan) -> list[Cards]:
    """Every pair and king of the plan's line, with the kings that leave by themselves."""
    writer = _Writer(board, position, plan)
    writer.write()
    return writer.removed


class _Writer:
    """Follows the piles by itself, as the rules engine would take longer than most searches."""

    def __init__(self, board: Board, position: Position, plan: Plan) -> None:
        self.board, self.plan, self.deck = board, plan, position.deck
        self.face_up = position.settings.stock_face_up
        self.auto_kings = position.settings.auto_kings
        self.must_go = {PYRAMID_SIZE + place for place in places(plan.must_go)}
        weight = board.shapes.weight
        self.shape = sum(weight[slot] for slot, card in enumerate(position.pyramid) if card)
        self.stock = [board.index_of[card] for card in reversed(position.stock)]  # Top last.
        self.waste = [board.index_of[card] for card in position.waste]
        self.just_turned = position.just_turned
        self.line: list[Move] = []
        self.removed: list[Cards] = []

    def write(self) -> tuple[Move, ...]:
        removals = self.plan.removals
        # Any other move would bury the pair that the last turn made.
        if self.just_turned and (pair := self._meeting()):
            if self.plan.pile_pairs.get(pair[1]) == pair[0]:
                self._remove(pair)
            elif removals[:1] == [pair]:
                self._remove(pair)
                removals = removals[1:]
        self._remove_pyramid_kings()
        for count, cards in enumerate(removals, 1):
            waits = self.plan.ends_game and count == len(removals)
            while (waits and self.must_go) or not self._showing(cards):
                self._advance()
            self._remove(cards)
            self._remove_pyramid_kings()
        while self.must_go:
            self._advance()
        return tuple(self.line)

    def _meeting(self) -> Cards:
        """The two pile cards that could pair now if their ranks suited."""
        if self.face_up:
            return (self.waste[-1], self.stock[-1]) if self.waste and self.stock else ()
        return tuple(self.waste[-2:]) if self.just_turned and len(self.waste) > 1 else ()

    def _tops(self) -> list[int]:
        return self.waste[-1:] + self.stock[-1:] if self.face_up else self.waste[-1:]

    def _showing(self, cards: Cards) -> bool:
        if len(cards) == 2 and cards[0] >= PYRAMID_SIZE:
            return cards == self._meeting()
        return cards[-1] < PYRAMID_SIZE or cards[-1] in self._tops()

    def _advance(self) -> None:
        pair = self._meeting()
        if pair and self.plan.pile_pairs.get(pair[1]) == pair[0]:
            self._remove(pair)
            return
        for card in self._tops():
            if (self.board.pile_kings & ~self.plan.kings_kept) >> card - PYRAMID_SIZE & 1:
                self._remove((card,))
                return
        if self.stock:
            self.waste.append(self.stock.pop())
            self.line.append(_TURN)
            self.just_turned = True
        else:
            self.stock, self.waste = self.waste[::-1], []
            self.line.append(_REDEAL)

    def _remove_pyramid_kings(self) -> None:
        free_slots, ranks = self.board.shapes.free_slots, self.board.ranks
        while kings := [slot for slot in free_slots[self.shape] if ranks[slot] == KING]:
            self._remove((kings[0],))

    def _remove(self, cards: Cards) -> None:
        for card in cards:
            if card < PYRAMID_SIZE:
                self.shape -= self.board.shapes.weight[card]
            else:
                (self.waste if card in self.waste else self.stock).remove(card)
        self.must_go.difference_update(cards)
        self.removed.append(cards)
        self.just_turned = False
        if len(cards) == 2:
            self.line.append(Pair(self.deck[cards[0]], self.deck[cards[1]]))
        elif not self.auto_kings:
            self.line.append(King(self.deck[cards[0]]))
