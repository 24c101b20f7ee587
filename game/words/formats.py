"""Numbers, dates, times and lists, written as the player's language writes them."""

from collections.abc import Sequence
from datetime import date


class Style:
    """English, for the build and the tests. The page puts the browser's `Intl` in its place."""

    def number(self, value: int) -> str:
        return f"{value:,}"

    def percent(self, share: float) -> str:
        return f"{share:.0%}"

    def day(self, day: date) -> str:
        return f"{day.day} {self.month(day)}"

    def month(self, day: date) -> str:
        return f"{day:%B %Y}"

    def listed(self, items: Sequence[str]) -> str:
        return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))

    def first_weekday(self) -> int:
        """The day that begins a week, as `calendar` counts: Monday is 0, and Sunday 6."""
        return 0

    def weekday(self, day: date, short: bool = False) -> str:
        return f"{day:%a}" if short else f"{day:%A}"


style = Style()


def clock_time(seconds: float) -> str:
    """
    >>> clock_time(151), clock_time(3725)
    ('2:31', '1:02:05')
    """
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def sentences(*parts: str | None) -> str:
    """Whole sentences, one after another. Empty ones are left out.

    >>> sentences("One.", None, "Two."), sentences("一。", "二。")
    ('One. Two.', '一。二。')
    """
    # A full-width stop has its own space.
    spaced = (part if part[-1] in "。！？" else part + " " for part in parts if part)
    return "".join(spaced).removesuffix(" ")
