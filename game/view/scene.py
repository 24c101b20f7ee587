"""The table as data: for each element's id, its attributes and text.

The page draws the difference between one scene and the next. The build draws the first
visit's scene into index.html, and a stored one is drawn before Python has started.
"""

from functools import lru_cache
from typing import NamedTuple

from game.play.game import Game
from game.play.taps import playable_cards
from game.rules import ALL_CARDS, Card, Place, Position
from game.rules.cards import KING
from game.rules.layout import COLUMN_OF, ROW_OF
from game.view import speech, wording

Node = dict[str, str | None]  # None: the attribute is absent. The key TEXT sets the text.
Scene = dict[str, Node]
TEXT = "text"
STOCK = "stock"

CARD_IDS = {card: f"card-{card}" for card in ALL_CARDS}
_PYRAMID_SPOTS = [f"r{row}c{column}" for row, column in zip(ROW_OF, COLUMN_OF, strict=True)]
_PICTURED = {
    TEXT,
    "data-place",
    "data-spot",
    "data-face",
    "data-free",
    "data-pile",
    "aria-disabled",
}


class Marks(NamedTuple):
    """What is pointed out on the table. None of it is game state."""

    selected: Card | None = None
    hinted: tuple[Card, ...] = ()
    stock_hinted: bool = False
    flagged: tuple[Card, ...] = ()  # The cards that prove a deal dead, or that lost the game.


def game_state(position: Position) -> str:
    """Being stuck is kept back until the whole stock was seen, or it would give the stock away."""
    if position.is_won:
        return "won"
    return "stuck" if position.stock_seen and position.is_stuck else "playing"


def build_scene(game: Game, marks: Marks) -> Scene:
    return _cards(game.position, marks) | _piles(game.position, marks) | _status(game)


def picture_of(scene: Scene) -> dict[str, dict[str, str | None]]:
    """Only how the table looks, without marks or anything to interact with."""
    return {
        name: {key: value for key, value in node.items() if key in _PICTURED}
        for name, node in scene.items()
    }


def _flag(is_set: bool) -> str | None:
    return "" if is_set else None


def _whereabouts(position: Position) -> dict[Card, tuple[Place, str]]:
    """Each card's place, and the spot where the style sheet puts it."""
    found = dict.fromkeys(position.deck, (Place.GONE, "gone"))
    for card, spot in zip(position.pyramid, _PYRAMID_SPOTS, strict=True):
        if card:
            found[card] = (Place.PYRAMID, spot)
    for place, pile in ((Place.STOCK, position.stock), (Place.WASTE, position.waste[::-1])):
        found.update(dict.fromkeys(pile, (place, f"{place}-deep")))
        for card, depth in zip(pile, ("top", "second", "third"), strict=False):
            found[card] = (place, f"{place}-{depth}")
    if under := position.covered_waste_card:
        found[under] = (Place.WASTE, "waste-under")
    return found


def _cards(position: Position, marks: Marks) -> Scene:
    scene = dict(_unmarked_cards(position))

    def mark(cards: tuple[Card, ...], name: str, value: str = "") -> None:
        for card in cards:
            scene[CARD_IDS[card]] = scene[CARD_IDS[card]] | {name: value}

    if marks.selected:
        mark(position.partners(marks.selected), "data-partner")
        if marks.selected not in position.stock:
            mark((marks.selected,), "aria-pressed", "true")
    mark(marks.hinted, "data-hinted")
    showing = (card for card in marks.flagged if scene[CARD_IDS[card]]["data-face"] == "up")
    mark(tuple(showing), "data-flagged")
    return scene


@lru_cache(maxsize=1)  # Selecting a card changes only the marks.
def _unmarked_cards(position: Position) -> Scene:
    playable = playable_cards(position)
    face_up_stock = position.settings.stock_face_up
    scene: Scene = {}
    for card, (place, spot) in _whereabouts(position).items():
        # The stock is one button, which speaks for its top card.
        is_button = place is Place.PYRAMID or spot in ("waste-top", "waste-under")
        is_down = place is Place.STOCK and not (face_up_stock and spot == "stock-top")
        label = speech.card_label(position, card) if is_button else None
        scene[CARD_IDS[card]] = _card_node(place, spot, is_down, card in playable, label)
    return scene


def _card_node(place: Place, spot: str, is_down: bool, is_free: bool, label: str | None) -> Node:
    return {
        "data-place": str(place),
        "data-spot": spot,
        "data-face": "down" if is_down else "up",
        "data-free": _flag(is_free),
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
    return {
        STOCK: {
            "data-pile": pile,
            "data-hinted": _flag(marks.stock_hinted),
            "aria-label": speech.stock_label(position),
        },
        "stock-count": {TEXT: str(len(position.stock))},
        "pass": {TEXT: wording.pass_text(position)},
    }


def _status(game: Game) -> Scene:
    deal = game.deal
    detail = f"{wording.short_rules_name(deal.settings)} rules"
    if game.challenge:
        detail = wording.challenge_text(game.challenge)
    elif deal.day:
        detail = f"Daily, {wording.day_name(deal.day)}"
    name = wording.deal_name(deal)
    if len(name) > len("Deal 1234567"):  # Any more would not fit beside a phone's buttons.
        name = f"#{deal.number}"
    ranks = [card.rank for card in game.position.cards_left]
    return {
        "deal-name": {TEXT: name},
        "deal-detail": {TEXT: detail},
        "rules-in-force": {TEXT: " ".join(wording.rules_in_force(deal.settings))},
        "moves": {TEXT: str(game.cursor)},
        "clock": {TEXT: wording.clock_time(game.clock.seconds)},
        "score": {TEXT: str(game.position.score)},
        "offline-sign": {"data-passed": _flag(game.can_undo)},
        "undo": {"aria-disabled": None if game.can_undo else "true"},
        "redo": {"aria-disabled": None if game.can_redo else "true"},
        **{f"left-{rank}": {TEXT: str(ranks.count(rank))} for rank in range(1, KING + 1)},
    }
