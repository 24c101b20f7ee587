"""Turns a search's plan into a line that people can follow: short, with nothing needless."""

from contextlib import suppress

from game.rules import Move, Position
from game.solver.board import Cards
from game.solver.most.beam import shorter_plan
from game.solver.most.bounds import Bound, Endings
from game.solver.most.query import Query
from game.solver.most.walk import Table, Walk
from game.solver.plans import Plan, removals_in_order
from game.solver.tasks import GaveUp, Task, until

# Removals in the order of play, each with the table that it leaves. The first removes nothing.
Played = list[tuple[Cards, Table]]


def short_line(
    query: Query, position: Position, endings: Endings, deadline: float | None
) -> Task[tuple[tuple[Move, ...], Table]]:
    """A line that does as well as the query's plan, or well enough, and where it ends."""
    goal = _Goal(query, position)
    played: Played = [((), goal.walk.first)]
    if query.plan:
        planned = goal.follow(query.plan)
        assert planned, "The search's plan breaks the rules."
        played = goal.trimmed(planned)
    if len(played) > 1:
        yield
        walk = Walk(query.board, position, auto_kings=True)
        beam = shorter_plan(query, walk, Bound(query, endings, goal.limit), _moves(played))
        with suppress(GaveUp):
            plan = yield from until(deadline, beam)
            if other := plan and goal.follow(plan):
                played = min(played, goal.trimmed(other), key=_moves)
    line = goal.walk.line([cards for cards, _ in played[1:]])
    return line, played[-1][1]


def _moves(played: Played) -> int:
    return played[-1][1].moves


class _Goal:
    """A line may stop at a loss within `limit`, and if the query says so, only with a win."""

    def __init__(self, query: Query, position: Position) -> None:
        self._query, self._position = query, position
        self.walk = Walk(query.board, position, query.auto_kings)
        self.limit = max(query.loss, query.enough)

    def follow(self, plan: Plan) -> Played | None:
        removals = removals_in_order(self._query.board, self._position, plan)
        removals.sort(key=lambda cards: cards == (0,))  # A king at the apex waits for the rest.
        return self._play([((), self.walk.first)], removals)

    def trimmed(self, played: Played) -> Played:
        """Leaves out each removal in turn, last first, wherever the line gets shorter for it."""
        for index in reversed(range(1, len(played) - 1)):
            other = self._play(played[:index], [cards for cards, _ in played[index + 1 :]])
            if other and _moves(other) < _moves(played):
                played = other
        return played

    def _play(self, played: Played, removals: list[Cards]) -> Played | None:
        """Goes on with those removals that can be played, up to the goal. None if it is not met."""
        walk, table = self.walk, played[-1][1]
        for cards in removals:
            if self._is_met(table) or walk.is_won(table):
                break
            if not walk.has_gone(table, cards) and (after := walk.after(table, cards)):
                table = after
                played.append((cards, table))
        return played if self._is_met(table) else None

    def _is_met(self, table: Table) -> bool:
        if self._query.must_win and not self.walk.is_won(table):
            return False
        return self._query.losses.of_table(table) <= self.limit
