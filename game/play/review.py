"""Looking back on a game: where it was lost, or where moves and points could have been saved."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.play.changes import Change, Mode
from game.play.game import Game
from game.play.session import Session
from game.play.waiting import Latest, Solver, SolverFailed
from game.rules import Move
from game.solver.coach.findings import Judgement, Saving, Savings, TurningPoint
from game.solver.coach.questions import MistakeOrLuck, MovesToSave, PointsToSave, WhyLost
from game.solver.questions import offers_best_play

_SECONDS_FOR_SAVINGS = 8


@dataclass(frozen=True)
class Stage:
    """Where a review stands, and what has been found out so far."""

    game: Game
    line: tuple[Move, ...]
    count: int  # The table shows the position after so many moves.
    turning_point: TurningPoint | None = None
    judgement: Judgement | None = None
    moves: Savings | None = None
    points: Savings | None = None
    is_working: bool = True
    has_failed: bool = False
    is_revealed: bool = False  # The better move at this position was asked for.

    @property
    def losing_index(self) -> int | None:
        found = self.turning_point
        return found.last_winnable if found and found.better else None

    @property
    def key_moments(self) -> list[int]:
        """The counts after which a better move could have been made."""
        if self.losing_index is not None:
            return [self.losing_index]
        savings = filter(None, (self.moves, self.points))
        return sorted({place.index for each in savings for place in each.places})

    def saving_here(self, savings: Savings | None) -> Saving | None:
        places = savings.places if savings else ()
        return next((place for place in places if place.index == self.count), None)

    @property
    def better_move(self) -> Move | None:
        if self.turning_point and self.count == self.losing_index:
            return self.turning_point.better
        saving = self.saving_here(self.points) or self.saving_here(self.moves)
        return saving.line[0] if saving and saving.line else None


class Reviewer:
    """Calls `show` whenever the stage changes, and with None when the review ends."""

    def __init__(self, session: Session, solver: Solver, show: Callable[[Stage | None], None]):
        self._session = session
        self._solver = solver
        self._show = show
        self._stage: Stage | None = None
        self._has_revealed = False  # Anywhere in this review.
        self._work = Latest()
        session.subscribe(self._follow)

    def begin(self, game: Game) -> None:
        self._stage = stage = Stage(game, tuple(game.line), game.cursor)
        self._has_revealed = False
        self._session.review(game)
        self._work.run(self._study(stage))

    def jump(self) -> None:
        """Goes to the next key moment, and from the last one round to the first."""
        if self._stage and (moments := self._stage.key_moments):
            later = (count for count in moments if count > self._stage.count)
            self._session.watch_at(next(later, moments[0]))

    def reveal(self) -> None:
        self._has_revealed = True
        self._update(lambda stage: replace(stage, is_revealed=True))

    def retry(self) -> None:
        """Plays on from the position shown. The later moves are undone, so Redo has them."""
        session, stage = self._session, self._stage
        if stage and (stage.game.id == session.game.id or session.resume(stage.game.id)):
            session.stop_watching()
            if self._has_revealed:
                session.count_hint()
            session.undo(session.game.cursor - stage.count)

    def _follow(self, change: Change) -> None:
        now = change.after
        if self._stage and now.mode is not Mode.REVIEWING:
            self._stage = None
            self._work.cancel()
            self._show(None)
        elif now != change.before:
            self._update(lambda stage: replace(stage, count=now.moves, is_revealed=False))

    def _update(self, change: Callable[[Stage], Stage]) -> None:
        if self._stage:
            self._stage = change(self._stage)
            self._show(self._stage)

    async def _study(self, stage: Stage) -> None:
        try:
            await (self._study_win if stage.game.position.is_won else self._study_loss)(stage)
        except SolverFailed:
            self._update(lambda stage: replace(stage, has_failed=True))
        self._update(lambda stage: replace(stage, is_working=False))

    async def _study_loss(self, first: Stage) -> None:
        found = await self._solver.ask(WhyLost(first.game.deal.start, first.line))
        self._update(lambda stage: replace(stage, turning_point=found))
        if self._stage is None or found is None or found.why is None:
            return
        if self._stage.count == first.count:  # The player has not begun to look about yet.
            self._session.watch_at(found.last_winnable or 0)
        if (index := self._stage.losing_index) is None:
            return
        before = first.game.position_at(index)
        judgement = await self._solver.ask(MistakeOrLuck(before, first.line[index]))
        self._update(lambda stage: replace(stage, judgement=judgement))

    async def _study_win(self, first: Stage) -> None:
        start, line = first.game.deal.start, first.line
        self._update(lambda stage: replace(stage, turning_point=TurningPoint(len(line))))
        if not offers_best_play(start.settings):
            return
        points = await self._solver.ask(PointsToSave(start, line), _SECONDS_FOR_SAVINGS)
        self._update(lambda stage: replace(stage, points=points))
        moves = await self._solver.ask(MovesToSave(start, line), _SECONDS_FOR_SAVINGS)
        self._update(lambda stage: replace(stage, moves=moves))
