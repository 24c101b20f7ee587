"""A quest on the table, in words: its bar, its notes and its notices."""

from typing import NamedTuple

from game.features.today.progress import Progress, QuestEnding
from game.features.today.quests import Aim, Quest
from game.play.game import Moment
from game.play.losses import known_verdict
from game.play.notes import Meter, Note, Offer
from game.rules.reasons import N_
from game.words import formats
from game.words.formats import sentences
from game.words.language import _, ngettext, pgettext

# In words, because "Remove 6 7s" is hard to read.
_RANKS = (
    *(N_("aces"), N_("twos"), N_("threes"), N_("fours"), N_("fives"), N_("sixes"), N_("sevens")),
    *(N_("eights"), N_("nines"), N_("tens"), N_("jacks"), N_("queens"), N_("kings")),
)
_TIERS = (N_("Easy quest"), N_("Medium quest"), N_("Hard quest"))


class Notice(NamedTuple):
    title: str
    text: str
    buttons: list[str]  # By name, as in the template. The first is the next step.


def tier_name(tier: int) -> str:
    return _(_TIERS[tier])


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


def quest_meter(moment: Moment, progress: Progress) -> Meter:
    offer = None
    if not progress.is_met:
        if progress.deals_left:
            offer = _next_deal()
        # Not at once, or a double tap on Next deal would land on it.
        elif progress.board and moment.game.has_started:
            offer = _retry()
    quest, detail = progress.quest, deals_left_text(progress)
    return Meter(
        target_text(quest), progress.total, quest.amount, total_text(progress), detail, offer
    )


def quest_note(now: Moment, before: Moment | None, progress: Progress) -> Note | None:
    """The one note, if any, that goes with a quest's board."""
    has_arrived = before is None
    if now.ending:
        # After the target or the last card of its rank, a player may want to play on in peace.
        if now.state == "playing" and before and before.ending == now.ending:
            return None
        offer = Offer(_("What now?"), "show-quest-ending")
        return Note(_ending_note(progress), offer, spoken="")
    if progress.shown:
        # Its line mostly stops short of an ending. A screen reader is not told at every move.
        return shown_note()._replace(spoken=None if has_arrived else "")
    if now.game.has_started or not has_arrived:
        return None
    if not progress.could_be_met:
        return out_of_reach_note(None)
    if known_verdict(now.game.deal) is False:
        text = _("This board cannot be cleared. Get all that you can from it.")
    elif progress.carried:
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


def out_of_reach_note(kept: int | None) -> Note:
    """`kept`: the most moves after which it was within reach, if it ever was on this board."""
    way_back = Offer(_("Back to where it was in reach"), "back-to-winnable", str(kept))
    return Note(_("The target is out of reach."), _retry() if kept is None else way_back)


def move_on_note() -> Note:
    return Note(sentences(_no_more(), _enough_left()), _next_deal())


def shown_note() -> Note:
    return Note(_shown(), Offer(_("Replay this deal"), "replay"))


def quest_notice(moment: Moment, progress: Progress) -> Notice:
    review = ["review"] if _review_serves(moment, progress.quest) else []
    shown = _shown() if progress.shown else None
    if moment.ending == QuestEnding.MET:
        return Notice(_("Quest complete!"), "", ["onward", "today", *review])
    if moment.ending == QuestEnding.BOARD_OVER:
        text = shown or _enough_left()
        return Notice(_board_title(moment), text, ["next", *review, "undo", "replay"])
    if moment.ending == QuestEnding.FAILED:
        title, text = _("Short of the target"), _("You can try again as often as you like.")
    else:
        title, text = _board_title(moment), _too_little()
    tries = ["replay"] if progress.could_be_met else []
    tries += ["retry"] if progress.board else []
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
