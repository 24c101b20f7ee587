"""The simple players whose wins grade a deal. None of them looks ahead in the stock.

Each removes something whenever it sees a removal that it likes, choosing among those at random,
and otherwise turns or redeals.
"""

from collections.abc import Callable
from random import Random

from game.rules import Move, Pair, Position, Redeal, Removal
from game.solver.counting import Counting
from game.solver.memory import Searches
from game.solver.tasks import finish

OVERLOOKED = 0.2


class Node:
    """A position, with what earlier games have worked out about it."""

    def __init__(self, position: Position, hopeless: bool) -> None:
        self.position = position
        self.hopeless = hopeless  # It fails the counting test, so there is no need to play on.
        self.removals = () if hopeless else position.removals()
        self.stock_move = position.stock_move
        self.following: dict[Move, Node] = {}
        self.winnable = False if hopeless else None  # None until the solver has been asked.


class Games:
    """Plays one deal many times. The games overlap so much that each position is kept."""

    def __init__(self, start: Position, seed: int) -> None:
        self.chance = Random(seed)
        self._counting, self._searches = Counting(start), Searches(start)
        self._nodes: dict[Position, Node] = {}
        self._start = Node(start, hopeless=False)

    def after(self, node: Node, move: Move) -> Node:
        found = node.following.get(move)
        if found is None:
            position = node.position.after(move)
            found = self._nodes.get(position)
            if found is None:
                hopeless = isinstance(move, Pair) and not self._counting.passes(position)
                found = self._nodes[position] = Node(position, hopeless)
            node.following[move] = found
        return found

    def wins(self, likes: "Player") -> bool:
        node, idle_redeals = self._start, 0
        # A player gives up after a whole pass with no removal.
        while not node.hopeless and idle_redeals < 2:
            move: Move
            if liked := [move for move in node.removals if likes(self, node, move)]:
                move, idle_redeals = self._pick(liked), 0
            elif node.stock_move:
                move = node.stock_move
                idle_redeals += isinstance(move, Redeal)
            else:
                break
            node = self.after(node, move)
        return node.position.is_won

    def rescues(self) -> int:
        """How many losing moves the hasty player must take back to win a winnable deal."""
        node, count = self._start, 0
        while not node.position.is_won:
            untried = list(node.removals)
            while untried and not self._winnable(self.after(node, move := self._pick(untried))):
                untried.remove(move)
                count += 1
            chosen = move if untried else node.stock_move
            assert chosen  # The position can be won, and no removal keeps the win.
            node = self.after(node, chosen)
        return count

    def _winnable(self, node: Node) -> bool:
        if node.winnable is None:
            node.winnable = finish(self._searches.is_winnable(node.position))
        return node.winnable

    def _pick(self, moves: list[Removal]) -> Removal:
        # Of a generator's methods, only `random` gives the same numbers in every Python.
        return moves[int(self.chance.random() * len(moves))]


Player = Callable[[Games, Node, Removal], bool]


def hasty(games: Games, node: Node, move: Removal) -> bool:
    """Likes every pair and every king."""
    return True


def thrifty(games: Games, node: Node, move: Removal) -> bool:
    """Leaves a pair that has no pyramid card, while the pyramid holds a card of either rank."""
    cards = node.position.pyramid_cards
    if not isinstance(move, Pair) or move.first in cards or move.second in cards:
        return True
    return not any(card.rank in (move.first.rank, move.second.rank) for card in cards)


def dreamy(games: Games, node: Node, move: Removal) -> bool:
    """Overlooks some pairs and kings."""
    return games.chance.random() >= OVERLOOKED
