"""What a newcomer is offered, and the first sight of each game."""

from game.features import Part
from game.play.session import Session
from game.rules import CLASSIC


def _may_greet(session: Session) -> bool:
    is_other_game = session.game.deal.settings != CLASSIC and not session.shelf.is_framed
    return session.is_welcome_due or is_other_game


PARTS = [Part("screen:Greeter", is_needed=_may_greet)]
