"""What a puzzle is, and how one is written down."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from game.play.deal import Deal
from game.play.saves import written_deal
from game.play.storage.fields import read_rules
from game.rules import Move, Position, format_line, parse_line, parse_position
from game.rules.layout import PYRAMID_SIZE
from game.rules.notation import GONE

GRADES = (1, 2, 3)


class Idea(StrEnum):
    FREES = "frees"  # The safe pair is the one that frees most.
    COUNTING = "counting"  # A pair would leave several cards short of partners.
    UNDER = "under"  # A pair would leave a card only the partners that lie under it.
    LEAVE = "leave"  # The stock's card pairs with the waste's, and the pyramid may need either.
    LAST_PASS = "last-pass"  # Every card has a partner, but they must meet in time.


class Ask(StrEnum):
    """The kinds of puzzle. All but an ending are answered by one move."""

    SAFE = "safe"  # Which pair is safe?
    TAKE = "take"  # Take it or leave it?
    ENDING = "ending"  # Clear this ending.
    BETTER = "better"  # Find a better move than the one that lost a game.


class Puzzle(NamedTuple):
    """A position that can be won. `proofs.loses` judges a first move that is in neither list."""

    ask: Ask
    position: Position
    right: tuple[Move, ...]  # Answers that keep the win, the most tempting first.
    wrong: tuple[Move, ...]  # Answers that lose.

    @property
    def deal(self) -> Deal:
        return Deal.at(self.position)

    @property
    def text(self) -> str:
        """One line, which leaves out the gone cards at the pyramid's end."""
        rules, cards = written_deal(
            Deal(self.position.deck, self.position.settings, None, self.position)
        )
        pyramid, _, piles = cards.partition(" /")
        cards = f"{pyramid.rstrip(GONE + ' ')} /{piles}"
        return ";".join((self.ask, rules, cards, format_line(self.right), format_line(self.wrong)))

    @staticmethod
    def read(text: str) -> "Puzzle":
        """Reads a `text`. Raises ValueError."""
        ask, rules, cards, right, wrong = text.split(";")
        pyramid, stock, piles, number, *turned = cards.split("/")
        pyramid += f" {GONE}" * (PYRAMID_SIZE - len(pyramid.split()))
        position = parse_position(f"{pyramid}/{stock}/{piles}/{number}", read_rules(rules))
        position = replace(position, just_turned=bool(turned))
        puzzle = Puzzle(Ask(ask), position, parse_line(right), parse_line(wrong))
        if not (right and wrong) or any(map(position.refusal, puzzle.right + puzzle.wrong)):
            raise ValueError(text)
        return puzzle
