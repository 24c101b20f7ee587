"""Levels, in words."""

from game.play.levels import ANY
from game.play.statistics import Statistics
from game.rules import Settings
from game.solver.levels import Level, has_levels
from game.view import formats
from game.view.language import _, pgettext
from game.view.names import rules_name


def level_name(level: str) -> str:
    names: dict[str, str] = {
        ANY: pgettext("level", "Any"),
        Level.EASY: pgettext("level", "Easy"),
        Level.MEDIUM: pgettext("level", "Medium"),
        Level.HARD: pgettext("level", "Hard"),
        Level.EXPERT: pgettext("level", "Expert"),
    }
    return names[level]


def about_levels(rules: Settings) -> str:
    if has_levels(rules):
        return _(
            "Tap a level to be dealt it from now on. "
            "Easy is the most forgiving, and Expert needs planning."
        )
    return _(
        "There are no levels under {rules}. The ready-made rules in Options have them."
    ).format(rules=rules_name(rules))


def next_level_label(level: Level) -> str:
    return _("Next level: {level}").format(level=level_name(level))


def level_row(level: Level, totals: Statistics) -> tuple[str, ...]:
    """Its name, the games played and won, and the win rate."""
    style = formats.style
    rate = style.percent(totals.won / totals.played) if totals.played else "–"
    return level_name(level), style.number(totals.played), style.number(totals.won), rate
