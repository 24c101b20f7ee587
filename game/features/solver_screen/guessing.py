"""The best guess while cards are unseen. The solver's worker runs this, and the page does not.

In the first pass of a game that was entered at its deal, this is the hint that does not peek.
Otherwise more is unknown than that hint allows for: cards may have gone unseen, or lie buried in
the waste. The moves are then tried in the same way, on cards that are made up afresh each time.
"""

from dataclasses import replace

from game.features.solver_screen.goal import Guess
from game.features.solver_screen.sheet import Sheet
from game.features.solver_screen.steps import Standing, Steps, standing
from game.rules import ALL_CARDS, Card, Position, Reason, Settings
from game.solver.coach import find_fair_hint, find_visible_loss, why_hint
from game.solver.coach.fair import ORDERS, WORK, WORK_FOR_ONE_ORDER
from game.solver.coach.trials import ranked_moves, try_moves, unseen_cards, wins_of_each
from game.solver.counting import Counting
from game.solver.proofs import dead_at_a_glance
from game.solver.reasons import Lost
from game.solver.tasks import Task


def find_guess(sheet: Sheet, rules: Settings, steps: Steps) -> Task[Guess]:
    now = standing(sheet, rules, steps)
    position = now.position
    if position.is_won:
        return Guess()
    if sheet.is_counted and now.unseen == set(unseen_cards(position)):
        if loss := (yield from find_visible_loss(position, ())):
            return Guess(why=loss.why)
        move = yield from find_fair_hint(position)
        return Guess(move, why_hint(position, move) if move else Reason(Lost.STUCK))

    spare = () if sheet.is_counted else tuple(sorted(set(ALL_CARDS).difference(now.cards)))
    fullest = _with_spare(now, spare)
    counting, legal = Counting(fullest), ranked_moves(position)
    if not counting.passes(fullest):
        return Guess(why=_why_blocked(fullest, frozenset() if sheet.is_counted else now.unseen))
    moves = [move for move in legal if counting.passes(fullest.after(move))] or legal[:1]
    if not moves:
        return Guess(why=Reason(Lost.STUCK))
    move = moves[0]
    if len(moves) > 1:
        samples = (standing(sheet, rules, steps, seed).position for seed in range(ORDERS))
        if wins := wins_of_each((yield from try_moves(samples, moves, WORK, WORK_FOR_ONE_ORDER))):
            move = moves[wins.index(max(wins))]
    return Guess(move, why_hint(fullest, move))


def _with_spare(now: Standing, spare: tuple[Card, ...]) -> Position:
    """With every card that may still be in play. A shortage even then is one whatever has gone."""
    stock, waste = now.position.stock, now.position.waste
    if now.unseen.intersection(stock):
        return replace(now.position, stock=stock + spare)
    return replace(now.position, waste=spare + waste)


def _why_blocked(fullest: Position, doubtful: frozenset[Card]) -> Reason:
    """A proof about two cards counts on their one partner, which may have gone unseen."""
    dead = dead_at_a_glance(fullest)
    if dead and not (doubtful and dead.cards[0].rank == dead.cards[1].rank):
        return dead.why
    return Reason(Lost.PYRAMID_BLOCKED)
