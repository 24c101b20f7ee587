"""What Hint says during a quest: it serves the target, which is not always to clear the board."""

from enum import StrEnum
from typing import NamedTuple

from game.features.today import quest_words
from game.features.today.progress import Progress
from game.features.today.quests import Aim, Quest
from game.play.game import Game
from game.play.notes import Note, pointing_at
from game.play.waiting import Solver
from game.rules import Move, Position, Reason
from game.rules.cards import SUIT_NAMES
from game.rules.reasons import N_
from game.rules.score import ROW_POINTS
from game.solver.coach.sentences import Tip
from game.solver.coach.tips import why_hint
from game.solver.questions import CanReach, MostOf
from game.solver.targets import SCORE, Target
from game.words import move_words
from game.words.formats import sentences
from game.words.language import _
from game.words.names import worded

_SECONDS = 8
_CLEARED = sum(ROW_POINTS)  # Every cleared board scores more than this, and no other as much.


class Prospect(NamedTuple):
    """The most that a board can still give towards the target."""

    line: tuple[Move, ...]  # Empty if it has no more to give.
    is_enough: bool | None  # With the best of the later deals. None: not known in the time given.


def _goal(quest: Quest, amount: int) -> tuple[Target, int]:
    """What to ask of the solver, for one board to give as much as it can of `amount`."""
    if quest.aim is Aim.CLEAR:
        return SCORE, _CLEARED
    if quest.aim is Aim.SCORE:
        return SCORE, amount
    return Target("rank", quest.rank), min(amount, len(SUIT_NAMES))


async def prospect(solver: Solver, progress: Progress, position: Position) -> Prospect:
    """It asks for all that the quest still lacks, to leave the later boards as easy as can be."""
    quest = progress.quest
    lacking = quest.amount - progress.carried
    best = await solver.ask(MostOf(position, *_goal(quest, lacking)), _SECONDS)
    gives = int(best.amount >= _CLEARED) if quest.aim is Aim.CLEAR else best.amount
    is_enough = gives + progress.later_best >= lacking
    line = best.line if gives > quest.count(position) else ()
    return Prospect(line, is_enough if best.proven or (is_enough and line) else None)


class QuestGuide(NamedTuple):
    solver: Solver
    game: Game
    progress: Progress

    async def hint(self, wants_fair: bool) -> Note:
        found = quest_words.shown_note() if self.progress.shown else await self.line()
        if isinstance(found, Note):
            return found
        why = why_toward(self.progress.quest, self.progress.position, found)
        caveat = _("In a quest, hints see the whole deck.") if wants_fair else None
        text = sentences(move_words.instruction(found[0]), worded(why), caveat)
        return Note(text, marks=pointing_at(found[0]))

    async def line(self) -> tuple[Move, ...] | Note:
        """Moves that get the most for the target from this board, and keep it within reach."""
        if not self.progress.could_be_met:
            return quest_words.out_of_reach_note(None)
        line, is_enough = await prospect(self.solver, self.progress, self.game.position)
        if is_enough is None:
            return Note(_("It is not known yet whether the target can be reached."))
        if is_enough:
            return line or quest_words.move_on_note()
        # This bisects, since a target that is out of reach stays so.
        kept, lost, progress = 0, self.game.cursor, self.progress
        goal = _goal(progress.quest, progress.quest.amount - progress.carried - progress.later_best)
        while lost - kept > 1:
            middle = (kept + lost) // 2
            if await self.solver.ask(CanReach(self.game.position_at(middle), *goal), _SECONDS):
                kept = middle
            else:
                lost = middle
        return quest_words.out_of_reach_note(kept)

    def went_back(self, mistake: Move) -> Note:
        if not self.progress.could_be_met:  # A review may lead back into such a board.
            return quest_words.out_of_reach_note(None)
        if self.progress.shown:
            return quest_words.shown_note()
        return Note(_("From here the target can be reached."))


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
