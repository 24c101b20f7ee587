"""The hint that does not peek. All that it reads is `as_seen(position)`."""

from game.rules import Move, Position
from game.solver.coach.trials import Allowance, can_win, ranked_moves, try_moves, wins_of_each
from game.solver.coach.unseen import as_seen, sampled_orders, unseen_cards
from game.solver.counting import Counting
from game.solver.games.offers import Extra, check_offered
from game.solver.hints import plain_hint, ranked_removals
from game.solver.memory import Searches
from game.solver.tasks import GaveUp, Task

WORK = 160  # Pauses, for one hint.
WORK_FOR_ONE_ORDER = 40
FIRST_LOOK = 8  # The most tempting move is taken at once if it wins in so many orders of so many.
ORDERS = 32


def find_fair_hint(position: Position) -> Task[Move | None]:
    """None if the game is won, or if the player can tell that it is stuck."""
    check_offered(Extra.FAIR_HINT, position.settings)
    position = as_seen(position)
    if len(unseen_cards(position)) > 1:
        return (yield from _likeliest(position))
    if position.is_won or (position.stock_seen and position.is_stuck):
        return None
    return (yield from _surest(position)) or plain_hint(position) or position.stock_move


def _likeliest(position: Position) -> Task[Move | None]:
    """The move after which most orders of the unseen cards can be won.

    This cannot cycle: only the first pass has unseen cards, and no move goes back.
    """
    counting, legal = Counting(position), ranked_moves(position)
    moves = [move for move in legal if counting.passes(position.after(move))]
    if len(moves) < 2:
        return next(iter(moves or legal), None)
    look, orders = sampled_orders(position, FIRST_LOOK), sampled_orders(position, ORDERS)
    wins = wins_of_each((yield from try_moves(look, moves[:1], WORK // 4, WORK_FOR_ONE_ORDER)))
    if wins == [FIRST_LOOK]:
        return moves[0]
    wins = wins_of_each((yield from try_moves(orders, moves, WORK * 3 // 4, WORK_FOR_ONE_ORDER)))
    return moves[wins.index(max(wins))] if wins else moves[0]


def _surest(position: Position) -> Task[Move | None]:
    """With every card known, the most tempting move that is not proven to lose.

    This cannot cycle either. It passes over every removal only if all are proven to lose and the
    game is proven winnable, and then the stock move brings a winning removal nearer.
    """
    removals = ranked_removals(position)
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
