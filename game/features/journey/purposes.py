"""A stage as the purpose of a game: a lesson, a puzzle or a whole deal."""

import re
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, cached_property
from typing import NamedTuple

from game.features.journey.lessons import LESSONS, TAP_THE_STOCK, Lesson, Step
from game.features.journey.stages import CHAPTERS, MOST_STARS, STARS, Kind, Stage, Stars, all_stages
from game.play.deal import Deal
from game.play.game import Game, Guide, Moment, Purpose, Status
from game.play.links import LinkProblem
from game.play.notes import Honour, Marks, Meter, Note, Notice, Offer, pointing_at
from game.play.storage.store import Store
from game.play.waiting import Solver
from game.puzzles.purpose import PuzzlePurpose
from game.puzzles.puzzle import Idea, Puzzle
from game.rules import Card, Move, Reason, Refused, Removal
from game.rules.layout import PYRAMID_SIZE
from game.rules.reasons import N_, quoted
from game.words import formats, move_words
from game.words.formats import sentences
from game.words.language import _, ngettext
from game.words.solver_words import way_back

_NOT_A_STAGE = N_('"{text}" is not a stage of the Journey. Stages run from 1 to {last}.')
_TWO_GAMES = N_("It names both a stage and other cards.")
_REFILL = N_("No pair? Tap the empty stock to refill it.")


@cache  # Opening a game reads the purposes of the saved ones, and so would lay out their cards.
def stage_game(number: str) -> "StageGame":
    """Raises Refused."""
    stages, digits = all_stages(), re.fullmatch(r"#?0*(\d{1,4})", number)
    if not (digits and 1 <= int(digits[1]) <= len(stages)):
        raise Refused(Reason(_NOT_A_STAGE, text=quoted(number), last=len(stages)))
    stage = stages[int(digits[1]) - 1]
    return _GAMES[stage.kind](stage)


def _skip() -> Offer:
    return Offer(_("Skip"), "skip-stage")


def stage_name(stage: Stage) -> str:
    return _("Stage {number}").format(number=stage.number)


def _place_among(stage: Stage) -> str:
    """Such as "2 of 6", among the chapter's stages of its kind. One that is alone has none."""
    alike = [other for other in stage.chapter.stages if other.kind is stage.kind]
    text = _("{total} of {target}").format(total=alike.index(stage) + 1, target=len(alike))
    return text if len(alike) > 1 else ""


