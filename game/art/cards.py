"""One sprite holds every drawing; a card is a few references to it."""

from game.art.backs import back_styles
from game.art.courts import courts
from game.art.glyphs import VALUED_RANKS, glyphs
from game.art.pips import pips
from game.art.plain_courts import plain_court_styles
from game.art.scenes import scene_styles
from game.rules import Card


def sprite() -> str:
    """The drawings that faces and backs refer to. A page needs it once."""
    parts = f"<defs>{glyphs()}{pips()}{courts()}</defs><style>{back_styles()}</style>"
    return f'<svg class="sprite" display="none" aria-hidden="true">{parts}</svg>'


def table_styles() -> str:
    """The style sheet of the landscapes and the traditional courts, which the rules page lacks."""
    return scene_styles() + plain_court_styles()


def card_face(card: Card) -> str:
    """The face at every size: the style sheet picks and places the parts that suit the width."""
    code, suit = str(card)[0], card.suit
    if card.rank in VALUED_RANKS:
        parts = {"ace": f"ace-{suit}"} if card.rank == 1 else {"court": f"court-{code}"}
        parts["value"] = f"value-{card.rank}"
    else:
        parts = {"emblem": suit, "pips": f"pips-{card.rank}{suit}"}
    parts |= {"rank": code, "suit": suit}
    uses = "".join(f'<use class="face-{part}" href="#art-{name}"/>' for part, name in parts.items())
    court = f' data-court="{code}"' if "court" in parts else ""
    return f'<svg class="face"{court} aria-hidden="true" viewBox="0 0 100 140">{uses}</svg>'
