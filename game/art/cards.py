"""One sprite holds every drawing; a card is a few references to it."""

from game.art.backs import BACKS, backs
from game.art.courts import courts
from game.art.glyphs import VALUED_RANKS, glyphs
from game.art.pips import pips
from game.rules import Card


def sprite() -> str:
    """The drawings that faces and backs refer to. A page needs it once."""
    drawings = glyphs() + pips() + courts() + backs()
    return f'<svg class="sprite" display="none" aria-hidden="true"><defs>{drawings}</defs></svg>'


def card_face(card: Card) -> str:
    """The face at every size: the style sheet picks and places the parts that suit the width."""
    code, suit = str(card)[0], card.suit
    if card.rank in VALUED_RANKS:
        parts = {"ace": f"ace-{suit}"} if card.rank == 1 else {"court": f"court-{code}"}
        parts["value"] = f"value-{card.rank}"
    else:
        parts = {"emblem": suit, "pips": f"pips-{card.rank}{suit}"}
    return _card("face", parts | {"rank": code, "suit": suit})


def card_back() -> str:
    """All the backs, of which the style sheet shows the chosen one."""
    return _card("back", {name: f"back-{name}" for name in BACKS})


def _card(side: str, parts: dict[str, str]) -> str:
    uses = "".join(
        f'<use class="{side}-{part}" href="#art-{drawing}"/>' for part, drawing in parts.items()
    )
    return f'<svg class="{side}" aria-hidden="true" viewBox="0 0 100 140">{uses}</svg>'
