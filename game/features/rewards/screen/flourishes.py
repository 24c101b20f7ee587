"""What a move sets off on the table. It is all for show, so it waits until the move is painted."""

from pyscript import window

from game.browser.dom import AfterPaint, Element, Timer, by_id
from game.features.rewards.earnings import cleared_rows, is_step_forward, removed_cards
from game.play.changes import Change
from game.rules import Card
from game.table.scene import CARD_IDS
from game.table.screen.surface import box_of

_MEETING, _BONUS = 0.32, 1.6  # Seconds. See styles/features/rewards/flourishes.css.


class Flourishes:
    def __init__(self) -> None:
        self._board = by_id("board")
        self._stillness = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._due: Change | None = None
        self._meeting: list[Element] = []
        self._after_paint = AfterPaint(self._play)
        self._parting = Timer(self._part)
        self._fading = Timer(self._end_bonus)

    def follow(self, change: Change) -> None:
        if removed_cards(change):
            self._due = change
            self._after_paint.start()
        elif change.is_new_position and not is_step_forward(change):
            self._due = None
            self._part()
            self._end_bonus()

    def _play(self) -> None:
        change, self._due = self._due, None
        if change is None:
            return
        if not self._stillness.matches:
            self._meet(removed_cards(change))
        if change.after.game.purpose.is_counted and (rows := cleared_rows(change)):
            self._end_bonus()
            for row in rows:
                by_id(f"bonus-{row}").hidden = False
            self._fading.start(_BONUS)

    def _meet(self, cards: tuple[Card, ...]) -> None:
        """The cards have hardly begun to move, so halfway between them can still be measured."""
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

    def _end_bonus(self) -> None:
        self._fading.cancel()
        for bonus in self._board.querySelectorAll(".bonus:not([hidden])"):
            bonus.hidden = True
