"""The best of a position beside an exhaustive judge written in C: answers, and CPU times.

The judge takes `STOCK PASSES GOAL OVERLAP` as arguments, and plays with kings=tap. A line of its
input is the 52 cards, with "--" for each that has gone, then the stock places already turned, and
the pass. It prints whether the game can be won, the best score, the most cards, and the most of
each rank from ace to king.
"""

import argparse
import random
import sys
from pathlib import Path
from time import process_time

from tqdm import tqdm

from benchmarks.solver_judge import ask, compiled
from game.rules import ALL_SETTINGS, OPEN, Position, format_position, parse_position
from game.rules.layout import PYRAMID_SIZE
from game.solver import CARDS, SCORE, Target, best, solve

TARGETS = (SCORE, CARDS, *(Target("rank", rank) for rank in range(1, 14)))
TAP_SETTINGS = [settings for settings in ALL_SETTINGS if not settings.auto_kings]


def judge(program: Path, position: Position) -> tuple[list[int], float]:
    """The judge's best for each of TARGETS, and its CPU time."""
    rules, left = position.settings, position.cards_left
    cards = " ".join(str(card) if card in left else "--" for card in position.deck)
    turned = position.deck.index(position.waste[-1]) + 1 - PYRAMID_SIZE if position.waste else 0
    text = f"{cards} {turned} {position.pass_number if rules.pass_limit else 1}\n"
    (_, *amounts), seconds = ask(program, rules, text)
    return amounts, seconds


def check(position: Position, amounts: list[int]) -> float:
    """Exits unless every best is the judge's and is reached. Gives the CPU time of the score's."""
    times = []
    for target, amount in zip(TARGETS, amounts, strict=True):
        started = process_time()
        found = best(position, target)
        times.append(process_time() - started)
        if not found.amount == amount == target.count(position.after_line(found.line)):
            sys.exit(f"Wrong for {target}, {position.settings.code}: {format_position(position)}")
    return times[0]


def compare_times(program: Path, count: int) -> None:
    judged, solved = [], []
    for deal in tqdm(range(1, count + 1), disable=None):
        position = Position.deal(deal, OPEN)
        amounts, seconds = judge(program, position)
        judged.append(seconds)
        solved.append(check(position, amounts))
    print(f"All {len(TARGETS)} targets agree on all {count:,} deals.\n")
    print("| | CPU time, s | Ratio | Worst deal, s |\n|---|--:|--:|--:|")
    for name, times in (("The judge", judged), ("Best scores, with lines", solved)):
        print(f"| {name} | {sum(times):.2f} | {sum(times) / sum(judged):.4f} | {max(times):.2f} |")


def mid_game(deal: int) -> Position:
    """A deal under one of the rules, played well for a while and then at random."""
    rng = random.Random(deal)
    position = Position.deal(deal, TAP_SETTINGS[deal % len(TAP_SETTINGS)])
    winning = list(solve(position).line)
    cards_left = rng.randint(14, 48)
    while len(position.cards_left) > cards_left and not (position.is_stuck or position.is_won):
        if rng.random() < 0.04:
            winning = []
        move = winning.pop(0) if winning else rng.choice(position.legal_moves())
        position = position.after(move)
    for _ in range(rng.randrange(30)):
        position = position.after(position.stock_move) if position.stock_move else position
    return parse_position(format_position(position), position.settings)


def compare_positions(program: Path, first: int, count: int, table: Path | None) -> None:
    rows = ["\t".join(["rules", "position", *map(str, TARGETS)])]
    for deal in tqdm(range(first, first + count), disable=None):
        position = mid_game(deal)
        amounts, _ = judge(program, position)
        check(position, amounts)
        cells = [position.settings.code, format_position(position), *map(str, amounts)]
        rows.append("\t".join(cells))
    print(f"All {len(TARGETS)} targets agree in all {count:,} positions.")
    if table:
        table.write_text("\n".join(rows) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judge", type=Path, help="the judge's C source")
    parser.add_argument("--deals", type=int, metavar="COUNT", help="time deals under `open`")
    parser.add_argument(
        "--positions", type=int, nargs=2, metavar=("FIRST", "COUNT"), help="check games in progress"
    )
    parser.add_argument("--table", type=Path, help="write the judge's answers for the positions")
    arguments = parser.parse_args()
    if not (arguments.deals or arguments.positions):
        parser.error("give --deals or --positions")
    with compiled(arguments.judge) as program:
        if arguments.deals:
            compare_times(program, arguments.deals)
        if arguments.positions:
            first, count = arguments.positions
            compare_positions(program, first, count, arguments.table)


if __name__ == "__main__":
    main()
