"""Tells a mistake from bad luck, as the review does. This runs in the solver's worker."""

from game.play.deal import Deal
from game.puzzles.proofs import tempting_moves
from game.puzzles.puzzle import Ask, Puzzle
from game.rules import King, Move, Position
from game.solver.coach.mistakes import judge
from game.solver.coach.sentences import Blame
from game.solver.coach.trials import FEW_UNSEEN, unseen_cards
from game.solver.counting import Counting
from game.solver.memory import Memory
from game.solver.questions import WhereLost
from game.solver.tasks import Task


def puzzle_from(
    start: Position, line: tuple[Move, ...], memory: Memory, deadline: float
) -> Task[str | None]:
    """The text of a puzzle, if the game was lost by a move that was certainly a mistake."""
    last = yield from WhereLost(start, line).answer(memory, deadline)
    if last.winnable is not False or last.moves is None:
        return None
    before, mistake = start.after_line(line[: last.moves]), line[last.moves]
    # With more cards unseen the review can only sample their orders, which makes nothing certain.
    if len(unseen_cards(before)) > FEW_UNSEEN and Counting(before).passes(before.after(mistake)):
        return None
    if (yield from judge(before, mistake)).blame not in (Blame.MISTAKE, Blame.MISTAKE_ALL_SEEN):
        return None

    right, wrong = list[Move](), [mistake]
    for move in tempting_moves(before):
        if move != mistake:
            keeps_win = yield from memory.of(start).is_winnable(before.after(move))
            (right if keeps_win else wrong).append(move)
    # To remove a king would only put the question off.
    right = [move for move in right if not isinstance(move, King)] or right
    return Puzzle(Ask.BETTER, Deal.at(before).start, tuple(right), tuple(wrong)).text
