"""Draws scenes on the page, and knows where the cards lie on the screen."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.rules import Card, Deck, Place
from game.rules.layout import PYRAMID_SIZE
from game.ui.dom import Element, by_id, set_attribute
from game.view.scene import CARD_IDS, TEXT, Scene

_LONGEST_ANIMATION = 0.8  # Seconds; see styles/motion.css.


class Box(NamedTuple):
    x: float  # The centre.
    y: float
    width: float
    height: float

    def overlap(self, other: "Box") -> float:
        across = (self.width + other.width) / 2 - abs(self.x - other.x)
        down = (self.height + other.height) / 2 - abs(self.y - other.y)
        return max(across, 0) * max(down, 0)


def box_of(element: Element) -> Box:
    rect = element.getBoundingClientRect()
    return Box(rect.x + rect.width / 2, rect.y + rect.height / 2, rect.width, rect.height)


def card_of(element: Element) -> Card | None:
    """The card that `element` is, or is part of."""
    found = element.closest("[data-card]") if element else None
    return Card.parse(found.getAttribute("data-card")) if found else None


class Table:
    def __init__(self) -> None:
        self.board = by_id("board")
        self.scene: Scene = {}
        self._elements: dict[str, Element] = {}
        self._groups: dict[str, str] = {}  # For each card's id, the id of its parent.
        self._moved_at = 0.0

    def element(self, name: str) -> Element:
        if name not in self._elements:
            self._elements[name] = by_id(name)
        return self._elements[name]

    def card_element(self, card: Card) -> Element:
        return self.element(CARD_IDS[card])

    def lay_out(self, deck: Deck, scene: Scene, dealing: bool) -> None:
        """Draws another game. The cards are put in reading order, which also stops them gliding."""
        for slot, card in enumerate(deck):
            in_waste = scene[CARD_IDS[card]]["data-place"] == Place.WASTE
            group = "pyramid" if slot < PYRAMID_SIZE else "waste" if in_waste else "stock"
            self._adopt(CARD_IDS[card], group)
        self.board.toggleAttribute("data-dealing", dealing)
        self.board.setAttribute("data-live", "")
        self._apply(scene)
        self._moved_at = time.monotonic()

    def draw(self, scene: Scene, moved: bool) -> None:
        if moved:
            self.board.removeAttribute("data-dealing")
            self._follow_piles(scene)
            self._moved_at = time.monotonic()
        self._apply(scene)

    @property
    def is_moving(self) -> bool:
        return time.monotonic() - self._moved_at < _LONGEST_ANIMATION

    @contextmanager
    def at_rest(self) -> Iterator[None]:
        """Whatever is measured inside finds the cards landed: input never waits for a flight."""
        if not self.is_moving:
            yield
            return
        self.board.removeAttribute("data-dealing")
        self.board.setAttribute("data-still", "")
        self._moved_at = 0
        try:
            yield
        finally:
            self.board.removeAttribute("data-still")

    def _follow_piles(self, scene: Scene) -> None:
        """A card is inside the pile that it lies on, so a tap on it is a tap on the stock too."""
        crossing = [
            (name, str(place))
            for name, group in self._groups.items()
            if (place := scene[name]["data-place"]) in (Place.STOCK, Place.WASTE) and place != group
        ]
        for name, group in crossing:
            self._adopt(name, group)
        if crossing:
            # A card that was just inserted has no old place to glide from until it is measured.
            self.board.getBoundingClientRect()

    def _adopt(self, name: str, group: str) -> None:
        self._groups[name] = group
        self.element(group).append(self.element(name))

    def _apply(self, scene: Scene) -> None:
        for name, node in scene.items():
            drawn = self.scene.get(name, {})
            if node == drawn:
                continue
            element = self.element(name)
            for key, value in node.items():
                if key in drawn and drawn[key] == value:
                    continue
                if key == TEXT:
                    element.textContent = value
                else:
                    set_attribute(element, key, value)
            self.scene[name] = node

    def set_text(self, name: str, text: str) -> None:
        self._apply({name: {TEXT: text}})
