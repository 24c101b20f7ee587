"""Shows, in the notice of a win or a quest, the award that it has just earned."""

from game.play.quests.awards import award_earned_by
from game.play.session import Session
from game.ui.dom import by_id, set_text, show
from game.view.today import earned_text


def show_award(notice: str, session: Session) -> bool:
    """Says whether there is one."""
    month = award_earned_by(session.game, session.ledger)
    show(f"{notice}-award", month is not None)
    set_text(f"{notice}-award-text", earned_text(month) if month else "")
    if month and month.award:
        by_id(f"{notice}-award").firstElementChild.setAttribute("data-award", month.award.value)
    return month is not None
