"""Share this deal, challenge a friend, and embed the game."""

import asyncio
from collections.abc import Coroutine

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from game.play.challenge import BadChallenge, Challenge
from game.ui.actions import Actions
from game.ui.controller import Controller
from game.ui.dialogs.frame import show_dialog
from game.ui.dom import Element, by_id, set_text, show
from game.view import invitations, wording
from game.view.invitations import Invitation

_PLACEHOLDER_HOME = "https://example.org/pyramid/"


class Sharing:
    def __init__(self, controller: Controller, actions: Actions) -> None:
        self._controller = controller
        self._task: asyncio.Future[None] | None = None
        actions.on("share", self._share_deal)
        actions.on("challenge", self._challenge)
        actions.on("open-embed", self._open_embed)
        actions.on("embed-changed", self._fill_embed)
        actions.on_element("copy", lambda button: self._run(_copy(by_id(button.dataset.value))))

    def _share_deal(self) -> None:
        self._send("Share this deal", invitations.invite(self._controller.game.deal, _home()))

    def _challenge(self) -> None:
        game = self._controller.game
        if not game.is_own_win:
            return
        win = Challenge(tuple(game.line), int(game.clock.seconds), game.hints > 0, game.undos > 0)
        try:
            self._send("Challenge a friend", invitations.invite(game.deal, _home(), win))
        except BadChallenge as error:
            set_text("won-fewest", str(error))

    def _send(self, title: str, invitation: Invitation) -> None:
        set_text("share-title", title)
        about = "This copy of the game has no web address, so send these words instead."
        set_text("share-about", invitation.text if invitation.url else about)
        by_id("share-text").value = invitation.url or invitation.text
        set_text("share-status", "")
        show("share-local", window.location.hostname in ("127.0.0.1", "localhost"))
        self._run(_offer(invitation))

    def _run(self, work: Coroutine[None, None, None]) -> None:
        self._task = asyncio.ensure_future(work)

    def _open_embed(self) -> None:
        rules = wording.rules_name(self._controller.game.deal.settings)
        about = f"Paste one of these into your page to offer a game under {rules}."
        if not _home():
            about += f" Replace {_PLACEHOLDER_HOME} with the address where you host the game."
        set_text("embed-about", about)
        set_text("embed-status", "")
        self._fill_embed()
        show_dialog("embed")

    def _fill_embed(self) -> None:
        deal, with_deal = self._controller.game.deal, by_id("embed-deal").checked
        snippets = invitations.embed_snippets(deal, _home() or _PLACEHOLDER_HOME, with_deal)
        by_id("embed-element").value, by_id("embed-frame").value = snippets


def _home() -> str | None:
    """The address at which a friend can open the game, if there is one."""
    if window.location.protocol in ("http:", "https:"):
        return str(window.location.href).partition("#")[0].partition("?")[0]
    named = document.querySelector('meta[name="pyramid-home"]')
    return str(named.content) if named else None


def _allowed(feature: str) -> bool:
    """Asking for a feature that a frame's host withholds would log an error there."""
    policy = getattr(document, "featurePolicy", None)
    return not policy or feature not in policy.features() or bool(policy.allowsFeature(feature))


async def _offer(invitation: Invitation) -> None:
    """The share sheet; else the clipboard; else the link, ready to copy."""
    if hasattr(window.navigator, "share") and _allowed("web-share"):
        data = {"title": "Pyramid Solitaire", "text": invitation.text}
        try:
            await window.navigator.share(
                to_js(data | ({"url": invitation.url} if invitation.url else {}))
            )
        except JsException as error:
            if "AbortError" in str(error):  # The player closed the sheet.
                return
        else:
            return
    show_dialog("share")
    await _copy(by_id("share-text"))


async def _copy(field: Element) -> None:
    status = field.closest("dialog").querySelector(".dialog-foot [role=status]")
    copied = False
    if hasattr(window.navigator, "clipboard") and _allowed("clipboard-write"):
        try:
            await window.navigator.clipboard.writeText(field.value)
            copied = True
        except JsException:
            pass  # The old way, below, may still work.
    if not copied:
        field.focus()
        field.select()
        copied = document.execCommand("copy")
    status.textContent = "Copied. Paste it where you like." if copied else "Copy the selected text."
