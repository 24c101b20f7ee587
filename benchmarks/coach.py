"""The levels against a careless player, and the wins and CPU times of the hints."""

import argparse
import subprocess
from collections.abc import Callable
from time import process_time

from benchmarks.solver_times import NODE_SCRIPT, ROOT, milliseconds
from game.rules import PRESETS, Move, Position, Settings
from game.solver import fair_hint
from game.solver.hints import plain_hint
from game.solver.levels import Level
from game.solver.table import winnable_deals
from tests.solver.careless import CARELESS_PLAYERS, share_won


def levels(games: int) -> None:
    print("| Preset | Player | Easy | Medium | Hard | Expert |\n|---|---|--:|--:|--:|--:|")
    for name, settings in PRESETS.items():
        for player in CARELESS_PLAYERS:
            shares = (f"{share_won(player, level, settings, games):.0%}" for level in Level)
            print(f"| `{name}` | {player.__name__} | {' | '.join(shares)} |", flush=True)


def follow(hint: Callable[[Position], Move | None], position: Position, times: list[float]) -> bool:
    while True:
        started = process_time()
        move = hint(position)
        times.append(process_time() - started)
        if move is None:
            return position.is_won
        position = position.after(move)


def report(rules: str, count: int) -> None:
    """One row: the deals, each hint's wins, and the fair one's median, 99% and worst times."""
    settings = PRESETS.get(rules) or Settings.from_code(rules)
    starts = [Position.deal(deal, settings) for deal in winnable_deals(settings)[:count]]
    times: list[float] = []
    plain = sum(follow(plain_hint, start, []) for start in starts)
    fair = sum(follow(fair_hint, start, times) for start in starts)
    print(f"| `{rules}` | {len(starts)} | {plain} | {fair} | {milliseconds(times, 0.5, 0.99, 1)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["levels", "hints"])
    parser.add_argument("--count", type=int, default=300, help="games a level, or deals to follow")
    parser.add_argument("--rules", default="classic", help="a preset or a code, for hints")
    parser.add_argument("--pyodide", action="store_true", help="time the hints in Pyodide")
    options = parser.parse_args()
    if options.what == "levels":
        levels(options.count)
    elif options.pyodide:
        script = NODE_SCRIPT.replace("benchmarks.solver_times", "benchmarks.coach")
        command = ["node", "--input-type=module", "-e", script, options.rules, str(options.count)]
        subprocess.run(command, cwd=ROOT, check=True)
    else:
        report(options.rules, options.count)


if __name__ == "__main__":
    main()
