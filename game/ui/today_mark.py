"""The mark on the Today button, which stands while something of today's is unplayed."""

from pyscript import document, window

from game.play.changes import Change
from game.play.session import Session
from game.play.today import has_unplayed
from game.ui.dom import Timer, by_id, listen, set_attribute

_SECONDS_BETWEEN_LOOKS = 60  # A timer set for midnight would be late after the device had slept.


class TodayMark:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._watch = Timer(self._draw)
        session.subscribe(self._follow)
        listen(document, "visibilitychange", lambda _: self._draw())
        listen(window, "storage", lambda _: self._watch.start(0.5))

    def _follow(self, change: Change) -> None:
        # Of all the moves, only the first in one of a day's tasks can take the mark away.
        now = change.after
        if change.move is None or (now.moves == 1 and now.game.deal.task):
            self._draw()

    def _draw(self) -> None:
        about = "today-unplayed" if has_unplayed(self._session) else None
        set_attribute(by_id("today-button"), "aria-describedby", about)
        self._watch.start(_SECONDS_BETWEEN_LOOKS)
