"""Builds and runs a judge: an exhaustive search in C, which is not part of this project."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from tempfile import TemporaryDirectory

from game.rules import Settings


@contextmanager
def compiled(source: Path) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        program = Path(folder, "judge")
        subprocess.run(["cc", "-O2", "-o", program, source], check=True)
        yield program


def ask(program: Path, rules: Settings, text: str) -> tuple[list[int], float]:
    """The numbers that the judge prints for `text`, and its CPU time."""
    flags = [rules.stock, str(rules.pass_limit or 0), rules.goal, str(int(rules.overlap_pairs))]
    before = _cpu_time_of_children()
    run = subprocess.run([program, *flags], input=text, text=True, capture_output=True, check=True)
    return list(map(int, run.stdout.split())), _cpu_time_of_children() - before


def _cpu_time_of_children() -> float:
    usage = getrusage(RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
