"""Opens the menu and Help."""

from game.browser.dialogs import show_dialog
from game.browser.dom import show
from game.table.screen.page import Page


def bind_menu(page: Page) -> None:
    def open_menu() -> None:
        show("menu-watch", bool(page.session.game.purpose.known_win))
        show_dialog("menu")

    page.actions.on("open-menu", open_menu)
    page.actions.on("help", lambda: show_dialog("help"))
