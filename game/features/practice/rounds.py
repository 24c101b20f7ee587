"""A puzzle of Practice as the purpose of a game, and going from one to the next."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import NamedTuple, Self

from game.features.practice import records, words
from game.features.practice.book import book, read_puzzle
from game.features.practice.records import FAULTLESS, MENDED, POSED, STARS
from game.features.practice.words import MISTAKES, MIXED
from game.play.deal import Deal
from game.play.game import Moment
from game.play.links import LinkProblem
from game.play.notes import Meter, Notice, Offer
from game.play.session import Session
from game.play.storage.store import Store
from game.puzzles.purpose import PuzzlePurpose
from game.puzzles.puzzle import GRADES, Idea, Puzzle
from game.rules import BadDealNumber, Reason, Refused, parse_deal_number
from game.rules.reasons import N_, quoted
from game.words.formats import sentences
from game.words.language import _

ROUND_SIZE = 5
TOPICS = (MIXED, MISTAKES, *Idea)
_MISTAKE_TURN = 2  # A mixed round has one of the player's own mistakes after so many puzzles.


class BadLink(StrEnum):
    NO_SUCH_PUZZLE = N_("There is no puzzle “{text}”. Puzzles run from 1 to {last}.")
    TWO_GAMES = N_("It names both a puzzle and other cards.")


class Round(NamedTuple):
    """As it stood when the puzzle on the table was posed."""

    topic: str = MIXED
    grade: int = 0  # 0 lets it follow how the player is doing.
    size: int = ROUND_SIZE
    done: int = 0
    faultless: int = 0

    @property
    def is_at_last(self) -> bool:
        return self.done == self.size - 1

    @property
    def is_possible(self) -> bool:
        is_choice = self.topic in TOPICS and self.grade in (0, *GRADES)
        return is_choice and 0 <= self.faultless <= self.done < self.size <= ROUND_SIZE


ALONE = Round(size=1)  # A puzzle that a link has opened.


@dataclass(frozen=True)
class Exercise(PuzzlePurpose):
    """Only a round's last puzzle ends with a notice. The others have a button beside the table."""

    name: str
    round: Round = ALONE

    @property
    def text(self) -> str:
        return " ".join(map(str, (self.kind, int(self.slipped), *self.round, self.name)))

    @classmethod
    def read(cls, words: list[str], deal: Deal) -> Self:
        slipped, topic, grade, size, done, faultless, *name = words
        played = Round(topic, int(grade), int(size), int(done), int(faultless))
        exercise = cls(" ".join(name), played, slipped=slipped == "1")
        if not played.is_possible or exercise.puzzle.deal != deal:
            raise ValueError(words)
        return exercise

    def after_move(self, now: Moment) -> Self:
        return replace(self, slipped=True) if now.game.hints else super().after_move(now)

    def afresh(self) -> Self:
        """A round counts first tries, and Replay does not give another."""
        return super().afresh() if self.round == ALONE else self

    def round_after(self, now: Moment) -> Round:
        played, is_faultless = self.round, self.stars(now) == FAULTLESS
        return played._replace(
            done=played.done + self.is_solved(now), faultless=played.faultless + is_faultless
        )

    def onward(self) -> Offer:
        if self.round == ALONE:
            return Offer(_("More puzzles"), "open-practice")
        return Offer(
            _("Another round") if self.round.is_at_last else _("Next puzzle"), "next-puzzle"
        )

    def ending(self, now: Moment) -> str | None:
        return super().ending(now) if self.round.is_at_last else None

    def meter(self, now: Moment) -> Meter | None:
        if self.round == ALONE:
            return None
        played = self.round
        place = words.count_of(played.done + 1, played.size)
        done = played.done + self.is_solved(now)
        return Meter(words.topic_name(played.topic), done, played.size, place, "")

    def notice(self, now: Moment, store: Store, today: date, usual: Notice) -> Notice:
        if self.round == ALONE:
            share = Offer(_("Share"), "share")
            return super().notice(now, store, today, usual)._replace(links=(share,))
        played = self.round_after(now)
        is_perfect = played.faultless == played.size
        figures = (
            (_("At the first try"), words.count_of(played.faultless, played.size)),
            (
                _("Puzzles solved"),
                words.count_of(records.solved_by_idea(store).total(), len(book())),
            ),
        )
        practice = Offer(_("Practice"), "open-practice")
        is_spent = played.topic == MISTAKES and not records.open_mistakes(store)
        return Notice(
            _("A perfect round!") if is_perfect else _("Round complete"),
            self.praise(now),
            practice if is_spent else self.onward(),
            None if is_spent else practice,
            figures=figures,
        )


