"""What a screen reader calls each card and the stock."""

from functools import lru_cache

from game.rules import Card, Position
from game.rules.layout import COLUMN_OF, ROW_OF
from game.view.formats import sentences
from game.view.language import _, ngettext
from game.view.names import card_name, pass_text


def card_label(position: Position, card: Card) -> str:
    """A visible card's name, its place, and what covers it."""
    if card in position.pyramid:
        return _pyramid_label(card, position.pyramid.index(card), position.cards_covering(card))
    if card in position.stock:
        return _("{card}, top of the stock, free").format(card=card_name(card))
    if card == position.waste[-1]:
        return _("{card}, top of the waste, free").format(card=card_name(card))
    return _("{card}, in the waste, covered by {other}").format(
        card=card_name(card), other=card_name(position.waste[-1])
    )


@lru_cache(maxsize=128)  # All 28 are asked for at every move, and few have changed.
def _pyramid_label(card: Card, slot: int, covers: tuple[Card, ...]) -> str:
    label = (
        _("{card}, row {row}, card {number}, free"),
        _("{card}, row {row}, card {number}, covered by {other}"),
        _("{card}, row {row}, card {number}, covered by {other} and {third}"),
    )[len(covers)]
    names = dict(zip(("card", "other", "third"), map(card_name, (card, *covers)), strict=False))
    return label.format(row=ROW_OF[slot] + 1, number=COLUMN_OF[slot] + 1, **names)


def stock_label(position: Position) -> str:
    count = len(position.stock)
    if not count and position.stock_move:
        label = _("Stock, empty, press to redeal.")
    elif not count:
        label = _("Stock, empty, no redeal left.")
    elif position.settings.stock_face_up:
        label = ngettext(
            "Stock, {card} on top, {count} card.", "Stock, {card} on top, {count} cards.", count
        ).format(card=card_name(position.stock[0]), count=count)
    else:
        label = ngettext("Stock, {count} card.", "Stock, {count} cards.", count).format(count=count)
    return sentences(label, pass_text(position))
