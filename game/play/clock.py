"""A stopwatch for one game."""

import time
from collections.abc import Callable


class Clock:
    """Counts while running, by a monotonic time: setting the device's clock is harmless."""

    def __init__(self, seconds: float = 0, now: Callable[[], float] = time.monotonic) -> None:
        self._banked = seconds
        self._now = now
        self._started_at: float | None = None

    @property
    def seconds(self) -> float:
        running = 0 if self._started_at is None else self._now() - self._started_at
        return self._banked + running

    @property
    def is_running(self) -> bool:
        return self._started_at is not None

    def set_running(self, running: bool) -> None:
        self._banked = self.seconds
        self._started_at = self._now() if running else None
