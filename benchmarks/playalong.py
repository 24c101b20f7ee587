"""Plays along with the solver screen, which is told only what a player would see.

python -m benchmarks.playalong [--count 300] [--rules classic] [--after MOVES]
"""

import argparse
import asyncio
from collections import Counter

from game.rules import Position, Settings
from game.solver.coach import find_fair_hint
from game.solver.table import winnable_deals
from game.solver.tasks import finish
from tests.features.solver_screen.elsewhere import Elsewhere


async def report(rules: Settings, count: int, after: int) -> None:
    counts = Counter[str]()
    for number in winnable_deals(rules)[:count]:
        position = Position.deal(number, rules)
        for _ in range(after):
            if move := finish(find_fair_hint(position)):
                position = position.after(move)
        game = Elsewhere(position)
        await game.enter()
        await game.play_out()
        counts.update({"deals": 1, "won": int(game.position.is_won), "guesses": game.guesses})
        print(f"deal {number}:", dict(counts), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=300, help="how many winnable deals")
    parser.add_argument("--rules", default="classic", help="a preset with one stock and one waste")
    parser.add_argument(
        "--after", type=int, default=0, help="moves that the table's hint makes first"
    )
    given = parser.parse_args()
    asyncio.run(report(Settings.preset(given.rules), given.count, given.after))


if __name__ == "__main__":
    main()
