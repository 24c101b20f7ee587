"""Careless players that had no part in grading the deals, to check the grades with."""

from collections.abc import Callable
from functools import cache
from random import Random

from game.rules import Move, Position, Settings
from game.solver.levels import Level, deals_at

Player = Callable[[Position, Random], Move | None]


def skimmer(position: Position, chance: Random) -> Move | None:
    """Reads the table from one side, misses one removal in ten, and takes the first it sees."""
    removals = position.removals()[:: chance.choice((1, -1))]
    noticed = next((move for move in removals if chance.random() >= 0.1), None)
    return noticed or position.stock_move or removals[0]


def digger(position: Position, chance: Random) -> Move | None:
    """Takes any removal that has a pyramid card, and the others only if every card must go."""
    removals = position.removals()
    digs = [move for move in removals if set(move.cards).intersection(position.pyramid)]
    liked = digs or (list(removals) if position.settings.clear_all else [])
    return chance.choice(liked) if liked else position.stock_move


CARELESS_PLAYERS = (skimmer, digger)


def wins(player: Player, position: Position, chance: Random) -> bool:
    """With no limit on passes, a player gives up after ten."""
    while not (position.is_won or position.is_stuck or position.pass_number > 10):
        if (move := player(position, chance)) is None:
            break
        position = position.after(move)
    return position.is_won


def share_won(player: Player, level: Level, settings: Settings, games: int) -> float:
    chance = Random(f"{level} {settings.code}")
    deals = chance.choices(deals_at(level, settings), k=games)
    return sum(wins(player, Position.deal(deal, settings), chance) for deal in deals) / games


def careless_moves(position: Position) -> list[Move]:
    """What the player who defines Easy chooses among. It is told the rules by `game.rules`."""
    removals = position.removals()
    digs: list[Move] = [move for move in removals if set(move.cards).intersection(position.pyramid)]
    if removals or position.is_won or position.is_stuck:
        return digs or list(removals)
    return [position.stock_move] if position.stock_move else []


def careless_share(deal: int, settings: Settings, games: int) -> float:
    """The share of games that this player wins, on seeds that the grading never used."""
    chance, moves = Random(f"fresh {deal}"), cache(careless_moves)
    after, start, won = cache(Position.after), Position.deal(deal, settings), 0
    for _ in range(games):
        position = start
        while choices := moves(position):
            position = after(position, chance.choice(choices))
        won += position.is_won
    return won / games
