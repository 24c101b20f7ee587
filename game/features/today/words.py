"""The words of the Today screen, of the awards, and of a day's result."""

from datetime import date
from typing import NamedTuple

from game.awards import TASKS_A_DAY, Award, Month
from game.features.today.quest_words import target_text, tier_name
from game.features.today.quests import quests_of
from game.features.today.tasks import Standing, State
from game.play.notes import Invitation
from game.play.storage.kinds import Days
from game.rules import Settings
from game.words import formats
from game.words.language import _, ngettext, pgettext
from game.words.names import game_name, rules_name


class Tile(NamedTuple):
    name: str
    target: str
    step: str  # What a tap on it does, or that it is done.


def tile(standing: Standing, rules: Settings) -> Tile:
    """`rules` are those of the daily deal."""
    day, tier = standing.task.day, standing.task.tier
    step = {
        State.NEW: pgettext("a quest or daily deal", "Play"),
        State.TRIED: _("Try again"),
        State.BEGUN: _("Continue"),
        State.DONE: pgettext("a quest or daily deal", "Done"),
    }[standing.state]
    if tier is None:
        return Tile(
            _task_name(standing), _("Win under {rules}").format(rules=rules_name(rules)), step
        )
    return Tile(_task_name(standing), target_text(quests_of(day)[tier]), step)


def streak_text(won: Days, today: date) -> str:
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


def to_go_text(month: Month) -> str:
    award = month.next_award
    if award is None:
        return month.honour.text if month.honour else ""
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


def day_result(standings: list[Standing], month: Month, home: str | None) -> Invitation:
    """It names no target, card or move, so it spoils nothing."""
    day = formats.style.day(standings[0].task.day)
    lines = [
        _("{game}, {day}").format(game=game_name(), day=day),
        *(f"{'✅' if e.state is State.DONE else '⬜'} {_task_name(e)}" for e in standings),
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


def _task_name(standing: Standing) -> str:
    return _("Daily deal") if standing.task.tier is None else tier_name(standing.task.tier)
