"""The spread of the solver's CPU times under each setting, in CPython or in Pyodide."""

import argparse
import random
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from time import monotonic, process_time

from game.rules import (
    DECIDING_SETTINGS,
    PRESETS,
    Position,
    Redeal,
)
from game.solver import SCORE, best, solve
from game.solver.memory import Memory
from game.solver.questions import Answer, HowToWin, Question, WhichMove
from game.solver.table import winnable_deals
from game.solver.tasks import finish

ROOT = Path(__file__).parent.parent
# Runs this module in Pyodide. Its own clock counts waiting too, so it is given Node's CPU clock.
NODE_SCRIPT = """
import { loadPyodide } from "pyodide";
const python = await loadPyodide();
python.mountNodeFS("/project", process.cwd());
python.runPython("import sys; sys.dont_write_bytecode = True; sys.path.insert(0, '/project')");
const times = python.pyimport("benchmarks.solver_times");
times.process_time = () => Object.values(process.cpuUsage()).reduce((a, b) => a + b) / 1e6;
times.report(process.argv[1], Number(process.argv[2]));
console.log(`\\nWebAssembly memory: ${Math.round(python._module.HEAP8.length / 1e6)} MB`);
"""


def milliseconds(times: Sequence[float], *shares: float) -> str:
    """The table cells for these quantiles."""
    ordered = sorted(times)
    picked = (ordered[min(int(share * len(ordered)), len(ordered) - 1)] for share in shares)
    return " | ".join(f"{time * 1000:,.{int(time < 0.01)}f}" for time in picked)


def ask(question: Question[Answer], memory: Memory) -> tuple[Answer, float]:
    started = process_time()
    return finish(question.answer(memory, monotonic() + 10)), process_time() - started


def verdicts(deals: int) -> None:
    print(
        "| Passes | Goal | Overlap | Median, ms | 99%, ms | Worst, ms |\n|---|---|---|--:|--:|--:|"
    )
    for settings in DECIDING_SETTINGS:
        times = []
        for deal in range(1, deals + 1):
            position = Position.deal(deal, settings)
            started = process_time()
            solve(position)
            times.append(process_time() - started)
        rules = f"{settings.passes} | {settings.goal} | {settings.overlap}"
        print(f"| {rules} | {milliseconds(times, 0.5, 0.99, 1)} |", flush=True)


def best_scores(deals: int) -> None:
    print("| Rules | Median, ms | 99%, ms | Worst, ms |\n|---|--:|--:|--:|")
    for name, settings in PRESETS.items():
        if settings.is_fixed:
            continue
        times = []
        for deal in range(1, deals + 1):
            position = Position.deal(deal, settings)
            started = process_time()
            best(position, SCORE)
            times.append(process_time() - started)
        print(f"| `{name}` | {milliseconds(times, 0.5, 0.99, 1)} |", flush=True)


def best_in_mid_game(deals: int) -> None:
    """A player who mostly turns asks for the best score after each redeal, the hardest moment."""
    print("| Pass | Median, ms | 99%, ms | Worst, ms |\n|---|--:|--:|--:|")
    rng = random.Random(0)
    times: dict[int, list[float]] = {2: [], 3: []}
    for deal in range(1, deals + 1):
        position = Position.deal(deal)
        while stock_move := position.stock_move:
            move = rng.choice(position.legal_moves()) if rng.random() < 0.3 else stock_move
            position = position.after(move)
            if move == Redeal():
                started = process_time()
                best(position, SCORE)
                times[position.pass_number].append(process_time() - started)
    for number, taken in times.items():
        print(f"| {number} | {milliseconds(taken, 0.5, 0.99, 1)} |")


def hints(deals: int) -> None:
    """A player asks at every move of winnable deals, and strays from one hint in five."""
    print("| Rules | Hints | Median, ms | 95%, ms | Worst, ms | Within 100 ms |")
    print("|---|--:|--:|--:|--:|--:|")
    rng = random.Random(0)
    for name, settings in PRESETS.items():
        times = []
        for deal in winnable_deals(settings)[:deals]:
            position, memory = Position.deal(deal, settings), Memory()
            while not position.is_won:
                hint, taken = ask(WhichMove(position), memory)
                times.append(taken)
                if not hint.move:
                    break
                strays = rng.random() < 0.2
                move = rng.choice(position.legal_moves()) if strays else hint.move
                position = position.after(move)
        share = sum(time <= 0.1 for time in times) / len(times)
        cells = f"{len(times):,} | {milliseconds(times, 0.5, 0.95, 1)} | {share:.1%}"
        print(f"| `{name}` | {cells} |", flush=True)


def shortest(deals: int) -> None:
    """As the page asks after a win, with ten seconds allowed."""
    print("| Rules | Median, ms | Worst, ms | Proven shortest |\n|---|--:|--:|--:|")
    for name, settings in PRESETS.items():
        openings = [Position.deal(deal, settings) for deal in winnable_deals(settings)[:deals]]
        answers, times = zip(
            *(ask(HowToWin(opening, True), Memory()) for opening in openings), strict=True
        )
        proven = f"{sum(answer.shortest for answer in answers)} of {len(answers)}"
        print(f"| `{name}` | {milliseconds(times, 0.5, 1)} | {proven} |", flush=True)


MEASURES: dict[str, Callable[[int], None]] = {
    "verdicts": verdicts,
    "best": best_scores,
    "best-mid-game": best_in_mid_game,
    "hints": hints,
    "shortest": shortest,
}


def report(measure: str, deals: int) -> None:
    MEASURES[measure](deals)


def main() -> None:
    from resource import RUSAGE_SELF, getrusage  # Pyodide has no such module.

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("deals", type=int, help="how many, for each setting")
    parser.add_argument("--pyodide", action="store_true", help="run in Pyodide, under Node")
    arguments = parser.parse_args()
    if arguments.pyodide:
        node = ["node", "--input-type=module", "--eval", NODE_SCRIPT]
        subprocess.run([*node, arguments.measure, str(arguments.deals)], cwd=ROOT, check=True)
    else:
        report(arguments.measure, arguments.deals)
        unit = 1 if sys.platform == "darwin" else 1024
        print(f"\nPeak memory: {getrusage(RUSAGE_SELF).ru_maxrss * unit / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
