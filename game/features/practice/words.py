"""What Practice calls its topics and grades."""

from game.puzzles.puzzle import Idea
from game.puzzles.words import idea_name
from game.solver.levels import Level
from game.words import formats
from game.words.language import _
from game.words.names import level_name

MIXED, MISTAKES = "mixed", "mistakes"  # A round's topic is one of these, or an idea.


def grade_name(grade: int) -> str:
    return level_name({1: Level.EASY, 2: Level.MEDIUM, 3: Level.HARD}[grade])


def topic_name(topic: str) -> str:
    if topic in (MIXED, MISTAKES):
        return _("Mixed round") if topic == MIXED else _("Your own mistakes")
    return idea_name(Idea(topic))


def idea_advice(idea: Idea) -> str:
    return {
        Idea.FREES: _("When in doubt, take the pair that frees most."),
        Idea.COUNTING: _("Make sure that every card still has a partner."),
        Idea.UNDER: _("A card can never pair with one that lies under it."),
        Idea.LEAVE: _("The pyramid may need the cards in the stock and the waste."),
        Idea.LAST_PASS: _("Each card of the stock comes only once more."),
    }[idea]


def count_of(count: int, total: int) -> str:
    number = formats.style.number
    return _("{total} of {target}").format(total=number(count), target=number(total))
