"""Sends an invitation to a friend, in the best way that the browser has."""

from game.browser import clipboard
from game.browser.dialogs import show_dialog
from game.browser.dom import Element, by_id, set_text, show
from game.play.notes import Invitation
from game.play.waiting import Latest
from game.words.language import _
from game.words.names import game_name

_sending = Latest()


def send(invitation: Invitation, offers_set_up: bool = False) -> None:
    """By the share sheet; else by the clipboard; else by showing the link, ready to copy."""
    _sending.run(_send(invitation, offers_set_up))


async def _send(invitation: Invitation, offers_set_up: bool) -> None:
    if await clipboard.offer_to_share_sheet(game_name(), invitation.text, invitation.url):
        return
    set_text("share-title", invitation.title)
    about = (
        invitation.text
        if invitation.url
        else _("This copy of the game has no web address, so send these words instead.")
    )
    set_text("share-about", invitation.about or about)
    by_id("share-text").value = invitation.url or invitation.text
    by_id("share-text").rows = max(3, invitation.text.count("\n") + 1)
    set_text("share-status", "")
    show("share-local", clipboard.is_on_this_computer())
    show("share-set-up", offers_set_up)
    show_dialog("share")
    if not offers_set_up:  # That button may have had the focus.
        by_id("share-title").focus()
    await _copy(by_id("share-text"))


async def _copy(field: Element) -> None:
    status = field.closest("dialog").querySelector(".dialog-foot [role=status]")
    status.textContent = copy_result(await clipboard.copy(field))


def copy_result(was_copied: bool) -> str:
    return _("Copied. Paste it where you like.") if was_copied else _("Copy the selected text.")


def copy_field(name: str) -> None:
    _sending.run(_copy(by_id(name)))
