"""The ways in which the cards of one kind of pair, such as the 6s and 7s, can be partners."""

from collections.abc import Callable
from itertools import permutations
from operator import getitem

from game.solver.lanes import Pair

Pairing = tuple[Pair, ...]


def pairings_of(
    lows: list[int], highs: list[int], can_pair: Callable[[int, int], bool], some_may_stay: bool
) -> list[Pairing]:
    """If some cards may stay, those to which no pair can be added: one more never does harm."""
    pairs = [[(min(low, high), max(low, high)) for high in highs] for low in lows]
    allowed = {pair for row in pairs for pair in row if can_pair(*pair)}
    orders = [tuple(map(getitem, pairs, order)) for order in permutations(range(len(lows)))]
    if not some_may_stay:
        return list(filter(allowed.issuperset, orders))
    parts = dict.fromkeys([frozenset(order) & allowed for order in orders])
    return [tuple(sorted(part)) for part in parts if not any(map(part.__lt__, parts))]


class Kind(dict[int, int]):
    """For those of a kind's cards that are left, the set of their pairings. Filled in on demand.

    The missing cards have paired with each other. Of the pairings that differ only in how they
    did, one is enough.
    """

    def __init__(self, cards: list[int], pairings: list[Pairing], first: int) -> None:
        self.cards = sum([1 << card for card in cards])
        self.pairings = dict(enumerate(pairings, first))  # By their bits' numbers.
        self.numbers = range(first, first + len(pairings))
        self.bits = (1 << self.numbers.stop) - (1 << first)
        self[self.cards] = self.bits
        self._tried = self._kept = 10  # Pairings. They start from a guess that is soon outweighed.

    def note(self, before: int, after: int) -> None:
        """Learns from the narrowing of a case that did not fail at once."""
        if after and (tried := (before & self.bits).bit_count()) > 1:
            self._tried += tried
            self._kept += (after & self.bits).bit_count()

    @property
    def slack(self) -> float:
        """Small if its pairings often fail. To split on such a kind soon shows what is lost."""
        return (self._kept / self._tried) ** 8

    def __missing__(self, cards: int) -> int:
        found = {
            tuple([pair for pair in pairing if cards >> pair[0] & 1]): 1 << number
            for number, pairing in self.pairings.items()
            if all(cards >> low & 1 == cards >> high & 1 for low, high in pairing)
        }
        self[cards] = sum(found.values())
        return self[cards]
