"""The diagrams of the rules page in words, for those who cannot see them."""

from game.art.examples import Example
from game.rules.holdings import STOCK_AND_WASTE
from game.table.speech import card_label
from game.words.formats import sentences
from game.words.language import _, ngettext, pgettext
from game.words.names import card_name, rank_name, series


def describe(example: Example) -> str:
    """Just what the diagram shows."""
    parts = _rows(example)
    if example.piles:
        parts += [_stock(example)] if example.position.has_stock else []
        parts += _piles(example)
    if example.ringed:
        parts.append(_("Ringed: {cards}.").format(cards=series(map(card_name, example.ringed))))
    return sentences(*parts)


def _rows(example: Example) -> list[str]:
    gap = pgettext("where a card has gone", "gap")
    rows = [
        _("Row {number}: {cards}.").format(
            number=row + 1, cards=series(rank_name(card.rank) if card else gap for card in cards)
        )
        for row in example.rows
        if any(cards := example.row(row))
    ]
    return rows if rows or not example.rows else [_("The pyramid is gone.")]


def _stock(example: Example) -> str:
    stock = example.position.stock
    if not stock:
        return _("Stock: empty.")
    if example.position.settings.stock_face_up:
        sentence = ngettext(
            "Stock: {count} card, with the {card} face up on top.",
            "Stock: {count} cards, with the {card} face up on top.",
            len(stock),
        )
    else:
        sentence = ngettext("Stock: {count} card.", "Stock: {count} cards.", len(stock))
    return sentence.format(count=len(stock), card=card_name(stock[0]))


def _piles(example: Example) -> list[str]:
    position = example.position
    if position.settings.holding == STOCK_AND_WASTE:
        return [_waste(example)]
    return [card_label(position, card) + "." for pile in position.piles for card in pile.shown]


def _waste(example: Example) -> str:
    (waste,) = example.position.piles
    count, shown = len(waste.cards), example.shown(waste)[::-1]
    if not shown:
        return _("Waste: empty.")
    if len(shown) == 1:
        sentence = ngettext(
            "Waste: {count} card, showing the {top}.",
            "Waste: {count} cards, showing the {top}.",
            count,
        )
    else:
        sentence = ngettext(
            "Waste: {count} card, showing the {top} and under it the {under}.",
            "Waste: {count} cards, showing the {top} and under it the {under}.",
            count,
        )
    return sentence.format(count=count, top=card_name(shown[0]), under=card_name(shown[-1]))
