"""Where every card lies, and what may happen next."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from game.rules.cards import PAIR_TOTAL, Card, Deck, check_deck
from game.rules.deals import shuffled
from game.rules.layout import COVERING_SLOTS, PYRAMID_SIZE
from game.rules.moves import King, Move, Pair, Redeal, Removal, Turn
from game.rules.refusals import IllegalMove, Refusal, Why
from game.rules.score import score
from game.rules.settings import CLASSIC, Settings


class Place(StrEnum):
    PYRAMID = "pyramid"
    STOCK = "stock"
    WASTE = "waste"
    GONE = "gone"


@dataclass(frozen=True, slots=True)
class Position:
    """One moment of a game. It never changes: `after` gives the next one.

    >>> position = Position.deal(617).after(Turn())
    >>> [str(move) for move in position.legal_moves()]
    ['8d+5h', '3d+Tc', 'Tc+3c', 'Kd', '5h+8s', 'turn']
    """

    deck: Deck
    settings: Settings
    pyramid: tuple[Card | None, ...]  # By slot; None where the card has gone.
    stock: tuple[Card, ...]  # Top first.
    waste: tuple[Card, ...] = ()  # Top last, so that a redeal makes it the stock as it is.
    pass_number: int = 1
    just_turned: bool = False  # The last move turned a face-down card, which is still there.

    @staticmethod
    def deal(number: int, settings: Settings = CLASSIC) -> "Position":
        return Position.from_deck(shuffled(number), settings)

    @staticmethod
    def from_deck(cards: Iterable[Card], settings: Settings = CLASSIC) -> "Position":
        deck = check_deck(tuple(cards))
        return Position(deck, settings, deck[:PYRAMID_SIZE], deck[PYRAMID_SIZE:]).settled()

    # Where the cards lie

    def place_of(self, card: Card) -> Place:
        if card in self.pyramid:
            return Place.PYRAMID
        if card in self.stock:
            return Place.STOCK
        return Place.WASTE if card in self.waste else Place.GONE

    @property
    def pyramid_cards(self) -> tuple[Card, ...]:
        return tuple(card for card in self.pyramid if card)

    @property
    def cards_left(self) -> tuple[Card, ...]:
        return self.pyramid_cards + self.stock + self.waste

    def cards_covering(self, card: Card) -> tuple[Card, ...]:
        """The cards that overlap `card` in the pyramid."""
        if card not in self.pyramid:
            return ()
        slots = COVERING_SLOTS[self.pyramid.index(card)]
        return tuple(cover for slot in slots if (cover := self.pyramid[slot]))

    @property
    def free_cards(self) -> tuple[Card, ...]:
        """Those of the pyramid, then the top of the waste, then the top of a face-up stock."""
        pyramid = self.pyramid
        uncovered = tuple(
            card
            for card, slots in zip(pyramid, COVERING_SLOTS, strict=True)
            if card and not (slots and (pyramid[slots[0]] or pyramid[slots[1]]))
        )
        return uncovered + self.waste[-1:] + (self.stock[:1] if self.settings.stock_face_up else ())

    def is_free(self, card: Card) -> bool:
        """Whether `card` can be played: nothing lies on it."""
        return card in self.free_cards

    @property
    def covered_waste_card(self) -> Card | None:
        """The card that the one just turned landed on, for as long as the two may pair."""
        return self.waste[-2] if self.just_turned and len(self.waste) > 1 else None

    @property
    def has_pass_left(self) -> bool:
        limit = self.settings.pass_limit
        return limit is None or self.pass_number < limit

    # What can be played

    def removals(self) -> tuple[Removal, ...]:
        """Every pair and king that can be removed now."""
        if self.is_won:
            return ()
        free = self.free_cards
        found: list[Removal] = []
        for index, card in enumerate(free):
            if card.is_king:
                found.append(King(card))
            wanted = PAIR_TOTAL - card.rank
            found.extend(Pair(card, other) for other in free[index + 1 :] if other.rank == wanted)
        found.extend(
            Pair(over, under)
            for over, under in self._stacked_cards()
            if over.rank + under.rank == PAIR_TOTAL
        )
        return tuple(found)

    def partners(self, card: Card) -> tuple[Card, ...]:
        """The cards that `card` can pair with now."""
        pairs = (move.cards for move in self.removals() if card in move.cards)
        return tuple(other for cards in pairs for other in cards if other != card)

    @property
    def stock_move(self) -> Turn | Redeal | None:
        """The one of turning and redealing that is legal, if either is."""
        move = Turn() if self.stock else Redeal()
        return None if self.refusal(move) else move

    def legal_moves(self) -> tuple[Move, ...]:
        stock_move = self.stock_move
        return (*self.removals(), stock_move) if stock_move else self.removals()

    def _stacked_cards(self) -> list[tuple[Card, Card]]:
        """Each (over, under) in which `under` is not free, yet may leave with the card on it."""
        stacked = [(self.waste[-1], under)] if (under := self.covered_waste_card) else []
        if self.settings.overlap_pairs:
            free = self.free_cards
            for card in self.pyramid_cards:
                covers = self.cards_covering(card)
                if len(covers) == 1 and covers[0] in free:
                    stacked.append((covers[0], card))
        return stacked

    # Why not

    def refusal(self, move: Move) -> Refusal | None:
        """Why `move` cannot be made, or None if it can."""
        if self.is_won:
            return Refusal(Why.WON)
        match move:
            case Pair(first, second):
                return self._pair_refusal(first, second)
            case King(card):
                alone = None if card.is_king else Refusal(Why.NEEDS_PARTNER, (card,))
                return self.obstacle(card) or alone
            case Turn():
                return None if self.stock else Refusal(Why.STOCK_EMPTY)
            case Redeal():
                if self.stock:
                    return Refusal(Why.STOCK_NOT_EMPTY)
                if not self.waste:
                    return Refusal(Why.WASTE_EMPTY)
                return None if self.has_pass_left else Refusal(Why.NO_PASS_LEFT)

    def obstacle(self, card: Card) -> Refusal | None:
        """Why `card` is not free, or None if it is."""
        if self.is_free(card):
            return None
        match self.place_of(card):
            case Place.PYRAMID:
                return Refusal(Why.COVERED, (card, *self.cards_covering(card)))
            case Place.STOCK:
                return Refusal(Why.IN_STOCK, (card,))
            case Place.WASTE if card == self.covered_waste_card and not card.is_king:
                return Refusal(Why.ONLY_WITH_TURNED, (card, self.waste[-1]))
            case Place.WASTE:
                return Refusal(Why.BURIED, (card,))
        return Refusal(Why.GONE, (card,))

    def _pair_refusal(self, first: Card, second: Card) -> Refusal | None:
        if first == second:
            return Refusal(Why.SAME_CARD, (first,))
        obstacle = self.obstacle(first) or self.obstacle(second)
        if obstacle and {first, second} not in map(set, self._stacked_cards()):
            return obstacle
        if first.rank + second.rank != PAIR_TOTAL:
            return Refusal(Why.WRONG_TOTAL, (first, second))
        return None

    # Making a move

    def after(self, move: Move) -> "Position":
        """The position that `move` leads to. Raises IllegalMove, with the reason, if none."""
        if refusal := self.refusal(move):
            raise IllegalMove(refusal)
        match move:
            case Turn():
                moved = replace(
                    self,
                    stock=self.stock[1:],
                    waste=self.waste + self.stock[:1],
                    just_turned=not self.settings.stock_face_up,
                )
            case Redeal():
                next_pass = self.pass_number + 1
                moved = replace(
                    self, stock=self.waste, waste=(), pass_number=next_pass, just_turned=False
                )
            case _:
                moved = self._without(move.cards)
        return moved.settled()

    def after_line(self, line: Iterable[Move]) -> "Position":
        position = self
        for move in line:
            position = position.after(move)
        return position

    def _without(self, cards: tuple[Card, ...]) -> "Position":
        return replace(
            self,
            pyramid=tuple(None if card in cards else card for card in self.pyramid),
            stock=tuple(card for card in self.stock if card not in cards),
            waste=tuple(card for card in self.waste if card not in cards),
            just_turned=False,
        )

    def settled(self) -> "Position":
        """With kings=auto, this position once every free king has left, in cascade."""
        position = self
        while self.settings.auto_kings and (
            kings := tuple(card for card in position.free_cards if card.is_king)
        ):
            position = position._without(kings)
        return position

    # Ends

    @property
    def score(self) -> int:
        return score(self.pyramid, self.cards_left)

    @property
    def is_won(self) -> bool:
        if any(self.pyramid):
            return False
        return not (self.settings.clear_all and (self.stock or self.waste))

    @property
    def is_stuck(self) -> bool:
        """No card can be removed now, or after any of the turns and redeals that remain."""
        if self.is_won or self.removals():
            return False
        # Turning changes only what the piles show, and one whole pass shows all that it can.
        redeals = self.has_pass_left and bool(self.waste)
        run = self.waste + self.stock
        first = 0 if redeals else len(self.waste)
        wanted = {PAIR_TOTAL - card.rank for card in self.free_cards if card in self.pyramid}
        return not any(
            card.is_king
            or card.rank in wanted
            or (index > 0 and card.rank + run[index - 1].rank == PAIR_TOTAL)
            for index, card in enumerate(run[first:], first)
        )

    @property
    def stock_seen(self) -> bool:
        """Whether the player has been shown every card of the stock."""
        return self.pass_number > 1 or len(self.stock) <= (1 if self.settings.stock_face_up else 0)
