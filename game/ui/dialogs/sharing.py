"""Share this deal, and challenge a friend."""

from game.play.challenge import BadChallenge, Challenge
from game.play.session import Session
from game.play.waiting import Latest
from game.ui.dialogs.showing import show_dialog
from game.ui.dom import Element, by_id, set_text, show
from game.ui.host import clipboard
from game.ui.input.actions import Actions
from game.view import invitations
from game.view.invitations import Invitation
from game.view.names import worded

_sending = Latest()


def bind_sharing(session: Session, actions: Actions) -> None:
    def share_deal() -> None:
        send(invitations.invite(session.moment.game.deal, clipboard.home_address()))

    def challenge() -> None:
        game = session.game
        if not game.is_own_win:
            return
        win = Challenge(tuple(game.line), int(game.clock.seconds), game.hints > 0, game.undos > 0)
        try:
            send(invitations.invite(game.deal, clipboard.home_address(), win))
        except BadChallenge as error:
            set_text("won-fewest", worded(error.reason))

    actions.on("share", share_deal)
    actions.on("challenge", challenge)
    actions.on_value("copy", lambda name: _sending.run(_copy(by_id(name))))


def send(invitation: Invitation) -> None:
    """By the share sheet; else by the clipboard; else by showing the link, ready to copy."""
    _sending.run(_send(invitation))


async def _send(invitation: Invitation) -> None:
    if await clipboard.offer_to_share_sheet(
        invitations.game_name(), invitation.text, invitation.url
    ):
        return
    set_text("share-title", invitation.title)
    about = invitation.text if invitation.url else invitations.no_address()
    set_text("share-about", invitation.about or about)
    by_id("share-text").value = invitation.url or invitation.text
    by_id("share-text").rows = max(3, invitation.text.count("\n") + 1)
    set_text("share-status", "")
    show("share-local", clipboard.is_on_this_computer())
    show_dialog("share")
    await _copy(by_id("share-text"))


async def _copy(field: Element) -> None:
    status = field.closest("dialog").querySelector(".dialog-foot [role=status]")
    status.textContent = invitations.copy_result(await clipboard.copy(field))
