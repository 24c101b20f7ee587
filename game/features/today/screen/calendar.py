"""The Today screen: a day's four tasks, and its month with the awards and the calendar."""

from calendar import Calendar
from datetime import date, timedelta

from pyscript import document

from game.awards import Award, Month, days_done, days_of
from game.browser import clipboard
from game.browser.dialogs import close_dialogs, show_dialog
from game.browser.dom import (
    Element,
    Timer,
    by_id,
    fill,
    make,
    set_attribute,
    set_text,
    show,
)
from game.browser.share_sheet import send
from game.features.today import words
from game.features.today.legs import open_task
from game.features.today.quests import quests_of
from game.features.today.tasks import (
    Standing,
    State,
    Task,
    TaskPurpose,
    rules_of_daily,
    standings_of,
)
from game.queries import FIRST_DAY
from game.table.screen.page import Page
from game.words import formats

_SECONDS_BETWEEN_LOOKS = 5  # A timer set for midnight would be late after the device had slept.


class TodayDialog:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._today = self._day = self._month = FIRST_DAY  # A month is given by its first day.
        self._calendar: object = None  # What the calendar was last drawn from.
        self._watch = Timer(self._refresh)
        page.session.subscribe(lambda _: self._refresh())
        page.actions.on("open-today", self._open)
        page.actions.on_value("turn-month", self._turn_month)
        page.actions.on_value("choose-day", self._choose_day)
        page.actions.on_value("play-task", self._play)
        page.actions.on("share-day", self._share)

    def _open(self) -> None:
        """One who is catching up on a missed day comes back to that day."""
        purpose = self._session.game.purpose
        task = purpose if isinstance(purpose, TaskPurpose) else None
        is_from_notice = bool(document.querySelector(".ending[open]"))
        self._today = self._session.today()
        self._turn_to(min(task.day, self._today) if task and is_from_notice else self._today)
        self._draw()
        close_dialogs()
        show_dialog("today")

    def _refresh(self) -> None:
        if not by_id("today").open:
            return
        before, self._today = self._today, self._session.today()
        if self._today != before and (self._day == before or self._day > self._today):
            self._turn_to(self._today)
        self._draw()

    def _turn_to(self, day: date) -> None:
        self._day, self._month = day, day.replace(day=1)

    def _turn_month(self, step: str) -> None:
        self._month = (self._month + timedelta(31 if step == "1" else -1)).replace(day=1)
        self._draw()

    def _choose_day(self, day: str) -> None:
        self._turn_to(date.fromisoformat(day) if day else self._today)
        self._draw()
        by_id("today").querySelector(".dialog-body").scrollTop = 0
        by_id("day-name").focus()

    def _play(self, number: str) -> None:
        close_dialogs()
        open_task(self._session, Task(self._day, int(number)))

    def _share(self) -> None:
        standings = standings_of(self._day, self._session)
        month = Month.of(self._day, self._session.store)
        send(words.day_result(standings, month, clipboard.home_address()))

    def _draw(self) -> None:
        self._draw_day()
        self._draw_awards(Month.of(self._month, self._session.store))
        self._draw_calendar()
        self._watch.start(_SECONDS_BETWEEN_LOOKS)

    def _draw_day(self) -> None:
        session = self._session
        standings = standings_of(self._day, session)
        done = sum(standing.state is State.DONE for standing in standings)
        _write("day-name", formats.style.day(self._day))
        _write("day-done", words.done_text(done))
        by_id("day-banner").setAttribute("data-done", done)
        won = days_done(session.store)[0]
        _write("day-streak", words.streak_text(won, self._today))
        show("day-today", self._day != self._today)
        show("day-share", done > 0)
        for standing in standings:
            self._draw_tile(standing)

    def _draw_tile(self, standing: Standing) -> None:
        day, number = standing.task
        tile = words.tile(standing, rules_of_daily(day, self._session))
        for part, text in tile._asdict().items():
            _write(f"task-{number}-{part}", text)
        by_id(f"task-{number}").setAttribute("data-progress", standing.state.value)
        if standing.task.tier is not None:
            aim = quests_of(day)[standing.task.tier].aim.name.lower()
            by_id(f"task-{number}").querySelector("use").setAttribute("href", f"#i-aim-{aim}")

    def _draw_awards(self, month: Month) -> None:
        _write("month-name", formats.style.month(month.first))
        at_ends = {
            "back": month.first <= FIRST_DAY,
            "on": month.first >= self._today.replace(day=1),
        }
        for name, at_end in at_ends.items():
            set_attribute(by_id(f"month-{name}"), "aria-disabled", "true" if at_end else None)
        for award, need in month.needs.items():
            by_id(f"award-{award}").toggleAttribute("data-earned", month.done >= need)
            _write(f"award-{award}-state", words.award_state(month, award))
        _write("month-to-go", words.to_go_text(month))
        meter = by_id("month-meter")
        meter.max, meter.value = month.needs[month.next_award or Award.PERFECT], month.done

    def _draw_calendar(self) -> None:
        records = days_done(self._session.store)
        done = {day: [day in days for days in records] for day in days_of(self._month)}
        if self._calendar == (self._today, self._day, done):
            return
        self._calendar = self._today, self._day, done
        focused = document.querySelector("#month-days :focus")
        calendar = Calendar(formats.style.first_weekday())
        weeks = calendar.monthdatescalendar(self._month.year, self._month.month)
        names = [formats.style.weekday(day, short=True) for day in weeks[0]]
        fill("weekdays", [make("th", name, scope="col") for name in names])
        rows = [make("tr", *(self._cell(day, done.get(day)) for day in week)) for week in weeks]
        fill("month-days", rows)
        if focused:
            same = document.querySelector(f'#month-days [data-value="{focused.dataset.value}"]')
            (same or by_id("day-name")).focus()

    def _cell(self, day: date, done: list[bool] | None) -> Element:
        if done is None:
            return make("td")
        if day > self._today:
            return make("td", str(day.day))
        button = make(
            "button",
            str(day.day),
            make("span", *(make("i", data_done="" if each else None) for each in done)),
            type="button",
            data_action="choose-day",
            data_value=day.isoformat(),
            data_whole="" if all(done) else None,
            aria_current="date" if day == self._today else None,
            aria_pressed="true" if day == self._day else "false",
            aria_label=words.day_label(day, sum(done)),
        )
        return make("td", button)


def _write(name: str, text: str) -> None:
    """Writing the same words again would make a screen reader repeat them, or lose its place."""
    if by_id(name).textContent != text:
        set_text(name, text)
