"""The solver beside an exhaustive judge written in C: their answers, and their CPU times.

The judge takes `STOCK PASSES GOAL OVERLAP` as arguments, reads a deck from each line of its input,
and prints 1 or 0 for each. DECKS is a table with a header: a deck, a tab, and the length of its
shortest line under the `open` rules, or 0 if it cannot be won.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from time import process_time

from tqdm import tqdm

from benchmarks.solver_judge import ask, compiled
from game.rules import DECIDING_SETTINGS, OPEN, Position, format_deck, parse_deck
from game.solver import Verdict, solve

BATCH = 25  # The two take turns this often, so that a busy machine slows both alike.


def judge(oracle: Path, positions: Sequence[Position]) -> tuple[list[bool], float]:
    """The judge's verdicts on opening positions that share their settings, and its CPU time."""
    decks = "".join(format_deck(position.deck) + "\n" for position in positions)
    verdicts, seconds = ask(oracle, positions[0].settings, decks)
    return list(map(bool, verdicts)), seconds


def check(position: Position, verdict: Verdict, winnable: bool) -> None:
    if not verdict.winnable == winnable == position.after_line(verdict.line).is_won:
        sys.exit(f"Wrong under {position.settings.code}: {format_deck(position.deck)}")


def compare_times(oracle: Path, decks: Path) -> None:
    rows = [line.split("\t") for line in decks.read_text().splitlines()[1:]]
    seconds: dict[str, list[float]] = {"Oracle": [], "Verdicts": []}
    for first in tqdm(range(0, len(rows), BATCH), disable=None):
        batch = rows[first : first + BATCH]
        positions = [Position.from_deck(parse_deck(deck), OPEN) for deck, _ in batch]
        verdicts, taken = judge(oracle, positions)
        seconds["Oracle"].append(taken)
        for position, winnable in zip(positions, verdicts, strict=True):
            started = process_time()
            verdict = solve(position)
            seconds["Verdicts"].append(process_time() - started)
            check(position, verdict, winnable)

    winnable_decks = sum(int(length) > 0 for _, length in rows)
    print(f"All {len(rows):,} decks agree; {winnable_decks:,} can be won.\n")
    print("| | CPU time, s | Ratio to the oracle | Worst deck, s |\n|---|--:|--:|--:|")
    for name, times in seconds.items():
        worst = "" if name == "Oracle" else f"{max(times):.2f}"
        ratio = sum(times) / sum(seconds["Oracle"])
        print(f"| {name} | {sum(times):.1f} | {ratio:.3f} | {worst} |")


def compare_deals(oracle: Path, first: int, count: int) -> None:
    """Each deal gets the next of the 12 settings, and both kinds of stock take turns."""
    tally: Counter[bool] = Counter()
    for deal in tqdm(range(first, first + count), disable=None):
        settings = DECIDING_SETTINGS[deal % 12].changed(stock=("down", "up")[deal // 12 % 2])
        position = Position.deal(deal, settings)
        [winnable], _ = judge(oracle, [position])
        check(position, solve(position), winnable)
        tally[winnable] += 1
    print(f"All {count:,} deals agree; {tally[True]:,} can be won.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("oracle", type=Path, help="the judge's C source")
    parser.add_argument("decks", type=Path, nargs="?", help="decks and their shortest lengths")
    parser.add_argument("--deals", type=int, nargs=2, metavar=("FIRST", "COUNT"))
    arguments = parser.parse_args()
    if not (arguments.decks or arguments.deals):
        parser.error("give a table of decks, or --deals")
    with compiled(arguments.oracle) as oracle:
        if arguments.decks:
            compare_times(oracle, arguments.decks)
        if arguments.deals:
            compare_deals(oracle, *arguments.deals)


if __name__ == "__main__":
    main()
