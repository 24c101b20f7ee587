"""How often the careless player wins at each level: `python -m benchmarks.levels [PRESET ...]`."""

import argparse
from random import Random
from statistics import mean

from game.rules import PRESETS
from game.solver.levels import Level, deals_at
from game.solver.make_levels import GRADED_BY_CARELESS_PLAY
from tests.solver.careless import careless_share


def row(name: str, games: int) -> str:
    """Each Easy deal is played `games` times. Other levels get five times as many games in all."""
    settings = PRESETS[name]
    easy = [careless_share(deal, settings, games) for deal in deals_at(Level.EASY, settings)]
    others = [
        mean(
            careless_share(deal, settings, games=1)
            for deal in Random(name).choices(deals_at(level, settings), k=5 * games)
        )
        for level in list(Level)[1:]
    ]
    shares = " | ".join(f"{share:.0%}" for share in (min(easy), mean(easy), *others))
    return f"| `{name}` | {shares} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", metavar="PRESET", default=GRADED_BY_CARELESS_PLAY)
    parser.add_argument("--games", type=int, default=200, help="games of each Easy deal")
    options = parser.parse_args()
    print("| Preset | Worst Easy deal | Easy | Medium | Hard | Expert |\n|---|--:|--:|--:|--:|--:|")
    for name in options.presets:
        print(row(name, options.games), flush=True)


if __name__ == "__main__":
    main()
