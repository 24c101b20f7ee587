"""The picture of a won game. It plays only for a fresh win."""

import random
import time

from pyscript import document, window

from game.browser.dom import Element, Timer, by_id, listen
from game.features.rewards.earnings import Feat, bests_text
from game.features.rewards.formations import FORMATIONS, Pose
from game.rules import Card
from game.table.scene import CARD_IDS

_SECONDS = 8  # By then everything in its style sheet has come to rest.
_DOUBLE_TAP = 0.4  # Seconds. The second half of one is no wish to skip.


class Celebration:
    def __init__(self) -> None:
        self._stage, self._game = by_id("celebration"), by_id("game")
        self._stage.append(by_id("celebration-parts").content)
        self._formations = random.sample(list(FORMATIONS), len(FORMATIONS))
        self._began = 0.0
        self._ending = Timer(self.stop)
        listen(window, "keydown", lambda event: None if event.repeat else self.stop(), capture=True)
        # Any sooner, and a finger's click would land on a button that the skip has just shown.
        listen(window, "click", lambda _: self._tapped(), capture=True)

    def show(self, bests: list[Feat], is_great: bool, plays: bool) -> None:
        """Fresh wins take the formations in turn."""
        if plays:
            self._formations.append(self._formations.pop(0))
            self._began = time.monotonic()
            self._ending.start(_SECONDS)
        name = self._formations[0]
        by_id("formation").replaceChildren(*map(_card, FORMATIONS[name]()))
        by_id("bests").textContent = bests_text(bests)
        self._stage.setAttribute("data-formation", name)
        self._stage.toggleAttribute("data-great", is_great)
        self._game.toggleAttribute("data-celebrating", plays)
        self._game.setAttribute("data-cleared", "")

    def hide(self) -> None:
        self.stop()
        self._game.removeAttribute("data-cleared")

    def stop(self) -> None:
        self._game.removeAttribute("data-celebrating")

    def _tapped(self) -> None:
        if time.monotonic() - self._began > _DOUBLE_TAP:
            self.stop()


def _card(pose: Pose) -> Element:
    card = document.createElement("span")
    card.style.cssText = (
        f"--at-x:{pose.x:.2f};--at-y:{pose.y:.2f};--turn:{pose.turn:.1f}deg;"
        f"--width:{pose.width};--order:{pose.order:.2f}"
    )
    if pose.face:
        card.setAttribute("data-suit", pose.face[1])
        card.append(by_id(CARD_IDS[Card.parse(pose.face)]).querySelector(".face").cloneNode(True))
    else:
        card.className = "back"
    return card
