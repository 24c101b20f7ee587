"""Keeps the table drawn as the session has it, with whatever is marked on it."""

from game.browser.dom import Timer
from game.play.changes import Change
from game.play.game import Moment
from game.play.notes import Marks
from game.play.session import Session
from game.rules import Deck
from game.table.scene import build_scene, marked_scene
from game.table.screen.focus import Focus
from game.table.screen.surface import Surface
from game.words.formats import clock_time


class Table:
    """Marks belong to one moment of the game, and are gone once it has passed.

    So it does not matter whether a listener marks a new position before or after it is drawn.
    """

    def __init__(self, session: Session, surface: Surface, focus: Focus) -> None:
        self._session = session
        self._surface = surface
        self._focus = focus
        self._drawn: Moment | None = None
        self._marks = Marks()
        self._ticker = Timer(self.tick)
        session.subscribe(self._follow)

    @property
    def marks(self) -> Marks:
        return self._marks if self._drawn == self._session.moment else Marks()

    def mark(self, marks: Marks) -> None:
        before, now = self._drawn, self._session.moment
        self._drawn, self._marks = now, marks
        outlines = self._session.preferences.is_on("outlines")
        if before is now:
            self._surface.draw(marked_scene(now.position, marks, outlines), moved=False)
            return
        scene = build_scene(now, marks, outlines)
        if before == now:
            self._surface.draw(scene, moved=False)
            return
        with self._focus.kept():
            if before is None or _table_of(before) != _table_of(now):
                self._surface.lay_out(now.position.deck, scene, dealing=before is not None)
            else:
                self._surface.draw(scene, moved=True)

    def tick(self) -> None:
        """Shows the clock, and goes on doing so for as long as it runs."""
        clock = self._session.moment.game.clock
        self._surface.set_text("clock", clock_time(clock.seconds))
        if clock.is_running:
            self._ticker.start(1.01 - clock.seconds % 1)

    def _follow(self, _: Change) -> None:
        self.mark(self.marks)
        if not self._ticker.is_running:
            self.tick()


def _table_of(moment: Moment) -> tuple[str, Deck]:
    """A quest keeps its id from one board to the next."""
    return moment.game.id, moment.game.deal.deck
