"""All that the solver screen keeps between visits, as one record."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.play.puzzle.answer import Answer, Line
from game.play.puzzle.doubts import doubt_about
from game.play.puzzle.goal import GOAL_KINDS, LONGEST_AMOUNT, Goal
from game.play.puzzle.sheet import GONE, MOST_PLACES, PLACES, RANKS, Sheet
from game.play.storage.records import BadRecord, Fields, Json, read_rules
from game.rules import ALL_SETTINGS, OPEN, Settings, format_line, parse_line
from game.rules.layout import PYRAMID_SIZE


class Page(StrEnum):
    GOAL = "goal"
    CARDS = "cards"
    TEXT = "text"
    MOVES = "moves"
    LIST = "list"


@dataclass(frozen=True, slots=True)
class Puzzle:
    sheet: Sheet = field(default_factory=Sheet)
    earlier: Sheet | None = None  # Before the last change, so that Undo outlives a reload.
    rules: Settings = OPEN
    goal: Goal = field(default_factory=Goal)
    page: Page = Page.GOAL
    # The line is kept because a second search might find another, halfway through this one.
    answer: Answer | None = None
    clears: bool = False  # The player follows the answer's line that clears the board.
    step: int = 0  # 0 is the verdict, and one past the last step is the end.

    @property
    def line(self) -> Line:
        if not self.answer:
            return ()
        return self.answer.clearing if self.clears else self.answer.line

    def merged(self, arriving: "Puzzle") -> "Puzzle":
        """Cards that are being worked on here stay."""
        return arriving if self.sheet.is_blank else self

    def to_json(self) -> Json:
        answer = self.answer
        return {
            "sheet": _sheet_json(self.sheet),
            "earlier": self.earlier and _sheet_json(self.earlier),
            "rules": self.rules.code,
            "goal": self.goal._asdict(),
            "page": self.page,
            "answer": _answer_json(answer) if answer and not answer.why_lost else None,
            "clears": self.clears,
            "step": self.step,
        }

    @staticmethod
    def from_json(fields: Fields) -> "Puzzle":
        puzzle = Puzzle(
            _read_sheet(fields.inner("sheet")),
            _read_sheet(fields.inner("earlier")) if fields.has("earlier") else None,
            read_rules(fields.text("rules")),
            _read_goal(fields.inner("goal")),
            Page(fields.text("page")),
            _read_answer(fields.inner("answer")) if fields.has("answer") else None,
            fields.flag("clears"),
            fields.number("step"),
        )
        if puzzle.rules not in ALL_SETTINGS:
            raise BadRecord("rules")
        if puzzle.answer:
            if doubt_about(puzzle.sheet, puzzle.rules):
                raise BadRecord("answer")
            for line in (puzzle.answer.line, puzzle.answer.clearing):
                puzzle.sheet.position(puzzle.rules).after_line(line)
        return puzzle


def _sheet_json(sheet: Sheet) -> Json:
    return {
        "cells": list(sheet.cells),
        "turned": sheet.turned,
        "pass": sheet.pass_number,
        "just_turned": sheet.just_turned,
        "unchecked": sheet.is_unchecked,
    }


def _read_sheet(fields: Fields) -> Sheet:
    cells, turned = fields.values.get("cells"), fields.number("turned")
    if not (
        isinstance(cells, list)
        and max(PLACES, PYRAMID_SIZE + turned) <= len(cells) <= MOST_PLACES
        and all(type(c) is str or (type(c) is int and c in (GONE, *RANKS)) for c in cells)
    ):
        raise BadRecord("cells")
    flags = fields.flag("just_turned"), fields.flag("unchecked")
    return Sheet(tuple(cells), turned, fields.number("pass"), *flags)


def _read_goal(fields: Fields) -> Goal:
    amounts = (fields.text(name, LONGEST_AMOUNT) for name in ("wanted", "so_far"))
    goal = Goal(fields.text("kind"), fields.number("rank"), *amounts)
    if goal.kind not in GOAL_KINDS or goal.rank not in RANKS:
        raise BadRecord("goal")
    return goal


def _answer_json(answer: Answer) -> Json:
    lines = {"line": format_line(answer.line), "clearing": format_line(answer.clearing)}
    return {**lines, "proven": answer.proven}


def _read_answer(fields: Fields) -> Answer:
    line, clearing = (tuple(parse_line(fields.text(name))) for name in ("line", "clearing"))
    return Answer(line, fields.flag("proven"), clearing)
