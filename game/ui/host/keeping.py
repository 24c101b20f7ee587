"""Guards the saves against a browser that clears storage by itself."""

from pyscript import window

from game.play import tips
from game.play.changes import Cause, Change
from game.play.session import Session
from game.ui.messages import Warnings
from game.view import notes

_GAMES_WORTH_KEEPING = 3


def erases_idle_sites() -> bool:
    """Safari does after seven days, like every browser on an iPhone, but not a Home Screen app."""
    navigator = window.navigator
    return str(navigator.vendor).startswith("Apple") and not getattr(navigator, "standalone", False)


def keep_saves(session: Session, warnings: Warnings) -> None:
    def follow(change: Change) -> None:
        # Between two games, so that the advice interrupts nothing.
        if change.cause is not Cause.OPENED:
            return
        totals = session.ledger.statistics(change.before.game.deal.settings)
        if not totals.won and totals.played < _GAMES_WORTH_KEEPING:
            return
        _ask_to_persist()
        if erases_idle_sites() and tips.take_turn(session.store, tips.Tip.KEEPING_SAVES):
            warnings.show(notes.keeping_saves())

    session.subscribe(follow)


def _ask_to_persist() -> None:
    """Firefox would put the question to the player. The others decide by themselves."""
    storage = getattr(window.navigator, "storage", None)
    if hasattr(storage, "persist") and "Firefox/" not in window.navigator.userAgent:
        window.navigator.storage.persist().catch(lambda _: None)
