"""What the coach finds. The page reads these, so this module imports no search."""

from dataclasses import dataclass

from game.rules import Card, Move, Reason
from game.solver.coach.sentences import Blame


@dataclass(frozen=True, slots=True)
class VisibleLoss:
    """The cards that the player has seen prove that the game cannot be won."""

    why: Reason
    cards: tuple[Card, ...] = ()  # Those that prove it.
    was_dead: bool = False  # They proved it before the first move.
    # If a pair left the pyramid short: the moves before it, and what to say on going back there.
    # Whether the game could be won from there depends on the unseen cards.
    kept: int | None = None
    tip: Reason | None = None


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """If the game can still be won, or has been, `last_winnable` is its length and `why` None."""

    last_winnable: int | None  # A count of moves, so the index of the one that lost. None: dead.
    why: Reason | None = None  # Why that move lost, or why the deal was dead.
    cards: tuple[Card, ...] = ()  # To mark, in the position before that move.
    better: Move | None = None  # The most tempting move that would have kept the win.


@dataclass(frozen=True, slots=True)
class Judgement:
    """The counts are of orders of the unseen cards, and are 0 if a proof needed none."""

    blame: Blame
    orders: int = 0
    wins: int = 0  # Those that perfect play could still win after the move.
    rival: Move | None = None  # The other move that did best.
    rival_wins: int = 0


@dataclass(frozen=True, slots=True)
class Saving:
    index: int  # Of the move at which `line` leaves the game that was played.
    amount: int  # The moves or points by which it beats the best line found after that move.
    line: tuple[Move, ...]
    proven: bool  # The move cost exactly so much: both lines are the best that there are.


@dataclass(frozen=True, slots=True)
class Savings:
    played: int  # The game's moves, or its score.
    best: int  # The best found.
    proven: bool  # No line from the start does better.
    places: tuple[Saving, ...]  # In order. If time ran out, they add up to less than the whole.
