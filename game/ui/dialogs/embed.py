"""The snippets that put the game on a site of the player's own."""

from game.play.session import Session
from game.ui.dialogs.showing import show_dialog
from game.ui.dom import by_id, set_text
from game.ui.host.clipboard import home_address
from game.ui.input.actions import Actions
from game.view import embedding


def bind_embed(session: Session, actions: Actions) -> None:
    def open_embed() -> None:
        set_text("embed-about", embedding.introduction(session.game.deal.settings, home_address()))
        set_text("embed-status", "")
        fill_snippets()
        show_dialog("embed")

    def fill_snippets() -> None:
        snippets = embedding.snippets(
            session.game.deal, home_address(), by_id("embed-deal").checked
        )
        by_id("embed-element").value, by_id("embed-frame").value = snippets

    actions.on("open-embed", open_embed)
    actions.on("embed-changed", fill_snippets)
