"""The snippets that put the game on a site of the player's own, and a preview of them."""

from pyscript import document

from game.play.preferences import CHOICES
from game.play.session import Session
from game.ui.dialogs.showing import show_dialog
from game.ui.dom import by_id, fill, listen, make, set_text, show
from game.ui.host.clipboard import home_address, is_on_this_computer
from game.ui.input.actions import Actions
from game.view import embedding
from game.view.invitations import game_name


class EmbedDialog:
    def __init__(self, session: Session, actions: Actions) -> None:
        self._session = session
        # The single file has no other pages to frame or link to.
        is_site = not document.documentElement.hasAttribute("data-single-file")
        show("embed-preview", is_site)
        show("embed-examples", is_site)
        show("embed-local", is_on_this_computer())
        listen(by_id("embed-preview"), "toggle", lambda _: self._preview_toggled())
        # A preview is a second game, which should not run on unseen.
        listen(by_id("embed"), "close", lambda _: by_id("embed-preview").removeAttribute("open"))
        actions.on("open-embed", self._open)
        actions.on("embed-changed", self._refresh)

    def _open(self) -> None:
        rules = self._session.game.deal.settings
        set_text("embed-about", embedding.introduction(rules, home_address()))
        set_text("embed-status", "")
        self._refresh()
        show_dialog("embed")

    def _preview_toggled(self) -> None:
        self._refresh()
        if by_id("embed-preview").open:
            by_id("embed-preview").scrollIntoView()

    def _refresh(self) -> None:
        ticked = [(box.name, box.value) for box in by_id("embed").querySelectorAll(":checked")]
        options = {name: self._session.option(name) for name in CHOICES}
        parameters = embedding.parameters_for(self._session.game.deal, options, ticked)
        by_id("embed-element").value = embedding.element_snippet(home_address(), parameters)
        by_id("embed-frame").value = embedding.frame_snippet(home_address(), parameters)
        source = embedding.frame_address(home_address(), parameters)
        is_previewed = by_id("embed-preview").open
        frames = [make("iframe", src=source, title=game_name())] if is_previewed else []
        fill("embed-preview-frame", frames)
