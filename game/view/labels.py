"""What a screen reader calls each card and pile."""

from functools import lru_cache

from game.rules import Card, Place, Position
from game.rules.layout import COLUMN_OF, ROW_OF
from game.view.formats import sentences
from game.view.language import _, ngettext
from game.view.names import card_name, card_names, pass_text


def card_label(position: Position, card: Card) -> str:
    """A visible card's name, its place, and what covers it."""
    if card in position.pyramid:
        return _pyramid_label(card, position.pyramid.index(card), position.cards_covering(card))
    if card in position.stock:
        return _("{card}, top of the stock, free").format(card=card_name(card))
    piles = position.piles
    number, pile = next(found for found in enumerate(piles, 1) if card in found[1].cards)
    covers = pile.cards[pile.cards.index(card) + 1 :][:1]
    if pile.place is Place.COLUMN:
        free = _("{card}, column {number}, free")
        label = _("{card}, column {number}, covered by {other}") if covers else free
    elif covers:
        label = _("{card}, in the waste, covered by {other}")
    elif len(piles) > 1:
        label = _("{card}, top of waste {number}, free")
    else:
        label = _("{card}, top of the waste, free")
    return label.format(card=card_name(card), number=number, other=card_names(covers))


def piles_label(position: Position) -> str:
    holding = position.settings.holding
    if holding.place is Place.COLUMN:
        return _("Columns")
    return _("Wastes") if holding.pile_count > 1 else _("Waste")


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
