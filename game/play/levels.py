"""The level of a deal, and when to offer the next one."""

from game.play.deal import Deal
from game.play.statistics import Statistics
from game.solver.levels import Level, level_of

ANY = "any"
RUN_OF_WINS = 3


def level_of_deal(deal: Deal) -> Level | None:
    return level_of(deal.number, deal.settings) if deal.number else None


def level_to_offer(level: Level, totals: Statistics) -> Level | None:
    """After every third win in a row at `level`, the one above it. `totals` are that level's."""
    streak, _ = totals.streaks()
    above = list(Level)[list(Level).index(level) + 1 :]
    return above[0] if above and streak and streak % RUN_OF_WINS == 0 else None
