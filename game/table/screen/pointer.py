"""Taps and drags, by mouse, pen or finger."""

from dataclasses import dataclass
from functools import cached_property

from pyscript import document, window

from game.browser.dom import Element, Event, listen
from game.play.session import Session
from game.rules import Card, Position
from game.table.screen.hand import Hand
from game.table.screen.surface import Surface, box_of, card_of
from game.table.taps import Box, drop_target, playable_cards

_DRAG_FROM = 7  # Pixels.
_STILL_A_TAP = 0.3  # Of a card's width: an unsteady hand moves this far without meaning to.
_PUT_BACK = 0.85  # A card dropped with this share of it on its own place was only put back.
_CLICK_FOLLOWS = 400  # Milliseconds.
_DOUBLE_TAP = 350  # Milliseconds.
_SAME_PLACE = 12  # Pixels.
_ON_THE_WASTE = 0.3  # Of the waste's area.


@dataclass
class _Press:
    pointer: int
    x: float
    y: float
    card: Card | None
    on_stock: bool
    element: Element
    is_dragging: bool = False
    farthest: float = 0
    was_selected: Card | None = None

    @cached_property
    def box(self) -> Box:
        """Where it lay. Only a press that moves needs this, and asks before the card follows."""
        return box_of(self.element)


class Pointer:
    """Acts on release, not on `click`, which a long or unsteady press never fires."""

    def __init__(self, session: Session, surface: Surface, hand: Hand) -> None:
        self._surface = surface
        self._hand = hand
        self._press: _Press | None = None
        self._released_at = -float("inf")
        # When and where a king was last tapped away, and the position that this left.
        self._king_taken: tuple[float, complex, Position | None] = 0, 0j, None
        board = self._surface.board
        listen(board, "pointerdown", self._pressed)
        listen(window, "pointermove", self._moved)
        listen(window, "pointerup", self._released)
        listen(window, "pointercancel", lambda _: self.cancel())
        listen(board, "click", self._clicked)
        listen(board, "touchend", self._touch_ended)
        listen(board, "contextmenu", lambda event: self._press and event.preventDefault())
        session.subscribe(lambda change: self.cancel() if change.is_new_position else None)

    def cancel(self) -> None:
        press, self._press = self._press, None
        if press and press.card and press.is_dragging:
            element = press.element
            element.removeAttribute("data-dragging")
            element.style.removeProperty("translate")
            if self._hand.selected == press.card != press.was_selected:
                self._hand.select(None)

    def _pressed(self, event: Event) -> None:
        # A second finger may tap while the first still rests, but it does not disturb a drag.
        if event.button != 0 or (self._press and self._press.is_dragging and not event.isPrimary):
            return
        self.cancel()
        x, y, target = event.clientX, event.clientY, event.target
        if self._surface.land_cards():
            target = document.elementFromPoint(x, y) or target
        card, on_stock = self._aimed_at(target)
        element = self._surface.card_element(card) if card else target
        self._press = _Press(event.pointerId, x, y, card, on_stock, element)

    def _aimed_at(self, target: Element) -> tuple[Card | None, bool]:
        """The card, if any, and whether it is the stock instead."""
        found = target.closest("[data-card], [data-stock], #stock-slot")
        code = found.getAttribute("data-card") if found else None
        return (Card.parse(code), False) if code else (None, bool(found))

    def _moved(self, event: Event) -> None:
        press = self._press
        if not press or event.pointerId != press.pointer:
            return
        across, down = event.clientX - press.x, event.clientY - press.y
        press.farthest = max(press.farthest, abs(complex(across, down)))
        if press.farthest < _DRAG_FROM or not press.box.width:
            return
        if not (self._hand.can_play and press.card in playable_cards(self._hand.position)):
            return
        element = press.element
        if not press.is_dragging:
            press.is_dragging, press.was_selected = True, self._hand.selected
            element.setAttribute("data-dragging", "")
            self._hand.select(press.card)
        element.style.setProperty("translate", f"{across}px {down}px")

    def _released(self, event: Event) -> None:
        press = self._press
        if not press or event.pointerId != press.pointer:
            return
        self._released_at = event.timeStamp
        self.cancel()
        if press.card and press.is_dragging:
            if press.farthest > press.box.width * _STILL_A_TAP:
                self._drop(press.card, press, event.clientX, event.clientY)
                return
            self._hand.select(press.was_selected)
        # Sliding off a card calls the tap off; sliding off the stock is how some people turn it.
        has_stayed = press.farthest < _DRAG_FROM or press.farthest < press.box.width
        if press.card and has_stayed:
            self._tap_card(press.card, complex(press.x, press.y), self._released_at)
        elif press.on_stock or has_stayed:
            self._tap(None, press.on_stock)

    def _tap_card(self, card: Card, point: complex, time: float) -> None:
        """The second half of a double tap on a king does not play the card that lay beneath."""
        then, there, left = self._king_taken
        is_soon = left is self._hand.position and time - then < _DOUBLE_TAP
        is_echo = is_soon and abs(point - there) < _SAME_PLACE
        before = self._hand.position
        self._hand.tap(card, may_move=not is_echo)
        if card.is_king and self._hand.position is not before:
            self._king_taken = time, point, self._hand.position

    def _drop(self, card: Card, press: _Press, x: float, y: float) -> None:
        position = self._hand.position
        dropped = press.box._replace(x=press.box.x + x - press.x, y=press.box.y + y - press.y)
        is_put_back = press.box.share_under(dropped) > _PUT_BACK
        target = None if is_put_back else self._drop_target(card, dropped, x, y)
        if card in position.stock and target not in position.partners(card):
            waste = box_of(document.querySelector(".waste-sign"))
            if waste.share_under(dropped) > _ON_THE_WASTE:
                self._hand.turn()
                return
        self._hand.drop(card, target)

    def _drop_target(self, card: Card, dropped: Box, x: float, y: float) -> Card | None:
        position = self._hand.position
        beneath = map(card_of, document.elementsFromPoint(x, y))
        pointed_at = next((other for other in beneath if other and other != card), None)
        others = playable_cards(position) - {card}
        boxes = {other: box_of(self._surface.card_element(other)) for other in others}
        return drop_target(dropped, pointed_at, boxes, position.partners(card))

    def _clicked(self, event: Event) -> None:
        """Screen readers and voice control click without pressing."""
        if not event.isTrusted or event.timeStamp - self._released_at > _CLICK_FOLLOWS:
            self._tap(*self._aimed_at(event.target))

    def _touch_ended(self, event: Event) -> None:
        # The click that would follow could land on a dialog that this very tap opened.
        if event.cancelable and event.timeStamp - self._released_at < _CLICK_FOLLOWS:
            event.preventDefault()

    def _tap(self, card: Card | None, on_stock: bool) -> None:
        if on_stock:
            self._hand.turn()
        elif card:
            self._hand.tap(card)
        elif self._hand.selected:
            self._hand.let_go()
