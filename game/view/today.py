"""The words of the Today screen, of the awards, and of a day's result."""

from datetime import date
from typing import NamedTuple

from game.play.daily import DaysWon
from game.play.quests.awards import TASKS_A_DAY, Award, Month
from game.play.quests.quest import quests_of
from game.play.today import Entry, State
from game.rules import Settings
from game.rules.reasons import N_
from game.view import formats
from game.view.invitations import Invitation, game_name
from game.view.language import _, ngettext, pgettext
from game.view.names import rules_name, tier_name
from game.view.quests import target_text

_EARNED = {
    Award.BRONZE: N_("You have earned the bronze lotus for {month}."),
    Award.SILVER: N_("You have earned the silver ankh for {month}."),
    Award.GOLD: N_("You have earned the gold scarab for {month}."),
    Award.PERFECT: N_("You have earned the winged sun for a perfect {month}."),
}


class Tile(NamedTuple):
    name: str
    target: str
    step: str  # What a tap on it does, or that it is done.


def tile(entry: Entry, rules: Settings) -> Tile:
    """`rules` are the player's own, under which the daily deal is played."""
    day, tier = entry.task.day, entry.task.tier
    step = {
        State.NEW: pgettext("a quest or daily deal", "Play"),
        State.TRIED: _("Try again"),
        State.BEGUN: _("Continue"),
        State.DONE: pgettext("a quest or daily deal", "Done"),
    }[entry.state]
    if tier is None:
        return Tile(_task_name(entry), _("Win under {rules}").format(rules=rules_name(rules)), step)
    return Tile(_task_name(entry), target_text(quests_of(day)[tier]), step)


def streak_text(won: DaysWon, today: date) -> str:
    """Empty until a daily deal has been won, and with no word of a streak that has ended."""
    if streak := won.streak(today):
        return ngettext("Streak: {count} day", "Streak: {count} days", streak).format(count=streak)
    text = ngettext("Won: {count} day", "Won: {count} days", len(won))
    return text.format(count=formats.style.number(len(won))) if won else ""


def done_text(done: int) -> str:
    return _("{done} of {total} done").format(done=done, total=TASKS_A_DAY)


def day_label(day: date, done: int) -> str:
    return _("{day}: {done} of {total} done").format(
        day=formats.style.day(day), done=done, total=TASKS_A_DAY
    )


def earned_text(month: Month) -> str:
    award = month.award
    return _(_EARNED[award]).format(month=formats.style.month(month.first)) if award else ""


def to_go_text(month: Month) -> str:
    award = month.next_award
    if award is None:
        return earned_text(month)
    count = month.needs[award] - month.done
    return {
        Award.BRONZE: ngettext("{count} more for bronze", "{count} more for bronze", count),
        Award.SILVER: ngettext("{count} more for silver", "{count} more for silver", count),
        Award.GOLD: ngettext("{count} more for gold", "{count} more for gold", count),
        Award.PERFECT: ngettext(
            "{count} more for a perfect month", "{count} more for a perfect month", count
        ),
    }[award].format(count=count)


def award_state(month: Month, award: Award) -> str:
    if month.done >= month.needs[award]:
        return pgettext("an award", "Earned")
    return _("{total} of {target}").format(total=month.done, target=month.needs[award])


def day_result(entries: list[Entry], month: Month, home: str | None) -> Invitation:
    """It names no target, card or move, so it spoils nothing."""
    day = formats.style.day(entries[0].task.day)
    lines = [
        _("{game}, {day}").format(game=game_name(), day=day),
        *(f"{'✅' if e.state is State.DONE else '⬜'} {_task_name(e)}" for e in entries),
        _award_line(month),
        f"{home}?open=today" if home else "",
    ]
    about = _("This shows what you have done, and gives nothing away.")
    return Invitation(_("Share this day"), "\n".join(filter(None, lines)), None, about)


def _award_line(month: Month) -> str:
    lines = {
        Award.BRONZE: _("🥉 Bronze for the month"),
        Award.SILVER: _("🥈 Silver for the month"),
        Award.GOLD: _("🥇 Gold for the month"),
        Award.PERFECT: _("☀️ A perfect month"),
    }
    return lines[month.award] if month.award else ""


def _task_name(entry: Entry) -> str:
    return _("Daily deal") if entry.task.tier is None else tier_name(entry.task.tier)
