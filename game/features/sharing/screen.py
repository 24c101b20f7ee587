"""Share this deal or this set-up, and challenge a friend."""

from game.browser import clipboard
from game.browser.dom import set_text
from game.browser.share_sheet import send
from game.features.sharing import words
from game.features.sharing.challenge import BadChallenge, Challenge
from game.play.links import read_link
from game.play.purposes import Purposes
from game.table.screen.page import Page
from game.words.names import worded


def bind_sharing(page: Page) -> None:
    session, actions = page.session, page.actions

    def share_deal(query: str) -> None:
        """With no query to name another, it is the deal on the table."""
        game, other = session.moment.game, read_link(query, session.today(), Purposes()).deal
        home = clipboard.home_address()
        invitation = words.invite(other or game.deal, home)
        if home and game.purpose.link and not other:
            invitation = words.invite_to(game, home)
        send(invitation, offers_set_up=bool(home and not other))

    def share_set_up() -> None:
        if home := clipboard.home_address():
            send(words.invite_to_set_up(session, home))

    def challenge() -> None:
        game = session.game
        if not game.is_own_win:
            return
        win = Challenge(tuple(game.line), int(game.clock.seconds), game.hints > 0, game.undos > 0)
        try:
            send(words.invite(game.deal, clipboard.home_address(), win))
        except BadChallenge as error:
            set_text("ending-remark", worded(error.reason))

    actions.on_value("share", share_deal)
    actions.on("share-set-up", share_set_up)
    actions.on("challenge", challenge)
