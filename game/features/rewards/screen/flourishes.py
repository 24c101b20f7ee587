"""What a move sets off on the table. It is all for show: the scene is already true."""

from pyscript import document, window

from game.browser.dom import Element, Timer, by_id
from game.features.rewards.earnings import RemovedPile, cleared_rows, is_step_forward, removed_cards
from game.play.changes import Change
from game.rules import Card
from game.table.scene import CARD_IDS
from game.table.screen.surface import box_of

# Seconds. See styles/rewards.css.
_MEETING, _LANDING, _BONUS = 0.34, 0.62, 1.6


def copy_of_face(card: Card) -> Element:
    """For a parent whose `data-suit` gives it its colour."""
    return by_id(CARD_IDS[card]).querySelector(".face").cloneNode(True)


class Flourishes:
    def __init__(self) -> None:
        self._board, self._score = by_id("board"), by_id("score")
        self._stillness = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._pile = RemovedPile()
        self._shown: tuple[Card, ...] = ()
        self._meeting: list[Element] = []
        self._parting = Timer(self._part)
        self._landing = Timer(self._draw_pile)
        self._fading = Timer(self._end_bonus)

    def follow(self, change: Change) -> None:
        if not change.is_new_position:
            return
        self._pile.follow(change)
        cards = removed_cards(change)
        score = change.after.score
        if is_step_forward(change) and score == change.before.score:
            return
        is_moving = bool(cards) and not self._stillness.matches
        if is_moving:
            self._meet(cards)
        else:
            self._part()
        if not (is_moving and self._landing.is_running):
            self._landing.start(_LANDING if is_moving else 0)
        rows = cleared_rows(change)
        if rows or not cards:
            self._end_bonus()
        for row in rows:
            by_id(f"bonus-{row}").hidden = False
        self._score.toggleAttribute("data-counting", is_moving)
        self._score.style.setProperty("--shown", str(score))
        if cards:
            self._fading.start(_BONUS)

    def _meet(self, cards: tuple[Card, ...]) -> None:
        """The cards have not yet moved, so halfway between them can still be measured."""
        elements = [by_id(CARD_IDS[card]) for card in cards]
        boxes, board = [box_of(element) for element in elements], box_of(self._board)
        x = sum(box.x for box in boxes) / len(boxes)
        y = sum(box.y for box in boxes) / len(boxes) - board.y + board.height / 2
        self._part()
        left = min(range(len(boxes)), key=lambda index: boxes[index].x)
        for index, element in enumerate(elements):
            side = "alone" if len(cards) == 1 else "left" if index == left else "right"
            element.style.setProperty("--meet-x", f"{x - board.x}px")
            element.style.setProperty("--meet-y", f"{y}px")
            element.setAttribute("data-meeting", side)
        self._meeting = elements
        self._parting.start(_MEETING)

    def _part(self) -> None:
        while self._meeting:
            self._meeting.pop().removeAttribute("data-meeting")

    def _draw_pile(self) -> None:
        if self._shown == self._pile.top:
            return
        self._shown, pile = self._pile.top, by_id("removed")
        pile.replaceChildren()
        for card in self._shown:
            holder = document.createElement("span")
            holder.setAttribute("data-suit", card.suit)
            holder.append(copy_of_face(card))
            pile.append(holder)

    def _end_bonus(self) -> None:
        self._score.removeAttribute("data-counting")
        for bonus in self._board.querySelectorAll(".bonus:not([hidden])"):
            bonus.hidden = True
