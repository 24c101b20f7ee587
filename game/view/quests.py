"""A quest on the table, in words: its bar, its notes and its notices."""

from typing import NamedTuple

from game.play.advice import News
from game.play.changes import Cause, Change, Mode, Moment
from game.play.losses import known_verdict
from game.play.quests.advice import OutOfReach, QuestAdvice, Remark, Toward
from game.play.quests.progress import Progress, Standing
from game.play.quests.quest import Aim, Quest
from game.rules.reasons import N_
from game.view import formats, move_words
from game.view.advice import news_text
from game.view.formats import sentences
from game.view.language import _, ngettext, pgettext
from game.view.marks import pointing_at
from game.view.names import worded
from game.view.nodes import TEXT, Scene, flag
from game.view.notes import Note, Offer

# In words, because "Remove 6 7s" is hard to read.
_RANKS = (
    *(N_("aces"), N_("twos"), N_("threes"), N_("fours"), N_("fives"), N_("sixes"), N_("sevens")),
    *(N_("eights"), N_("nines"), N_("tens"), N_("jacks"), N_("queens"), N_("kings")),
)


class Notice(NamedTuple):
    title: str
    text: str
    buttons: list[str]  # By name, as in templates/dialogs/quest.html. The first is the next step.


def target_text(quest: Quest) -> str:
    deals = len(quest.deals)
    if quest.aim is Aim.SCORE:
        text = ngettext("Score {amount} in {deals} deal", "Score {amount} in {deals} deals", deals)
    elif quest.aim is Aim.RANK:
        text = ngettext(
            "Remove {amount} {cards} in {deals} deal",
            "Remove {amount} {cards} in {deals} deals",
            deals,
        )
    elif deals == 1:
        text = pgettext("a quest's target", "Clear the board")
    else:
        text = ngettext(
            "Clear {amount} board in {deals} deals",
            "Clear {amount} boards in {deals} deals",
            quest.amount,
        )
    amount = formats.style.number(quest.amount)
    return text.format(amount=amount, deals=deals, cards=_(_RANKS[quest.rank - 1]))


def total_text(progress: Progress) -> str:
    number = formats.style.number
    return _("{total} of {target}").format(
        total=number(progress.total), target=number(progress.quest.amount)
    )


def deals_left_text(progress: Progress) -> str:
    if progress.is_met:
        return _("Complete")
    if not (left := progress.deals_left):
        return _("Last deal")
    return ngettext("{count} more deal", "{count} more deals", left).format(count=left)


def quest_scene(moment: Moment, progress: Progress) -> Scene:
    offer = None
    if moment.mode is Mode.PLAYING and not progress.is_met:
        if progress.deals_left:
            offer = _next_deal()
        # Not at once, or a double tap on Next deal would land on it.
        elif progress.leg.board and moment.game.has_started:
            offer = _retry()
    return {
        "quest-bar": {"data-shown": "", "data-met": flag(progress.is_met)},
        "quest-target": {TEXT: target_text(progress.quest)},
        "quest-meter": {"max": str(progress.quest.amount), "value": str(progress.total)},
        "quest-total": {TEXT: total_text(progress)},
        "quest-deals": {TEXT: deals_left_text(progress)},
        "quest-step": {
            TEXT: offer.label if offer else "",
            "data-action": offer.action if offer else None,
        },
    }


