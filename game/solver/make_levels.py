"""Regenerates the table of levels: `python -m game.solver.make_levels [PRESET ...]`."""

import argparse
from collections import Counter
from collections.abc import Mapping
from itertools import count
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from game.rules import PRESETS, Position, Settings
from game.solver.careless import CarelessGames
from game.solver.levels import LEVELS_FILE, MARKS, UNGRADED, Level, rows
from game.solver.players import Games, dreamy, hasty, thrifty
from game.solver.table import TABLE_DEALS, winnable_deals

PLAYERS = (hasty, thrifty, dreamy)
ROUNDS = 9
CLEAR_AFTER = 4  # Rounds. A deal that has been won every time by then, or never, is played no more.
RESCUED_GAMES = 3
PERCENT_OF_DEALS = {Level.EASY: 15, Level.MEDIUM: 35, Level.HARD: 25, Level.EXPERT: 25}

# In these games the easiest deals of the table are not easy, or not all of them.
GRADED_BY_CARELESS_PLAY = ("strict", "tut", "apophis", "giza")
CARELESS_GAMES = 200
# Easy promises six wins in ten. A deal that only just keeps that promise reaches this share of
# 200 games less than once in 100,000 tries.
LEAST_SHARE_WON = {Level.EASY: 0.75, Level.MEDIUM: 0.4}
LEAST_DEALS = 300


class Difficulty(NamedTuple):
    losses: float  # The share of the players' games.
    rescues: float  # For one win, on average. Counted only if they lost every game.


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


def careless_level(games: CarelessGames, hardest: Level = Level.MEDIUM) -> Level | None:
    """The level that careless play gives a deal, or None if it is harder than `hardest`."""
    wins = 0
    for played in range(1, CARELESS_GAMES + 1):
        wins += games.wins()
        if wins + sqrt(played) < LEAST_SHARE_WON[hardest] * played:
            return None  # It is at least two standard deviations short.
    reached = (level for level, share in LEAST_SHARE_WON.items() if wins >= share * CARELESS_GAMES)
    level = next(reached, None)
    return level if level in (Level.EASY, hardest) else None


def regraded(levels: Mapping[int, Level], settings: Settings) -> dict[int, Level]:
    """Careless play decides Easy and Medium. Any other deal is Hard, unless it was Expert."""
    return {
        deal: careless_level(CarelessGames(deal, settings))
        or (level if level is Level.EXPERT else Level.HARD)
        for deal, level in levels.items()
    }


def later_deals(levels: Mapping[int, Level], settings: Settings) -> dict[int, Level]:
    """Deals beyond the table that fill up Easy and Medium. A careless win proves each winnable."""
    found, sizes = {}, Counter(levels.values())
    short = [level for level in LEAST_SHARE_WON if sizes[level] < LEAST_DEALS]
    for deal in tqdm(count(TABLE_DEALS + 1), desc="later deals", unit="deal"):
        if not short:
            break
        games = CarelessGames(deal, settings)
        # Most deals go after one lost game. The few good ones that go with them are not missed.
        if games.wins() and (level := careless_level(games, short[-1])) and level in short:
            found[deal] = level
            sizes[level] += 1
            if sizes[level] == LEAST_DEALS:
                short.remove(level)
    return found


def levels_of(name: str) -> dict[int, Level]:
    settings = PRESETS[name]
    deals = tqdm(winnable_deals(settings), desc=name, unit="deal")
    levels = graded({deal: difficulty(deal, settings) for deal in deals})
    if name in GRADED_BY_CARELESS_PLAY:
        levels = regraded(levels, settings)
        levels |= later_deals(levels, settings)
    return levels


def as_rows(name: str, levels: Mapping[int, Level]) -> dict[str, str]:
    table = range(1, TABLE_DEALS + 1)
    found = {name: "".join(MARKS[levels[deal]] if deal in levels else UNGRADED for deal in table)}
    for level in Level:
        if later := [deal for deal in levels if deal > TABLE_DEALS and levels[deal] is level]:
            found[f"{name}/{level}"] = " ".join(map(str, later))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description="Grade the winnable deals, and rewrite the table.")
    parser.add_argument("presets", nargs="*", metavar="PRESET", help="default: every preset")
    names = parser.parse_args().presets or list(PRESETS)
    if unknown := [name for name in names if name not in PRESETS]:
        parser.error(f"{unknown[0]} is not a preset: use {', '.join(PRESETS)}")
    table = rows()
    for name in names:
        levels = levels_of(name)
        table = {key: row for key, row in table.items() if key.partition("/")[0] != name}
        table |= as_rows(name, levels)
        lines = (f"{key} {row}\n" for key, row in sorted(table.items()))
        Path(LEVELS_FILE).write_bytes("".join(lines).encode())
        sizes = Counter(levels.values())
        print(f"{name}: {', '.join(f'{sizes[level]:,} {level}' for level in Level)}")


if __name__ == "__main__":
    main()
