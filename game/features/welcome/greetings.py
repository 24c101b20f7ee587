"""The note that greets a newcomer, and the one that says how a game differs from Classic."""

from game.play.game import Mode
from game.play.losses import known_hopeless
from game.play.notes import Note, Offer, pointing_at
from game.play.session import Session
from game.rules import CLASSIC, Pair
from game.rules.reasons import N_
from game.solver.hints import plain_hint
from game.table.remarks import button_speech
from game.words.formats import sentences
from game.words.language import _

_DIFFERENCES = {
    "endless": N_("The stock is face up, kings leave by themselves, and passes have no limit."),
    "open": N_("The stock is face up: its top card pairs like any free card."),
    "strict": N_("You have only one pass through the stock, and all 52 cards must go."),
    "tut": N_("The stock turns three cards at a time. Only the top one is free."),
    "apophis": N_("The stock deals a card onto each of three wastes. All 52 cards must go."),
    "giza": N_("No stock: the uncovered card of each column is free. All 52 cards must go."),
}


def greeting(session: Session, is_first_game: bool) -> Note | None:
    """For a game that has just come to the table. `is_first_game`: the visit opened on it."""
    game = session.game
    is_plain = session.mode is Mode.PLAYING and not game.purpose.kind
    if not is_plain or game.has_started or session.shelf.is_framed or known_hopeless(game.deal):
        return None
    if is_first_game and session.is_first_visit:
        # A link that sends a newcomer somewhere goes straight there.
        return _welcome(session) if session.is_welcome_due else None
    preset = game.deal.settings.preset_name or ""
    if preset in _DIFFERENCES and session.is_tip_due(f"game-{preset}"):
        return Note(_(_DIFFERENCES[preset]), stands=True)
    return None


def _welcome(session: Session) -> Note:
    """It marks a pair that can be played at once."""
    learn = Offer(_("Learn in two minutes"), "next-stage")
    microsoft = Offer(_("I know Microsoft’s Pyramid"), "start-game", "open")
    other = microsoft if session.rules == CLASSIC else None
    position = session.game.position
    moves = (plain_hint(position), *position.removals())
    pairs = (m for m in moves if isinstance(m, Pair) and set(m.cards).isdisjoint(position.stock))
    pair = next(pairs, None)
    text, marks = _("Tap two free cards that add up to 13."), pointing_at(pair) if pair else None
    spoken = sentences(text, *(button_speech(offer.label) for offer in (learn, other) if offer))
    return Note(text, learn, marks, spoken, stands=True, other=other)
