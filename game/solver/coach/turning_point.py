"""The quick part of a review: how long a game could be won, which move lost it, and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules import Card, King, Move, Pair, Position, Reason, Redeal
from game.solver.coach.sentences import Loss
from game.solver.coach.shortages import shortage_after
from game.solver.coach.trials import can_win, ranked_moves
from game.solver.proofs import dead_at_a_glance
from game.solver.tasks import Task
from game.solver.verdicts import Solver

ROOM = 400_000  # Failed positions that a review's solver remembers, at about 100 bytes each.


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """If the game can still be won, or has been, `last_winnable` is its length and `why` None."""

    last_winnable: int | None  # A count of moves, so the index of the one that lost. None: dead.
    why: Reason | None = None  # Why that move lost, or why the deal was dead.
    cards: tuple[Card, ...] = ()  # To mark, in the position before that move.
    better: Move | None = None  # The most tempting move that would have kept the win.


def positions_of(start: Position, moves: Sequence[Move]) -> Task[list[Position]]:
    """The start, and the position after each move. Raises IllegalMove."""
    positions = [start]
    for move in moves:
        positions.append(positions[-1].after(move))
        yield
    return positions


def find_turning_point(start: Position, moves: Sequence[Move]) -> Task[TurningPoint]:
    """Raises GaveUp if a search outgrows its room."""
    positions = yield from positions_of(start, moves)
    solver = Solver(start, ROOM)
    if (yield from can_win(solver, positions[-1])):
        return TurningPoint(len(moves))
    won, lost = -1, len(moves)
    while lost - won > 1:  # A game that is lost stays lost.
        middle = (won + lost) // 2
        if (yield from can_win(solver, positions[middle])):
            won = middle
        else:
            lost = middle
    if won < 0:
        dead = dead_at_a_glance(start)
        return TurningPoint(None, solver.why_lost(start), dead.cards if dead else ())

    before, move = positions[won], moves[won]
    winning = []
    for other in ranked_moves(before):
        if other != move and (yield from can_win(solver, before.after(other))):
            winning.append(other)
    proof = _proof(before, move, winning)
    why, cards = proof or (solver.why_lost(positions[lost]), _cards_of(move))
    return TurningPoint(won, why, cards, winning[0])


def _proof(
    before: Position, move: Move, winning: list[Move]
) -> tuple[Reason, tuple[Card, ...]] | None:
    if shortage := shortage_after(before, move):
        return shortage.loss, (*shortage.short, *_cards_of(move))
    under, only = before.covered_waste_card, _cards_of(winning[0])
    if len(winning) == 1 and under in only:
        return Reason(Loss.MISSED_PAIR, card=only[0], other=only[1]), only
    if _cards_of(move):
        return None

    # Removing cards that stay free could as well wait until after a turn or a redeal. So if that
    # loses, every win first plays one of the cards that it puts out of reach.
    after = before.after(move)
    buried = tuple(c for c in before.free_cards if c in after.cards_left and not after.is_free(c))
    if len(buried) != 1:
        return (Reason(Loss.PUT_OUT_OF_REACH), buried) if buried else None
    if isinstance(move, Redeal):
        return Reason(Loss.REDEALT, card=buried[0]), buried
    why = Loss.BURIED if before.has_pass_left else Loss.BURIED_ON_LAST_PASS
    return Reason(why, card=buried[0]), buried


def _cards_of(move: Move) -> tuple[Card, ...]:
    return move.cards if isinstance(move, Pair | King) else ()
