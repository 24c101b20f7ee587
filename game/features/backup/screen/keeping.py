"""Asks the browser to keep the saves, and warns where it will not."""

from pyscript import document, window

from game.features.backup.risks import has_much_to_lose, safari_warning
from game.play.changes import Cause, Change
from game.table.screen.page import Page


def keep_saves(page: Page) -> None:
    session, navigator = page.session, window.navigator
    # Safari does after seven days, like every browser on an iPhone, but not a Home Screen app.
    erases = str(navigator.vendor).startswith("Apple") and not getattr(navigator, "standalone", 0)
    hosts = getattr(window.location, "ancestorOrigins", None) or ()
    is_in_other_site = any(host != window.location.origin for host in hosts)
    if erases:
        document.documentElement.setAttribute("data-erases", "soon" if is_in_other_site else "idle")
    has_asked = False

    def follow(change: Change) -> None:
        nonlocal has_asked
        # Between two games or at the end of one, so that the advice interrupts nothing.
        is_break = change.cause is Cause.OPENED or (is_in_other_site and change.is_first_win)
        if has_asked or not is_break or not has_much_to_lose(session):
            return
        has_asked = True
        # Firefox would put the question to the player. The others decide by themselves.
        may_ask = not session.shelf.is_framed and "Firefox/" not in navigator.userAgent
        if may_ask and hasattr(getattr(navigator, "storage", None), "persist"):
            navigator.storage.persist().catch(lambda _: None)
        if erases and session.is_tip_due("keeping"):
            page.warnings.show(safari_warning(is_in_other_site))

    session.subscribe(follow)
