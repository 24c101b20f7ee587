"""The snippets that put the game on a site of the player's own, and a preview of them."""

from pyscript import document

from game.browser.clipboard import home_address, is_on_this_computer
from game.browser.dialogs import show_dialog
from game.browser.dom import by_id, fill, listen, make, set_text, show
from game.features.embedding import snippets
from game.table.screen.page import Page
from game.words.names import game_name


class EmbedDialog:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        # The single file has no other pages to frame or link to.
        is_site = not document.documentElement.hasAttribute("data-single-file")
        show("embed-preview", is_site)
        show("embed-examples", is_site)
        show("embed-local", is_on_this_computer())
        listen(by_id("embed-preview"), "toggle", lambda _: self._preview_toggled())
        # A preview is a second game, which should not run on unseen.
        listen(by_id("embed"), "close", lambda _: by_id("embed-preview").removeAttribute("open"))
        page.actions.on("open-embed", self._open)
        page.actions.on("embed-changed", self._refresh)

    def _open(self) -> None:
        rules = self._session.moment.game.deal.settings
        set_text("embed-about", snippets.introduction(rules, home_address()))
        set_text("embed-status", "")
        # An aid that the player uses is carried anyway, so its box could change nothing.
        values = by_id("embed").querySelector("[name=options]").closest("label")
        values.hidden = self._session.option("values") == "on"
        self._refresh()
        show_dialog("embed")

    def _preview_toggled(self) -> None:
        self._refresh()
        if by_id("embed-preview").open:
            by_id("embed-preview").scrollIntoView()

    def _refresh(self) -> None:
        ticked = [(box.name, box.value) for box in by_id("embed").querySelectorAll(":checked")]
        parameters = snippets.parameters_for(self._session, ticked)
        by_id("embed-element").value = snippets.element_snippet(home_address(), parameters)
        by_id("embed-frame").value = snippets.frame_snippet(home_address(), parameters)
        source = snippets.frame_address(home_address(), parameters)
        is_previewed = by_id("embed-preview").open
        frames = [make("iframe", src=source, title=game_name())] if is_previewed else []
        fill("embed-preview-frame", frames)
