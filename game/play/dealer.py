"""Chooses the next deal."""

import os
from dataclasses import dataclass

from game.play.deal import Deal
from game.play.records import Fields, Json
from game.rules import CLASSIC, MAX_DEAL, Settings
from game.solver.table import winnable_deals

# What a newcomer sees first. It forgives careless play: a test holds it to that.
FIRST_DEAL = Deal.numbered(492, CLASSIC)

REMEMBERED = 250  # Fewer than the table's winnable deals under the hardest rules.


@dataclass
class Dealer:
    recent: list[int]  # Oldest first.

    def pick(self, settings: Settings, winnable_only: bool) -> int:
        if not winnable_only:
            return 1 + _random_below(MAX_DEAL)
        recent = set(self.recent)
        fresh = [number for number in winnable_deals(settings) if number not in recent]
        return fresh[_random_below(len(fresh))]

    def remember(self, number: int) -> None:
        self.recent = [*(other for other in self.recent if other != number), number][-REMEMBERED:]

    def to_json(self) -> Json:
        return {"recent": self.recent}

    @staticmethod
    def from_json(fields: Fields) -> "Dealer":
        return Dealer(fields.numbers("recent")[-REMEMBERED:])


def _random_below(limit: int) -> int:
    # `random` would add itself and its imports to every start-up, for this one line.
    return int.from_bytes(os.urandom(8)) % limit