def quest_note(change: Change, progress: Progress) -> Note | None:
    """The one note, if any, that goes with a quest's board."""
    now = change.after
    has_arrived = change.cause in (Cause.LOADED, Cause.OPENED)
    if now.ending:
        # After the target or the last card of its rank, a player may want to play on in peace.
        if now.state == "playing" and not has_arrived and change.before.ending == now.ending:
            return None
        offer = Offer(_("What now?"), "show-quest-ending")
        return Note(_ending_note(progress), offer, spoken="")
    if progress.shown:
        # Its line mostly stops short of an ending. A screen reader is not told at every move.
        return quest_advice_note(Remark.SHOWN)._replace(spoken=None if has_arrived else "")
    if now.game.has_started or not has_arrived:
        return None
    if not progress.could_be_met:
        return quest_advice_note(OutOfReach(None))
    if known_verdict(now.game.deal) is False:
        text = _("This board cannot be cleared. Get all that you can from it.")
    elif progress.leg.carried:
        text = _("Your total so far goes with you.")
    else:
        text = _("In a quest the top card of the stock is face up, and you can pair it.")
    target = _("Your quest: {target}.").format(target=target_text(progress.quest))
    return Note(text, spoken=sentences(target, text))


def moving_on_note(progress: Progress) -> Note:
    """Asks once more before a board is left untouched, or too soon."""
    if progress.can_spare_board:
        text = _("You have made no move on this deal.")
    else:
        text = _("If you move on now, the target is out of reach.")
    return Note(text, Offer(_("Move on anyway"), "next-deal", "anyway"))


def quest_advice_note(advice: QuestAdvice, wants_fair: bool = False) -> Note:
    """`wants_fair`: the player has chosen hints that do not peek, which a quest lacks."""
    match advice:
        case News.NOT_KNOWN:
            return Note(_("It is not known yet whether the target can be reached."))
        case News():
            return Note(news_text(advice))
        case Toward(line, why):
            caveat = _("In a quest, hints see the whole deck.") if wants_fair else None
            text = sentences(move_words.instruction(line[0]), worded(why), caveat)
            return Note(text, marks=pointing_at(line[0]))
        case OutOfReach(kept):
            way_back = Offer(_("Back to where it was in reach"), "back-to-winnable", str(kept))
            return Note(_("The target is out of reach."), _retry() if kept is None else way_back)
        case Remark.MOVE_ON:
            return Note(sentences(_no_more(), _enough_left()), _next_deal())
        case Remark.SHOWN:
            return Note(_shown(), Offer(_("Replay this deal"), "replay"))
        case Remark.BACK_IN_REACH:
            return Note(_("From here the target can be reached."))


def quest_notice(moment: Moment, progress: Progress) -> Notice:
    review = ["review"] if _review_serves(moment, progress.quest) else []
    shown = _shown() if progress.shown else None
    if moment.ending is Standing.MET:
        return Notice(_("Quest complete!"), "", ["onward", "today", *review])
    if moment.ending is Standing.BOARD_OVER:
        text = shown or _enough_left()
        return Notice(_board_title(moment), text, ["next", *review, "undo", "replay"])
    if moment.ending is Standing.FAILED:
        title, text = _("Short of the target"), _("You can try again as often as you like.")
    else:
        title, text = _board_title(moment), _too_little()
    tries = ["replay"] if progress.could_be_met else []
    tries += ["retry"] if progress.leg.board else []
    return Notice(title, shown or text, [*tries, *review, "undo", "today"])


def _review_serves(moment: Moment, quest: Quest) -> bool:
    """A review tells which move lost the board, or where a cleared one could have scored more."""
    if quest.aim is Aim.CLEAR:
        return moment.state != "playing"
    return quest.aim is Aim.SCORE and moment.state == "won"


def _board_title(moment: Moment) -> str:
    titles = {"won": _("Board cleared"), "stuck": _("No more moves")}
    return titles.get(moment.state) or _("All four are gone")


def _ending_note(progress: Progress) -> str:
    return _("This quest is complete.") if progress.is_met else _no_more()


def _no_more() -> str:
    return _("This deal has no more to give.")


def _enough_left() -> str:
    return _("The deals that are left can make up the rest.")


def _too_little() -> str:
    return _("The deals that are left cannot make up the rest.")


def _shown() -> str:
    return _("“Show me” played on this board, so it adds nothing to the quest.")


def _next_deal() -> Offer:
    return Offer(_("Next deal"), "next-deal")


def _retry() -> Offer:
    return Offer(_("Start again"), "retry-quest")
