"""Finds the purpose that a save or a link names, and loads its code only then."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from game.late import load
from game.play.deal import Deal
from game.play.game import Purpose
from game.play.storage.fields import NewerRecord


class PurposeKind(NamedTuple):
    path: str  # Of its subclass of `Purpose`, within its feature's folder.
    is_in_link: Callable[[dict[str, str]], bool] = lambda link: False
    parameters: tuple[str, ...] = ()  # Of a link, which stay in the address with its game.
    claims: bool = False  # Whether to ask its `claim` about every deal, and so load it at start-up.

    @property
    def loaded(self) -> type[Purpose]:
        found: type[Purpose] = load(self.path)
        return found


class Purposes(dict[str, PurposeKind]):
    """By `Purpose.kind`."""

    def read(self, text: str, deal: Deal) -> Purpose:
        """Reads a `Purpose.text`. Raises ValueError."""
        if not text:
            return Purpose()
        kind, *words = text.split(" ")
        if kind not in self:
            raise NewerRecord("purpose")
        return self[kind].loaded.read(words, deal)

    def claim(self, deal: Deal, today: date) -> Purpose | None:
        claims = (kind.loaded.claim(deal, today) for kind in self.values() if kind.claims)
        return next(filter(None, claims), None)
