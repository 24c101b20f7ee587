"""What Hint says during a quest: it serves the target, which is not always to clear the board."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.play.advice import THINKING_AFTER, News
from game.play.changes import Change
from game.play.game import Game
from game.play.quests.progress import Progress
from game.play.quests.quest import Aim
from game.play.quests.tips import why_toward
from game.play.session import Session
from game.play.waiting import Latest, Solver, SolverFailed, meanwhile
from game.rules import Move, Position, Reason
from game.rules.cards import SUIT_NAMES
from game.rules.score import ROW_POINTS
from game.solver.questions import MostOf
from game.solver.targets import SCORE, Target

_SECONDS = 8
_CLEARED = sum(ROW_POINTS)  # Every cleared board scores more than this, and no other as much.


class Prospect(NamedTuple):
    """The most that a board can still give towards the target."""

    line: tuple[Move, ...]  # Empty if it has no more to give.
    is_enough: bool | None  # With the best of the later deals. None: not known in the time given.


class Remark(Enum):
    MOVE_ON = auto()  # This board has given all that it can, and that is enough.
    SHOWN = auto()  # "Show me" has played on this board, so no move can add to the total.
    BACK_IN_REACH = auto()


class Toward(NamedTuple):
    """Moves that get the most for the target from this board, and keep it within reach."""

    line: tuple[Move, ...]
    why: Reason  # For the first of them.


class OutOfReach(NamedTuple):
    kept: int | None  # The most moves after which it was within reach; None if never on this board.


QuestAdvice = News | Remark | Toward | OutOfReach


async def prospect(solver: Solver, progress: Progress, position: Position) -> Prospect:
    """It asks for all that the quest still lacks, to leave the later boards as easy as can be."""
    quest = progress.quest
    lacking = quest.amount - progress.leg.carried
    if quest.aim is Aim.CLEAR:
        best = await solver.ask(MostOf(position, SCORE, _CLEARED), _SECONDS)
        gives = int(best.amount >= _CLEARED)
    elif quest.aim is Aim.SCORE:
        best = await solver.ask(MostOf(position, SCORE, lacking), _SECONDS)
        gives = best.amount
    else:
        need = min(lacking, len(SUIT_NAMES))
        best = await solver.ask(MostOf(position, Target("rank", quest.rank), need), _SECONDS)
        gives = best.amount
    is_enough = gives + progress.later_best >= lacking
    line = best.line if gives > quest.count(position) else ()
    return Prospect(line, is_enough if best.proven or (is_enough and line) else None)


async def quest_advice(solver: Solver, game: Game, progress: Progress) -> QuestAdvice:
    if not progress.could_be_met:
        return OutOfReach(None)
    try:
        line, is_enough = await prospect(solver, progress, game.position)
        if is_enough is None:
            return News.NOT_KNOWN
        if is_enough and line:
            return Toward(line, why_toward(progress.quest, progress.position, line))
        if is_enough:
            return Remark.MOVE_ON
        # This bisects, since a target that is out of reach stays so.
        kept, lost = 0, game.cursor
        while lost - kept > 1:
            middle = (kept + lost) // 2
            if (await prospect(solver, progress, game.position_at(middle))).is_enough:
                kept = middle
            else:
                lost = middle
        return OutOfReach(kept)
    except SolverFailed:
        return News.SOLVER_FAILED


class QuestAdviser:
    """Stands in for `Adviser` until the quest is met.

    No plain hint fills a wait for the solver, since that could clear a board too soon.
    """

    def __init__(
        self, session: Session, solver: Solver, tell: Callable[[QuestAdvice], None]
    ) -> None:
        self._session = session
        self._solver = solver
        self._tell = tell
        self._work = Latest()
        self._asked_at = session.moment
        session.subscribe(self._follow)

    def hint(self) -> None:
        if self._session.game.shown:
            self._tell(Remark.SHOWN)
        else:
            self._ask(self._tell)

    def find_win(self, show: Callable[[tuple[Move, ...]], None]) -> None:
        """Hands the line for the target to `show`, or tells why there is none."""
        if self._session.game.position.is_won:
            self._session.replay()
        self._ask(lambda toward: show(toward.line))

    def go_back(self, kept: int) -> None:
        """Takes back every move after the first `kept`."""
        if self._session.undo(self._session.game.cursor - kept):
            self._session.count_hint()
            self._tell(Remark.BACK_IN_REACH)

    def _follow(self, change: Change) -> None:
        if change.after != self._asked_at:
            self._work.cancel()

    def _ask(self, use: Callable[[Toward], None]) -> None:
        self._session.count_hint()
        self._asked_at = self._session.moment
        if progress := self._asked_at.progress:
            self._work.run(self._advise(progress, use))

    async def _advise(self, progress: Progress, use: Callable[[Toward], None]) -> None:
        with meanwhile(THINKING_AFTER, lambda: self._tell(News.THINKING)):
            advice = await quest_advice(self._solver, self._session.game, progress)
        if isinstance(advice, Toward):
            use(advice)
        else:
            self._tell(advice)
