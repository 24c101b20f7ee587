"""Turns a plan into moves: chooses the pyramid's cards, and adds its pairs and kings."""

from game.rules import King, Move, Pair, Position, Redeal, Turn
from game.solver.games.prospects import Prospects
from game.solver.games.search import Action, Plan

_NO_ACTION: Action = (0, (), 0)

# Each action, with the slots that leave in it. A pair inside the pyramid has _NO_ACTION.
Route = list[tuple[Action, tuple[int, ...]]]


def write_line(prospects: Prospects, position: Position, plan: Plan) -> tuple[Move, ...]:
    """Follows the cards by itself, as the rules engine would take longer than most searches."""
    holding, deck, shapes = position.settings.holding, position.deck, prospects.board.shapes
    stock, piles = position.stock, position.pile_cards
    shape = sum(shapes.weight[slot] for slot, card in enumerate(position.pyramid) if card)
    line: list[Move] = []

    def remove_pyramid_kings() -> None:
        nonlocal shape
        while kings := [slot for slot in shapes.free_slots[shape] if deck[slot].is_king]:
            line.append(King(deck[kings[0]]))
            shape -= shapes.weight[kings[0]]

    remove_pyramid_kings()
    for (stock_moves, sources, _), slots in _route(prospects, shape, plan):
        for _ in range(stock_moves):
            line.append(Turn() if stock else Redeal())
            stock, piles = holding.turned(stock, piles) if stock else holding.redealt(piles)
        if cards := [deck[slot] for slot in slots] + [piles[at][-1] for at in sources]:
            line.append(Pair(*cards) if len(cards) == 2 else King(*cards))
            piles = tuple(pile[:-1] if at in sources else pile for at, pile in enumerate(piles))
            shape -= sum(shapes.weight[slot] for slot in slots)
            remove_pyramid_kings()
    return tuple(line)


def _route(prospects: Prospects, start: int, plan: Plan) -> Route:
    """A way through the shapes that ends with the empty one, with its pairs made early."""
    tried: set[tuple[int, int]] = set()

    def onward(shape: int, done: int) -> Route | None:
        if not shape and done == len(plan):
            return []
        if (shape, done) in tried:
            return None
        tried.add((shape, done))
        for after, _, slots in prospects.board.moves(shape).pairs:
            if (rest := onward(after, done)) is not None:
                return [(_NO_ACTION, slots), *rest]
        for action in plan[done : done + 1]:
            for after, slots in prospects.ways_to_take(shape, taken=action[-1]):
                if (rest := onward(after, done + 1)) is not None:
                    return [(action, slots), *rest]
        return None

    route = onward(start, 0)
    assert route is not None, "A plan wins with some shape of its last prospect."
    return route
