"""The daily deal's calendar."""

from datetime import date, timedelta

from game.play.daily import FIRST_DAY, DaysWon, daily_deal, parse_day
from game.ui.actions import Actions
from game.ui.controller import Controller
from game.ui.dialogs.frame import show_dialog
from game.ui.dom import Element, by_id, fill, make, set_attribute, set_text
from game.view import wording


class DailyDialog:
    def __init__(self, controller: Controller, actions: Actions) -> None:
        self._controller = controller
        self._month = FIRST_DAY  # Its first day.
        actions.on("open-daily", self._open)
        actions.on_element("turn-month", self._turn_month)
        actions.on_element("play-day", self._play)

    def _open(self) -> None:
        self._show_month(date.today())
        show_dialog("daily")

    def _turn_month(self, button: Element) -> None:
        self._show_month(self._month + timedelta(31 if button.dataset.value == "1" else -1))

    def _play(self, button: Element) -> None:
        chosen = button.getAttribute("data-value")
        day = parse_day(chosen) if chosen else date.today()
        self._controller.open(daily_deal(day, self._controller.game.deal.settings))

    def _show_month(self, day: date) -> None:
        today, rules = date.today(), self._controller.game.deal.settings
        won = self._controller.session.ledger.days_won(rules)
        self._month = first = day.replace(day=1)
        streak = wording.counted(won.streak(today), "day")
        summary = f"Streak: {streak}. Won: {wording.counted(len(won), 'day')}."
        set_text("daily-streak", f"{wording.rules_name(rules)}. {summary}")
        set_text("month-name", f"{wording.MONTHS[first.month - 1]} {first.year}")
        at_ends = {"month-back": first <= FIRST_DAY, "month-on": first >= today.replace(day=1)}
        for name, at_end in at_ends.items():
            set_attribute(by_id(name), "aria-disabled", "true" if at_end else None)
        days = [first + timedelta(offset - first.weekday()) for offset in range(6 * 7)]
        cells = [_cell(day, today, won) if day.month == first.month else make("td") for day in days]
        weeks = [at for at in range(0, len(days), 7) if not at or days[at].month == first.month]
        fill("month-days", [make("tr", *cells[at : at + 7]) for at in weeks])


def _cell(day: date, today: date, won: DaysWon) -> Element:
    if day > today:
        return make("td", str(day.day))
    button = make(
        "button",
        str(day.day),
        type="button",
        data_action="play-day",
        data_value=day.isoformat(),
        data_won="" if day in won else None,
        aria_current="date" if day == today else None,
        aria_label=wording.day_name(day) + (", won" if day in won else ""),
    )
    return make("td", button)
