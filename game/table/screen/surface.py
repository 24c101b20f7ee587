"""Draws scenes on the page, and knows where the cards lie on the screen."""

from collections.abc import Callable

from pyscript import document

from game.browser.dom import Element, by_id
from game.rules import Card, Deck
from game.rules.layout import PYRAMID_SIZE
from game.table.scene import CARD_IDS, TEXT, Scene, flag
from game.table.taps import Box

_IN_PLAY = '[data-card]:not([data-place="gone"])'


def box_of(element: Element) -> Box:
    rect = element.getBoundingClientRect()
    width, height = rect.width, rect.height
    return Box(rect.x + width / 2, rect.y + height / 2, width, height)


def card_of(element: Element) -> Card | None:
    """The card that `element` is, or is part of."""
    found = element.closest("[data-card]") if element else None
    return Card.parse(found.getAttribute("data-card")) if found else None


class Surface:
    def __init__(self) -> None:
        self.board = by_id("board")
        self.scene: Scene = {}
        self._elements: dict[str, Element] = {}
        self._setters: dict[str, tuple[Callable[[str, str], None], Callable[[str], None]]] = {}
        self._may_be_flying = False  # No clock could tell: on a busy phone, a flight starts late.

    def element(self, name: str) -> Element:
        if name not in self._elements:
            self._elements[name] = by_id(name)
        return self._elements[name]

    def card_element(self, card: Card) -> Element:
        return self.element(CARD_IDS[card])

    def lay_out(self, deck: Deck, scene: Scene, dealing: bool) -> None:
        """Draws another game. The cards are put in reading order, which also stops them gliding."""
        for slot, card in enumerate(deck):
            group = "pyramid" if slot < PYRAMID_SIZE else "waste"
            self.element(group).append(self.card_element(card))
        self._apply({"board": {"data-dealing": flag(dealing)}})
        self.board.setAttribute("data-live", "")
        self._apply(scene)
        self._may_be_flying = True

    def draw(self, scene: Scene, moved: bool) -> None:
        if moved:
            self._apply({"board": {"data-dealing": None}})
            self._may_be_flying = True
        self._apply(scene)

    def land_cards(self) -> bool:
        """Ends every flight to a place on the table, so that input never waits for one.

        Says whether there were any.
        """
        if not self._may_be_flying:
            return False
        self._may_be_flying = False
        flights = [
            animation
            for animation in document.getAnimations()
            if animation.effect.target.matches(_IN_PLAY)
        ]
        for flight in flights:
            flight.finish()
        return bool(flights)

    def _apply(self, scene: Scene) -> None:
        last = self.scene
        for name in [name for name, node in scene.items() if node is not last.get(name)]:
            node, drawn = scene[name], last.get(name, {})
            last[name] = node
            if node == drawn:
                continue
            # Looking a method up in JavaScript costs as much as calling it.
            if name not in self._setters:
                element = self.element(name)
                self._setters[name] = element.setAttribute, element.removeAttribute
            put, remove = self._setters[name]
            for key, value in node.items():
                if key in drawn and drawn[key] == value:
                    continue
                if key == TEXT:
                    self.element(name).textContent = value
                elif value is None:
                    remove(key)
                else:
                    put(key, value)

    def set_text(self, name: str, text: str) -> None:
        self._apply({name: {TEXT: text}})
