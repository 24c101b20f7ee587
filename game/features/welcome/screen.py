"""Shows a greeting once the table has had its own say about a game that has arrived."""

from game.browser.dom import Timer
from game.features.welcome.greetings import greeting
from game.play.changes import Cause, Change
from game.play.game import Game
from game.table.screen.page import Page


class Greeter:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._first_game: Game | None = None
        self._soon = Timer(self._greet)
        page.session.subscribe(self._follow)
        self._soon.start(0)  # A part that is loaded by an arrival is not told of it.

    def _follow(self, change: Change) -> None:
        if change.cause is Cause.LOADED:
            self._first_game = change.after.game
        if change.is_arrival:
            self._soon.start(0)

    def _greet(self) -> None:
        session = self._page.session
        if note := greeting(session, session.game is self._first_game):
            self._page.notes.show(note)
