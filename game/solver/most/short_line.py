"""Turns a search's plan into a line that people can follow: short, with nothing needless."""

from contextlib import suppress

from game.rules import Move, Position
from game.solver.board import Cards
from game.solver.lines import Plan, removals_in_order
from game.solver.most.beam import shorter_plan
from game.solver.most.endings import Bound, Endings
from game.solver.most.question import Question
from game.solver.most.walk import Table, Walk
from game.solver.tasks import GaveUp, Task, until

# Removals in the order of play, each with the table that it leaves. The first removes nothing.
Played = list[tuple[Cards, Table]]


def short_line(
    question: Question, position: Position, endings: Endings, deadline: float | None
) -> Task[tuple[tuple[Move, ...], Table]]:
    """A line that does as well as the question's plan, or well enough, and where it ends."""
    goal = _Goal(question, position)
    played: Played = [((), goal.walk.first)]
    if question.plan:
        planned = goal.follow(question.plan)
        assert planned, "The search's plan breaks the rules."
        played = goal.trimmed(planned)
    if len(played) > 1:
        yield
        walk = Walk(question.board, position, auto_kings=True)
        beam = shorter_plan(question, walk, Bound(question, endings, goal.limit), _moves(played))
        with suppress(GaveUp):
            plan = yield from until(deadline, beam)
            if other := plan and goal.follow(plan):
                played = min(played, goal.trimmed(other), key=_moves)
    line = goal.walk.line([cards for cards, _ in played[1:]])
    return line, played[-1][1]


def _moves(played: Played) -> int:
    return played[-1][1].moves


class _Goal:
    """A line may stop at a loss within `limit`, and if the question says so, only with a win."""

    def __init__(self, question: Question, position: Position) -> None:
        self._question, self._position = question, position
        self.walk = Walk(question.board, position, question.auto_kings)
        self.limit = max(question.loss, question.enough)

    def follow(self, plan: Plan) -> Played | None:
        removals = removals_in_order(self._question.board, self._position, plan)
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
        if self._question.must_win and not self.walk.is_won(table):
            return False
        return self._question.losses.of_table(table) <= self.limit
