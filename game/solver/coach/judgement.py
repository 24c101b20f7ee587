"""Whether the move that lost a game was a mistake or bad luck."""

from collections.abc import Sequence
from math import sqrt

from game.rules import Move, Position
from game.solver.coach.findings import Judgement
from game.solver.coach.sentences import Blame
from game.solver.coach.trials import Trial, ranked_moves, try_moves, wins_of_each
from game.solver.coach.unseen import every_order, sampled_orders, unseen_cards
from game.solver.counting import Counting
from game.solver.tasks import Task

WORK = 3000  # Pauses.
WORK_FOR_ONE_ORDER = 300
ORDERS = 200
FEWEST_ORDERS = 20  # Fewer samples than this are no ground for any judgement.
FEW_UNSEEN = 5  # So few cards have at most 120 orders, and all are tried.
CLEAR_LEAD = 2.33  # Standard deviations. Of two equal moves, one leads by so much 1 time in 100.
SLIGHT_LEAD = 0.05  # Of the better move's wins. No smaller lead is called clear, however certain.


def judge(before: Position, move: Move) -> Task[Judgement]:
    """For a move that lost a game which could be won from `before`."""
    unseen = len(unseen_cards(before))
    if unseen < 2:  # A single unseen card is known from the other 51.
        return Judgement(Blame.MISTAKE_ALL_SEEN)
    counting = Counting(before)
    if not counting.passes(before.after(move)):
        return Judgement(Blame.MISTAKE)

    rivals = [m for m in ranked_moves(before) if m != move and counting.passes(before.after(m))]
    orders = list(every_order(before) if unseen <= FEW_UNSEEN else sampled_orders(before, ORDERS))
    trials = yield from try_moves(orders, [move, *rivals], WORK, WORK_FOR_ONE_ORDER)
    exact = unseen <= FEW_UNSEEN and len(trials) == len(orders)
    if not exact and len(trials) < FEWEST_ORDERS:
        return Judgement(Blame.UNDECIDED)
    wins, *of_rivals = wins_of_each(trials)
    best = of_rivals.index(max(of_rivals))
    blame = blame_from(trials, best + 1, exact)
    return Judgement(blame, len(trials), wins, rivals[best], of_rivals[best])


def blame_from(trials: Sequence[Trial], rival: int, exact: bool) -> Blame:
    """Only the orders in which the two moves fare differently are evidence: a sign test."""
    ahead = sum(trial[rival] and not trial[0] for trial in trials)
    behind = sum(trial[0] and not trial[rival] for trial in trials)
    ever_wins = any(trial[0] for trial in trials)
    if exact and not ever_wins:
        return Blame.MISTAKE
    if ahead <= behind:
        return Blame.AS_GOOD if ever_wins else Blame.UNDECIDED
    chance_lead = 0 if exact else CLEAR_LEAD * sqrt(ahead + behind)
    if ahead - behind > max(chance_lead, SLIGHT_LEAD * sum(trial[rival] for trial in trials)):
        return Blame.LIKELIER if ever_wins else Blame.NEVER_WON
    return Blame.CLOSE if ever_wins else Blame.UNDECIDED