@dataclass(frozen=True)
class StageGame(Purpose):
    """What the three kinds of stage share."""

    stage: Stage

    kind = "stage"
    is_apart = True
    remembers_help = False  # A stage is played again to win more stars.

    @property
    def deal(self) -> Deal:
        raise NotImplementedError

    def shortfall(self, game: Game) -> str | None:
        """Why a win without a hint does not get the third star, if it does not."""
        return None

    @property
    def text(self) -> str:
        return f"{self.kind} {self.stage.number}"

    @classmethod
    def read(cls, words: list[str], deal: Deal) -> "StageGame":
        number, *more = words
        purpose = stage_game(number)
        if isinstance(purpose, PuzzleGame) and more:
            purpose = replace(purpose, slipped=True)
        if purpose.deal != deal or purpose.text.split()[1:] != words:
            raise ValueError(words)
        return purpose

    @classmethod
    def from_link(
        cls, values: dict[str, str], deal: Deal | None, today: date
    ) -> tuple[Deal, Purpose]:
        if deal:
            raise Refused(Reason(LinkProblem.PART_NOT_USED, cause=Reason(_TWO_GAMES)))
        try:
            purpose = stage_game(values["stage"])
        except Refused as error:
            raise Refused(Reason(LinkProblem.NOT_OPENED, cause=error.reason)) from None
        return purpose.deal, purpose

    @property
    def link(self) -> dict[str, str]:
        return {"stage": str(self.stage.number)}

    def stars(self, now: Moment) -> int:
        game = now.game
        if game.shown or now.ending in (None, "stuck"):
            return 0
        return 1 if game.hints else 2 if self.shortfall(game) else MOST_STARS

    def record(self, now: Moment, store: Store, today: date) -> Honour | None:
        if not (stars := self.stars(now)):
            return None
        chapter = self.stage.chapter
        was_finished = Stars(store).has_finished(chapter)
        store.merge(STARS, {str(self.stage.number): stars})
        if was_finished or not Stars(store).has_finished(chapter):
            return None
        if Stars(store).next_stage() is None:
            return Honour("perfect", _("You have finished the whole Journey!"))
        return Honour("chapter", _("Chapter finished: {title}").format(title=_(chapter.title)))

    def heading(self, deal: Deal) -> str:
        return stage_name(self.stage)

    def title(self, deal: Deal) -> str:
        return stage_name(self.stage)

    def notice(self, now: Moment, store: Store, today: date, usual: Notice) -> Notice:
        the_map = Offer(_("Journey"), "open-journey")
        if now.ending == "stuck":
            quiet = (*(link for link in usual.links if link.action != "replay"), _skip())
            # Every stage can be won, though the core may not know that of its cards.
            return usual._replace(main=way_back(), other=Offer(_("Replay"), "replay"), links=quiet)
        game, stars = now.game, self.stars(now)
        onward = Offer(_("New game"), "new-game")
        if following := Stars(store).next_stage(self.stage.number):
            onward = Offer(_("Next stage"), "next-stage", str(following.number))
        again = Offer(_("Try again"), "replay")
        if game.shown:
            text = _("“Show me” earns no star. Now try it yourself.")
            title = _("That is how it is won")
            return Notice(title, text, again, _skip(), (the_map,), stars=0)
        lack = _("Finish it without a hint to win more stars.") if game.hints else None
        text = sentences(self._moral(now), lack or self.shortfall(game))
        title = usual.title if self.is_counted else _("Well done!")
        figures = usual.figures if self.is_counted else ()
        other = again if stars < MOST_STARS else None
        chapter = self.stage.chapter
        links: tuple[Offer, ...] = (the_map,)
        if chapter.name in list(Idea) and self.stage == chapter.stages[-1]:
            links += (Offer(_("Practice"), "practise", chapter.name),)
        return Notice(title, text, onward, other, links, figures, stars=stars)

    def _moral(self, now: Moment) -> str | None:
        return None


class LessonGame(StageGame):
    """It waits at each step: a move that would spoil the lesson is explained, and not made."""

    is_counted = False

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.stage.text]

    @cached_property
    def deal(self) -> Deal:
        return self.lesson.deal(self.stage.chapter.rules)

    def status(self, now: Moment) -> Status:
        return Status.UNTOUCHED

    def guide(self, solver: Solver, game: Game) -> Guide | None:
        place = _place_in(self.lesson, game)
        return _LessonGuide(place, game) if place else None

    def refusal(self, now: Moment, move: Move) -> Note | None:
        place = _place_in(self.lesson, now.game)
        if not place or place.allows(move):
            return None
        is_trap = isinstance(move, Removal) and place.step.warning
        text = _(place.step.warning) if is_trap else _("Not yet. Play the marked cards first.")
        return Note(text, marks=place.marks(points=True))

    def meter(self, now: Moment) -> Meter:
        needed = len(self.lesson.left_after([]))
        skip = None if now.ending else _skip()
        done, place = min(now.moves, needed), _place_among(self.stage)
        return Meter(_(self.lesson.title), done, needed, place, "", skip)

    def note(self, now: Moment, before: Moment | None, usual: Note | None) -> Note | None:
        place = _place_in(self.lesson, now.game)
        if not place:
            return usual
        marks = place.marks(place.step.points)
        # A screen reader is told a step once, and not again after each of its moves.
        is_told = before and len(place.due) < len(place.step.moves.split())
        return Note(_(place.step.words), marks=marks, spoken="" if is_told else None, stands=True)

    def _moral(self, now: Moment) -> str:
        return _(self.lesson.moral or self.stage.chapter.advice)


class _Place(NamedTuple):
    """How far a lesson has got."""

    step: Step
    due: list[Move]  # What is left of the step,
    line: tuple[Move, ...]  # and of the whole lesson.

    def allows(self, move: Move) -> bool:
        return move == self.due[0] or (isinstance(move, Removal) and move in self.due)

    def marks(self, points: bool) -> Marks:
        marks = pointing_at(self.due[0]) if points else Marks()
        return marks._replace(flagged=tuple(map(Card.parse, self.step.flagged.split())))


