"""The words for what is kept: statistics, unfinished games, and the export file."""

from enum import StrEnum
from typing import NamedTuple

from game.play.statistics import Result, Statistics
from game.play.storage.saves import Summary
from game.play.storage.shelf import KEPT
from game.rules import Reason
from game.rules.reasons import N_
from game.view import formats
from game.view.formats import clock_time, sentences
from game.view.language import _, ngettext, pgettext
from game.view.names import deal_name, moves_and_time, rules_name, tier_name, worded

_NONE = "–"
_MOST_REMARKS = 5


class FileFault(StrEnum):
    TOO_LARGE = N_("This file is too large: the limit is {limit} bytes.")
    UNREADABLE = N_("The browser could not read this file.")


class GameRow(NamedTuple):
    id: str
    title: str
    detail: str

    def spoken(self, button: str) -> str:
        return _("{button}: {game}").format(button=button, game=self.title)


class Confirmation(NamedTuple):
    title: str
    text: str
    yes: str


def statistics_figures(totals: Statistics, playing: str) -> dict[str, str]:
    """`playing` is the id of the game on the table, which is not lost yet."""
    number = formats.style.number
    streak, best_streak = totals.streaks(playing)
    seconds, fewest, score = totals.best_seconds, totals.fewest_moves, totals.best_score
    return {
        _("Played"): number(totals.played),
        pgettext("games", "Won"): number(totals.won),
        _("Win rate"): formats.style.percent(totals.won / totals.played)
        if totals.played
        else _NONE,
        _("Won without help"): number(totals.won_unaided),
        _("Streak"): number(streak),
        _("Best streak"): number(best_streak),
        _("Best time"): _NONE if seconds is None else clock_time(seconds),
        _("Fewest moves"): _NONE if fewest is None else number(fewest),
        _("Best score"): number(score) if score else _NONE,
    }


def chart_label(recent: list[Result]) -> str:
    text = ngettext(
        "{won} won of the last {count} game", "{won} won of the last {count} games", len(recent)
    )
    return text.format(won=sum(result.won for result in recent), count=len(recent))


def result_row(result: Result, playing: str) -> GameRow:
    if result.won:
        outcome = _("Won: {effort}").format(effort=moves_and_time(result.moves, result.seconds))
    elif result.id == playing:
        outcome = _("On the table now")
    else:
        outcome = _("Could not be won") if result.hopeless else _("Not won")
    return GameRow(result.id, deal_name(result.deal), outcome)


def replay_label() -> str:
    return _("Replay")


def review_label() -> str:
    return _("Review")


def resume_label() -> str:
    return _("Go back")


def unfinished_text(count: int) -> str:
    if not count:
        return _("You have left no game unfinished.")
    return _("The last {number} that you left are kept.").format(number=KEPT)


def unfinished_row(game: Summary) -> GameRow:
    detail = _("{rules}, {effort}").format(
        rules=rules_name(game.deal.settings), effort=moves_and_time(game.moves, game.seconds)
    )
    if leg := game.deal.leg:
        title = _("{quest}, {day}").format(
            quest=tier_name(leg.tier), day=formats.style.day(leg.day)
        )
        return GameRow(game.id, title, detail)
    return GameRow(game.id, deal_name(game.deal), detail)


def exported(file_name: str) -> str:
    return _("Exported as {name}.").format(name=file_name)


def import_question(damaged: list[Reason]) -> Confirmation:
    text = _(
        "Its game comes to the table, with its rules and options. Its statistics, daily wins, "
        "quests and unfinished games are joined with yours."
    )
    return Confirmation(_("Import this file?"), sentences(text, _remarks(damaged)), _("Import"))


def imported(remarks: list[Reason]) -> str:
    return sentences(_("Imported."), _remarks(remarks))


def not_imported(reason: Reason) -> str:
    return sentences(worded(reason), _("Nothing was changed."))


def reset_question() -> Confirmation:
    text = _(
        "This erases your statistics and daily wins under all rules, and your completed quests "
        "and awards. It cannot be undone."
    )
    return Confirmation(_("Reset statistics?"), text, _("Reset"))


def was_reset() -> str:
    return _("Your statistics were reset.")


def _remarks(reasons: list[Reason]) -> str:
    more = max(len(reasons) - _MOST_REMARKS, 0)
    rest = ngettext("There is {count} more like this.", "There are {count} more like this.", more)
    return sentences(*map(worded, reasons[:_MOST_REMARKS]), rest.format(count=more) if more else "")
