"""Why a hint suggests its move, in a few words that depend only on what the player has seen."""

from itertools import takewhile

from game.rules import King, Move, Pair, Position, Reason, Removal
from game.solver.coach.sentences import Tip
from game.solver.coach.shortages import shortage_after
from game.solver.coach.unseen import as_seen
from game.solver.hints import ranked_removals

_FREES = {2: Tip.FREES_TWO, 3: Tip.FREES_THREE, 4: Tip.FREES_FOUR}


def why_hint(position: Position, move: Move) -> Reason:
    """For a move that any of the hints suggests. It does no search.

    >>> from game.rules import parse_move
    >>> str(why_hint(Position.deal(617), parse_move("Kd")))
    'A king needs no partner.'
    """
    position = as_seen(position)
    if position.after(move).is_won:
        return Reason(Tip.WINS)
    removals = ranked_removals(position)
    used = move.cards if isinstance(move, Pair | King) else ()
    for tempting in takewhile(lambda removal: removal != move, removals):
        shortage = shortage_after(position, tempting)
        if shortage and not set(shortage.kept).intersection(used):
            return shortage.tip
    if isinstance(move, Pair | King):
        return _gain(position, move)
    return Reason(Tip.WAIT if removals else Tip.NOTHING_PAIRS)


def _gain(position: Position, move: Removal) -> Reason:
    used = set(move.cards)
    covers = {card: position.cards_covering(card) for card in position.cards_left}
    touched = [card for card in covers if card not in used and used.intersection(covers[card])]
    freed = [card for card in touched if used.issuperset(covers[card])]
    if freed:
        return (
            Reason(Tip.FREES_ONE, card=freed[0]) if len(freed) == 1 else Reason(_FREES[len(freed)])
        )
    if isinstance(move, King):
        return Reason(Tip.KING)
    return Reason(Tip.HELPS_TO_FREE, card=touched[0]) if touched else Reason(Tip.CLEARS_THE_WAY)
