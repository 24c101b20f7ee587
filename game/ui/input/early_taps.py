"""Plays the taps that were made while Python was starting. web/loader/early-taps.js keeps them."""

import json
from typing import NamedTuple

from pyscript import window

from game.rules import Card
from game.ui.input.hand import Hand
from game.view.nodes import Scene
from game.view.scene import CARD_IDS, STOCK


class EarlyTaps(NamedTuple):
    cards: dict[str, str]  # The spot at which each card was drawn.
    taps: list[str]

    @staticmethod
    def take() -> "EarlyTaps":
        """Call this before the live game is drawn over the cards that were tapped."""
        return EarlyTaps(**json.loads(window.pyramidPage.takeEarlyTaps()))

    def play(self, hand: Hand, scene: Scene) -> None:
        """Does nothing unless `scene`, the live game, has the cards where they were tapped."""
        live = {str(card): scene[name]["data-spot"] for card, name in CARD_IDS.items()}
        if self.cards != live or scene["game"]["data-state"] != "playing":
            return
        for name in self.taps:
            if name == STOCK:
                hand.tap_stock()
            else:
                hand.tap(Card.parse(name))
