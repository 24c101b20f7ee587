"""When to guard the saves against a browser that clears storage by itself, and what to say."""

from game.play.game import Status
from game.play.session import Session
from game.words.language import _

_GAMES_WORTH_KEEPING = 3


def has_much_to_lose(session: Session) -> bool:
    """Any game counts, whatever it was played for."""
    played = [save for save in session.shelf.saves() if save.moves]
    return len(played) >= _GAMES_WORTH_KEEPING or any(s.status == Status.WON for s in played)


def safari_warning(is_in_other_site: bool) -> str:
    if is_in_other_site:
        return _(
            "Inside another site, Safari may forget your games and statistics when it closes. "
            "To keep them, use Export in Progress."
        )
    return _(
        "Safari erases your games and statistics after seven days without a visit. To keep them, "
        "use Export in Progress. If you add the game to your Home Screen, Import them there."
    )
