"""The table as a scene: for each element's id, its attributes and its text.

The page draws the difference between one scene and the next. The build draws the first
visit's scene into index.html, and a stored one is drawn before Python has started.
"""

from functools import lru_cache

from game.play.deal import Deal
from game.play.game import Game, Mode, Moment, Purpose
from game.play.notes import Marks
from game.rules import ALL_CARDS, Card, Place, Position, format_position
from game.rules.cards import KING
from game.rules.holdings import STOCK_AND_WASTE
from game.rules.layout import ROW_OF
from game.table import speech
from game.table.spots import LAYOUTS, PYRAMID_SPOTS, beside_the_pyramid
from game.table.taps import playable_cards
from game.words import formats, names
from game.words.language import _
from game.words.rules_words import preset_words, rules_in_force

Node = dict[str, str | None]  # None: the attribute is absent. The key TEXT sets the text.
Scene = dict[str, Node]
TEXT = "text"


def flag(is_set: bool) -> str | None:
    """The value of an attribute that is either there or not."""
    return "" if is_set else None


def width(text: str) -> int:
    """In Latin letters. A Japanese character is as wide as two."""
    return len(text) + sum(letter >= "\u3000" for letter in text)


_FEW_ROWS = 5  # A game that starts with no more is drawn larger, in the middle of the table.
_ONE_LINE = 16  # The letters of a game's name that fit in the header of the narrowest phone.


def status_scene(moment: Moment) -> Scene:
    game = moment.game
    is_playing = moment.mode is Mode.PLAYING
    return {
        **_heading(game.deal, game.purpose),
        **_meter(moment),
        "moves": {TEXT: _number(moment.moves)},
        "clock": {TEXT: formats.clock_time(game.clock.seconds)},
        "score": {TEXT: _number(moment.score)},
        "offline-sign": {"data-passed": flag(moment.moves > 0)},
        "undo": {"aria-disabled": None if is_playing and game.can_undo else "true"},
        "redo": {"aria-disabled": None if is_playing and game.can_redo else "true"},
        **_counts(frozenset(moment.position.cards_left)),
        # This comes last, so that whoever waits for a state finds the rest already drawn.
        "game": _beginning(game.deal) | {"data-state": moment.state},
    }


def _meter(moment: Moment) -> Scene:
    if not (meter := moment.game.purpose.meter(moment)):
        return {"status": {"data-target": None}}
    offer = meter.offer if moment.mode is Mode.PLAYING else None
    return {
        "status": {"data-target": ""},
        "target-bar": {"data-met": flag(meter.reached >= meter.needed)},
        "target-text": {TEXT: meter.target},
        "target-meter": {"max": str(meter.needed), "value": str(meter.reached)},
        "target-total": {TEXT: meter.reached_text},
        "target-detail": {TEXT: meter.detail},
        "target-step": {
            TEXT: offer.label if offer else "",
            "data-action": offer.action if offer else None,
            "data-value": offer.value if offer else None,
        },
    }


@lru_cache(maxsize=1)
def _counts(cards: frozenset[Card]) -> Scene:
    ranks = [card.rank for card in cards]
    return {f"left-{rank}": {TEXT: str(ranks.count(rank))} for rank in range(1, KING + 1)}


def _number(value: int) -> str:
    return str(value) if value < 1000 else formats.style.number(value)


@lru_cache(maxsize=1)
def _beginning(deal: Deal) -> Node:
    start = deal.start
    rows = 1 + max((ROW_OF[slot] for slot, card in enumerate(start.pyramid) if card), default=0)
    is_small = rows <= _FEW_ROWS and deal.settings.holding == STOCK_AND_WASTE
    return {
        "data-layout": LAYOUTS[deal.settings.holding],
        "data-turn": flag(deal.settings.stock_face_up),
        "data-start": format_position(start),
        "data-rows": str(rows) if is_small else None,
        "data-rules": deal.settings.code,
    }


@lru_cache(maxsize=1)
def _heading(deal: Deal, purpose: Purpose) -> Scene:
    name, detail = _header_lines(deal, purpose.heading(deal))
    return {
        "game-name": {TEXT: name, "data-long": flag(width(name) > _ONE_LINE and not detail)},
        "deal-name": {TEXT: detail},
        # A lesson starts with points that the player did not earn.
        "top": {"data-unscored": flag(bool(deal.position and not purpose.is_counted))},
        "rules-in-force": {TEXT: rules_in_force(deal.settings)},
    }


def _header_lines(deal: Deal, heading: str | None) -> tuple[str, str]:
    """A long heading takes both lines. After a long name, the level moves down to the second."""
    cards = names.deal_name(deal)
    if heading:
        return heading, cards if deal.number and width(heading) <= _ONE_LINE else ""
    preset = deal.settings.preset_name
    name = preset_words(preset).name if preset else _("Custom rules")
    if not deal.level:
        return name, cards
    level = names.level_name(deal.level)
    both = f"{name} · {level}"
    return (both, cards) if width(both) <= _ONE_LINE else (name, f"{level} · {cards}")