@dataclass(frozen=True)
class Numbered(Exercise):
    """Its name is its number."""

    kind = "puzzle"

    @property
    def puzzle(self) -> Puzzle:
        if not (entry := book().get(int(self.name))):
            raise ValueError(self.name)
        return read_puzzle(entry.text)

    @classmethod
    def from_link(
        cls, values: dict[str, str], deal: Deal | None, today: date
    ) -> "tuple[Deal, Numbered]":
        if deal:
            raise Refused(Reason(LinkProblem.PART_NOT_USED, cause=Reason(BadLink.TWO_GAMES)))
        try:
            number = parse_deal_number(values["puzzle"])
        except BadDealNumber:
            number = 0
        if number not in book():
            cause = Reason(BadLink.NO_SUCH_PUZZLE, text=quoted(values["puzzle"]), last=len(book()))
            raise Refused(Reason(LinkProblem.NOT_OPENED, cause=cause))
        purpose = cls(str(number))
        return purpose.puzzle.deal, purpose

    @property
    def link(self) -> dict[str, str]:
        return {"puzzle": self.name}

    def record(self, now: Moment, store: Store, today: date) -> None:
        store.merge(STARS, {self.name: self.stars(now)})

    def heading(self, deal: Deal) -> str:
        return _("Puzzle {number}").format(number=self.name)

    def meter(self, now: Moment) -> Meter | None:
        meter, grade = super().meter(now), book()[int(self.name)].grade
        return meter._replace(detail=words.grade_name(grade)) if meter else None


@dataclass(frozen=True)
class OwnMistake(Exercise):
    """Its name is its puzzle's text."""

    kind = "mistake"

    @property
    def puzzle(self) -> Puzzle:
        return read_puzzle(self.name)

    def record(self, now: Moment, store: Store, today: date) -> None:
        if self.stars(now) == FAULTLESS:
            store.add_recent(MENDED, records.checksum(self.name))

    def heading(self, deal: Deal) -> str:
        return _("From a game that you lost")

    def praise(self, now: Moment) -> str:
        if now.game.shown or self.stars(now) == FAULTLESS:
            return super().praise(now)
        return sentences(_("Right!"), _("It comes back until you solve it at the first try."))


def start_round(session: Session, topic: str, grade: int = 0) -> None:
    waiting = len(records.open_mistakes(session.store)) if topic == MISTAKES else ROUND_SIZE
    _pose(session, Round(topic, grade, min(waiting, ROUND_SIZE)) if waiting else Round())


def go_on(session: Session) -> None:
    """From a solved puzzle to the next one, or to another round of the same topic."""
    now = Moment.of(session.game)
    if isinstance(purpose := now.game.purpose, Exercise) and purpose.is_solved(now):
        if purpose.round.is_at_last:
            start_round(session, purpose.round.topic, purpose.round.grade)
        else:
            _pose(session, purpose.round_after(now))


def _pose(session: Session, played: Round) -> None:
    store = session.store
    exercise: Exercise
    is_due = played.topic == MISTAKES or (played.topic == MIXED and played.done == _MISTAKE_TURN)
    if is_due and (text := records.next_mistake(store)):
        exercise = OwnMistake(text, played)
        store.add_recent(POSED, records.checksum(text))
    else:
        idea = next((idea for idea in Idea if idea == played.topic), None)
        exercise = Numbered(str(records.next_number(store, idea, played.grade or None)), played)
        store.add_recent(POSED, exercise.name)
        store.merge(STARS, {exercise.name: 0})
    session.start(exercise.puzzle.deal, exercise)
