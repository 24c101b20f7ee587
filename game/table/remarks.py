"""What the table says by itself, in the notes beside it."""

from game.play.changes import Cause, Change
from game.play.game import Mode
from game.play.losses import known_hopeless
from game.play.notes import Note, Offer
from game.rules import Card, Position, Refusal
from game.table.finishing import forced_finish
from game.words.formats import sentences
from game.words.language import _
from game.words.names import card_by_rank, rank_name, worded
from game.words.solver_words import hopeless_note


def speech_of(note: Note) -> str:
    if note.spoken is not None:
        return note.spoken
    return sentences(note.text, *(button_speech(o.label) for o in (note.offer, note.other) if o))


def button_speech(label: str) -> str:
    return _("Button: {label}.").format(label=label)


def way_back_speech() -> str:
    return sentences(_("Your last game is saved."), button_speech(_("Back to your game")))


def with_way_back(note: Note) -> Note:
    """The way back shares the note's room, unless the note needs all of it."""
    if note.stands or note.other:
        return note
    return note._replace(other=Offer(_("Back to your game"), "way-back"))


def calls_for_notice(change: Change, is_framed: bool) -> bool:
    """Whether to open the notice of a game's ending.

    A notice takes the focus. Another tab's move must not do that, and nor may a frame that has
    only just loaded in somebody else's page.
    """
    before, after = change.before, change.after
    if after.mode is not Mode.PLAYING or not after.ending:
        return False
    if change.cause is Cause.LOADED:
        return not is_framed
    if change.cause is Cause.SYNCED or not change.is_new_position:
        return False
    return (before.game, before.mode, before.ending) != (after.game, after.mode, after.ending)


def note_for(change: Change) -> Note | None:
    """The one note, if any, that goes with what is now on the table."""
    now, game = change.after, change.after.game
    if now.mode is not Mode.PLAYING:
        return None
    before = None if change.is_arrival else change.before
    return game.purpose.note(now, before, _usual_note(change))


def _usual_note(change: Change) -> Note | None:
    now, game = change.after, change.after.game
    # The notice of an ending speaks for itself.
    if now.state == "won":
        return Note(_("This game is won."), Offer(_("See the result"), "show-ending"), spoken="")
    if now.state == "stuck":
        return Note(_("There are no more moves."), Offer(_("What now?"), "show-ending"), spoken="")
    if _can_finish(now.position):
        return _finish_note(is_news=change.is_arrival or not _can_finish(change.before.position))
    if not any(now.position.pyramid):
        if change.cause is Cause.LOADED or any(change.before.position.pyramid):
            return Note(_("The pyramid is gone. Under these rules, every other card must go too."))
        return None
    if game.has_started or not change.is_arrival:
        return None
    hopeless = known_hopeless(game.deal)
    return hopeless_note(hopeless) if hopeless else None


def _can_finish(position: Position) -> bool:
    """A last move is left to the player."""
    return len(forced_finish(position)) > 1


def _finish_note(is_news: bool) -> Note:
    offer = Offer(_("Finish the game"), "finish")
    return Note(_("Nothing can go wrong now."), offer, spoken=None if is_news else "")


def one_tap_offer() -> Note:
    text = _("Fewer taps? A card with only one partner can pair with a single tap.")
    return Note(text, Offer(_("Turn it on"), "pair-in-one-tap"))


def one_tap_is_on() -> Note:
    return Note(_("That is on now. You can turn it off in Options."))


def refused(refusal: Refusal) -> Note:
    """Ranks are enough for someone who sees the cards, unless two of them are the same."""
    in_full, ranks = worded(refusal.reason), [card.rank for card in refusal.cards]
    is_plain = len(set(ranks)) == len(ranks)
    return Note(worded(refusal.reason, card_by_rank) if is_plain else in_full, spoken=in_full)


def king_dragged() -> Note:
    return Note(_("A king needs no partner: just tap it."))


def no_card_focused() -> Note:
    return Note(_("Move to a card first, then press P."))


def game_not_saved() -> Note:
    return Note(_("That game is no longer saved."))


def pairing_the_stock(card: Card) -> Note:
    text = _("That turned the {card}. To pair a stock card, tap its partner first, or drag it.")
    return Note(text.format(card=rank_name(card.rank)), Offer(_("Undo"), "undo"))
