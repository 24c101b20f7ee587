"""The table as a scene: for each element's id, its attributes and its text.

The page draws the difference between one scene and the next. The build draws the first
visit's scene into index.html, and a stored one is drawn before Python has started.
"""

from collections import Counter
from functools import lru_cache

from game.play.deal import Deal
from game.play.game import Game, Mode, Moment, Purpose
from game.play.notes import Marks
from game.rules import ALL_CARDS, Card, Place, Position, format_position
from game.rules.cards import KING
from game.table import speech
from game.table.spots import LAYOUTS, whereabouts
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


_ONE_LINE = 19  # A game's name with more letters is set smaller, to fit on a phone.


def status_scene(moment: Moment) -> Scene:
    game, position = moment.game, moment.position
    is_playing = moment.mode is Mode.PLAYING
    left = Counter(card.rank for card in position.cards_left)
    return {
        **_heading(game.deal, game.purpose),
        **_meter(moment),
        "moves": {TEXT: _number(moment.moves)},
        "clock": {TEXT: formats.clock_time(game.clock.seconds)},
        "score": {TEXT: _number(moment.score)},
        "offline-sign": {"data-passed": flag(moment.moves > 0)},
        "undo": {"aria-disabled": None if is_playing and game.can_undo else "true"},
        "redo": {"aria-disabled": None if is_playing and game.can_redo else "true"},
        **{f"left-{rank}": {TEXT: str(left[rank])} for rank in range(1, KING + 1)},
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
        },
    }


def _number(value: int) -> str:
    return str(value) if value < 1000 else formats.style.number(value)


@lru_cache(maxsize=1)
def _beginning(deal: Deal) -> Node:
    return {
        "data-layout": LAYOUTS[deal.settings.holding],
        "data-turn": flag(deal.settings.stock_face_up),
        "data-start": format_position(deal.start),
        "data-rules": deal.settings.code,
    }


@lru_cache(maxsize=1)
def _heading(deal: Deal, purpose: Purpose) -> Scene:
    heading = purpose.heading(deal)
    name = heading or _game_name(deal)
    is_long = width(name) > _ONE_LINE
    names_deal = not heading or (deal.number and not is_long)
    return {
        "game-name": {TEXT: name, "data-long": ("1" if names_deal else "2") if is_long else None},
        "deal-name": {TEXT: names.deal_name(deal) if names_deal else ""},
        # A lesson starts with points that the player did not earn.
        "top": {"data-unscored": flag(bool(deal.position and not purpose.is_counted))},
        "rules-in-force": {TEXT: rules_in_force(deal.settings)},
    }


def _game_name(deal: Deal) -> str:
    preset = deal.settings.preset_name
    name = preset_words(preset).name if preset else _("Custom rules")
    return f"{name} · {names.level_name(deal.level)}" if deal.level else name


STOCK = "stock"
CARD_IDS = {card: f"card-{card}" for card in ALL_CARDS}
_PICTURED = {
    TEXT,
    "data-layout",
    "data-place",
    "data-spot",
    "data-face",
    "data-free",
    "data-pile",
    "data-long",
    "data-target",
    "data-turn",
    "data-unscored",
    "aria-disabled",
}


def build_scene(moment: Moment, marks: Marks, outlines: bool = True) -> Scene:
    """`outlines`: the partners of a selected card are marked."""
    position = moment.position
    return _cards(position, marks, outlines) | _piles(position, marks) | status_scene(moment)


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
    playable = playable_cards(position)
    face_up_stock = position.settings.stock_face_up
    shown = {card for pile in position.piles for card in pile.shown}
    scene: Scene = {}
    for card, (place, spot) in whereabouts(position).items():
        is_button = place is Place.PYRAMID or card in shown or card in playable
        is_button &= not position.is_won
        is_down = place is Place.STOCK and not (face_up_stock and spot == "stock-top")
        label = speech.card_label(position, card) if is_button else None
        scene[CARD_IDS[card]] = _card_node(place, spot, is_down, card in playable, label)
    return scene


@lru_cache(maxsize=256)  # A move changes only a few cards.
def _card_node(place: Place, spot: str, is_down: bool, is_free: bool, label: str | None) -> Node:
    return {
        "data-place": str(place),
        "data-spot": spot,
        "data-face": "down" if is_down else "up",
        "data-free": flag(is_free),
        "role": "button" if label else None,
        "tabindex": ("0" if is_free else "-1") if label else None,
        "aria-hidden": None if label else "true",
        "aria-label": label,
        "aria-pressed": None,
        "data-partner": None,
        "data-hinted": None,
        "data-flagged": None,
    }


def _piles(position: Position, marks: Marks) -> Scene:
    pile = "cards" if position.stock else "redeal" if position.stock_move else "spent"
    # The keyboard must not reach a stock that is not shown.
    is_shown = position.has_stock and not position.is_won
    return {
        STOCK: {
            "data-pile": pile,
            "data-hinted": flag(marks.stock_hinted),
            "aria-label": speech.stock_label(position),
            "tabindex": "0" if is_shown else None,
            "inert": flag(not is_shown),
        },
        "stock-slot": {"data-pile": pile},
        "waste": {"aria-label": speech.piles_label(position)},
        "stock-count": {TEXT: str(len(position.stock))},
        "pass": {TEXT: names.pass_text(position) if position.has_stock else ""},
    }
