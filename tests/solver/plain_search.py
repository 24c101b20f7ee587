"""A judge that knows nothing but the rules engine, and positions small enough for it."""

import random
from dataclasses import replace
from itertools import count

from game.rules import ALL_CARDS, Card, Position, Settings
from game.rules.layout import COVERING_SLOTS, PYRAMID_SIZE


def _key(position: Position) -> tuple:
    passes = position.pass_number if position.settings.pass_limit else 0
    return position.pyramid, position.stock, position.pile_cards, position.just_turned, passes


def fewest_moves(position: Position) -> int | None:
    """The length of a shortest win, by breadth-first search. None if there is no win."""
    layer, seen = [position], {_key(position)}
    for moves in count():
        if not layer or any(position.is_won for position in layer):
            return moves if layer else None
        children = (parent.after(move) for parent in layer for move in parent.legal_moves())
        fresh = {_key(child): child for child in children if _key(child) not in seen}
        seen.update(fresh)
        layer = list(fresh.values())
    raise AssertionError


def late_position(rng: random.Random, settings: Settings, most_pairs: int = 6) -> Position:
    """A few cards of a few ranks, so that choices matter, some random moves into the game."""
    kinds = rng.sample(range(1, 7), rng.randint(2, 4))
    lows = rng.sample(
        [card for card in ALL_CARDS if card.rank in kinds], rng.randint(2, most_pairs)
    )
    highs = [card._replace(rank=13 - card.rank) for card in lows]
    left = lows + highs + rng.sample(ALL_CARDS[-4:], rng.randint(0, 3))
    rng.shuffle(left)

    slots: list[int] = []
    for _ in range(rng.randint(1, len(left) // 2 + 1)):
        absent = [slot for slot in range(PYRAMID_SIZE) if slot not in slots]
        covering = {cover for slot in absent for cover in COVERING_SLOTS[slot]}
        slots.append(rng.choice([slot for slot in absent if slot not in covering]))
    position = _with_only(dict(zip(slots, left, strict=False)), left[len(slots) :], settings)
    position = replace(position, pass_number=rng.randint(1, settings.pass_limit or 5))
    for _ in range(rng.randint(0, len(position.stock))):
        moves = position.legal_moves()
        if moves:
            position = position.after(moves[-1] if rng.random() < 0.85 else rng.choice(moves))
    return position


def laid_out(pyramid: str, stock: str, settings: Settings) -> Position:
    """A position with only these cards: the pyramid's from the apex on, the stock's top first."""
    slots = dict(enumerate(map(Card.parse, pyramid.split())))
    return _with_only(slots, [Card.parse(code) for code in stock.split()], settings)


def _with_only(slots: dict[int, Card], stock: list[Card], settings: Settings) -> Position:
    placed = slots | dict(enumerate(stock, len(ALL_CARDS) - len(stock)))
    gone = [card for card in ALL_CARDS if card not in placed.values()]
    deck = tuple(placed.get(index) or gone.pop() for index in range(len(ALL_CARDS)))
    pyramid = tuple(slots.get(slot) for slot in range(PYRAMID_SIZE))
    return Position(deck, settings, pyramid, tuple(stock)).settled()


def reachable(position: Position) -> list[Position]:
    """Every position that play can reach, once each."""
    found, seen = [position], {_key(position)}
    for parent in found:
        for child in map(parent.after, parent.legal_moves()):
            if _key(child) not in seen:
                seen.add(_key(child))
                found.append(child)
    return found


def with_any_waste(rng: random.Random, position: Position) -> Position:
    """As notation allows, which can bury a king that would have left by itself."""
    run = position.waste + position.stock
    cut = rng.randint(0, len(run))
    return replace(position, waste=run[:cut], stock=run[cut:], just_turned=False).settled()
