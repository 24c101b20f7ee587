"""The solver of Tut's Tomb, Apophis and Giza: its CPU times, and a check against a judge."""

import argparse
import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from time import process_time

from benchmarks.solver_times import NODE_SCRIPT, ROOT, milliseconds
from game.rules import FIXED_GAMES, Position, Settings, format_deck
from game.solver import Verdict
from game.solver.games.solver import TIDY, GameSolver


def deals(game: Settings, numbers: range) -> Iterator[Position]:
    return (Position.deal(number, game) for number in numbers)


def mid_games(game: Settings, numbers: range) -> Iterator[Position]:
    """Up to 18 moves into each deal, by a player who mostly turns the stock: the hard cases."""
    rng = random.Random(0)
    for position in deals(game, numbers):
        for _ in range(rng.randint(1, 18 if position.has_stock else 4)):
            if moves := position.legal_moves():
                position = position.after(moves[-1] if rng.random() < 0.8 else rng.choice(moves))
        yield position


MEASURES: dict[str, Callable[[Settings, range], Iterator[Position]]] = {
    "deals": deals,
    "mid-games": mid_games,
}


def decided(position: Position, stretches: list[float]) -> Verdict:
    """Adds the time between each pause and the next to `stretches`, and replays the line."""
    last = process_time()
    task = GameSolver(position).verdict(position, TIDY, None)
    while True:
        try:
            next(task)
        except StopIteration as finished:
            verdict: Verdict = finished.value
            break
        finally:
            stretches.append(process_time() - last)
            last = process_time()
    if position.after_line(verdict.line).is_won != verdict.winnable:
        raise AssertionError(f"This line does not win: {position}")
    return verdict


def report(measure: str, count: int) -> None:
    print("| Game | Median, ms | 99%, ms | Worst, ms | Between pauses: median, ms | 99%, ms |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, game in FIXED_GAMES.items():
        times = []
        stretches: list[float] = []
        for position in MEASURES[measure](game, range(1, count + 1)):
            before = len(stretches)
            decided(position, stretches)
            times.append(sum(stretches[before:]))
        cells = f"{milliseconds(times, 0.5, 0.99, 1)} | {milliseconds(stretches, 0.5, 0.99)}"
        print(f"| `{name}` | {cells} |", flush=True)


def compare(judge: str, count: int) -> None:
    """On the deals from 1,000,001 on, which no table holds."""
    for name, game in FIXED_GAMES.items():
        positions = [*deals(game, range(1_000_001, 1_000_001 + count))]
        decks = "".join(format_deck(position.deck) + "\n" for position in positions)
        answers = subprocess.check_output([judge, name], input=decks, text=True).splitlines()
        for position, answer in zip(positions, answers, strict=True):
            if decided(position, []).winnable != answer.startswith("1"):
                sys.exit(f"The judge disagrees under {name}: {format_deck(position.deck)}")
        print(f"{name}: all {count:,} verdicts agree", flush=True)


def main() -> None:
    from resource import RUSAGE_SELF, getrusage  # Pyodide has no such module.

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("count", type=int, help="how many deals, for each game")
    way = parser.add_mutually_exclusive_group()
    way.add_argument("--pyodide", action="store_true", help="run in Pyodide, under Node")
    way.add_argument(
        "--judge",
        metavar="PROGRAM",
        help="compare deals' verdicts instead. `PROGRAM GAME` reads a deck a line, and for each"
        " writes a line that starts with 1 if it can be won, else 0",
    )
    arguments = parser.parse_args()
    if arguments.judge:
        compare(arguments.judge, arguments.count)
    elif arguments.pyodide:
        script = NODE_SCRIPT.replace("benchmarks.solver_times", "benchmarks.games")
        node = ["node", "--input-type=module", "--eval", script]
        subprocess.run([*node, arguments.measure, str(arguments.count)], cwd=ROOT, check=True)
    else:
        report(arguments.measure, arguments.count)
        unit = 1 if sys.platform == "darwin" else 1024
        print(f"\nPeak memory: {getrusage(RUSAGE_SELF).ru_maxrss * unit / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
