"""The hint that does not peek. All that it reads is `as_seen(position)`."""

from collections import Counter
from collections.abc import Collection, Sequence

from game.rules import Move, Position, Reason
from game.rules.cards import PAIR_TOTAL
from game.solver.coach.findings import VisibleLoss
from game.solver.coach.sentences import ANY_ORDER
from game.solver.coach.tips import shortage_after
from game.solver.coach.trials import (
    FEW_UNSEEN,
    as_seen,
    can_win,
    every_order,
    ranked_moves,
    sampled_orders,
    try_moves,
    unseen_cards,
    wins_of_each,
)
from game.solver.counting import Counting
from game.solver.games.offers import Extra, check_offered
from game.solver.hints import ranked_removals
from game.solver.memory import Searches
from game.solver.proofs import dead_at_a_glance
from game.solver.questions import positions_along
from game.solver.reasons import Lost
from game.solver.tasks import Allowance, GaveUp, Task

WORK = 160  # Pauses, for one hint.
WORK_FOR_ONE_ORDER = 40
FIRST_LOOK = 8  # The most tempting move is taken at once if it wins in so many orders of so many.
ORDERS = 32


def find_fair_hint(position: Position, ruled_out: Collection[Move] = ()) -> Task[Move | None]:
    """None if the game is won, or if the player can tell that it is stuck.

    The moves that are `ruled_out` are known to lose, and are suggested only if there is no other.
    """
    check_offered(Extra.FAIR_HINT, position.settings)
    position = as_seen(position)
    if len(unseen_cards(position)) > 1:
        return (yield from _likeliest(position, ruled_out))
    if position.is_won or (position.stock_seen and position.is_stuck):
        return None
    surest = yield from _surest(position, ruled_out)
    return surest or next(iter(_allowed(position, ruled_out)), None)


def _allowed(position: Position, ruled_out: Collection[Move]) -> list[Move]:
    legal = ranked_moves(position)
    return [move for move in legal if move not in ruled_out] or legal


def _likeliest(position: Position, ruled_out: Collection[Move]) -> Task[Move | None]:
    """The move after which most orders of the unseen cards can be won.

    This cannot cycle: only the first pass has unseen cards, and no move goes back.
    """
    counting, allowed = Counting(position), _allowed(position, ruled_out)
    moves = [move for move in allowed if counting.passes(position.after(move))]
    if len(moves) < 2:
        return next(iter(moves or allowed), None)
    look, orders = sampled_orders(position, FIRST_LOOK), sampled_orders(position, ORDERS)
    wins = wins_of_each((yield from try_moves(look, moves[:1], WORK // 4, WORK_FOR_ONE_ORDER)))
    if wins == [FIRST_LOOK]:
        return moves[0]
    wins = wins_of_each((yield from try_moves(orders, moves, WORK * 3 // 4, WORK_FOR_ONE_ORDER)))
    return moves[wins.index(max(wins))] if wins else moves[0]


def _surest(position: Position, ruled_out: Collection[Move]) -> Task[Move | None]:
    """With every card known, the most tempting move that is not proven to lose.

    This cannot cycle either. It passes over every removal only if all are proven to lose and the
    game is proven winnable, and then the stock move brings a winning removal nearer.
    """
    removals = [move for move in ranked_removals(position) if move not in ruled_out]
    searches, allowance = Searches(position), Allowance(WORK)
    for move in removals:
        try:
            if (yield from allowance.spend(can_win(searches, position.after(move)))):
                return move
        except GaveUp:
            return move
    try:
        if removals and (yield from allowance.spend(can_win(searches, position))):
            return position.stock_move
    except GaveUp:
        pass
    return None


def find_visible_loss(start: Position, line: Sequence[Move]) -> Task[VisibleLoss | None]:
    """A proof that the game is lost whatever the order of the unseen cards, if one is found."""
    positions = yield from positions_along(start, line)
    now, counting = as_seen(positions[-1]), Counting(as_seen(start))
    if counting.passes(now):
        is_lost = _is_waste_stranded(now) or (yield from _loses_in_every_order(now))
        return VisibleLoss(Reason(ANY_ORDER)) if is_lost else None
    why, cards = dead_at_a_glance(now) or (Reason(Lost.PYRAMID_BLOCKED), ())
    if not counting.passes(start):
        return VisibleLoss(why, cards, was_dead=True)
    kept = sum(map(counting.passes, positions)) - 1
    shortage = shortage_after(as_seen(positions[kept]), line[kept])
    return VisibleLoss(why, cards, kept=kept, tip=shortage.tip if shortage else None)


def _is_waste_stranded(position: Position) -> bool:
    """With no redeal left, two cards of the waste never meet, so each needs a partner elsewhere."""
    if position.has_pass_left or not position.settings.clear_all:
        return False
    waste, under = position.waste, position.covered_waste_card
    lying = Counter(card.rank for card in (waste[:-1] if under else waste) if not card.is_king)
    left = Counter(card.rank for card in position.cards_left)
    return any(lying[rank] + lying[PAIR_TOTAL - rank] > left[rank] for rank in lying)


def _loses_in_every_order(position: Position) -> Task[bool]:
    if len(unseen_cards(position)) > FEW_UNSEEN:
        return False
    allowance = Allowance(WORK)
    try:
        for order in every_order(position):
            if (yield from allowance.spend(can_win(Searches(order), order))):
                return False
    except GaveUp:
        return False
    return True
