"""What the solver does not offer for the games whose rules are fixed."""

from enum import StrEnum

from game.rules import Reason, Refused, Settings
from game.rules.reasons import N_


class Extra(StrEnum):
    SHORTEST = N_('Shortest lines are not offered for the rules "{rules}".')
    BEST = N_('The best score, cards or rank is not offered for the rules "{rules}".')
    FAIR_HINT = N_('The hint that does not peek is not offered for the rules "{rules}".')


class NotOffered(Refused):
    """A question that the solver does not answer for this game."""


def offers_best_play(settings: Settings) -> bool:
    """Whether one may ask for shortest lines, the best score and the hint that does not peek."""
    return not settings.is_fixed


def check_offered(extra: Extra, settings: Settings) -> None:
    if not offers_best_play(settings):
        raise NotOffered(Reason(extra, rules=settings.code))
