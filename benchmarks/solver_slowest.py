"""The solver's slowest answers to a beginner, beside those of another checkout of this project.

A beginner turns through the stock and removes few cards. `search` times questions about such
positions in one checkout, and writes a line for each. `compare` takes the slowest of each kind from
such files, and has both checkouts answer them in turn, so that a busy machine slows both alike.
Their answers must agree.
"""

import argparse
import json
import random
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tqdm import tqdm

ROOT = Path(__file__).parent.parent
# The stock moves between which each game is hardest.
MOVES = {"apophis": (5, 19), "tut": (0, 12), "giza": (0, 3), "strict": (0, 12)}
USUAL_MOVES = (15, 50)
# Runs in either checkout, so it uses only names that have been released.
WORKER = """
import json, random, time
from math import inf
from game.rules import PRESETS, Position, Settings, format_line
from game.solver import SCORE
from game.solver.coach.questions import MistakeOrLuck, WhyLost
from game.solver.memory import Memory
from game.solver.questions import CanBeWon, HowToWin, MostOf, WhereLost, WhichMove
from game.solver.tasks import finish

clock = time.process_time

def play(start, count, care, chance):
    position, line = start, []
    while len(line) < count and not (position.is_won or position.is_stuck):
        takes = care and (chance.random() * 100 < care or not position.stock_move)
        removals = position.removals() if takes else ()
        move = chance.choice(removals) if removals else position.stock_move
        if not move:
            break
        line.append(move)
        position = position.after(move)
    return position, tuple(line)

def answer(text):
    kind, rules, deal, count, care = json.loads(text)
    start = Position.deal(deal, PRESETS.get(rules) or Settings.from_code(rules))
    position, line = play(start, count, care, random.Random(deal))
    memory, started = Memory(), clock()
    ask = lambda question: finish(question.answer(memory, inf))
    if kind == "line":
        found = format_line(line)
    elif kind == "verdict":
        found = ask(CanBeWon(position)).winnable
    elif kind == "hint":  # In a lost game, it goes on to name the move that lost it.
        found = ask(WhichMove(position)).winnable or ask(WhereLost(start, line)).moves
    elif kind == "best":
        found = ask(MostOf(position, SCORE)).amount
    elif kind == "shortest":
        found = len(ask(HowToWin(position, True)).line)
    else:
        point = ask(WhyLost(start, line))
        found = point.last_winnable
        if point.better:
            ask(MistakeOrLuck(start.after_line(line[:found]), line[found]))
    return json.dumps([clock() - started, found])
"""
SERVE = "\nimport sys\nfor text in sys.stdin: print(answer(text), flush=True)"
# Pyodide's own clock counts waiting too, so it is given Node's CPU clock.
SERVE_IN_NODE = """
import { createInterface } from "node:readline";
import { loadPyodide } from "pyodide";
const python = await loadPyodide();
python.mountNodeFS("/project", process.argv[2]);
python.runPython("import sys; sys.dont_write_bytecode = True; sys.path.insert(0, '/project')");
python.runPython(process.argv[1]);
python.globals.set("clock", () => Object.values(process.cpuUsage()).reduce((a, b) => a + b) / 1e6);
for await (const text of createInterface(process.stdin)) {
  console.log(python.globals.get("answer")(text));
}
"""

Case = tuple[str, str, int, int, int]  # The question, rules, deal, moves, and care in per cent.


@contextmanager
def worker(checkout: Path, in_pyodide: bool) -> Iterator[subprocess.Popen[str]]:
    command, folder = [sys.executable, "-B", "-c", WORKER + SERVE], checkout
    if in_pyodide:
        node = ["node", "--input-type=module", "--eval", SERVE_IN_NODE]
        command, folder = [*node, WORKER, str(checkout.resolve())], ROOT
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, text=True) as process:
        yield process


def ask(process: subprocess.Popen[str], case: Case) -> tuple[float, Any]:
    assert process.stdin and process.stdout
    print(json.dumps(case), file=process.stdin, flush=True)
    seconds, found = json.loads(process.stdout.readline())
    return seconds, found


def case_for(kind: str, rules: str, deal: int) -> Case:
    chance = random.Random(-deal)
    if kind == "review":  # Of a whole game, by a player who takes most removals.
        return kind, rules, deal, 200, chance.choice((50, 100))
    count = chance.randint(*MOVES.get(rules, USUAL_MOVES))
    return kind, rules, deal, count, 50 if rules == "giza" else chance.choice((0, 0, 10, 25))


def search(arguments: argparse.Namespace) -> None:
    with worker(arguments.checkout, in_pyodide=False) as process:
        for deal in tqdm(range(arguments.first, arguments.first + arguments.count), disable=None):
            for question in arguments.questions:
                kind, _, rules = question.partition(":")
                case = case_for(kind, rules, deal)
                print(json.dumps([round(ask(process, case)[0], 4), case]), flush=True)


def slowest_in(files: list[Path], top: int) -> dict[tuple[str, str], set[Case]]:
    """By question and rules, the `top` cases of each file that `search` wrote."""
    slowest: dict[tuple[str, str], set[Case]] = defaultdict(set)
    for path in files:
        counts: dict[tuple[str, str], int] = defaultdict(int)
        for _, case in sorted(map(json.loads, path.read_text().splitlines()), reverse=True):
            counts[case[0], case[1]] += 1
            if counts[case[0], case[1]] <= top:
                slowest[case[0], case[1]].add(tuple(case))
    return slowest


def compare(arguments: argparse.Namespace) -> None:
    slowest = slowest_in(arguments.files, arguments.top)
    print("| Question | Rules | Cases | Other: sum, s | Worst | This: sum, s | Worst | Ratio |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    with (
        worker(arguments.other, arguments.pyodide) as other,
        worker(ROOT, arguments.pyodide) as this,
    ):
        for (kind, rules), cases in sorted(slowest.items()):
            answers = [(ask(other, case), ask(this, case)) for case in sorted(cases)]
            for case, ((_, theirs), (_, ours)) in zip(sorted(cases), answers, strict=True):
                if theirs != ours:
                    sys.exit(f"The answers differ for {case}: {theirs} and {ours}")
            before, now = ([seconds for seconds, _ in side] for side in zip(*answers, strict=True))
            figures = sum(before), max(before), sum(now), max(now), sum(now) / sum(before)
            cells = " | ".join(f"{figure:.2f}" for figure in figures)
            print(f"| {kind} | `{rules}` | {len(cases)} | {cells} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    searching = commands.add_parser("search")
    searching.set_defaults(run=search)
    searching.add_argument("checkout", type=Path)
    searching.add_argument("first", type=int, help="the first deal")
    searching.add_argument("count", type=int, help="how many deals")
    searching.add_argument(
        "questions",
        nargs="+",
        metavar="QUESTION:RULES",
        help="verdict, hint, best, shortest or review, and a preset or a rules code",
    )
    comparing = commands.add_parser("compare")
    comparing.set_defaults(run=compare)
    comparing.add_argument("other", type=Path, help="the other checkout's folder")
    comparing.add_argument("files", type=Path, nargs="+", help="what `search` wrote")
    comparing.add_argument("--top", type=int, default=5, help="of each kind, from each file")
    comparing.add_argument("--pyodide", action="store_true", help="run in Pyodide, under Node")
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
