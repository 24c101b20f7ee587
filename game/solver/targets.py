"""What a player can want the most of: score, cards gone, or cards of one rank gone."""

from dataclasses import dataclass
from typing import Literal

from game.rules import ALL_CARDS, Position
from game.rules.cards import KING, RANK_CODES, SUIT_NAMES, rank_name

_RANK_OF_WORD = {
    word: rank
    for rank, code in enumerate(RANK_CODES.lower(), 1)
    for word in (code, rank_name(rank), f"{rank_name(rank)}s")
}


class BadTarget(ValueError):
    """A word or a rank that names no target."""

    def __init__(self, given: object) -> None:
        choices = "score, cards, or a rank: A, 2 to 10, J, Q or K"
        super().__init__(f'"{str(given)[:40]}" is not a target. Use {choices}.')


@dataclass(frozen=True, slots=True)
class Target:
    """Something to count, always from the deal. `str` gives the word that `parse` reads.

    >>> Target.parse("10") == Target("rank", 10), str(Target("rank", 10)), str(SCORE)
    (True, 'T', 'score')
    """

    kind: Literal["score", "cards", "rank"]
    rank: int = 0  # From 1 (ace) to 13 (king) if the kind is "rank", and otherwise 0.

    def __post_init__(self) -> None:
        if self.kind not in ("score", "cards", "rank"):
            raise BadTarget(self.kind)
        if self.rank not in (range(1, KING + 1) if self.kind == "rank" else (0,)):
            raise BadTarget(self.rank)

    @staticmethod
    def parse(word: str) -> "Target":
        plain = word.strip().lower()
        if plain in _RANK_OF_WORD:
            return Target("rank", _RANK_OF_WORD[plain])
        for target in (SCORE, CARDS):
            if plain == target.kind:
                return target
        raise BadTarget(word)

    def count(self, position: Position) -> int:
        """How much of this target `position` has reached."""
        if self.kind == "score":
            return position.score
        if self.kind == "cards":
            return len(ALL_CARDS) - len(position.cards_left)
        return len(SUIT_NAMES) - sum(card.rank == self.rank for card in position.cards_left)

    def __str__(self) -> str:
        return RANK_CODES[self.rank - 1] if self.rank else self.kind


SCORE = Target("score")
CARDS = Target("cards")
