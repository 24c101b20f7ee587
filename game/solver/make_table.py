"""Regenerates a table of solved deals: `python -m game.solver.make_table`."""

import argparse
from collections.abc import Callable, Sequence
from multiprocessing import Pool
from pathlib import Path
from time import process_time

from tqdm import tqdm

from game.rules import DECIDING_SETTINGS, Position, Settings
from game.solver.games.solver import TIDY, GameSolver
from game.solver.table import GAMES_FILE, GAMES_ROWS, ROW_BYTES, TABLE_DEALS, TABLE_FILE
from game.solver.tasks import T, finish
from game.solver.verdicts import Solver


def decide(deal: int) -> list[bool]:
    """The deal's verdict under each of DECIDING_SETTINGS."""
    verdicts: dict[Settings, bool] = {}
    for settings in sorted(DECIDING_SETTINGS, key=lambda s: (s.clear_all, not s.overlap_pairs)):
        # What cannot be won under easier rules cannot be won under these.
        easier = (settings.changed(goal="pyramid"), settings.changed(overlap="on"))
        position = Position.deal(deal, settings)
        verdicts[settings] = (
            all(verdicts.get(other, True) for other in easier)
            and finish(Solver(position).plan(position)) is not None
        )
    return [verdicts[settings] for settings in DECIDING_SETTINGS]


def decide_games(deal: int) -> list[tuple[bool, float]]:
    """For each of GAMES_ROWS, the deal's verdict, and the CPU seconds that it and its line took."""
    results = []
    for settings in GAMES_ROWS:
        position = Position.deal(deal, settings)
        started = process_time()
        verdict = finish(GameSolver(position).verdict(position, TIDY, None))
        results.append((bool(verdict.winnable), process_time() - started))
        if position.after_line(verdict.line).is_won != verdict.winnable:
            raise AssertionError(f"The line of {settings.code} deal {deal} does not win.")
    return results


def packed(verdicts: Sequence[Sequence[bool]]) -> bytes:
    """The table's bytes, from the verdicts of deals 1, 2, 3..."""
    rows = (sum(won << at for at, won in enumerate(row)) for row in zip(*verdicts, strict=True))
    return b"".join(row.to_bytes(ROW_BYTES, "little") for row in rows)


def _solved(task: Callable[[int], T], jobs: int | None) -> list[T]:
    with Pool(jobs) as pool:
        results = pool.imap(task, range(1, TABLE_DEALS + 1), chunksize=10)
        return list(tqdm(results, total=TABLE_DEALS, unit="deal"))


def _write_settings(jobs: int | None) -> None:
    verdicts = _solved(decide, jobs)
    Path(TABLE_FILE).write_bytes(packed(verdicts))
    for settings, row in zip(DECIDING_SETTINGS, zip(*verdicts, strict=True), strict=True):
        print(f"{settings.code:32}{sum(row):6,} can be won")


def _write_games(jobs: int | None) -> None:
    results = _solved(decide_games, jobs)
    Path(GAMES_FILE).write_bytes(packed([[won for won, _ in deal] for deal in results]))
    for settings, row in zip(GAMES_ROWS, zip(*results, strict=True), strict=True):
        times = sorted((seconds * 1000, deal) for deal, (_, seconds) in enumerate(row, 1))
        (median, _), (slow, _) = times[len(times) // 2], times[len(times) * 99 // 100]
        worst, deal = times[-1]
        print(
            f"{settings.code:8}{sum(won for won, _ in row):6,} can be won. Median {median:.1f} ms,"
            f" 99th percentile {slow:,.0f} ms, worst {worst:,.0f} ms (deal {deal})"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Solve every deal of a table, and rewrite it.")
    parser.add_argument("--jobs", type=int, help="processes to use (default: one for each core)")
    parser.add_argument(
        "--games", action="store_true", help="the table of Tut's Tomb, Apophis and Giza, with times"
    )
    arguments = parser.parse_args()
    if arguments.jobs is not None and arguments.jobs < 1:
        parser.error("--jobs must be 1 or more")
    (_write_games if arguments.games else _write_settings)(arguments.jobs)


if __name__ == "__main__":
    main()
