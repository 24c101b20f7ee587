"""Long histories, entered as results without being played."""

import os
from itertools import groupby

from game.play.results import LEVELS, RULES, Outcome, Result, packed
from game.rules import CLASSIC

START = 1_500_000_000


def result_of_game(number, every=3600, is_lost=lambda number: number % 5 == 0):
    result = Result(START + number * every, os.urandom(6), RULES.index(CLASSIC), deal=number + 1)
    if is_lost(number):
        return result._replace(outcome=Outcome.LEFT, score=number % 700)
    figures = {"moves": 50 + number % 40, "seconds": 60 + number % 500, "score": 1200}
    outcome = Outcome.WON_UNAIDED if number % 2 else Outcome.WON
    return result._replace(outcome=outcome, level=number % len(LEVELS), **figures)


def with_results(session, results):
    for key, month in groupby(results, lambda result: result.key):
        session.store.merge(key, packed(month))
    return session
