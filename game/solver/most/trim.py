"""Takes the needless removals out of a line."""

from game.solver.board import Cards
from game.solver.most.losses import Losses
from game.solver.most.walk import Table, Walk
from game.solver.tasks import Task


class Goal:
    """Where a line may stop: at a loss within `limit`, and if `must_win`, with the game won."""

    def __init__(self, walk: Walk, losses: Losses, limit: int, must_win: bool) -> None:
        self.walk, self.losses, self.limit, self.must_win = walk, losses, limit, must_win

    def is_met(self, table: Table) -> bool:
        if self.must_win and not self.walk.is_won(table):
            return False
        return self.losses.of_table(table) <= self.limit

    def play(self, table: Table, removals: list[Cards]) -> list[tuple[Cards, Table]] | None:
        """Plays the removals that can be played until the goal is met. None if it never is."""
        walk, played = self.walk, []
        for cards in removals:
            if self.is_met(table) or walk.is_won(table):
                break
            if not walk.has_gone(table, cards) and (after := walk.after(table, cards)):
                table = after
                played.append((cards, table))
        return played if self.is_met(table) else None


def trimmed(goal: Goal, removals: list[Cards]) -> Task[list[tuple[Cards, Table]]]:
    """Leaves out each removal in turn, last first, wherever the line gets shorter for it."""
    first = goal.walk.first
    played = goal.play(first, removals)
    assert played is not None
    for index in reversed(range(len(played) - 1)):
        table = played[index - 1][1] if index else first
        rest = goal.play(table, [cards for cards, _ in played[index + 1 :]])
        if rest and rest[-1][1].moves < played[-1][1].moves:
            played[index:] = rest
        if not index % 8:
            yield
    return played
