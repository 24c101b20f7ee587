"""How often careless play meets the quests of a year: `python -m benchmarks.quests`."""

from datetime import date, timedelta
from random import Random

from game.features.today.make_pool import careless_game
from game.features.today.quests import RULES, Quest, Tier, quests_of
from game.rules import Position

DAYS = [date(2027, 1, 1) + timedelta(count) for count in range(365)]


def is_met_carelessly(quest: Quest, chance: Random) -> bool:
    ends = (careless_game(Position.deal(deal, RULES), chance) for deal in quest.deals)
    return sum(map(quest.count, ends)) >= quest.amount


def main() -> None:
    chance = Random(0)  # The pool's games are seeded with their deal's number, which is never 0.
    for tier in Tier:
        met = sum(is_met_carelessly(quests_of(day)[tier], chance) for day in DAYS)
        print(f"{tier.name.lower():8}{met / len(DAYS):4.0%}")


if __name__ == "__main__":
    main()
