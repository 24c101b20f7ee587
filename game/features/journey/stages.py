"""The chapters, their stages, and the stars that the player has won.

`python -m game.features.journey.make_stages` writes stages.txt. It has a line for each stage: the
chapter's name, the stage's kind, and then a lesson's name, a puzzle, or a deal's number and moves.
"""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.play.storage.kinds import MOST
from game.play.storage.store import Store
from game.rules import APOPHIS, CLASSIC, GIZA, STRICT, TUT, Settings
from game.rules.reasons import N_

STAGES_FILE = __file__.rpartition("stages.")[0] + "stages.txt"
STARS = MOST.key("stars")  # From a stage's number, as text, to its best stars.
MOST_STARS = 3


class Chapter(NamedTuple):
    name: str
    place: str
    title: str
    advice: str
    rules: Settings = CLASSIC

    @property
    def stages(self) -> list["Stage"]:
        return [stage for stage in all_stages() if stage.chapter is self]


# In the order in which the river passes their places.
CHAPTERS = (
    Chapter(
        "rules",
        N_("Abu Simbel"),
        N_("First steps"),
        N_("Remove free cards that add up to 13. When there are none, tap the stock."),
    ),
    Chapter(
        "frees",
        N_("Philae"),
        N_("Free the most"),
        N_("When you have a choice of pairs, take the one that frees the most cards."),
    ),
    Chapter(
        "counting",
        N_("Aswan"),
        N_("Count the partners"),
        N_("Count before you pair: each pyramid card must keep a partner that it can reach."),
    ),
    Chapter(
        "under",
        N_("Kom Ombo"),
        N_("Look underneath"),
        N_("A card never pairs with one that covers it from below. Keep another partner for it."),
    ),
    Chapter(
        "leave",
        N_("Edfu"),
        N_("Leave a pair"),
        N_("Leave a pair on the waste if the pyramid still has a card of either rank."),
    ),
    Chapter(
        "last-pass",
        N_("Luxor"),
        N_("Plan the last pass"),
        N_("The stock keeps its order. Once you have seen it, plan ahead to the last pass."),
    ),
    Chapter(
        "strict",
        N_("Karnak"),
        N_("Strict"),
        N_("You get one pass. Count the partners, and take the safe pair that frees the most."),
        STRICT,
    ),
    Chapter(
        "tut",
        N_("Valley of the Kings"),
        N_("Tut’s Tomb"),
        N_("Passes never run out, so skip any pair that would leave a card with no partner."),
        TUT,
    ),
    Chapter(
        "apophis",
        N_("Saqqara"),
        N_("Apophis"),
        N_("Three wastes offer many pairs, and some are traps. Count the partners first."),
        APOPHIS,
    ),
    Chapter(
        "giza",
        N_("The Great Pyramid"),
        N_("Giza"),
        N_("Look first for pairs within the pyramid, and take the one that frees the most."),
        GIZA,
    ),
)


class Kind(StrEnum):
    LESSON = "lesson"
    PUZZLE = "puzzle"
    DEAL = "deal"


class Stage(NamedTuple):
    number: int
    chapter: Chapter
    kind: Kind
    text: str


@cache
def all_stages() -> tuple[Stage, ...]:
    with open(STAGES_FILE, "rb") as file:  # noqa: PTH123 (pathlib is slow to load in the page)
        lines = [line.split(" ", 2) for line in file.read().decode().splitlines()]
    chapters = {chapter.name: chapter for chapter in CHAPTERS}
    return tuple(
        Stage(number, chapters[chapter], Kind(kind), text)
        for number, (chapter, kind, text) in enumerate(lines, 1)
    )


class Stars:
    """The best that the player has won at each stage."""

    def __init__(self, store: Store) -> None:
        self._best = store.read(STARS) or {}

    def of(self, *stages: Stage) -> int:
        return sum(min(self._best.get(str(stage.number), 0), MOST_STARS) for stage in stages)

    def has_finished(self, chapter: Chapter) -> bool:
        return all(map(self.of, chapter.stages))

    def next_stage(self, after: int = 0) -> Stage | None:
        """The first unfinished one beyond stage `after`, or else the first of all."""
        stages = all_stages()
        return next((s for s in stages[after:] + stages[:after] if not self.of(s)), None)
