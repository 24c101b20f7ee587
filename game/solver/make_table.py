"""Regenerates the table of solved deals: `python -m game.solver.make_table`."""

import argparse
from collections.abc import Sequence
from multiprocessing import Pool
from pathlib import Path

from tqdm import tqdm

from game.rules import DECIDING_SETTINGS, Position, Settings
from game.solver.table import ROW_BYTES, TABLE_DEALS, TABLE_FILE
from game.solver.tasks import finish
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


def packed(verdicts: Sequence[Sequence[bool]]) -> bytes:
    """The table's bytes, from the verdicts of deals 1, 2, 3..."""
    rows = (sum(won << at for at, won in enumerate(row)) for row in zip(*verdicts, strict=True))
    return b"".join(row.to_bytes(ROW_BYTES, "little") for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description="Solve every deal of the table, and rewrite it.")
    parser.add_argument("--jobs", type=int, help="processes to use (default: one for each core)")
    jobs = parser.parse_args().jobs
    if jobs is not None and jobs < 1:
        parser.error("--jobs must be 1 or more")
    with Pool(jobs) as pool:
        results = pool.imap(decide, range(1, TABLE_DEALS + 1), chunksize=10)
        verdicts = list(tqdm(results, total=TABLE_DEALS, unit="deal"))
    Path(TABLE_FILE).write_bytes(packed(verdicts))
    for settings, row in zip(DECIDING_SETTINGS, zip(*verdicts, strict=True), strict=True):
        print(f"{settings.code:32}{sum(row):6,} can be won")


if __name__ == "__main__":
    main()
