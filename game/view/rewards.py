"""The words of a celebration."""

from game.rewards.bests import Best
from game.view.formats import sentences
from game.view.language import _


def bests_text(bests: list[Best]) -> str:
    words = {
        Best.PERFECT: _("A perfect score!"),
        Best.SCORE: _("Your best score!"),
        Best.TIME: _("Your best time!"),
        Best.MOVES: _("Your fewest moves!"),
    }
    return sentences(*(words[best] for best in bests))
