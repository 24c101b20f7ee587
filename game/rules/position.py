"""Where every card lies, and what may happen next."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.cards import KING, PAIR_TOTAL, Card, Deck, check_deck
from game.rules.deals import shuffled
from game.rules.holdings import Cards, Pile, Piles, Place
from game.rules.layout import COVERING_SLOTS, PYRAMID_SIZE
from game.rules.moves import King, Move, Pair, Redeal, Removal, Turn
from game.rules.refusals import IllegalMove, Refusal, Why
from game.rules.score import score
from game.rules.settings import CLASSIC, Settings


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
    waste: tuple[Card, ...] = ()  # Top last. Empty in a game with several piles: see `piles`.
    pass_number: int = 1
    just_turned: bool = False  # The last move turned a face-down card that may pair downwards.
    several_piles: Piles = ()  # The wastes or columns of a game that has more than one.

    @staticmethod
    def deal(number: int, settings: Settings = CLASSIC) -> "Position":
        return Position.from_deck(shuffled(number), settings)

    @staticmethod
    def from_deck(cards: Iterable[Card], settings: Settings = CLASSIC) -> "Position":
        deck = check_deck(tuple(cards))
        stock, piles = settings.holding.dealt(deck[PYRAMID_SIZE:])
        return Position.laid_out(deck, settings, deck[:PYRAMID_SIZE], stock, piles).settled()

    @staticmethod
    def laid_out(
        deck: Deck,
        settings: Settings,
        pyramid: tuple[Card | None, ...],
        stock: Cards,
        piles: Piles,
        pass_number: int = 1,
        just_turned: bool = False,
    ) -> "Position":
        """A position of any game, unchecked. `parse_position` checks what it is given."""
        waste, several = (piles[0], ()) if len(piles) == 1 else ((), piles)
        return Position(deck, settings, pyramid, stock, waste, pass_number, just_turned, several)

    # Where the cards lie

    @property
    def pile_cards(self) -> Piles:
        """The cards of each waste or column, from left to right, top last."""
        return self.several_piles or (self.waste,)

    @property
    def piles(self) -> tuple[Pile, ...]:
        """The wastes or columns as the player sees them, from left to right."""
        holding = self.settings.holding
        shown = holding.cards_shown + bool(self.covered_waste_card)
        return tuple(Pile(holding.place, cards, cards[-shown:]) for cards in self.pile_cards)

    @property
    def has_stock(self) -> bool:
        """Whether the game has a stock at all, empty or not."""
        return self.settings.holding.has_stock

    @property
    def cards_to_turn(self) -> int:
        """How many cards a turn would turn now."""
        return min(self.settings.holding.cards_per_turn, len(self.stock))

    def place_of(self, card: Card) -> Place:
        if card in self.pyramid:
            return Place.PYRAMID
        if card in self.stock:
            return Place.STOCK
        return self.settings.holding.place if card in sum(self.pile_cards, ()) else Place.GONE

    @property
    def pyramid_cards(self) -> tuple[Card, ...]:
        return tuple(filter(None, self.pyramid))

    @property
    def cards_left(self) -> tuple[Card, ...]:
        return sum(self.pile_cards, self.pyramid_cards + self.stock)

    def cards_covering(self, card: Card) -> tuple[Card, ...]:
        """The cards that overlap `card` in the pyramid, or the one that lies on it in a column."""
        if card not in self.pyramid:
            columns = (pile.cards for pile in self.piles if pile.place is Place.COLUMN)
            return next(
                (cards[cards.index(card) + 1 :][:1] for cards in columns if card in cards), ()
            )
        slots = COVERING_SLOTS[self.pyramid.index(card)]
        return tuple(cover for slot in slots if (cover := self.pyramid[slot]))

    @property
    def free_cards(self) -> tuple[Card, ...]:
        """Those of the pyramid, then the top of each pile, then the top of a face-up stock."""
        pyramid = self.pyramid
        free = [
            card
            for card, slots in zip(pyramid, COVERING_SLOTS, strict=True)
            if card and not (slots and (pyramid[slots[0]] or pyramid[slots[1]]))
        ]
        for cards in self.pile_cards:
            free += cards[-1:]
        if self.settings.stock_face_up:
            free += self.stock[:1]
        return tuple(free)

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
            case _ if not self.has_stock:
                return Refusal(Why.NO_STOCK)
            case Turn():
                return None if self.stock else Refusal(Why.STOCK_EMPTY)
            case Redeal():
                if self.stock:
                    return Refusal(Why.STOCK_NOT_EMPTY)
                if not any(self.pile_cards):
                    return Refusal(Why.WASTE_EMPTY)
                return None if self.has_pass_left else Refusal(Why.NO_PASS_LEFT)

    def obstacle(self, card: Card) -> Refusal | None:
        """Why `card` is not free, or None if it is."""
        if self.is_free(card):
            return None
        match self.place_of(card):
            case Place.PYRAMID | Place.COLUMN:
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
        holding = self.settings.holding
        match move:
            case Turn():
                stock, piles = holding.turned(self.stock, self.pile_cards)
                pairs = holding.turned_card_pairs and not self.settings.stock_face_up
                moved = self._with(self.pyramid, stock, piles, just_turned=pairs)
            case Redeal():
                moved = self._with(self.pyramid, *holding.redealt(self.pile_cards), redeals=1)
            case _:
                moved = self._without(move.cards)
        return moved.settled()

    def after_line(self, line: Iterable[Move]) -> "Position":
        position = self
        for move in line:
            position = position.after(move)
        return position

    def _without(self, cards: Cards) -> "Position":
        return self._with(
            tuple([None if card in cards else card for card in self.pyramid]),
            tuple([card for card in self.stock if card not in cards]),
            tuple(
                [tuple([card for card in pile if card not in cards]) for pile in self.pile_cards]
            ),
        )

    def _with(
        self,
        pyramid: tuple[Card | None, ...],
        stock: Cards,
        piles: Piles,
        redeals: int = 0,
        just_turned: bool = False,
    ) -> "Position":
        number = self.pass_number + redeals
        return self.laid_out(self.deck, self.settings, pyramid, stock, piles, number, just_turned)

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
        return not (self.settings.clear_all and (self.stock or any(self.pile_cards)))

    @property
    def is_stuck(self) -> bool:
        """No card can be removed now, or after any of the turns and redeals that remain."""
        if self.is_won or self.removals():
            return False
        limit = self.settings.pass_limit
        redeals = limit - self.pass_number if limit else None
        wanted = {PAIR_TOTAL - card.rank for card in self.free_cards if card in self.pyramid}
        for cards in self.settings.holding.meetings(self.stock, self.pile_cards, redeals):
            ranks = {card.rank for card in cards}
            if any(rank == KING or rank in wanted or PAIR_TOTAL - rank in ranks for rank in ranks):
                return False
        return True

    @property
    def stock_seen(self) -> bool:
        """Whether the player has been shown every card of the stock."""
        return self.pass_number > 1 or len(self.stock) <= (1 if self.settings.stock_face_up else 0)
