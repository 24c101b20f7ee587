"""All that the solver screen keeps between visits, as one record."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from game.features.solver_screen.doubts import doubt_about
from game.features.solver_screen.goal import GOAL_KINDS, LONGEST_AMOUNT, Answer, Goal, Line
from game.features.solver_screen.sheet import GAP, GONE, MOST_PLACES, PLACES, RANKS, Sheet
from game.features.solver_screen.steps import Did, Standing, Step, Steps, standing
from game.play.storage.fields import BadRecord, Fields, Json, compact, read_rules
from game.play.storage.kinds import LATEST
from game.play.storage.store import Store
from game.rules import ALL_SETTINGS, OPEN, Card, Settings, format_deck, format_line, parse_line
from game.rules.cards import check_deck
from game.rules.layout import PYRAMID_SIZE

KEY = LATEST.key("solver-screen")


class Pane(StrEnum):
    GOAL = "goal"
    CARDS = "cards"
    TEXT = "text"
    MOVES = "moves"
    LIST = "list"
    OTHER = "other"


ANSWER_PAGES = (Pane.MOVES, Pane.LIST, Pane.OTHER)


class Earlier(NamedTuple):
    """What Undo brings back: the sheet and its steps, and a goal or rules that changed too."""

    sheet: Sheet
    goal: Goal | None = None
    rules: Settings | None = None
    steps: Steps = ()


@dataclass(frozen=True, slots=True)
class Record:
    sheet: Sheet = field(default_factory=Sheet)
    earlier: Earlier | None = None  # Before the last change, so that Undo outlives a reload.
    rules: Settings = OPEN
    goal: Goal = field(default_factory=Goal)
    page: Pane = Pane.GOAL
    # The line is kept because a second search might find another, halfway through this one.
    answer: Answer | None = None
    clears: bool = False  # The player follows the answer's line that clears the board.
    progress: int = 0  # The instruction on show: 0 is the verdict, and one past the last the end.
    steps: Steps = ()  # What was played before the answer. Those that no longer fit are ignored.

    @property
    def now(self) -> Standing:
        """For a sheet about which nothing is in doubt."""
        return standing(self.sheet, self.rules, self.steps)

    @property
    def line(self) -> Line:
        if not self.answer:
            return ()
        return self.answer.clearing if self.clears else self.answer.line

    def to_json(self) -> Json:
        answer = self.answer
        return {
            "sheet": _sheet_json(self.sheet),
            "earlier": self.earlier and _earlier_json(self.earlier),
            "rules": self.rules.code,
            "goal": self.goal._asdict(),
            "page": self.page,
            "answer": _answer_json(answer) if answer and not answer.why_lost else None,
            "clears": self.clears,
            "step": self.progress,
            "played": _steps_json(self.steps),
        }

    @staticmethod
    def from_json(fields: Fields) -> "Record":
        record = Record(
            _read_sheet(fields.inner("sheet")),
            _read_earlier(fields.inner("earlier")) if fields.has("earlier") else None,
            _read_rules(fields),
            _read_goal(fields.inner("goal")),
            Pane(fields.text("page")),
            _read_answer(fields.inner("answer")) if fields.has("answer") else None,
            fields.flag("clears"),
            fields.number("step"),
            _read_steps(fields),
        )
        # Only format 1 has a version.
        if fields.has("version") and (record.answer or record.page in ANSWER_PAGES):
            record = _as_answered(record)
        if answer := record.answer:
            if doubt_about(record.sheet, record.rules, bool(record.steps)) or record.now.unseen:
                raise BadRecord("answer")
            for line in (answer.line, answer.clearing):
                record.now.position.after_line(line)
        return record


def _as_answered(record: Record) -> Record:
    """Format 1 took its waste and its last card as read, and its line needs both."""
    sheet = replace(record.sheet, is_waste_given=record.sheet.is_under_way)
    if GAP in sheet.cells and len(sheet.lacking) == 1:
        sheet = sheet.put(sheet.cells.index(GAP), sheet.lacking[0])
    return replace(record, sheet=sheet, goal=record.goal._replace(is_used=True))


def _steps_json(steps: Steps) -> list[Json]:
    return [step._asdict() for step in steps]


def _read_steps(fields: Fields) -> Steps:
    steps = fields.inners("played") if fields.has("played") else []
    return tuple(Step(Did(step.text("did")), tuple(step.numbers("places"))) for step in steps)


def _is_set(fields: Fields, name: str) -> bool:
    return fields.has(name) and fields.flag(name)


def _read_rules(fields: Fields) -> Settings:
    rules = read_rules(fields.text("rules"))
    if rules not in ALL_SETTINGS:
        raise BadRecord("rules")
    return rules


def _earlier_json(earlier: Earlier) -> Json:
    sheet, goal, rules, steps = earlier
    changed = {"goal": goal and goal._asdict(), "rules": rules and rules.code}
    return {**_sheet_json(sheet), **changed, "played": _steps_json(steps)}


def _read_earlier(fields: Fields) -> Earlier:
    return Earlier(
        _read_sheet(fields),
        _read_goal(fields.inner("goal")) if fields.has("goal") else None,
        _read_rules(fields) if fields.has("rules") else None,
        _read_steps(fields),
    )


def stored_record(store: Store) -> Record | None:
    texts = store.chosen(KEY)
    try:
        text = texts.get("work") or texts.get("blank")
        return Record.from_json(Fields.parse(text)) if text else None
    except ValueError as fault:
        store.reject(KEY, fault)
        return None


def store_record(store: Store, record: Record) -> None:
    """One that never held a card is stored apart, so that importing it replaces no cards."""
    has_held_cards = record.earlier is not None or not record.sheet.is_blank
    is_work = has_held_cards or "work" in store.chosen(KEY)
    store.choose(KEY, "work" if is_work else "blank", compact(record.to_json()))


def _sheet_json(sheet: Sheet) -> Json:
    return {
        "cells": list(sheet.cells),
        "turned": sheet.turned,
        "pass": sheet.pass_number,
        "just_turned": sheet.just_turned,
        "unchecked": sheet.is_unchecked,
        "waste_given": sheet.is_waste_given,
        "table_deck": sheet.table_deck and format_deck(sheet.table_deck),
    }


def _read_sheet(fields: Fields) -> Sheet:
    cells, turned = fields.values.get("cells"), fields.number("turned")
    if not (
        isinstance(cells, list)
        and max(PLACES, PYRAMID_SIZE + turned) <= len(cells) <= MOST_PLACES
        and all(type(c) is str or (type(c) is int and c in (GONE, *RANKS)) for c in cells)
    ):
        raise BadRecord("cells")
    flags = fields.flag("just_turned"), fields.flag("unchecked"), _is_set(fields, "waste_given")
    deck = None
    if fields.has("table_deck"):
        deck = check_deck(tuple(map(Card.parse, fields.text("table_deck").split())))
    return Sheet(tuple(cells), turned, fields.number("pass"), *flags, deck)


def _read_goal(fields: Fields) -> Goal:
    wanted, so_far = (fields.text(name, LONGEST_AMOUNT) for name in ("wanted", "so_far"))
    is_used = _is_set(fields, "is_used")
    goal = Goal(fields.text("kind"), fields.number("rank"), wanted, so_far, is_used)
    if goal.kind not in GOAL_KINDS or goal.rank not in RANKS:
        raise BadRecord("goal")
    return goal


def _answer_json(answer: Answer) -> Json:
    lines = {"line": format_line(answer.line), "clearing": format_line(answer.clearing)}
    return {**lines, "proven": answer.proven}


def _read_answer(fields: Fields) -> Answer:
    line, clearing = (tuple(parse_line(fields.text(name))) for name in ("line", "clearing"))
    return Answer(line, fields.flag("proven"), clearing)
