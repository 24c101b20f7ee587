"""Sets the player's options as attributes of the page. The style sheets do the rest."""

from pyscript import document, window

from game.play.changes import Cause, Change
from game.play.preferences import CHOICES
from game.play.session import Session


def follow_options(session: Session) -> None:
    def apply(change: Change) -> None:
        if change.cause not in (Cause.LOADED, Cause.CHOSEN):
            return
        for name in CHOICES.keys() - {"theme"}:
            document.documentElement.setAttribute(f"data-{name}", session.option(name))
        window.pyramidPage.setTheme(session.option("theme"))

    session.subscribe(apply)
