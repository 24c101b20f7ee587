"""Opens the menu and Help."""

from game.browser.dialogs import show_dialog
from game.browser.dom import by_id, set_text, show
from game.table.screen.page import Page
from game.words.names import short_rules_name


def bind_menu(page: Page) -> None:
    def open_menu() -> None:
        show("menu-watch", bool(page.session.game.purpose.known_win))
        by_id("menu-more").open = False
        show_dialog("menu")

    def open_help() -> None:
        set_text("help-game", short_rules_name(page.session.moment.game.deal.settings))
        show_dialog("help")

    page.actions.on("open-menu", open_menu)
    page.actions.on("help", open_help)
