"""The quick part of a review: how long a game could be won, which move lost it, and why."""

from game.rules import Card, King, Move, Pair, Position, Reason, Redeal
from game.solver.coach.findings import TurningPoint
from game.solver.coach.sentences import Loss
from game.solver.coach.shortages import shortage_after
from game.solver.coach.trials import ranked_moves
from game.solver.memory import Memory
from game.solver.proofs import dead_at_a_glance
from game.solver.questions import WhereLost, positions_along
from game.solver.tasks import GaveUp, Task, until


def find_turning_point(
    start: Position, moves: tuple[Move, ...], memory: Memory, deadline: float
) -> Task[TurningPoint | None]:
    """None if it could not be found by the `monotonic` deadline."""
    last = yield from WhereLost(start, moves).answer(memory, deadline)
    if last.why_never:
        dead = dead_at_a_glance(start)
        return TurningPoint(None, last.why_never, dead.cards if dead else ())
    if last.moves is None:
        return None
    if last.winnable:
        return TurningPoint(last.moves)

    before = (yield from positions_along(start, moves[: last.moves]))[-1]
    move, searches, winning = moves[last.moves], memory.of(start), []
    try:
        for other in ranked_moves(before):
            keeps_win = until(deadline, searches.is_winnable(before.after(other)))
            if other != move and (yield from keeps_win):
                winning.append(other)
    except GaveUp:
        return None
    proof = _proof(before, move, winning)
    why, cards = proof or (searches.solver.why_lost(before.after(move)), _cards_of(move))
    return TurningPoint(last.moves, why, cards, winning[0])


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
