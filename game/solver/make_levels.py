"""Regenerates the table of levels: `python -m game.solver.make_levels [PRESET ...]`."""

import argparse
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from game.rules import PRESETS, Position, Settings
from game.solver.levels import LEVELS_FILE, MARKS, UNGRADED, Level, rows
from game.solver.players import Games, dreamy, hasty, thrifty
from game.solver.table import TABLE_DEALS, winnable_deals

PLAYERS = (hasty, thrifty, dreamy)
ROUNDS = 9
CLEAR_AFTER = 4  # Rounds. A deal that has been won every time by then, or never, is played no more.
RESCUED_GAMES = 3
PERCENT_OF_DEALS = {Level.EASY: 15, Level.MEDIUM: 35, Level.HARD: 25, Level.EXPERT: 25}


class Difficulty(NamedTuple):
    losses: float  # The share of the players' games.
    rescues: float  # For one win, on average. Counted only if they lost every game.

    def __str__(self) -> str:
        return f"{self.losses:.0%} lost, {self.rescues:.1f} rescues"


def difficulty(deal: int, settings: Settings) -> Difficulty:
    games, wins = Games(Position.deal(deal, settings), seed=deal), []
    for played in range(1, ROUNDS + 1):
        wins += [games.wins(player) for player in PLAYERS]
        if played == CLEAR_AFTER and len(set(wins)) == 1:
            break
    rescues = 0 if any(wins) else sum(games.rescues() for _ in range(RESCUED_GAMES))
    return Difficulty(wins.count(False) / len(wins), rescues / RESCUED_GAMES)


def graded(deals: Mapping[int, Difficulty]) -> dict[int, Level]:
    """Each level takes a fixed share of the deals, so that none is short under any rules."""
    easiest_first = sorted(deals, key=deals.__getitem__)
    by_percent = [level for level, percent in PERCENT_OF_DEALS.items() for _ in range(percent)]
    return {deal: by_percent[at * 100 // len(deals)] for at, deal in enumerate(easiest_first)}


def main() -> None:
    parser = argparse.ArgumentParser(description="Grade the winnable deals, and rewrite the table.")
    parser.add_argument("presets", nargs="*", metavar="PRESET", help="default: every preset")
    names = parser.parse_args().presets or list(PRESETS)
    if unknown := [name for name in names if name not in PRESETS]:
        parser.error(f"{unknown[0]} is not a preset: use {', '.join(PRESETS)}")
    table = dict(rows())
    for name in names:
        settings = PRESETS[name]
        deals = tqdm(winnable_deals(settings), desc=name, unit="deal")
        found = {deal: difficulty(deal, settings) for deal in deals}
        levels = graded(found)
        table[name] = "".join(
            MARKS[levels[deal]] if deal in levels else UNGRADED
            for deal in range(1, TABLE_DEALS + 1)
        )
        lines = (f"{preset} {table[preset]}\n" for preset in PRESETS if preset in table)
        Path(LEVELS_FILE).write_bytes("".join(lines).encode())
        for level in Level:
            group = [found[deal] for deal in levels if levels[deal] is level]
            print(f"{name:8}{level:8}{len(group):5,} deals, up to {max(group)}")


if __name__ == "__main__":
    main()
