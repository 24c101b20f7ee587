"""What the player has done since the cards were entered, and where that leaves the game.

A step names places and not cards, so it still fits after a wrong card has been corrected.
"""

from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.features.solver_screen.sheet import GAP, Sheet
from game.rules import Card, King, Move, Pair, Position, Redeal, Settings, Turn


class Did(StrEnum):
    TURN = "turn"
    REDEAL = "redeal"
    REMOVE = "remove"
    SEE = "see"  # The player said what these places hold. The sheet has that; Back takes it out.


class Step(NamedTuple):
    did: Did
    places: tuple[int, ...] = ()


Steps = tuple[Step, ...]


class Standing(NamedTuple):
    """The game as it stands. Its position has a made-up card for each one that is unseen."""

    position: Position
    cards: tuple[Card | None, ...]  # By their places on the sheet.
    unseen: frozenset[Card]
    steps: Steps = ()  # Those that fit the cards.

    @property
    def awaited(self) -> Card | None:
        """The made-up card that stands for one which the player can see now."""
        position = self.position
        showing = (*position.free_cards, position.covered_waste_card)
        return None if position.is_won else next((c for c in showing if c in self.unseen), None)

    def step_of(self, move: Move) -> Step:
        if isinstance(move, Pair | King):
            return Step(Did.REMOVE, tuple(map(self.cards.index, move.cards)))
        return Step(Did.TURN if move == Turn() else Did.REDEAL)

    def move_of(self, step: Step) -> Move | None:
        match step.did, [self.cards[place] for place in step.places if place < len(self.cards)]:
            case Did.TURN, []:
                return Turn()
            case Did.REDEAL, []:
                return Redeal()
            case Did.REMOVE, [Card() as card]:
                return King(card)
            case Did.REMOVE, [Card() as card, Card() as other]:
                return Pair(card, other)
        return None


@lru_cache(maxsize=4)
def standing(sheet: Sheet, rules: Settings, steps: Steps = (), seed: int = 0) -> Standing:
    """After as many steps as fit. Each seed makes up other cards. Raises BadNotation."""
    cards = sheet.cards(seed)
    unseen = frozenset(card for place in sheet.places_of(GAP) if (card := cards[place]))
    # A made-up king must not leave by itself, so here the kings are taken off one by one.
    now = Standing(sheet.position(rules.changed(kings="tap"), seed), cards, unseen)

    def settled(position: Position) -> Position:
        while rules.auto_kings and not position.is_won:
            king = next((c for c in position.free_cards if c.is_king and c not in unseen), None)
            if not king:
                break
            position = position.after(King(king))
        return position

    now = now._replace(position=settled(now.position))
    for step in steps:
        if step.did is not Did.SEE:
            move = now.move_of(step)
            if not move or now.awaited or now.position.refusal(move):
                break
            now = now._replace(position=settled(now.position.after(move)))
        now = now._replace(steps=(*now.steps, step))
    return now._replace(position=replace(now.position, settings=rules))
