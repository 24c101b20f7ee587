"""The review of a lost game: which move lost it, why, and whether that was a mistake or luck."""

from collections.abc import Sequence
from itertools import islice
from math import sqrt

from game.rules import Card, King, Move, Pair, Position, Reason, Redeal
from game.solver.coach.findings import Judgement, TurningPoint
from game.solver.coach.sentences import Blame, Loss
from game.solver.coach.tips import shortage_after
from game.solver.coach.trials import (
    FEW_UNSEEN,
    Trial,
    every_order,
    ranked_moves,
    sampled_orders,
    try_moves,
    unseen_cards,
    wins_of_each,
)
from game.solver.counting import Counting
from game.solver.memory import Memory
from game.solver.proofs import dead_at_a_glance
from game.solver.questions import WhereLost, positions_along
from game.solver.tasks import Allowance, GaveUp, Task, until

# The orders of each round. Sampling stops after the first that settles the question.
ROUNDS = (32, 32, 64, 128, 256, 512)
WORK = 3000  # Pauses, for all the rounds.
WORK_FOR_ONE_ORDER = 300
FEWEST_ORDERS = 20  # Fewer samples than this are no ground for any judgement.
DEVIATIONS = 2.85  # Over all the rounds, chance moves a lead so far one way about 1 time in 100.
SLIGHT_LEAD = 0.05  # Of the better move's wins. No smaller lead is called clear, however certain.
WIDE_LEAD = 0.1  # No move is called close unless the samples rule out a lead of so much.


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


def judge(before: Position, move: Move) -> Task[Judgement]:
    """For a move that lost a game which could be won from `before`."""
    unseen = len(unseen_cards(before))
    if unseen < 2:  # A single unseen card is known from the other 51.
        return Judgement(Blame.MISTAKE_ALL_SEEN)
    counting = Counting(before)
    if not counting.passes(before.after(move)):
        return Judgement(Blame.MISTAKE)

    rivals = [m for m in ranked_moves(before) if m != move and counting.passes(before.after(m))]
    are_few = unseen <= FEW_UNSEEN
    orders = every_order(before) if are_few else sampled_orders(before, sum(ROUNDS))
    trials: list[Trial] = []
    allowance = Allowance(WORK)
    found, missed = Judgement(Blame.UNDECIDED), 0
    for count in (None,) if are_few else ROUNDS:
        if found.blame is not Blame.UNDECIDED or allowance.left <= 1:
            break
        batch = list(islice(orders, count))
        # The round stops a pause short, so that it can hand over what it has decided.
        round_of_trials = try_moves(batch, [move, *rivals], allowance.left - 1, WORK_FOR_ONE_ORDER)
        decided = yield from allowance.spend(round_of_trials)
        trials += decided
        missed += len(batch) - len(decided)
        if len(trials) < min(FEWEST_ORDERS, len(batch)):
            continue
        wins, *of_rivals = wins_of_each(trials)
        best = of_rivals.index(max(of_rivals))
        blame = blame_from(trials, exact=are_few and not missed, missed=missed)
        found = Judgement(blame, len(trials), wins, rivals[best], of_rivals[best])
    return found


def blame_from(trials: Sequence[Trial], exact: bool, missed: int = 0) -> Blame:
    """The move played is the first of each trial. `missed` orders were too hard to decide.

    Only the orders in which two moves fare differently are evidence: a sign test. To find no
    clear lead is not to find that there is none, so that needs a bound on every rival's lead.
    """
    wins, *of_rivals = wins_of_each(trials)
    if exact and not wins:
        return Blame.MISTAKE
    widest = 0.0  # The largest lead that a rival may have, for all that the trials show.
    for rival, rival_wins in enumerate(of_rivals, 1):
        lead, differing = rival_wins - wins, sum(trial[rival] != trial[0] for trial in trials)
        if lead > max(0 if exact else DEVIATIONS * sqrt(differing), SLIGHT_LEAD * rival_wins):
            return Blame.LIKELIER if wins else Blame.NEVER_WON
        # The square allows for a difference so rare that no sample has shown it.
        doubt = 0 if exact else DEVIATIONS * sqrt(differing + DEVIATIONS**2)
        widest = max(widest, lead + doubt + missed)
    most = max(wins, *of_rivals)
    if wins == most and widest <= SLIGHT_LEAD * most:
        return Blame.AS_GOOD
    return Blame.CLOSE if widest <= WIDE_LEAD * most else Blame.UNDECIDED
