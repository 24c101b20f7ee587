"""The short notes that stand beside the table."""

from typing import NamedTuple

from game.play.challenge import Challenge
from game.play.changes import Cause, Change, Mode
from game.play.losses import Hopeless, known_hopeless
from game.rules import Card, Pair, Position, Refusal, Settings
from game.solver.hints import plain_hint
from game.view.formats import clock_time, sentences
from game.view.language import _, ngettext
from game.view.marks import Marks
from game.view.names import card_by_rank, rank_name, rules_name, worded


class Offer(NamedTuple):
    """A note's button. `action` and `value` become its data-action and data-value."""

    label: str
    action: str
    value: str | None = None


class Note(NamedTuple):
    text: str
    offer: Offer | None = None
    marks: Marks | None = None  # None leaves the table's marks as they are.
    spoken: str | None = None  # What a screen reader is told, if not the text.

    @property
    def speech(self) -> str:
        if self.spoken is not None:
            return self.spoken
        return sentences(self.text, button_speech(self.offer.label) if self.offer else None)


def button_speech(label: str) -> str:
    return _("Button: {label}.").format(label=label)


def way_back_speech() -> str:
    return sentences(_("Your last game is saved."), button_speech(_("Back to your game")))


def note_for(change: Change, is_first_visit: bool) -> Note | None:
    """The one note, if any, that goes with what is now on the table."""
    now, game = change.after, change.after.game
    if now.mode is not Mode.PLAYING:
        return None
    if progress := now.progress:
        from game.view.quests import quest_note  # Only a quest pays for loading this.

        return quest_note(change, progress)
    # The notice of an ending speaks for itself.
    if now.state == "won":
        return Note(_("This game is won."), Offer(_("See the result"), "show-ending"), spoken="")
    if now.state == "stuck":
        return Note(_("There are no more moves."), Offer(_("What now?"), "show-ending"), spoken="")
    if not any(now.position.pyramid):
        if change.cause is Cause.LOADED or any(change.before.position.pyramid):
            return Note(_("The pyramid is gone. Under these rules, every other card must go too."))
        return None
    if game.has_started or change.cause not in (Cause.LOADED, Cause.OPENED):
        return None
    if hopeless := known_hopeless(game.deal):
        return hopeless_note(hopeless)
    if game.challenge:
        return Note(_challenge(game.challenge, game.deal.start))
    return _welcome(now.position) if is_first_visit and change.cause is Cause.LOADED else None


def hopeless_text(hopeless: Hopeless) -> str:
    if hopeless.why:
        return sentences(_("This deal cannot be won."), worded(hopeless.why))
    return _("This deal cannot be won under these rules.")


def hopeless_note(hopeless: Hopeless) -> Note:
    offer = Offer(_("Another deal"), "new-game")
    return Note(hopeless_text(hopeless), offer, Marks(flagged=hopeless.cards))


def refused(refusal: Refusal) -> Note:
    return Note(worded(refusal.reason, card_by_rank), spoken=worded(refusal.reason))


def king_dragged() -> Note:
    return Note(_("A king needs no partner: just tap it."))


def no_card_focused() -> Note:
    return Note(_("Move to a card first, then press P."))


def game_not_saved() -> Note:
    return Note(_("That game is no longer saved."))


def pairing_the_stock(card: Card) -> Note:
    text = _("That turned the {card}. To pair a stock card, tap its partner first, or drag it.")
    return Note(text.format(card=rank_name(card.rank)), Offer(_("Undo"), "undo"))


def next_rules(rules: Settings) -> Note:
    text = _("Your next game will be under {rules}.").format(rules=rules_name(rules))
    return Note(text, Offer(_("Deal it now"), "new-game"))


def keeping_saves() -> str:
    return _(
        "Safari erases your games and statistics after seven days without a visit. To keep them, "
        "use Export in Statistics. If you add the game to your Home Screen, Import them there."
    )


def wins_have_one_length(start: Position) -> bool:
    """As in Giza and under Strict rules: every card must go, and be turned just once if at all."""
    rules = start.settings
    return rules.clear_all and not rules.stock_face_up and not start.has_pass_left


def _challenge(challenge: Challenge, start: Position) -> str:
    moves = len(challenge.line)
    if wins_have_one_length(start):
        dare = _("Beat a time of {time}, under {rules}!")
    else:
        dare = ngettext(
            "Beat {count} move in {time}, under {rules}!",
            "Beat {count} moves in {time}, under {rules}!",
            moves,
        )
    dare = dare.format(
        count=moves, time=clock_time(challenge.seconds), rules=rules_name(start.settings)
    )
    used = {
        (False, False): _("Your friend used no hints or undo."),
        (True, False): _("Your friend used hints."),
        (False, True): _("Your friend used undo."),
        (True, True): _("Your friend used hints and undo."),
    }
    return sentences(dare, used[challenge.used_hints, challenge.used_undo])


def _welcome(position: Position) -> Note:
    moves = (plain_hint(position), *position.removals())
    pairs = (m for m in moves if isinstance(m, Pair) and not set(m.cards) & set(position.stock))
    pair = next(pairs, None)
    if pair is None:
        return Note(_("Tap two free cards that add up to 13."))
    text = _("Tap two free cards that add up to 13, like the {card} and the {other}.")
    card, other = (rank_name(card.rank) for card in pair.cards)
    return Note(text.format(card=card, other=other), marks=Marks(hinted=pair.cards))
