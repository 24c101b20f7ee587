"""What the review says, and marks, at each position of a game."""

from game.features.review.reviewer import Study
from game.play.game import Game
from game.play.losses import Fewest, Hopeless, Scored
from game.play.notes import Marks, pointing_at
from game.rules import Reason
from game.words import move_words
from game.words.formats import sentences
from game.words.language import _, ngettext
from game.words.names import deal_name, worded
from game.words.solver_words import News, fewest_text, hopeless_text, news_text, scored_text


def title(study: Study) -> str:
    return _("{button}: {game}").format(button=_("Review"), game=_name_of(study.game))


def _name_of(game: Game) -> str:
    return game.purpose.title(game.deal) or deal_name(game.deal)


def place_text(study: Study) -> str:
    total = len(study.line_shown)
    if study.count < total:
        return _("Move {number} of {total}.").format(number=study.count + 1, total=total)
    return _("That is how it is won.") if study.is_on_win else _("This is where the game ended.")


def review_text(study: Study) -> str:
    return remark(study) or sentences(place_text(study), _prospect(study))


def remark(study: Study, is_spoken: bool = False) -> str:
    """What there is to learn at this very position. Mostly it is empty.

    Spoken, it names the move that the table shows by marking its cards.
    """
    found, count = study.turning_point, study.count
    if _is_past_the_parting(study):
        return _step_of_win(study)
    if study.is_revealed and (better := study.better_move):
        return _("The better move: {instruction}").format(
            instruction=move_words.instruction(better, study.game.deal.settings)
        )
    if found and found.why and count == study.losing_index:
        blame = worded(Reason(study.judgement.blame)) if study.judgement else None
        lost = _("Move {number} lost the game.").format(number=count + 1)
        if is_spoken or study.win:
            lost = move_words.lost_by(study.line[count], count + 1, study.game.deal.settings)
        return sentences(lost, None if study.win else worded(found.why), blame)
    if found and found.last_winnable is None and count in (0, len(study.line)):
        return sentences(hopeless_text(Hopeless(found.why)), _("No move of yours lost it."))
    if count == len(study.line) and (study.points or study.moves):
        return _summary(study)
    costs = _costs(study)
    return sentences(place_text(study), costs) if costs else ""


def review_marks(study: Study) -> Marks:
    found = study.turning_point
    if _is_past_the_parting(study):
        return pointing_at(study.win[study.count]) if study.count < len(study.win) else Marks()
    if study.is_revealed and (better := study.better_move):
        return pointing_at(better)
    if found and (study.count == study.losing_index or found.last_winnable is None):
        return Marks(flagged=found.cards)
    if study.count in study.key_moments:
        return Marks(flagged=pointing_at(study.line[study.count]).hinted)
    return Marks()


def jump_label(study: Study) -> str:
    return _("Next saving") if study.losing_index is None else _("The move that lost")


def reveal_label(study: Study) -> str:
    return _("Show the way to win") if study.win else _("Show the better move")


def _is_past_the_parting(study: Study) -> bool:
    return study.is_on_win and study.count >= (study.losing_index or 0)


def _step_of_win(study: Study) -> str:
    if study.count == len(study.win):
        return place_text(study)
    step = move_words.instruction(study.win[study.count], study.game.deal.settings)
    if study.count == study.losing_index:
        better = _("The better move: {instruction}").format(instruction=step)
        return sentences(better, _("Step on to see the rest of the win."))
    return sentences(place_text(study), step)


def _prospect(study: Study) -> str:
    found = study.turning_point
    if study.has_failed:
        return news_text(News.SOLVER_FAILED)
    if found is None or (study.is_working and study.game.position.is_won):
        return news_text(News.THINKING if study.is_working else News.NOT_KNOWN)
    if study.game.position.is_won:
        return ""
    if found.last_winnable is not None and study.count <= found.last_winnable:
        return _("You could still win from here.")
    return _("The game could not be won from here.")


def _summary(study: Study) -> str:
    points, moves = study.points, study.moves
    return sentences(
        scored_text(Scored(points.played, points.best, points.proven)) if points else "",
        fewest_text(study.game, Fewest(moves.best, moves.proven) if moves else None)
        if moves or study.is_working
        else "",
    )


def _costs(study: Study) -> str:
    """Each figure is what a line that was really found saves."""
    parts = []
    if saving := study.saving_here(study.points):
        text = ngettext(
            "Another move here could have gained {count} point.",
            "Another move here could have gained {count} points.",
            saving.amount,
        )
        parts.append(text.format(count=saving.amount))
    if saving := study.saving_here(study.moves):
        text = ngettext(
            "Another move here could have saved {count} move.",
            "Another move here could have saved {count} moves.",
            saving.amount,
        )
        parts.append(text.format(count=saving.amount))
    return sentences(*parts)
