"""A line as the steps that a person follows: a run of turns is one step."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from game.rules import Card, King, Move, Pair, Position, Redeal, Turn


class Step(NamedTuple):
    before: Position
    move: Move
    times: int = 1
    until: Card | None = None  # The card that the turns bring to the top of a pile.
    on_stock: bool = False  # Whether that pile is the stock.
    look_alikes: int = 0  # How many of its rank show on that pile on the way.


@lru_cache(maxsize=2)
def steps_of(start: Position, line: tuple[Move, ...]) -> tuple[tuple[Step, ...], Position]:
    """The steps, and the position that they end in."""
    positions = list(accumulate(line, Position.after, initial=start))
    steps: list[Step] = []
    for is_turn, run in groupby(range(len(line)), lambda at: line[at] == Turn()):
        moves = list(run)
        if is_turn:
            end = moves[-1] + 1
            steps.append(_turns(positions[moves[0] : end + 1], line[end : end + 1]))
        else:
            steps.extend(Step(positions[at], line[at]) for at in moves)
    return tuple(steps), positions[-1]


def _turns(positions: Sequence[Position], following: tuple[Move, ...]) -> Step:
    first, *between, last = positions
    step = Step(first, Turn(), len(positions) - 1)
    if following == (Redeal(),):
        return step
    wanted = [card for move in following if isinstance(move, Pair | King) for card in move.cards]
    on_stock = any(card in last.stock for card in wanted)

    def top(position: Position) -> tuple[Card, ...]:
        return position.stock[:1] if on_stock else position.waste[-1:]

    if not top(last):  # The card was a king, and has left by itself.
        return step
    [card] = top(last)
    passed = {other for position in between for other in top(position)} - {card, *top(first)}
    alike = sum(other.rank == card.rank for other in passed)
    return step._replace(until=card, on_stock=on_stock, look_alikes=alike)
