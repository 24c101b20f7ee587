"""Which of the Journey's ideas would have saved a game."""

from game.features.review.reviewer import Study
from game.rules import Card, Move, Pair, Position, Removal
from game.rules.cards import KING
from game.solver.coach.sentences import Blame, Loss

_MISTAKES = (Blame.MISTAKE_ALL_SEEN, Blame.MISTAKE, Blame.NEVER_WON, Blame.LIKELIER)
_SHORTAGES = (Loss.LAST_PARTNER, Loss.ONE_PARTNER_FOR_TWO, Loss.NEEDED_INSIDE, Loss.NEEDED_APART)


def idea_of(study: Study) -> str | None:
    """None unless the move that lost was a mistake: bad luck has no lesson."""
    found, index, judgement = study.turning_point, study.losing_index, study.judgement
    if not (found and found.why and found.better and index is not None):
        return None
    if not (judgement and judgement.blame in _MISTAKES):
        return None
    before, move, why = study.game.position_at(index), study.line[index], found.why.why
    if why is Loss.LAST_PARTNER and _has_partner_under(before.after(move), found.cards[0]):
        return "under"
    if why in _SHORTAGES:
        return "counting"
    if isinstance(move, Pair) and not set(move.cards) & set(before.pyramid):
        return "leave"
    if isinstance(move, Removal) and _freed(before, found.better) > _freed(before, move):
        return "frees"
    if isinstance(move, Removal) and not isinstance(found.better, Removal):
        return "leave"
    if before.has_stock and not before.has_pass_left:
        return "last-pass"
    return "frees" if _freed(before, found.better) > _freed(before, move) else "counting"


def _has_partner_under(position: Position, card: Card) -> bool:
    """A partner that it cannot reach is under it or above it, and slots count from the apex."""
    lower = position.pyramid[position.pyramid.index(card) + 1 :]
    return any(other and other.rank + card.rank == KING for other in lower)


def _freed(before: Position, move: Move) -> int:
    after = before.after(move)
    return sum(after.is_free(card) and not before.is_free(card) for card in after.pyramid_cards)
