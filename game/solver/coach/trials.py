"""Trying moves on the orders in which the unseen cards might lie.

The exact solver decides each, within an amount of work that no clock decides.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import permutations
from random import Random

from game.rules import ALL_CARDS, Card, Move, Position
from game.solver.hints import ranked_removals
from game.solver.memory import Searches
from game.solver.tasks import Allowance, GaveUp, Task

# For one order of the unseen cards: whether the game can still be won after each move.
Trial = tuple[bool, ...]

FEW_UNSEEN = 5  # So few cards have at most 120 orders, and all can be tried.


def unseen_cards(position: Position) -> list[Card]:
    """Sorted, so that they tell nothing of their order. They are the bottom of the stock."""
    if position.stock_seen:
        return []
    return sorted(position.stock[1:] if position.settings.stock_face_up else position.stock)


def imagined(position: Position, order: Sequence[Card]) -> Position:
    """The position with its unseen cards in this order, and a deck made up to match."""
    stock = (*position.stock[: len(position.stock) - len(order)], *order)
    gone = sorted(set(ALL_CARDS).difference(position.cards_left))
    laid_out = [card or gone.pop() for card in position.pyramid]
    piles = [card for card in position.cards_left if card not in laid_out and card not in stock]
    return replace(position, stock=stock, deck=(*laid_out, *gone, *piles, *stock))


def as_seen(position: Position) -> Position:
    """One and the same position for all those that look alike to the player."""
    return imagined(position, unseen_cards(position))


def sampled_orders(position: Position, count: int) -> Iterator[Position]:
    """The seed is a constant, so the samples depend only on what has been seen."""
    chance, cards = Random(0), unseen_cards(position)
    for _ in range(count):
        yield imagined(position, sorted(cards, key=lambda _: chance.random()))


def every_order(position: Position) -> Iterator[Position]:
    return (imagined(position, order) for order in permutations(unseen_cards(position)))


def can_win(searches: Searches, position: Position) -> Task[bool]:
    yield  # Even a search too short to pause counts as work.
    return (yield from searches.is_winnable(position))


def ranked_moves(position: Position) -> list[Move]:
    """Every legal move, the most tempting first."""
    stock_move = position.stock_move
    return [*ranked_removals(position), *([stock_move] if stock_move else [])]


def try_moves(
    orders: Iterable[Position], moves: Sequence[Move], work: int, each: int
) -> Task[list[Trial]]:
    """A trial for each order that `each` pauses decide, until `work` pauses are spent."""
    allowance, trials = Allowance(work), []
    searches = None
    for position in orders:
        if allowance.left <= 0:
            break
        # The searches of the fixed games know a stock only by its ranks, so one serves all orders.
        if not (searches and position.settings.is_fixed):
            searches = Searches(position)
        with suppress(GaveUp):
            trial = Allowance(each).spend(_try(searches, position, moves))
            trials.append((yield from allowance.spend(trial)))
    return trials


def _try(searches: Searches, position: Position, moves: Sequence[Move]) -> Task[Trial]:
    wins = []
    for move in moves:
        wins.append((yield from can_win(searches, position.after(move))))
    return tuple(wins)


def wins_of_each(trials: Sequence[Trial]) -> list[int]:
    return [sum(column) for column in zip(*trials, strict=True)]
