"""The mark on the Today button, which stands while something of today's is unplayed."""

from game.browser.dom import Timer, by_id, set_attribute
from game.features.today.tasks import TaskPurpose, has_unplayed
from game.play.changes import Change
from game.table.screen.page import Page

_SECONDS_BETWEEN_LOOKS = 60  # A timer set for midnight would be late after the device had slept.


class TodayMark:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._watch = Timer(self._draw)
        page.session.subscribe(self._follow)

    def _follow(self, change: Change) -> None:
        # Of all the moves, only the first in one of a day's tasks can take the mark away.
        now = change.after
        if change.move is None or (now.moves == 1 and isinstance(now.game.purpose, TaskPurpose)):
            self._watch.start(0.05)  # It reads every save, which need not delay the cards.

    def _draw(self) -> None:
        about = "today-unplayed" if has_unplayed(self._session) else None
        set_attribute(by_id("today-button"), "aria-describedby", about)
        self._watch.start(_SECONDS_BETWEEN_LOOKS)
