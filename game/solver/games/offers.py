"""What the solver does not offer for the games whose rules are fixed."""

from enum import StrEnum

from game.rules import Reason, Refused, Settings
from game.rules.reasons import N_
from game.solver.questions import offers_best_play


class Extra(StrEnum):
    SHORTEST = N_('Shortest lines are not offered for the rules "{rules}".')
    BEST = N_('The best score, cards or rank is not offered for the rules "{rules}".')
    FAIR_HINT = N_('The hint that does not peek is not offered for the rules "{rules}".')


class NotOffered(Refused):
    """A question that the solver does not answer for this game."""


def check_offered(extra: Extra, settings: Settings) -> None:
    if not offers_best_play(settings):
        raise NotOffered(Reason(extra, rules=settings.code))
