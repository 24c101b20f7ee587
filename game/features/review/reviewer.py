"""Looking back on a game: where it was lost, or where moves and points could have been saved."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.play.changes import Change
from game.play.game import Clock, Game, Mode
from game.play.session import Session
from game.play.waiting import Latest, Solver, SolverFailed
from game.rules import Move
from game.solver.coach.findings import Judgement, Saving, Savings, TurningPoint
from game.solver.coach.questions import MistakeOrLuck, MovesToSave, PointsToSave, WhyLost
from game.solver.questions import HowToWin, offers_best_play
from game.solver.reasons import Lost

_SECONDS_FOR_SAVINGS = 8
# These say no more than that the search found no win, which teaches nothing.
_BARE_REASONS = (Lost.PYRAMID_OUTLASTS, Lost.CARDS_OUTLAST)


@dataclass(frozen=True)
class Study:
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
    # Where the loss has only a bare reason: a whole win that parts from `line` at the losing move.
    win: tuple[Move, ...] = ()
    is_on_win: bool = False  # The table steps through `win`, and not through `line`.

    @property
    def line_shown(self) -> tuple[Move, ...]:
        return self.win if self.is_on_win else self.line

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
        if self.is_on_win:
            return None
        if self.turning_point and self.count == self.losing_index:
            return self.turning_point.better
        saving = self.saving_here(self.points) or self.saving_here(self.moves)
        return saving.line[0] if saving and saving.line else None


class Reviewer:
    """Calls `show` whenever the study changes, and with None when the review ends."""

    def __init__(self, session: Session, solver: Solver, show: Callable[[Study | None], None]):
        self._session = session
        self._solver = solver
        self._show = show
        self._study: Study | None = None
        self._handle = ""
        self._work = Latest()
        session.subscribe(self._follow)

    def begin(self, game: Game, handle: str) -> None:
        """`handle` names the saved game, for trying it again."""
        self._handle = handle
        self._study = study = Study(game, tuple(game.line), game.cursor)
        self._session.review(game)
        self._work.run(self._work_out(study))

    def jump(self) -> None:
        """Goes to the next key moment of the player's game, and from the last one to the first."""
        if (study := self._study) and (moments := study.key_moments):
            if study.is_on_win:
                self._study = replace(study, is_on_win=False)
                self._session.review(study.game)
            later = (count for count in moments if count > study.count)
            self._session.watch_at(next(later, moments[0]))

    def reveal(self) -> None:
        """Shows the better move, or the whole win where there is no reason to give."""
        if not (study := self._study):
            return
        self._session.count_help(study.game.deal)
        if study.win:
            won = Game(study.game.deal, study.game.purpose, study.win)
            won.clock = Clock(study.game.clock.seconds)
            self._study = replace(study, is_on_win=True)
            self._session.review(won)
            self._session.watch_at(study.count)
        else:
            self._update(lambda study: replace(study, is_revealed=True))

    def retry(self, go_back: Callable[[int], None]) -> None:
        """Plays on from the moves shown. `go_back` is the hints' own way back, so that they know
        which move lost, and count it as help."""
        session, study = self._session, self._study
        if study and (study.game is session.game or session.resume(self._handle)):
            session.stop_watching()
            go_back(study.count)

    def _follow(self, change: Change) -> None:
        now = change.after
        if self._study and now.mode is not Mode.REVIEWING:
            self._study = None
            self._work.cancel()
            self._show(None)
        elif now != change.before:
            self._update(lambda study: replace(study, count=now.moves, is_revealed=False))

    def _update(self, change: Callable[[Study], Study]) -> None:
        if self._study:
            self._study = change(self._study)
            self._show(self._study)

    async def _work_out(self, study: Study) -> None:
        try:
            await (self._study_win if study.game.position.is_won else self._study_loss)(study)
        except SolverFailed:
            self._update(lambda study: replace(study, has_failed=True))
        self._update(lambda study: replace(study, is_working=False))

    async def _study_loss(self, first: Study) -> None:
        found = await self._solver.ask(WhyLost(first.game.deal.start, first.line))
        win = await self._win_instead(first, found) if found else ()
        self._update(lambda study: replace(study, turning_point=found, win=win))
        if self._study is None or found is None or found.why is None:
            return
        if self._study.count == first.count:  # The player has not begun to look about yet.
            self._session.watch_at(found.last_winnable or 0)
        if (index := self._study.losing_index) is None:
            return
        before = first.game.position_at(index)
        judgement = await self._solver.ask(MistakeOrLuck(before, first.line[index]))
        self._update(lambda study: replace(study, judgement=judgement))

    async def _win_instead(self, first: Study, found: TurningPoint) -> tuple[Move, ...]:
        kept = found.last_winnable
        if kept is None or not (found.why and found.why.why in _BARE_REASONS):
            return ()
        answer = await self._solver.ask(HowToWin(first.game.position_at(kept)))
        return first.line[:kept] + answer.line if answer.winnable else ()

    async def _study_win(self, first: Study) -> None:
        start, line = first.game.deal.start, first.line
        self._update(lambda study: replace(study, turning_point=TurningPoint(len(line))))
        if not offers_best_play(start.settings):
            return
        points = await self._solver.ask(PointsToSave(start, line), _SECONDS_FOR_SAVINGS)
        self._update(lambda study: replace(study, points=points))
        moves = await self._solver.ask(MovesToSave(start, line), _SECONDS_FOR_SAVINGS)
        self._update(lambda study: replace(study, moves=moves))
