"""The deal of the day, and the days on which it was won."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cache
from itertools import takewhile

from game.play.deal import Deal
from game.play.sentences import LinkProblem
from game.play.storage.records import BadRecord, Fields, Json
from game.rules import Reason, Refused, Settings
from game.rules.reasons import quoted
from game.solver.table import winnable_deals

# The daily deal is fixed for ever, so neither number may change, even if the table grows.
_LAST_DAILY_DEAL = 5000
_STRIDE = 7919  # A prime above the number of deals: all of them come up before one repeats.

FIRST_DAY = date(2000, 1, 1)
LAST_DAY = date(2999, 12, 31)


def daily_deal(day: date, settings: Settings) -> Deal:
    deals = _daily_numbers(settings)
    return Deal.numbered(deals[day.toordinal() * _STRIDE % len(deals)], settings, day)


def dated(deal: Deal, today: date) -> Deal:
    """`deal` with its date, if it has the cards of today's or yesterday's daily deal.

    Older days are not looked for: nearly every winnable deal was some day's deal once.
    """
    if deal.day is None:
        for day in (today, today - timedelta(1)):
            if deal.plays_like(daily := daily_deal(day, deal.settings)):
                return daily
    return deal


@cache
def _daily_numbers(settings: Settings) -> tuple[int, ...]:
    return tuple(takewhile(_LAST_DAILY_DEAL.__ge__, winnable_deals(settings)))


def parse_day(text: str) -> date:
    try:
        day = date(*map(int, text.split("-")))
    except (ValueError, TypeError, OverflowError):
        day = date.min
    if not FIRST_DAY <= day <= LAST_DAY:
        raise Refused(Reason(LinkProblem.NOT_A_DATE, text=quoted(text)))
    return day


@dataclass(frozen=True)
class DaysWon:
    """One bit for each day, so that a year of play takes under 100 characters."""

    years: dict[int, int] = field(default_factory=dict)

    def __contains__(self, day: date) -> bool:
        return bool(self.years.get(day.year, 0) & _bit(day))

    def __len__(self) -> int:
        return sum(bits.bit_count() for bits in self.years.values())

    def with_day(self, day: date) -> "DaysWon":
        return self.merged(DaysWon({day.year: _bit(day)}))

    def merged(self, other: "DaysWon") -> "DaysWon":
        both = {year: bits | self.years.get(year, 0) for year, bits in other.years.items()}
        return DaysWon(self.years | both)

    def streak(self, today: date) -> int:
        """Days won in a row. Today does not break it while it can still be won."""
        day = today if today in self else today - timedelta(1)
        count = 0
        while day - timedelta(count) in self:
            count += 1
        return count

    def to_json(self) -> Json:
        return {"years": {str(year): f"{bits:x}" for year, bits in self.years.items()}}

    @staticmethod
    def from_json(fields: Fields) -> "DaysWon":
        written = fields.inner("years")
        years = {int(year): int(written.text(year, 92), 16) for year in written.names}
        if not all(FIRST_DAY.year <= y <= LAST_DAY.year and bits >= 0 for y, bits in years.items()):
            raise BadRecord("years")
        return DaysWon(years)


def _bit(day: date) -> int:
    return 1 << (day - date(day.year, 1, 1)).days
