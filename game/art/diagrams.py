"""Still pictures of the table, as HTML with a text alternative, for styles/article.css."""

from collections.abc import Iterable

from game.art.cards import card_back, card_face
from game.art.examples import Example
from game.rules import Card, rank_name
from game.rules.cards import KING, PAIR_TOTAL
from game.rules.layout import ROW_SLOTS

_GAP = '<span class="gap"></span>'


def diagram(example: Example) -> str:
    parts = []
    if example.rows:
        rows = (
            "".join(
                _card(card, _look(example, card)) if card else _GAP for card in _row(example, row)
            )
            for row in example.rows
        )
        parts.append(_box("rows", *(_box("row", row) for row in rows)))
    if example.piles:
        parts.append(_piles(example))
    return (
        f'<div class="diagram" role="img" aria-label="{describe(example)}">{"".join(parts)}</div>'
    )


def describe(example: Example) -> str:
    """In words, just what the diagram shows."""
    position = example.position
    rows = [
        f"Row {row + 1}: " + ", ".join(rank_name(card.rank) if card else "gap" for card in cards)
        for row in example.rows
        if any(cards := _row(example, row))
    ]
    sentences = rows if rows or not example.rows else ["The pyramid is gone"]
    if example.piles:
        stock = f"Stock: {_count(position.stock)}"
        if position.stock and position.settings.stock_face_up:
            stock += f", with the {position.stock[0].name} face up on top"
        waste = f"Waste: {_count(position.waste)}"
        if position.waste:
            waste += f", showing the {' and under it the '.join(_names(_waste_shown(example)))}"
        sentences += [stock, waste]
    if example.ringed:
        sentences.append(f"Ringed: {', '.join(_names(example.ringed))}")
    return ". ".join(sentences) + "."


def pair_list() -> str:
    """Every way to make 13."""
    groups = [(Card(rank, "h"), Card(PAIR_TOTAL - rank, "s")) for rank in range(1, 7)]
    items = [(cards, f"{_value_name(cards[0])} + {_value_name(cards[1])}") for cards in groups]
    return "".join(
        f"<li>{_box('row', *map(_card, cards))}{label}</li>"
        for cards, label in (*items, ((Card(KING, "d"),), "King alone"))
    )


def _value_name(card: Card) -> str:
    return rank_name(card.rank).capitalize()


def _row(example: Example, row: int) -> list[Card | None]:
    return [example.position.pyramid[slot] for slot in ROW_SLOTS[row]]


def _waste_shown(example: Example) -> tuple[Card, ...]:
    """The top card, then the one under it if the picture is about that card."""
    under = example.position.covered_waste_card
    return example.position.waste[-1:] + ((under,) if under and under in example.ringed else ())


def _piles(example: Example) -> str:
    position = example.position
    if not position.stock:
        stock = _GAP
    elif position.settings.stock_face_up:
        stock = _card(position.stock[0], _look(example, position.stock[0]))
    else:
        stock = f'<span class="card">{card_back()}</span>'
    waste = "".join(_card(card, _look(example, card)) for card in reversed(_waste_shown(example)))
    return _box(
        "piles",
        _box("pile", _box("row", stock), f"Stock <b>{len(position.stock)}</b>"),
        _box("pile", _box("row", waste or _GAP), f"Waste <b>{len(position.waste)}</b>"),
    )


def _look(example: Example, card: Card) -> str:
    if card in example.ringed:
        return "ringed"
    return "free" if example.position.is_free(card) else "covered"


def _card(card: Card, look: str = "free") -> str:
    return f'<span class="card {look}" data-suit="{card.suit}">{card_face(card)}</span>'


def _box(name: str, *contents: str) -> str:
    return f'<div class="{name}">{"".join(contents)}</div>'


def _names(cards: Iterable[Card]) -> list[str]:
    return [card.name for card in cards]


def _count(cards: tuple[Card, ...]) -> str:
    return {0: "empty", 1: "1 card"}.get(len(cards), f"{len(cards)} cards")
