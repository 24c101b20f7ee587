"""Follows what other tabs do, and stops the clock while the table is not seen."""

from pyscript import document, window

from game.play.session import Session
from game.ui.dialogs.showing import open_dialogs
from game.ui.dom import Event, listen, watch_attribute
from game.ui.host import picture
from game.ui.table import Table


def follow_tabs(session: Session, table: Table) -> None:
    def set_paused(is_leaving: bool = False) -> None:
        session.set_paused(is_leaving or document.hidden or bool(open_dialogs()))
        table.tick()

    def view_changed(event: Event) -> None:
        # A tab that was frozen heard no storage events, and must not save over a newer game.
        session.catch_up()
        set_paused(is_leaving=event.type == "pagehide")

    def storage_changed(event: Event) -> None:
        if f":{picture.KEY}" not in (event.key or ""):
            session.catch_up()

    listen(document, "visibilitychange", view_changed)
    listen(window, "pagehide", view_changed)
    listen(window, "pageshow", view_changed)
    listen(window, "storage", storage_changed)
    watch_attribute("open", set_paused)
    set_paused()