def _place_in(lesson: Lesson, game: Game) -> _Place | None:
    """None once it is over, or if moves that were not the hand's have left its path."""
    left = lesson.left_after(game.line)
    if not left or game.position.refusal(left[0][1]):
        return None
    index = left[0][0]
    due = [move for step, move in left if step == index]
    return _Place(lesson.steps[index], due, tuple(move for _step, move in left))


class _LessonGuide(NamedTuple):
    place: _Place
    game: Game

    async def hint(self, wants_fair: bool) -> Note:
        text = move_words.instruction(self.place.due[0], self.game.deal.settings)
        return Note(text, marks=self.place.marks(points=True))

    async def line(self) -> tuple[Move, ...]:
        return self.place.line

    def went_back(self, mistake: Move) -> Note:
        return Note(move_words.undone(mistake, self.game.deal.settings))


@dataclass(frozen=True)
class PuzzleGame(StageGame, PuzzlePurpose):
    @cached_property
    def puzzle(self) -> Puzzle:
        return Puzzle.read(self.stage.text)

    @cached_property
    def deal(self) -> Deal:
        return self.puzzle.deal

    @property
    def text(self) -> str:
        return super().text + (" slipped" if self.slipped else "")

    def shortfall(self, game: Game) -> str | None:
        return _("Solve it with no wrong move for the third star.") if self.slipped else None

    def onward(self) -> Offer:
        return Offer(_("Next stage"), "skip-stage")

    def meter(self, now: Moment) -> Meter:
        chapter = self.stage.chapter
        puzzles = [stage for stage in chapter.stages if stage.kind is Kind.PUZZLE]
        done = puzzles.index(self.stage) + self.is_solved(now)
        skip = None if now.ending else _skip()
        return Meter(_(chapter.title), done, len(puzzles), _place_among(self.stage), "", skip)

    def _moral(self, now: Moment) -> str:
        return self.praise(now)


class DealGame(StageGame):
    @property
    def deal(self) -> Deal:
        return Deal.numbered(int(self.stage.text.split()[0]), self.stage.chapter.rules)

    @property
    def most_moves(self) -> int:
        """For three stars."""
        return int(self.stage.text.split()[1])

    def shortfall(self, game: Game) -> str | None:
        if game.cursor <= self.most_moves:
            return None
        text = ngettext(
            "Win it within {count} move for the third star.",
            "Win it within {count} moves for the third star.",
            self.most_moves,
        )
        return text.format(count=self.most_moves)

    def meter(self, now: Moment) -> Meter:
        position = now.position
        needed, left = PYRAMID_SIZE, position.pyramid_cards
        if position.settings.clear_all:
            needed, left = len(position.deck), position.cards_left
        target = ngettext(
            "3 stars: up to {count} move", "3 stars: up to {count} moves", self.most_moves
        ).format(count=self.most_moves)
        if now.moves > self.most_moves or now.game.hints or now.game.shown:
            target = _(self.stage.chapter.title)  # A win would otherwise tick the missed target.
        moves = " ".join((_("Moves"), formats.style.number(now.moves)))
        return Meter(target, needed - len(left), needed, moves, "")

    def note(self, now: Moment, before: Moment | None, usual: Note | None) -> Note | None:
        position = now.position
        if before is None and not now.moves:
            return Note(_(self.stage.chapter.advice))
        # In the very first deal, a newcomer is reminded of the stock at each end of the first pass.
        is_new = self.stage.chapter is CHAPTERS[0] and position.pass_number == 1
        if usual or not is_new or position.removals() or (position.stock and position.waste):
            return usual
        text = TAP_THE_STOCK if position.stock else _REFILL
        return Note(_(text), marks=Marks(stock_hinted=True))


_GAMES: dict[Kind, type[StageGame]] = {
    Kind.LESSON: LessonGame,
    Kind.PUZZLE: PuzzleGame,
    Kind.DEAL: DealGame,
}
