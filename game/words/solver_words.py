"""What the solver has found, in the words that hints, endings and the review share."""

from enum import Enum

from game.play.game import Game
from game.play.losses import Fewest, Hopeless, Scored, wins_have_one_length
from game.play.notes import Marks, Note, Offer
from game.rules import Settings
from game.rules.reasons import N_
from game.solver.questions import offers_best_play
from game.words import formats
from game.words.formats import sentences
from game.words.language import _, ngettext
from game.words.names import rules_name, worded


class News(Enum):
    THINKING = N_("Thinking…")
    SEARCHING = N_("Looking for a way to win…")
    NOT_KNOWN = N_("It is not known yet whether this game can be won.")
    NO_MOVES = N_("There are no more moves.")
    LOST = N_("This game can no longer be won.")
    SOLVER_FAILED = N_("The solver is not working. Check your connection, and try again.")


def news_text(news: News) -> str:
    return _(news.value)


def hopeless_text(hopeless: Hopeless) -> str:
    if hopeless.why:
        return sentences(_("This deal cannot be won."), worded(hopeless.why))
    return _("This deal cannot be won under these rules.")


def hopeless_note(hopeless: Hopeless) -> Note:
    offer = Offer(_("Another deal"), "new-game")
    return Note(hopeless_text(hopeless), offer, Marks(flagged=hopeless.cards))


def way_back(kept: int | None = None) -> Offer:
    """It keeps so many moves. With no number, the solver is asked how many when it is pressed."""
    value = None if kept is None else str(kept)
    return Offer(_("Back to where you could win"), "back-to-winnable", value)


def scored_text(scored: Scored) -> str:
    text = {
        (False, True): _("You scored {score}; {best} was possible."),
        (False, False): _("You scored {score}; at least {best} was possible."),
        (True, True): _("You scored {score}, the most that was possible."),
        (True, False): _("You scored {score}, and no better score was found."),
    }[scored.score == scored.best, scored.is_proven]
    number = formats.style.number
    return text.format(score=number(scored.score), best=number(scored.best))


def fewest_text(game: Game, fewest: Fewest | None) -> str:
    """`fewest` is None while the solver is looking."""
    if wins_have_one_length(game.deal.start):
        return _("Every way to win takes the same number of moves.")
    if fewest is None:
        return _("Looking for the fewest moves…")
    moves = game.cursor
    if game.shown:
        took = ngettext("It took {count} move.", "It took {count} moves.", moves)
    else:
        took = ngettext("You took {count} move.", "You took {count} moves.", moves)
    best = {
        (True, True): _("That is the fewest possible."),
        (True, False): _("That is the fewest found."),
        (False, True): _("The fewest possible is {count}."),
        (False, False): _("The fewest found is {count}."),
    }[fewest.moves == moves, fewest.is_proven]
    return sentences(
        took.format(count=formats.style.number(moves)), best.format(count=fewest.moves)
    )


def fair_hints_text(rules: Settings, is_on: bool) -> str:
    if not is_on or offers_best_play(rules):
        return ""
    return _("Hints that do not peek are not offered under {rules}.").format(
        rules=rules_name(rules)
    )
