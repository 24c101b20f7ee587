"""A quest on the table, in words: its bar, its notes and its notices."""

from game.features.today.progress import Progress
from game.features.today.quests import Aim, Quest
from game.play.game import Moment
from game.play.losses import known_verdict
from game.play.notes import Meter, Note, Notice, Offer
from game.rules.reasons import N_
from game.words import formats
from game.words.formats import sentences
from game.words.language import _, ngettext, pgettext
from game.words.solver_words import way_back

# In words, because "Remove 6 7s" is hard to read.
_RANKS = (
    *(N_("aces"), N_("twos"), N_("threes"), N_("fours"), N_("fives"), N_("sixes"), N_("sevens")),
    *(N_("eights"), N_("nines"), N_("tens"), N_("jacks"), N_("queens"), N_("kings")),
)
_TIERS = (N_("Easy quest"), N_("Medium quest"), N_("Hard quest"))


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
        offer = Offer(_("What now?"), "show-ending")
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
    return Note(_("The target is out of reach."), _retry() if kept is None else _way_back(kept))


def move_on_note() -> Note:
    return Note(sentences(_no_more(), _enough_left()), _next_deal())


def shown_note() -> Note:
    return Note(_shown(), Offer(_("Replay this deal"), "replay"))


def met_notice(now: Moment, progress: Progress, text: str, next_tier: int | None) -> Notice:
    """`next_tier` is the easiest quest of that day that is still to be met."""
    today, links = _today(), _review(now, progress.quest)
    notice = Notice(
        _("Quest complete!"), text, today, None, links, meter=quest_meter(now, progress)
    )
    if next_tier is None:
        return notice
    return notice._replace(main=Offer(_("Next quest"), "next-quest", str(next_tier)), other=today)


def unmet_notice(now: Moment, progress: Progress) -> Notice:
    """For a board that has no more to give."""
    replay, links = Offer(_("Replay this deal"), "replay"), _review(now, progress.quest)
    if progress.can_spare_board:
        title, text, offers = _board_title(now, progress), _enough_left(), [_next_deal(), replay]
    else:
        title = _("Good try!")
        text = _too_little() if progress.deals_left else _no_more()
        offers = [_way_back(None)] if progress.could_be_met and not progress.shown else []
        offers += [replay] if progress.could_be_met else []
        offers += [_retry()] if progress.board else []
        offers += [_today()]
    main, other, *more = offers
    text = _shown() if progress.shown else text
    return Notice(title, text, main, other, (*more, *links), meter=quest_meter(now, progress))


def _review(now: Moment, quest: Quest) -> tuple[Offer, ...]:
    """A review tells which move lost the board, or where a cleared one could have scored more."""
    served = {Aim.CLEAR: ("won", "stuck"), Aim.SCORE: ("won",), Aim.RANK: ()}[quest.aim]
    return (Offer(_("Review"), "review"),) if now.state in served else ()


def _board_title(now: Moment, progress: Progress) -> str:
    if now.state == "won":
        return _("Board cleared")
    return _("All four are gone") if progress.has_whole_rank else _("Still on course")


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


def _today() -> Offer:
    return Offer(_("Today"), "open-today")


def _way_back(kept: int | None) -> Offer:
    return way_back(kept)._replace(label=_("Back to where it was in reach"))