STOCK = "stock"
CARD_IDS = {card: f"card-{card}" for card in ALL_CARDS}
_FANNED = ("waste-second", "waste-third")
_PICTURED = {
    TEXT,
    "data-layout",
    "data-place",
    "data-spot",
    "data-face",
    "data-free",
    "data-covered",
    "data-half",
    "data-pile",
    "data-long",
    "data-target",
    "data-turn",
    "data-rows",
    "data-unscored",
    "aria-disabled",
}


def build_scene(moment: Moment, marks: Marks, outlines: bool = True) -> Scene:
    """`outlines`: the partners of a selected card are marked."""
    return marked_scene(moment.position, marks, outlines) | status_scene(moment)


def marked_scene(position: Position, marks: Marks, outlines: bool) -> Scene:
    """The part of a scene that marks can change."""
    return _cards(position, marks, outlines) | _piles(position, marks.stock_hinted)


def picture_of(game: Game) -> Scene:
    """Only how the game's table looks, without marks or anything to interact with."""
    scene = build_scene(Moment.of(game), Marks())
    return {
        name: {key: value for key, value in node.items() if key in _PICTURED}
        for name, node in scene.items()
    }


def _cards(position: Position, marks: Marks, outlines: bool) -> Scene:
    scene = dict(_unmarked_cards(position))

    def mark(cards: tuple[Card, ...], name: str, value: str = "") -> None:
        for card in cards:
            scene[CARD_IDS[card]] = scene[CARD_IDS[card]] | {name: value}

    if marks.selected:
        mark(position.partners(marks.selected) if outlines else (), "data-partner")
        mark((marks.selected,), "aria-pressed", "true")
    mark(marks.hinted, "data-hinted")
    showing = (card for card in marks.flagged if scene[CARD_IDS[card]]["data-face"] == "up")
    mark(tuple(showing), "data-flagged")
    return scene


@lru_cache(maxsize=1)  # Selecting a card changes only the marks.
def _unmarked_cards(position: Position) -> Scene:
    playable, is_won = playable_cards(position), position.is_won
    shown = {card for pile in position.piles for card in pile.shown}
    scene = dict(_pyramid(position.pyramid, playable.intersection(position.pyramid)))
    for card, (place, spot) in beside_the_pyramid(position).items():
        is_free = card in playable
        if is_free or (card in shown and not is_won):
            node = _card_node(place, spot, is_free, speech.card_label(position, card))
            # In a fan, a card shows by half. Under the card just turned, that would hide a value.
            if spot in _FANNED or (spot == "waste-under" and not 1 < card.rank < 11):
                node = node | {"data-half": ""}
        else:
            node = _card_node(place, spot)
        scene[CARD_IDS[card]] = node
    return scene


@lru_cache(maxsize=1)  # Most moves leave it as it was.
def _pyramid(pyramid: tuple[Card | None, ...], playable: frozenset[Card]) -> Scene:
    """Every card that is not in it is given as gone."""
    scene = dict.fromkeys(CARD_IDS.values(), _card_node(Place.GONE, "gone"))
    for slot, card in enumerate(pyramid):
        if card:
            label = speech.pyramid_label(pyramid, slot)
            spot = PYRAMID_SPOTS[slot]
            scene[CARD_IDS[card]] = _card_node(Place.PYRAMID, spot, card in playable, label)
    return scene


@lru_cache(maxsize=256)  # A card that has not changed keeps the very same node.
def _card_node(place: Place, spot: str, is_free: bool = False, label: str | None = None) -> Node:
    """A card that has a `label` is a button."""
    is_down = place is Place.STOCK and not is_free
    return {
        "data-place": str(place),
        "data-spot": spot,
        "data-face": "down" if is_down else "up",
        "data-free": flag(is_free),
        "data-covered": flag(bool(label) and not is_free),
        "data-half": None,
        "role": "button" if label else None,
        "tabindex": ("0" if is_free else "-1") if label else None,
        "aria-hidden": None if label else "true",
        "aria-label": label,
        "aria-pressed": None,
        "data-partner": None,
        "data-hinted": None,
        "data-flagged": None,
    }


@lru_cache(maxsize=1)
def _piles(position: Position, is_hinted: bool) -> Scene:
    pile = "cards" if position.stock else "redeal" if position.stock_move else "spent"
    # The keyboard must not reach a stock that is not shown.
    is_shown = position.has_stock and not position.is_won
    has_passes = position.has_stock and (position.stock or any(position.pile_cards))
    return {
        STOCK: {
            "data-pile": pile,
            "data-hinted": flag(is_hinted),
            "aria-label": speech.stock_label(position),
            "tabindex": "0" if is_shown else None,
            "inert": flag(not is_shown),
        },
        "stock-slot": {"data-pile": pile},
        "waste": {"aria-label": speech.piles_label(position)},
        "stock-count": {TEXT: str(len(position.stock))},
        "pass": {TEXT: names.pass_text(position) if has_passes else ""},
    }
