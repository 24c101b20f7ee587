"""Makes a player of each chapter's advice, so that the advice can be put to the test.

Each is the careless player of the rules, but for one habit. None looks at a card before it has
been shown. The site does not ship this.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

from game.puzzles.proofs import cards_freed, glance_proof
from game.rules import Deck, King, Move, Position, Redeal, Removal, Settings, Turn
from game.solver.reasons import NO_PARTNER, UNDER
from game.solver.tasks import finish
from game.solver.verdicts import Solver

# It keeps those of the removals that the player would make. With none, the stock is turned.
Habit = Callable[[Position, Sequence[Removal]], Sequence[Removal]]

_ONLY_UNDER = {why for (side, _), why in NO_PARTNER.items() if side == UNDER}


def pyramid_first(position: Position, moves: Sequence[Removal]) -> Sequence[Removal]:
    return [move for move in moves if _takes_from_pyramid(position, move)] or moves


def inside_first(position: Position, moves: Sequence[Removal]) -> Sequence[Removal]:
    return [move for move in moves if set(move.cards).issubset(position.pyramid)] or moves


def frees_most(position: Position, moves: Sequence[Removal]) -> Sequence[Removal]:
    if len(moves) < 2:
        return moves
    freed = {move: cards_freed(position, move) for move in moves}
    return [move for move in moves if freed[move] == max(freed.values())]


def counts(position: Position, moves: Sequence[Removal]) -> Sequence[Removal]:
    """Leaves no pyramid cards short of partners that they can reach."""
    return [move for move in moves if not glance_proof(position.after(move))]


def looks_under(position: Position, moves: Sequence[Removal]) -> Sequence[Removal]:
    """Leaves no card with only those partners that lie under it."""
    proofs = {move: glance_proof(position.after(move)) for move in moves}
    return [move for move, proof in proofs.items() if not (proof and proof.why.why in _ONLY_UNDER)]


def leaves(position: Position, moves: Sequence[Removal]) -> Sequence[Removal]:
    """Makes no pair outside the pyramid while the pyramid has a card of either rank."""
    ranks = {card.rank for card in position.pyramid_cards}
    return [
        move
        for move in moves
        if isinstance(move, King)
        or _takes_from_pyramid(position, move)
        or ranks.isdisjoint(card.rank for card in move.cards)
    ]


def plans(position: Position, moves: Sequence[Removal]) -> Sequence[Removal]:
    """Remembers the order of the stock once it has all been seen, and works out what wins."""
    if not position.stock_seen:
        return moves
    solver = _solver(position.deck, position.settings)
    return [move for move in moves if finish(solver.plan(position.after(move))) is not None]


@lru_cache(maxsize=1)
def _solver(deck: Deck, rules: Settings) -> Solver:
    return Solver(Position.from_deck(deck, rules))


def _takes_from_pyramid(position: Position, move: Removal) -> bool:
    return any(card in position.pyramid for card in move.cards)


CARELESS: tuple[Habit, ...] = (pyramid_first,)
# By chapter, the habits of a player who follows its advice. Each narrows what the last has left.
ADVISED: dict[str, tuple[Habit, ...]] = {
    "rules": CARELESS,
    "frees": (pyramid_first, frees_most),
    "counting": (counts, pyramid_first),
    "under": (looks_under, pyramid_first),
    "leave": (leaves, pyramid_first),
    "last-pass": (plans, pyramid_first),
    "strict": (counts, pyramid_first, frees_most),
    "tut": (counts, pyramid_first),
    "apophis": (counts, pyramid_first),
    "giza": (pyramid_first, inside_first, frees_most),
}


class Player:
    """Plays one deal many times, choosing at random among the moves that its habits leave."""

    def __init__(self, start: Position, habits: Sequence[Habit], seed: int) -> None:
        self._start, self._habits, self._chance = start, habits, Random(seed).random
        self._choices: dict[Position, list[tuple[Move, Position]]] = {}

    def win(self) -> list[Move] | None:
        """The moves of one more game, if it is won. It is given up after an idle pass."""
        position, line, idle_redeals = self._start, [], 0
        while idle_redeals < 2 and (choices := self._choices_at(position)):
            # Of a generator's methods, only `random` gives the same numbers in every Python.
            move, position = choices[int(self._chance() * len(choices))]
            line.append(move)
            if not isinstance(move, Turn):
                idle_redeals = idle_redeals + 1 if isinstance(move, Redeal) else 0
        return line if position.is_won else None

    def wins(self, games: int) -> list[list[Move]]:
        return list(filter(None, (self.win() for _ in range(games))))

    def _choices_at(self, position: Position) -> list[tuple[Move, Position]]:
        if (choices := self._choices.get(position)) is None:
            liked: Sequence[Removal] = position.removals()
            for habit in self._habits:
                liked = liked and habit(position, liked)
            moves = liked or filter(None, [position.stock_move])
            choices = self._choices[position] = [(move, position.after(move)) for move in moves]
        return choices
