"""The CPU time of shortest lines, beside that of another checkout of this project.

DECKS is the table that `benchmarks.solver_oracle` describes. Both checkouts solve its winnable
decks, taking turns deck by deck so that a busy machine slows both alike. Their lengths must agree,
and under the `open` rules they must be those of the table.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from tqdm import tqdm

from game.rules import PRESETS

ROOT = Path(__file__).parent.parent
# Runs in either checkout, so it uses only names that have been released.
WORKER = """
import sys, time
from game.rules import PRESETS, Position, parse_deck
from game.solver import solve
for line in sys.stdin:
    rules, deck = line.split(maxsplit=1)
    position = Position.from_deck(parse_deck(deck), PRESETS[rules])
    started = time.process_time()
    line = solve(position, shortest=True).line
    seconds = time.process_time() - started
    assert position.after_line(line).is_won == bool(line)
    print(len(line), seconds, flush=True)
"""


def start_worker(checkout: Path) -> subprocess.Popen[str]:
    command, pipe = [sys.executable, "-B", "-c", WORKER], subprocess.PIPE
    return subprocess.Popen(command, cwd=checkout, stdin=pipe, stdout=pipe, text=True)


def shortest(worker: subprocess.Popen[str], rules: str, deck: str) -> tuple[int, float]:
    assert worker.stdin and worker.stdout
    print(rules, deck, file=worker.stdin, flush=True)
    length, seconds = worker.stdout.readline().split()
    return int(length), float(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the other checkout's folder")
    parser.add_argument("decks", type=Path, help="decks and their shortest lengths")
    parser.add_argument("--rules", choices=PRESETS, default="open")
    parser.add_argument("--count", type=int, help="how many decks (default: all)")
    arguments = parser.parse_args()
    rows = [line.split("\t") for line in arguments.decks.read_text().splitlines()[1:]]
    decks = [(deck, int(length)) for deck, length in rows if int(length)][: arguments.count]

    our_times, other_times = [], []
    with start_worker(ROOT) as ours, start_worker(arguments.other) as other:
        for deck, known in tqdm(decks, disable=None):
            length, seconds = shortest(ours, arguments.rules, deck)
            other_length, other_seconds = shortest(other, arguments.rules, deck)
            if length != other_length or (arguments.rules == "open" and length != known):
                sys.exit(f"The lengths differ for {deck}")
            our_times.append(seconds)
            other_times.append(other_seconds)

    print(f"All {len(decks):,} lengths agree.\n")
    print("| | CPU time, s | Ratio | Worst deck, s |\n|---|--:|--:|--:|")
    for name, times in (("The other checkout", other_times), ("This one", our_times)):
        ratio = sum(times) / sum(other_times)
        print(f"| {name} | {sum(times):.1f} | {ratio:.2f} | {max(times):.2f} |")


if __name__ == "__main__":
    main()
