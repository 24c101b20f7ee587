"""The one copy of the record: it is stored at each change, and solved when nothing is in doubt."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.features.solver_screen.doubts import Doubt, Why, doubt_about
from game.features.solver_screen.goal import BOARD, Goal, Guess, WhichGuess, find_answer
from game.features.solver_screen.instructions import Instruction, instructions_of
from game.features.solver_screen.record import (
    ANSWER_PAGES,
    Earlier,
    Pane,
    Record,
    store_record,
    stored_record,
)
from game.features.solver_screen.sheet import GAP, Sheet
from game.features.solver_screen.steps import Standing, Steps, standing
from game.play.deal import Deal
from game.play.session import Session
from game.play.waiting import Latest, Solver, SolverFailed
from game.rules import ALL_SETTINGS, Position, Reason, Settings

_SECONDS = 15
_SECONDS_AGAIN = 90


class Desk:
    def __init__(self, session: Session, solver: Solver, changed: Callable[[], None]) -> None:
        self._session = session
        self._solver = solver
        self._changed = changed
        self._work = Latest()
        self._history: list[Earlier] = []
        self._counted: set[Deal] = set()
        self.record = Record()
        self.guess: Guess | None = None  # It is not stored, since it is the same each time.
        self.cursor = 0
        self.is_aimed = True  # A key may fill the cursor's place: it is vacant, or was chosen.
        self.remark: Doubt | None = None  # It lasts until the next change, as the next two do.
        self.took_rules = False
        self.dropped_goal = False
        self.is_solving = False
        self.has_failed = False
        self.offers_table = False

    # Coming and going

    def open(self) -> None:
        self._counted.clear()
        self.catch_up()
        self.go(self.record.page)
        game = self._session.game
        is_wanted = game.cursor > 0 or game.deal.number is None
        is_here = Sheet.of(game.position).cells == self.record.sheet.cells
        self.offers_table = is_wanted and self.may_use_table and not is_here
        self._changed()

    def close(self) -> None:
        self._work.cancel()
        self.is_solving, self.guess = False, None

    def catch_up(self) -> None:
        """Takes what another tab or an import has stored."""
        stored = stored_record(self._session.store)
        if stored is None or stored.to_json() == self.record.to_json():
            return
        self.close()
        self.record = stored
        self._history = [stored.earlier] if stored.earlier else []
        self._aim(stored.sheet, 0)
        self.go(stored.page)

    def go(self, page: Pane) -> None:
        """A page of answers gives way to the page on which something is in doubt."""
        doubt = self.doubt if page in ANSWER_PAGES else None
        if page is not Pane.GOAL and self.record.goal.unreadable:
            self._change(page=Pane.GOAL)
        elif doubt:
            if doubt.places:
                self._aim(self.record.sheet, doubt.places[0])
            self._change(doubt, page=Pane.CARDS)
        elif page in ANSWER_PAGES and not (self.record.answer or self.guess):
            self.solve(_SECONDS)
        else:
            self._change(page=page)

    def _change(self, remark: Doubt | None = None, **fields: Any) -> None:
        record = replace(self.record, **fields)
        self.remark, self.took_rules, self.dropped_goal = remark, False, False
        # The offer goes at the first change, but not from above a form that is being filled in.
        self.offers_table &= record.page is Pane.GOAL
        self._keep(record)

    def _keep(self, record: Record) -> None:
        if record != self.record:
            store_record(self._session.store, record)
        self.record = record
        if (record.answer or self.guess) and record.page in ANSWER_PAGES:
            self._count_help()
        self._changed()

    def _ask_anew(self, remark: Doubt | None = None, **fields: Any) -> None:
        """The question has changed, so its answer goes."""
        self.close()
        self._change(remark, answer=None, clears=False, progress=0, **fields)

    # The question

    @property
    def doubt(self) -> Doubt | None:
        record = self.record
        doubt = doubt_about(record.sheet, record.rules, bool(record.steps))
        if not doubt and record.goal.kind != BOARD and self.now.unseen:
            return Doubt(Reason(Why.NEEDS_ALL), record.sheet.places_of(GAP)[:1])
        return doubt

    @property
    def now(self) -> Standing:
        return self.record.now

    @property
    def start(self) -> Position:
        """Where the answer starts."""
        return self.now.position

    def set_rules(self, rules: Settings) -> None:
        self._ask_anew(rules=rules)

    def set_goal(self, goal: Goal) -> None:
        self._ask_anew(goal=goal._replace(is_used=False))

    def say(self, remark: Doubt) -> None:
        self._change(remark)

    def point(self, place: int) -> None:
        self.cursor, self.is_aimed = min(max(place, 0), len(self.record.sheet.cells) - 1), True
        self._change()

    def _aim(self, sheet: Sheet, start: int) -> None:
        """The cursor never chooses a card by itself. With no vacancy ahead, it rests at `start`."""
        vacancy = sheet.vacancy_from(start)
        self.is_aimed = vacancy is not None
        self.cursor = min(start, len(sheet.cells) - 1) if vacancy is None else vacancy

    def edit(
        self, sheet: Sheet, start: int | None = None, remark: Doubt | None = None, **others: Any
    ) -> None:
        """The cursor goes to the first vacancy from `start`, if that is given.

        `others` are a goal, rules or steps that change too, and that Undo takes back too.
        """
        old = self.record
        if start is not None:
            self._aim(sheet, start)
        if sheet.is_blank:
            sheet, others = replace(sheet, table_deck=None), others | {"steps": ()}
        if sheet == old.sheet and all(getattr(old, name) == others[name] for name in others):
            self._change(remark, page=Pane.CARDS)
            return
        if not others and 0 < old.progress <= len(self.instructions):
            # A card is corrected halfway through a line, so the moves made so far stay made.
            others = self._moved(self.steps_followed, old.sheet)
            old = replace(old, **others)
        goal = old.goal if others.get("goal", old.goal) != old.goal else None
        rules = old.rules if others.get("rules", old.rules) != old.rules else None
        self._history.append(Earlier(old.sheet, goal, rules, old.steps))
        self._ask_anew(remark, sheet=sheet, earlier=self._history[-1], page=Pane.CARDS, **others)

    def lay_out(
        self, sheet: Sheet, remark: Doubt | None = None, rules: Settings | None = None
    ) -> None:
        """Replaces all the cards. A goal that was answered for other cards goes with them."""
        old = self.record
        drops_goal = old.goal.is_used and old.goal.kind != BOARD and sheet.cells != old.sheet.cells
        start = remark.places[0] if remark and remark.places else 0
        goal, rules = Goal() if drops_goal else old.goal, rules or old.rules
        self.edit(sheet, start, remark, goal=goal, rules=rules, steps=())
        self.took_rules, self.dropped_goal = rules != old.rules, drops_goal
        self._changed()

    @property
    def may_undo(self) -> bool:
        return bool(self._history)

    def undo(self) -> None:
        if not self._history:
            return
        sheet, goal, rules, steps = self._history.pop()
        pairs = enumerate(zip(sheet.cells, self.record.sheet.cells, strict=False))
        self._aim(sheet, next((at for at, (old, new) in pairs if old != new), self.cursor))
        self._ask_anew(
            sheet=sheet,
            steps=steps,
            goal=goal or self.record.goal,
            rules=rules or self.record.rules,
            earlier=self._history[-1] if self._history else None,
        )

    @property
    def may_use_table(self) -> bool:
        position = self._session.game.position
        return position.settings in ALL_SETTINGS and not position.is_won

    def use_table(self) -> None:
        game = self._session.game
        self.lay_out(Sheet.of(game.position, game.deal.deck), rules=game.position.settings)

    # Playing along

    @property
    def steps_followed(self) -> Steps:
        """All that leads to the position on show."""
        now, done = self.now, self.instructions[: max(self.record.progress - 1, 0)]
        return (*now.steps, *(now.step_of(each.move) for each in done for _ in range(each.times)))

    @property
    def shown(self) -> Position:
        return standing(self.record.sheet, self.record.rules, self.steps_followed).position

    def _moved(self, steps: Steps, sheet: Sheet) -> dict[str, Any]:
        position = standing(sheet, self.record.rules, steps).position
        return {"steps": steps, "goal": self.record.goal.moved(self.start, position)}

    def play(self, steps: Steps, sheet: Sheet) -> None:
        """Back takes these steps back, and Undo no longer reaches behind them."""
        self.close()
        self._history.clear()
        self._aim(sheet, 0)
        moved = self._moved(steps, sheet)
        self.record = replace(
            self.record, sheet=sheet, earlier=None, answer=None, progress=0, **moved
        )
        store_record(self._session.store, self.record)
        self.go(Pane.MOVES)

    # The answer

    def solve(self, seconds: float = _SECONDS_AGAIN) -> None:
        self.is_solving, self.has_failed = not self.now.awaited, False
        if self.is_solving:
            self._work.run(self._find(self.record, seconds))
        self._change(page=Pane.MOVES, answer=None, clears=False, progress=0)

    async def _find(self, asked: Record, seconds: float) -> None:
        answer, now = None, asked.now
        try:
            if now.unseen:
                self.guess = await self._solver.ask(WhichGuess(asked.sheet, asked.rules, now.steps))
            else:
                answer = await find_answer(self._solver, now.position, asked.goal, seconds)
        except SolverFailed:
            self.has_failed = True
        self.is_solving = False
        self._keep(replace(self.record, answer=answer, goal=asked.goal._replace(is_used=True)))

    def solve_for_score(self) -> None:
        self.set_goal(Goal("score"))
        self.go(Pane.MOVES)

    @property
    def instructions(self) -> tuple[Instruction, ...]:
        return instructions_of(self.start, self.record.line)[0]

    def show_instruction(self, number: int) -> None:
        last = len(self.instructions) + 1 if self.record.line else 0
        self._change(page=Pane.MOVES, progress=min(max(number, 0), last))

    def next_board(self) -> None:
        """Clears the cards. What the line has given counts towards a goal that is still open."""
        goal = self.record.goal.after(self.start, instructions_of(self.start, self.record.line)[1])
        self.edit(Sheet(), 0, goal=goal, steps=())
        # The player's game may show another total, or a new challenge may need another goal.
        self.go(Pane.CARDS if goal.kind == BOARD else Pane.GOAL)

    def switch_line(self) -> None:
        self._change(clears=not self.record.clears, progress=0)

    @property
    def deal(self) -> Deal:
        """The position at its start, to be played or shared."""
        return Deal.at(self.start)

    def _count_help(self) -> None:
        """An answer helps with the cards as entered, and with the game that they came from."""
        sheet, on_table = self.record.sheet, self._session.game.deal
        deals: list[Deal] = []
        if not self.now.unseen:
            deals += self.deal, Deal.at(sheet.position(self.record.rules))
        if sheet.table_deck:
            deals.append(Deal(sheet.table_deck, self.record.rules))
        if sheet.is_from(on_table.deck):
            deals.append(on_table)
        for deal in deals:
            if deal not in self._counted:
                self._counted.add(deal)
                self._session.count_help(deal)
