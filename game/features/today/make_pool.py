"""Works out the quests' pool of deals again: `python -m game.features.today.make_pool`."""

from pathlib import Path
from random import Random

from tqdm import tqdm

from game.features.today.quests import (
    GAMES,
    POOL_DEALS,
    POOL_FILE,
    ROW,
    RULES,
    Facts,
    featured_rank,
)
from game.rules import Position
from game.solver import SCORE, Target, best
from game.solver.table import is_winnable


def careless_game(position: Position, chance: Random) -> Position:
    """Where a player ends who makes any removal that is there, and otherwise turns or redeals."""
    while not position.is_won:
        if removals := sorted(position.removals(), key=lambda move: sorted(map(str, move.cards))):
            # Of a generator's methods, only `random` gives the same numbers in every Python.
            position = position.after(removals[int(chance.random() * len(removals))])
        elif move := position.stock_move:
            position = position.after(move)
        else:
            break
    return position


def facts_of(deal: int) -> Facts:
    start, chance = Position.deal(deal, RULES), Random(deal)
    rank = Target("rank", featured_rank(deal))
    ends = [careless_game(start, chance) for _ in range(GAMES)]
    return Facts(
        best_clears=int(bool(is_winnable(deal, RULES))),
        best_score=best(start, SCORE).amount,
        careless_score=sum(end.score for end in ends),
        careless_clears=sum(end.is_won for end in ends),
        best_of_rank=best(start, rank, need=4).amount,
        careless_of_rank=sum(map(rank.count, ends)),
    )


def main() -> None:
    deals = tqdm(range(1, POOL_DEALS + 1), unit="deal")
    Path(POOL_FILE).write_bytes(b"".join(ROW.pack(*facts_of(deal)) for deal in deals))


if __name__ == "__main__":
    main()
