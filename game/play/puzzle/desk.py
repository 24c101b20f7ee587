"""The one copy of the puzzle: it is stored at each change, and solved when nothing is in doubt."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.play.deal import Deal
from game.play.puzzle.answer import find_answer
from game.play.puzzle.doubts import Doubt, doubt_about
from game.play.puzzle.goal import BOARD, Goal
from game.play.puzzle.record import Page, Puzzle
from game.play.puzzle.sheet import Sheet
from game.play.puzzle.steps import Step, steps_of
from game.play.session import Session
from game.play.storage.kinds import PUZZLE, key_for
from game.play.waiting import Latest, Solver, SolverFailed
from game.rules import ALL_SETTINGS, Position, Settings

_SECONDS = 15
_SECONDS_AGAIN = 90
_ANSWER_PAGES = (Page.MOVES, Page.LIST)


class Desk:
    def __init__(self, session: Session, solver: Solver, changed: Callable[[], None]) -> None:
        self._session = session
        self._solver = solver
        self._changed = changed
        self._work = Latest()
        self._history: list[Sheet] = []
        self.puzzle = Puzzle()
        self.cursor = 0
        self.remark: Doubt | None = None  # It lasts until the next change.
        self.is_solving = False
        self.has_failed = False
        self.offers_table = False

    # Coming and going

    def open(self) -> None:
        self.catch_up()
        self.go(self.puzzle.page)
        game = self._session.game
        is_wanted = game.cursor > 0 or game.deal.number is None
        is_here = Sheet.of(game.position).filled == self.puzzle.sheet.filled
        self.offers_table = is_wanted and self.may_use_table and not is_here
        self._changed()

    def close(self) -> None:
        self._work.cancel()
        self.is_solving = False

    def catch_up(self) -> None:
        """Takes what another tab or an import has stored."""
        stored = self._session.store.read(key_for(PUZZLE))
        if stored is None or stored.to_json() == self.puzzle.to_json():
            return
        self.close()
        self.puzzle = stored
        self._history = [stored.earlier] if stored.earlier else []
        self.cursor = _first_gap(stored.sheet)
        self.go(stored.page)

    def go(self, page: Page) -> None:
        """A page of answers gives way to the page on which something is in doubt."""
        doubt = self.doubt if page in _ANSWER_PAGES else None
        if page is not Page.GOAL and self.puzzle.goal.unreadable:
            self._change(page=Page.GOAL)
        elif doubt:
            self.cursor = doubt.places[0] if doubt.places else self.cursor
            self._change(doubt, page=Page.CARDS)
        elif page in _ANSWER_PAGES and not self.puzzle.answer:
            self.solve(_SECONDS)
        else:
            if page is Page.LIST:
                self._count_help()
            self._change(page=page)

    def _change(self, remark: Doubt | None = None, **fields: Any) -> None:
        puzzle = replace(self.puzzle, **fields)
        self.remark = remark
        # The offer goes at the first change, but not from above a form that is being filled in.
        self.offers_table &= puzzle.page is Page.GOAL
        self._keep(puzzle)

    def _keep(self, puzzle: Puzzle) -> None:
        if puzzle != self.puzzle:
            self._session.store.update(key_for(PUZZLE), lambda _: puzzle, supersedes=True)
        self.puzzle = puzzle
        self._changed()

    def _ask_anew(self, remark: Doubt | None = None, **fields: Any) -> None:
        """The question has changed, so its answer goes."""
        self.close()
        self._change(remark, answer=None, clears=False, step=0, **fields)

    # The question

    @property
    def doubt(self) -> Doubt | None:
        return doubt_about(self.puzzle.sheet, self.puzzle.rules)

    @property
    def start(self) -> Position:
        return self.puzzle.sheet.position(self.puzzle.rules)

    def set_rules(self, rules: Settings) -> None:
        self._ask_anew(rules=rules)

    def set_goal(self, goal: Goal) -> None:
        self._ask_anew(goal=goal)

    def point(self, place: int, remark: Doubt | None = None) -> None:
        self.cursor = min(max(place, 0), len(self.puzzle.sheet.cells) - 1)
        self._change(remark)

    def edit(self, sheet: Sheet, cursor: int | None = None, remark: Doubt | None = None) -> None:
        """The cursor goes to the first gap, unless it is given."""
        self.cursor = min(_first_gap(sheet) if cursor is None else cursor, len(sheet.cells) - 1)
        if sheet == self.puzzle.sheet:
            self._change(remark, page=Page.CARDS)
            return
        self._history.append(self.puzzle.sheet)
        self._ask_anew(remark, sheet=sheet, earlier=self.puzzle.sheet, page=Page.CARDS)

    @property
    def may_undo(self) -> bool:
        return bool(self._history)

    def undo(self) -> None:
        if not self._history:
            return
        sheet = self._history.pop()
        pairs = enumerate(zip(sheet.cells, self.puzzle.sheet.cells, strict=False))
        changed = (place for place, (old, new) in pairs if old != new)
        self.cursor = next(changed, min(self.cursor, len(sheet.cells) - 1))
        self._ask_anew(sheet=sheet, earlier=self._history[-1] if self._history else None)

    @property
    def may_use_table(self) -> bool:
        position = self._session.game.position
        return position.settings in ALL_SETTINGS and not position.is_won

    def use_table(self) -> None:
        position = self._session.game.position
        self.set_rules(position.settings)
        self.edit(Sheet.of(position))

    # The answer

    def solve(self, seconds: float = _SECONDS_AGAIN) -> None:
        self.is_solving, self.has_failed = True, False
        self._work.run(self._find(self.start, self.puzzle.goal, seconds))
        self._change(page=Page.MOVES, answer=None, clears=False, step=0)

    async def _find(self, start: Position, goal: Goal, seconds: float) -> None:
        answer = None
        try:
            answer = await find_answer(self._solver, start, goal, seconds)
        except SolverFailed:
            self.has_failed = True
        self.is_solving = False
        self._keep(replace(self.puzzle, answer=answer))

    def solve_for_score(self) -> None:
        self.set_goal(Goal("score"))
        self.go(Page.MOVES)

    @property
    def steps(self) -> tuple[Step, ...]:
        return steps_of(self.start, self.puzzle.line)[0]

    def step_to(self, number: int) -> None:
        last = len(self.steps) + 1 if self.puzzle.line else 0
        step = min(max(number, 0), last)
        if step and not self.puzzle.step:
            self._count_help()
        self._change(page=Page.MOVES, step=step)

    def next_board(self) -> None:
        """Clears the cards. What the line has given counts towards a goal that is still open."""
        goal = self.puzzle.goal.after(self.start, steps_of(self.start, self.puzzle.line)[1])
        self.edit(Sheet())
        self.set_goal(goal)
        # The player's game may show another total, or a new challenge may need another goal.
        self.go(Page.CARDS if goal.kind == BOARD else Page.GOAL)

    def switch_line(self) -> None:
        self._change(clears=not self.puzzle.clears, step=0)

    @property
    def deal(self) -> Deal:
        """The position at its start, to be played or shared."""
        return Deal.at(self.start)

    def _count_help(self) -> None:
        self._session.count_help(self.deal)
        on_table = self._session.game.deal
        if self.puzzle.sheet.is_from(on_table.deck):
            self._session.count_help(on_table)


def _first_gap(sheet: Sheet) -> int:
    """The first place that is empty, or holds a word that is no card."""
    return next((at for at, cell in enumerate(sheet.cells) if isinstance(cell, str)), 0)
