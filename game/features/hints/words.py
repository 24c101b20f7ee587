"""The solver's advice, a playback's cue and the standing outlook, in words."""

from game.features.hints.adviser import Advice, Basis, Suggestion, WentBack
from game.features.hints.playback import Cue
from game.play.losses import Hopeless, Lost, Scored
from game.play.notes import Marks, Note, Offer, pointing_at
from game.rules import CLASSIC, Settings
from game.rules.reasons import N_
from game.solver.coach.findings import VisibleLoss
from game.solver.questions import offers_best_play
from game.words import formats, move_words
from game.words.formats import sentences
from game.words.language import _, ngettext, pgettext
from game.words.names import worded
from game.words.solver_words import (
    News,
    fair_hints_text,
    hopeless_note,
    news_text,
    scored_text,
    way_back,
)

_OUTLOOKS = {
    "checking": N_("Checking…"),
    "unknown": N_("Not known yet"),
    "failed": N_("The solver is not working"),
    "yes": N_("You can still win"),
    "no": N_("Cannot be won now"),
    "won": N_("Won"),
}


def outlook_text(verdict: str) -> str:
    return _(_OUTLOOKS[verdict])


def advice_note(advice: Advice, rules: Settings = CLASSIC, wants_fair: bool = False) -> Note:
    """`wants_fair`: the player has chosen hints that do not peek, which some games lack."""
    note = _note(advice, rules, wants_fair)
    if note.marks is None and advice not in (note, News.THINKING):
        note = note._replace(marks=Marks())  # A guess may have stood in, and pointed at a move.
    if isinstance(advice, Suggestion | Hopeless | Lost):
        return note._replace(text=sentences(note.text, fair_hints_text(rules, wants_fair)))
    return note


def _note(advice: Advice, rules: Settings, wants_fair: bool) -> Note:
    press_again = _press_again(plays_for_score=offers_best_play(rules) and not wants_fair)
    match advice:
        case Note():
            return advice
        case News():
            return Note(news_text(advice))
        case Suggestion():
            return _suggestion(advice, rules)
        case Hopeless():
            note = hopeless_note(advice)
            return note._replace(text=sentences(note.text, press_again))
        case Lost(kept, move):
            text = sentences(
                news_text(News.LOST), move_words.lost_by(move, kept + 1, rules), press_again
            )
            return Note(text, _way_back(advice))
        case VisibleLoss(why, cards, was_dead=True):
            return _note(Hopeless(why, cards), rules, wants_fair=True)
        case VisibleLoss(why, cards):
            text = sentences(news_text(News.LOST), worded(why), _press_again(plays_for_score=False))
            return Note(text, _way_back(advice), Marks(flagged=cards))
        case Scored():
            text = sentences(_("No more points can be scored."), scored_text(advice))
            return Note(text, Offer(_("New game"), "new-game"))
        case WentBack(mistake, tip):
            flagged = Marks(flagged=pointing_at(mistake).hinted)
            text = worded(tip) if tip else move_words.winnable_but_not_by(mistake, rules)
            return Note(text, marks=flagged)


def cue_text(cue: Cue, rules: Settings) -> str:
    if cue.move is None:
        text = ngettext("Won in {count} move.", "Won in {count} moves.", cue.total)
        return text.format(count=cue.total)
    return _("{number} of {total}: {instruction}").format(
        number=cue.played + 1, total=cue.total, instruction=move_words.instruction(cue.move, rules)
    )


def toggle_label(cue: Cue) -> str:
    return pgettext("playback", "Play") if cue.is_paused else _("Pause")


def _suggestion(suggestion: Suggestion, rules: Settings) -> Note:
    caveat = {
        Basis.PROOF: None,
        Basis.WHAT_WAS_SEEN: None,
        Basis.GUESS: _("This hint is not proven to win."),
        Basis.NO_SOLVER: _("This hint is not proven, as the solver is not working. Try it again."),
        Basis.PLAYING_ON: _("The game cannot be won, but you can play on."),
        Basis.BEST_SCORE: _("You cannot win, but you can score {score}.").format(
            score=formats.style.number(suggestion.score)
        ),
    }[suggestion.basis]
    why = worded(suggestion.why) if suggestion.why else None
    text = sentences(move_words.instruction(suggestion.move, rules), why, caveat)
    offer = _way_back(suggestion.loss) if suggestion.loss else None
    return Note(text, offer, pointing_at(suggestion.move))


def _press_again(plays_for_score: bool) -> str:
    if plays_for_score:
        return _("Hint now plays for the best score.")
    return _("Press Hint again to play on.")


def _way_back(loss: Lost | VisibleLoss) -> Offer | None:
    if loss.kept is None:
        return None
    if isinstance(loss, Lost):
        return way_back(loss.kept)
    label = _("Back to before move {number}").format(number=loss.kept + 1)
    return Offer(label, "back-to-winnable", str(loss.kept))
