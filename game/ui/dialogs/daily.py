"""The daily deal's calendar."""

from calendar import Calendar
from datetime import date, timedelta

from game.play.daily import FIRST_DAY, DaysWon
from game.play.session import Session
from game.ui.dialogs.showing import close_dialogs, show_dialog
from game.ui.dom import Element, Timer, by_id, fill, make, set_attribute, set_text
from game.ui.input.actions import Actions
from game.view import formats, records

_SECONDS_BETWEEN_LOOKS = 5  # A timer set for midnight would be late after the device had slept.


class DailyDialog:
    def __init__(self, session: Session, actions: Actions) -> None:
        self._session = session
        self._today = self._month = FIRST_DAY  # As drawn. A month is given by its first day.
        self._watch = Timer(self._look_for_midnight)
        session.subscribe(lambda _: self._show_month(self._month) if by_id("daily").open else None)
        actions.on("open-daily", self._open)
        actions.on_value("turn-month", self._turn_month)
        actions.on_value("play-day", self._play)

    def _open(self) -> None:
        self._show_month(self._session.today())
        show_dialog("daily")
        self._watch.start(_SECONDS_BETWEEN_LOOKS)

    def _look_for_midnight(self) -> None:
        if by_id("daily").open:
            if self._session.today() != self._today:
                self._show_month(self._session.today())
            self._watch.start(_SECONDS_BETWEEN_LOOKS)

    def _turn_month(self, step: str) -> None:
        self._show_month(self._month + timedelta(31 if step == "1" else -1))

    def _play(self, day: str) -> None:
        close_dialogs()
        self._session.open_day(date.fromisoformat(day) if day else self._session.today())

    def _show_month(self, day: date) -> None:
        today, rules = self._session.today(), self._session.own_rules
        won = self._session.ledger.days_won(rules)
        self._today, self._month = today, day.replace(day=1)
        set_text("daily-streak", records.daily_summary(rules, won, today))
        set_text("month-name", formats.style.month(day))
        at_ends = {"back": self._month <= FIRST_DAY, "on": self._month >= today.replace(day=1)}
        for name, at_end in at_ends.items():
            set_attribute(by_id(f"month-{name}"), "aria-disabled", "true" if at_end else None)
        weeks = Calendar().monthdatescalendar(day.year, day.month)
        fill("month-days", [make("tr", *(self._cell(d, won) for d in week)) for week in weeks])

    def _cell(self, day: date, won: DaysWon) -> Element:
        if day.month != self._month.month:
            return make("td")
        if day > self._today:
            return make("td", str(day.day))
        button = make(
            "button",
            str(day.day),
            type="button",
            data_action="play-day",
            data_value=day.isoformat(),
            data_won="" if day in won else None,
            aria_current="date" if day == self._today else None,
            aria_label=records.day_label(day, day in won),
        )
        return make("td", button)
