"""What a screen reader is told. It never names a card that a sighted player cannot see."""

from functools import lru_cache

from game.play.changes import Cause, Change
from game.play.game import Mode
from game.rules import Card, Move, Pile, Place, Position, Redeal, Turn
from game.rules.cards import PAIR_TOTAL
from game.rules.layout import COLUMN_OF, COVERING_SLOTS, ROW_OF
from game.words import move_words
from game.words.formats import sentences
from game.words.language import _, ngettext
from game.words.names import card_name, card_names, deal_name, pass_text, rules_name


def card_label(position: Position, card: Card) -> str:
    """A visible card's name, its place, and what covers it."""
    if card in position.pyramid:
        return pyramid_label(position.pyramid, position.pyramid.index(card))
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


def pyramid_label(pyramid: tuple[Card | None, ...], slot: int) -> str:
    covers = [cover for other in COVERING_SLOTS[slot] if (cover := pyramid[other])]
    return _pyramid_label(pyramid[slot], slot, tuple(covers))


@lru_cache(maxsize=128)  # All 28 are asked for at every removal, and few have changed.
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
        label = sentences(_("Turn the top card."), _stock(position))
    else:
        label = ngettext("Stock, {count} card.", "Stock, {count} cards.", count).format(count=count)
    return sentences(label, pass_text(position))


def describe_change(change: Change) -> str:
    """Empty if there is nothing to say."""
    before, after = change.before, change.after
    if change.cause in (Cause.LOADED, Cause.OPENED) or before.mode is not after.mode:
        deal = after.game.deal
        title = _("{deal}, {rules}.").format(deal=deal_name(deal), rules=rules_name(deal.settings))
        return sentences(title, describe_table(after.position))
    if change.move is None:
        return ""
    undone = before.moves - after.moves
    if undone < 0:
        return describe_move(before.position, change.move, after.position)
    if undone == 1 or after.mode is not Mode.PLAYING:
        return move_words.undone(change.move, after.position.settings)
    return ngettext("Undid {count} move.", "Undid {count} moves.", undone).format(count=undone)


def describe_move(before: Position, move: Move, after: Position) -> str:
    """The move, and what it brought into play."""
    left = set(after.cards_left)
    parts = []
    if isinstance(move, Turn):
        parts.append(_turned(before))
    if isinstance(move, Redeal):
        parts += [_("Redealt."), _pass(after)]
    if removed := [card for card in before.cards_left if card not in left]:
        parts.append(_("Removed {cards}.").format(cards=card_names(removed)))
    was_free = before.free_cards
    if freed := [c for c in after.free_cards if c in after.pyramid and c not in was_free]:
        parts.append(_("Now free: {cards}.").format(cards=card_names(freed)))
    if not isinstance(move, Turn | Redeal):
        piles = enumerate(zip(before.pile_cards, after.piles, strict=True), 1)
        parts += [_pile(after, n, pile) for n, (was, pile) in piles if was[-1:] != pile.cards[-1:]]
    if after.covered_waste_card:
        parts.append(_("It covers {card}.").format(card=card_name(after.covered_waste_card)))
    if after.stock != before.stock:
        parts.append(_stock(after))
    return sentences(*parts)


def describe_table(position: Position) -> str:
    count = len(position.pyramid_cards)
    size = ngettext("{count} card in the pyramid.", "{count} cards in the pyramid.", count)
    free = [card for card in position.free_cards if card in position.pyramid]
    return sentences(
        size.format(count=count),
        _("Free: {cards}.").format(cards=card_names(free)) if free else None,
        *(_pile(position, number, pile) for number, pile in enumerate(position.piles, 1)),
        *((_stock(position), _pass(position)) if position.has_stock else ()),
    )


def describe_selection(position: Position, card: Card | None, with_partners: bool = True) -> str:
    if card is None:
        return _("Nothing selected.")
    selected = _("Selected {card}.").format(card=card_name(card))
    if not with_partners:
        return selected
    partners = position.partners(card)
    return sentences(
        selected,
        _("Pairs with {cards}.").format(cards=card_names(partners))
        if partners
        else _("No partner is free."),
    )


def describe_partners(position: Position, card: Card) -> str:
    """Where the cards that total 13 with `card` lie."""
    if card.is_king:
        return _("A king needs no partner.")
    partners = [other for other in position.cards_left if other.rank + card.rank == PAIR_TOTAL]
    showing = {*position.pyramid_cards, *position.free_cards}
    showing.update(card for pile in position.piles for card in pile.shown)
    parts = [card_label(position, other) for other in partners if other in showing]
    hidden = [position.place_of(other) for other in partners if other not in showing]
    if count := hidden.count(Place.STOCK):
        text = ngettext("{count} card in the stock", "{count} cards in the stock", count)
        parts.append(text.format(count=count))
    if count := hidden.count(Place.WASTE):
        text = ngettext("{count} card in the waste", "{count} cards in the waste", count)
        parts.append(text.format(count=count))
    return _("Partners of {card}: {places}.").format(card=card_name(card), places="; ".join(parts))


def nothing_to_undo() -> str:
    return _("Nothing to undo.")


def nothing_to_redo() -> str:
    return _("Nothing to redo.")


def _pass(position: Position) -> str:
    limit = position.settings.pass_limit
    text = _("Pass {number} of {limit}.") if limit else _("Pass {number}.")
    return text.format(number=position.pass_number, limit=limit)


def _turned(before: Position) -> str:
    cards = before.stock[: before.cards_to_turn]
    if len(cards) == 1:
        return _("Turned {card}.").format(card=card_name(cards[0]))
    if len(before.pile_cards) > 1:
        return _("Turned {cards}, one onto each waste from the left.").format(
            cards=card_names(cards)
        )
    return _("Turned {cards}. The last is on top.").format(cards=card_names(cards))


def _pile(position: Position, number: int, pile: Pile) -> str:
    """Its top card, and how many it holds."""
    count = len(pile.cards)
    if pile.place is Place.COLUMN:
        empty = _("Column {number} is empty.")
        text = ngettext(
            "Column {number}: {card}, {count} card.",
            "Column {number}: {card}, {count} cards.",
            count,
        )
    elif len(position.pile_cards) > 1:
        empty = _("Waste {number} is empty.")
        text = ngettext(
            "Waste {number}: {card}, {count} card.", "Waste {number}: {card}, {count} cards.", count
        )
    else:
        empty = _("The waste is empty.")
        text = ngettext("Waste: {card}, {count} card.", "Waste: {card}, {count} cards.", count)
    top = card_names(pile.cards[-1:])
    return (text if count else empty).format(number=number, card=top, count=count)


def _stock(position: Position) -> str:
    if not (count := len(position.stock)):
        return _("The stock is empty.")
    if position.settings.stock_face_up:
        text = ngettext("Stock: {card}, {count} card.", "Stock: {card}, {count} cards.", count)
        return text.format(card=card_name(position.stock[0]), count=count)
    return ngettext("Stock: {count} card.", "Stock: {count} cards.", count).format(count=count)
