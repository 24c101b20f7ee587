"""`pyramid-solitaire solve`: says whether games can be won, and the most that they allow."""

import argparse
import io
import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager
from functools import partial

from game.cli.solve_input import BadInput, Puzzles, read_problems
from game.cli.solve_jobs import Request, decide, in_order
from game.cli.solve_output import as_json, in_brief, in_full, rules_line, summary
from game.rules import PRESETS, SETTING_VALUES, BadDealNumber, BadSetting, Settings
from game.solver import BadTarget, Target
from game.solver.games.offers import Extra, NotOffered, check_offered

FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130
MOST_IN_FULL = 10

_SETTING_HELP = {
    "stock": "whether the stock lies face down or face up",
    "passes": "times through the stock",
    "goal": "what must be cleared",
    "overlap": "whether a card may pair with the one card that still covers it",
    "kings": "whether removing a king takes a move",
}


def seconds(text: str) -> float:
    """A time limit. "1,000" could be one second or a thousand, so it is refused.

    >>> seconds("2.5"), seconds("2,5 s")
    (2.5, 2.5)
    """
    written = r"\+?((?:\d+(?:\.\d*|,\d\d?)?|\.\d+)(?:e[-+]?\d\d?)?) ?(?:s|secs?|seconds?)?"
    if match := re.fullmatch(written, text.strip().lower()):
        return float(match[1].replace(",", "."))
    raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a number of seconds, such as 2.5")


def job_count(text: str) -> int:
    if re.fullmatch(r"\d{1,9}", text.strip()) and int(text) > 0:
        return int(text)
    raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number from 1 up")


def target(text: str) -> Target:
    try:
        return Target.parse(text)
    except BadTarget as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def amount(text: str) -> int:
    """
    >>> amount("1,290"), amount("0")
    (1290, 0)
    """
    if re.fullmatch(r"\d{1,9}|\d{1,3}(?:,\d{3}){1,2}", text.strip()):
        return int(text.replace(",", ""))
    raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number, such as 4 or 1200")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = "Says whether deals, typed decks or games in progress can be won, and how."
    parser.add_argument("deals", nargs="*", metavar="DEAL", help="a deal number, or a range: 1-100")
    parser.add_argument(
        "--decks",
        action="append",
        default=[],
        metavar="FILE",
        help="a file of typed decks, or - for standard input: each is the pyramid from its top "
        "card down, each row left to right, then the stock, top first",
    )
    parser.add_argument(
        "--position",
        action="append",
        default=[],
        metavar="TEXT",
        help='a game in progress, as "PYRAMID / STOCK / WASTE / PASS": 28 places with ** for a '
        "card that has gone, each pile top first, and the number of this pass",
    )
    rules = parser.add_argument_group("rules")
    rules.add_argument(
        "--rules",
        default="classic",
        metavar="|".join(PRESETS),
        help="the preset that the settings below change (default: %(default)s)",
    )
    for name, values in SETTING_VALUES.items():
        rules.add_argument(f"--{name}", metavar="|".join(values), help=_SETTING_HELP[name])
    search = parser.add_argument_group("search")
    line = search.add_mutually_exclusive_group()
    line.add_argument("--shortest", action="store_true", help="find a shortest winning line")
    line.add_argument(
        "--most",
        type=target,
        metavar="score|cards|RANK",
        help="find the highest score, or the most cards, or the most of a rank (A, 2-10, J, Q, K)",
    )
    search.add_argument(
        "--need", type=amount, metavar="N", help="with --most: stop at a short line that reaches N"
    )
    search.add_argument(
        "--time-limit", type=seconds, metavar="SECONDS", help="for each deal (default: none)"
    )
    search.add_argument(
        "--jobs", type=job_count, default=1, metavar="N", help="deals to solve at once (default: 1)"
    )
    output = parser.add_argument_group("output").add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="one object a line, in input order")
    output.add_argument(
        "--moves", action="store_true", help="show cards and moves for a range or a long file too"
    )


def run(args: argparse.Namespace) -> int:
    try:
        changes = {name: getattr(args, name) for name in SETTING_VALUES}
        settings = Settings.preset(args.rules).changed(
            **{name: value for name, value in changes.items() if value is not None}
        )
        if args.need is not None and not args.most:
            raise BadInput("--need goes with --most, which says what to count.")
        if args.shortest or args.most:
            check_offered(Extra.BEST if args.most else Extra.SHORTEST, settings)
        _report(read_problems(args.deals, args.decks, args.position, settings), args)
    except (BadInput, BadDealNumber, BadSetting, NotOffered) as error:
        return _fail(str(error), BAD_INPUT)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _abandon_output()
    except (BrokenExecutor, MemoryError):
        return _fail("The search ran out of memory, or was stopped. Try a --time-limit.", FAILED)
    except OSError as error:
        _abandon_output()
        return _fail(f"Stopped early: {error.strerror}.", FAILED)
    return 0


def _report(problems: Puzzles, args: argparse.Namespace) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    encoding = getattr(sys.stdout, "encoding", None) or "ascii"
    is_full = args.moves or (problems.count <= MOST_IN_FULL and not problems.has_range)
    request = Request(args.shortest, args.most, args.need, args.time_limit)
    task = partial(decide, request)
    tally: Counter[bool | None] = Counter()

    if not args.json:
        print(rules_line(problems.settings))
    with (
        closing(in_order(task, problems, min(args.jobs, problems.count))) as results,
        _progress(problems.count) as show,
    ):
        for problem, result in results:
            tally[result.verdict.winnable] += 1
            if args.json:
                show(as_json(problem, result, request))
            elif is_full:
                show(in_full(problem, result, request, encoding))
            else:
                show(in_brief(problem, result, request))
    if problems.count > 1 and not args.json:
        print(f"\n{summary(tally)}")


@contextmanager
def _progress(total: int) -> Iterator[Callable[[str], None]]:
    """Gives a function that prints one result, above a progress bar if there is a terminal."""
    if total == 1 or not (sys.stderr and sys.stderr.isatty()):
        yield print
        return
    from tqdm import tqdm  # It takes longer to import than most deals take to solve.

    tqdm.monitor_interval = 0  # No thread may be running when the jobs are forked.
    shares_screen = sys.stdout and sys.stdout.isatty()
    with tqdm(total=total, unit=" deals", leave=False, miniters=1) as bar:

        def show(text: str) -> None:
            bar.write(text) if shares_screen else print(text)
            bar.update()

        yield show


def _abandon_output() -> None:
    """Or Python would try again to write what is left, at exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str, status: int) -> int:
    printable = "".join(char if char.isprintable() else "?" for char in message)
    print(f"pyramid-solitaire solve: {printable}", file=sys.stderr)
    return status
