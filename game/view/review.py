"""What the review says, and marks, at each position of a game."""

from game.play.advice import News
from game.play.endings import Fewest
from game.play.losses import Hopeless, Outcome
from game.play.review import Stage
from game.rules import Reason
from game.view import endings, move_words
from game.view.advice import news_text
from game.view.formats import sentences
from game.view.language import _, ngettext
from game.view.marks import Marks, pointing_at
from game.view.names import worded
from game.view.notes import hopeless_text


def place_text(stage: Stage) -> str:
    if stage.count == len(stage.line):
        return _("This is where the game ended.")
    return _("Move {number} of {total}.").format(number=stage.count + 1, total=len(stage.line))


def review_text(stage: Stage) -> str:
    return remark(stage) or sentences(place_text(stage), _outlook(stage))


def remark(stage: Stage, is_spoken: bool = False) -> str:
    """What there is to learn at this very position. Mostly it is empty.

    Spoken, it names the move that the table shows by marking its cards.
    """
    found, count = stage.turning_point, stage.count
    if stage.is_revealed and (better := stage.better_move):
        return _("The better move: {instruction}").format(
            instruction=move_words.instruction(better, stage.game.deal.settings)
        )
    if found and found.why and count == stage.losing_index:
        blame = worded(Reason(stage.judgement.blame)) if stage.judgement else None
        lost = _("Move {number} lost the game.").format(number=count + 1)
        if is_spoken:
            lost = move_words.lost_by(stage.line[count], count + 1, stage.game.deal.settings)
        return sentences(lost, worded(found.why), blame)
    if found and found.last_winnable is None and count in (0, len(stage.line)):
        return sentences(hopeless_text(Hopeless(found.why)), _("No move of yours lost it."))
    if count == len(stage.line) and (stage.points or stage.moves):
        return _summary(stage)
    costs = _costs(stage)
    return sentences(place_text(stage), costs) if costs else ""


def review_marks(stage: Stage) -> Marks:
    found = stage.turning_point
    if stage.is_revealed and (better := stage.better_move):
        return pointing_at(better)
    if found and (stage.count == stage.losing_index or found.last_winnable is None):
        return Marks(flagged=found.cards)
    if stage.count in stage.key_moments:
        return Marks(flagged=pointing_at(stage.line[stage.count]).hinted)
    return Marks()


def jump_label(stage: Stage) -> str:
    return _("Next saving") if stage.losing_index is None else _("The move that lost")


def _outlook(stage: Stage) -> str:
    found = stage.turning_point
    if stage.has_failed:
        return news_text(News.SOLVER_FAILED)
    if found is None or (stage.is_working and stage.game.position.is_won):
        return news_text(News.THINKING if stage.is_working else News.NOT_KNOWN)
    if stage.game.position.is_won:
        return ""
    if found.last_winnable is not None and stage.count <= found.last_winnable:
        return _("You could still win from here.")
    return _("The game could not be won from here.")


def _summary(stage: Stage) -> str:
    points, moves = stage.points, stage.moves
    return sentences(
        endings.outcome_text(Outcome(points.played, points.best, points.proven)) if points else "",
        endings.fewest_text(stage.game, Fewest(moves.best, moves.proven) if moves else None)
        if moves or stage.is_working
        else "",
    )


def _costs(stage: Stage) -> str:
    """Each figure is what a line that was really found saves."""
    parts = []
    if saving := stage.saving_here(stage.points):
        text = ngettext(
            "Another move here could have gained {count} point.",
            "Another move here could have gained {count} points.",
            saving.amount,
        )
        parts.append(text.format(count=saving.amount))
    if saving := stage.saving_here(stage.moves):
        text = ngettext(
            "Another move here could have saved {count} move.",
            "Another move here could have saved {count} moves.",
            saving.amount,
        )
        parts.append(text.format(count=saving.amount))
    return sentences(*parts)
