"""Why a quest's hint suggests its move. The usual reasons are about winning the board."""

from enum import StrEnum

from game.play.quests.quest import Aim, Quest
from game.rules import Move, Position, Reason
from game.rules.reasons import N_
from game.solver.coach.sentences import Tip
from game.solver.coach.tips import why_hint

# These say what a card is needed for, which holds only if the board is to be cleared.
_ABOUT_CLEARING = (
    Tip.KEEP_FOR_CARD,
    Tip.KEEP_FOR_EITHER,
    Tip.KEEP_FOR_PYRAMID,
    Tip.KEEP_BOTH,
    Tip.KEEP_APART,
)


class QuestTip(StrEnum):
    COUNTS = N_("Counts towards the target.")
    CLEARS = N_("Clears the board.")
    KEEPS_IN_REACH = N_("Keeps the target in reach.")


def why_toward(quest: Quest, position: Position, line: tuple[Move, ...]) -> Reason:
    """For the first move of a line that serves the target. It does no search."""
    after = position.after(line[0])
    if quest.aim is Aim.RANK and quest.count(after) > quest.count(position):
        return Reason(QuestTip.COUNTS)
    if after.is_won:
        return Reason(QuestTip.CLEARS)
    usual = why_hint(position, line[0])
    if usual.why in _ABOUT_CLEARING and not position.after_line(line).is_won:
        return Reason(QuestTip.KEEPS_IN_REACH)
    return usual
