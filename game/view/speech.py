"""What a screen reader is told. It never names a card that a sighted player cannot see."""

from functools import lru_cache

from game.rules import Card, Move, Place, Position, Redeal, Turn, rank_name
from game.rules.cards import PAIR_TOTAL
from game.rules.layout import COLUMN_OF, ROW_OF
from game.view.wording import counted, listed, pass_text


def _names(cards: tuple[Card, ...] | list[Card]) -> str:
    return listed([card.name for card in cards])


def card_label(position: Position, card: Card) -> str:
    """A visible card's name, its place, and what covers it."""
    if card in position.pyramid:
        return _pyramid_label(card, position.pyramid.index(card), position.cards_covering(card))
    if card in position.stock:
        return f"{card.name}, top of the stock, free"
    if card == position.waste[-1]:
        return f"{card.name}, top of the waste, free"
    return f"{card.name}, in the waste, covered by {position.waste[-1].name}"


@lru_cache(maxsize=128)  # All 28 are asked for at every move, and few have changed.
def _pyramid_label(card: Card, slot: int, covers: tuple[Card, ...]) -> str:
    state = f"covered by {_names(covers)}" if covers else "free"
    return f"{card.name}, row {ROW_OF[slot] + 1}, card {COLUMN_OF[slot] + 1}, {state}"


def stock_label(position: Position) -> str:
    if position.stock:
        top = f"{position.stock[0].name} on top, " if position.settings.stock_face_up else ""
        state = top + counted(len(position.stock), "card")
    else:
        state = "empty, press to redeal" if position.stock_move else "empty, no redeal left"
    return f"Stock, {state}. {pass_text(position)}"


def describe_change(before: Position, move: Move, after: Position) -> str:
    """The move, and what it brought into play."""
    left = set(after.cards_left)
    removed = [card for card in before.cards_left if card not in left]
    parts = []
    if isinstance(move, Turn):
        parts.append(f"Turned {before.stock[0].name}")
    if isinstance(move, Redeal):
        parts.append(f"Redealt. {pass_text(after)}")
    if removed:
        parts.append(f"Removed {_names(removed)}")
    was_free = before.free_cards
    if freed := [c for c in after.free_cards if c in after.pyramid and c not in was_free]:
        parts.append(f"Now free: {_names(freed)}")
    if after.waste[-1:] != before.waste[-1:] and not isinstance(move, Turn | Redeal):
        parts.append(_waste(after))
    if after.covered_waste_card:
        parts.append(f"It covers {after.covered_waste_card.name}")
    if after.stock != before.stock:
        parts.append(_stock(after))
    return ". ".join(parts) + "."


def describe_table(position: Position) -> str:
    free = [card for card in position.free_cards if card in position.pyramid]
    pyramid = f"{counted(len(position.pyramid_cards), 'card')} in the pyramid"
    parts = [pyramid, f"Free: {_names(free) or 'none'}", _waste(position), _stock(position)]
    return ". ".join([*parts, pass_text(position)]) + "."


def describe_selection(position: Position, card: Card | None) -> str:
    if card is None:
        return "Nothing selected."
    partners = position.partners(card)
    pairs = f"Pairs with {_names(partners)}" if partners else "No partner is free"
    return f"Selected {card.name}. {pairs}."


def describe_partners(position: Position, card: Card) -> str:
    """Where the cards that total 13 with `card` lie."""
    if card.is_king:
        return "A king needs no partner."
    rank = PAIR_TOTAL - card.rank
    partners = [other for other in position.cards_left if other.rank == rank]
    showing = {*position.pyramid_cards, *position.free_cards, position.covered_waste_card}
    parts = [card_label(position, other) for other in partners if other in showing]
    hidden = [position.place_of(other) for other in partners if other not in showing]
    for place in (Place.STOCK, Place.WASTE):
        if place in hidden:
            parts.append(f"{counted(hidden.count(place), rank_name(rank))} in the {place}")
    return f"Partners of {card.name}: {'; '.join(parts)}."


def _waste(position: Position) -> str:
    if not position.waste:
        return "The waste is empty"
    return f"Waste: {position.waste[-1].name}, {counted(len(position.waste), 'card')}"


def _stock(position: Position) -> str:
    if not position.stock:
        return "The stock is empty"
    top = f"{position.stock[0].name}, " if position.settings.stock_face_up else ""
    return f"Stock: {top}{counted(len(position.stock), 'card')}"
