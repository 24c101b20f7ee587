"""Plays a game in thousands of ways at once. Each way is a *lane*: one bit of every integer.

A lane says which cards there are, and which may pair. A card is *ready* while all that covers it
has gone, even if it has gone too. Two partners go as soon as both are ready, and the stock is
turned when none can. If each card has one partner, that is real play. If it has more, then by
induction each card goes no later than with any one of them.
"""

from collections.abc import Iterable

from game.rules.layout import COVERING_SLOTS, PYRAMID_SIZE
from game.solver.tasks import Task

# Cards are numbered: the pyramid's by their slots, and the others from PYRAMID_SIZE on.
CARDS = 52
_COVERS = [covers or (CARDS, CARDS) for covers in COVERING_SLOTS]  # That card is always gone.
_ROUNDS_PER_PAUSE = 100
_LANES_PER_ROUND = 4000  # So many more lanes take as long as one more round.

Pair = tuple[int, int]  # The lower number first. A king pairs with itself.
Removal = tuple[int, Pair]  # The number of turns made before it, and the cards.
# A pile from its top down, as if nothing had gone: each card, and the lanes that lack it here.
Pile = list[tuple[int, int]]


class Lanes:
    """The state of play. Cards and pairs come with the lanes that have them."""

    def __init__(self, has: dict[int, int], pairs: list[tuple[Pair, int]], every: int) -> None:
        self.has, self.pairs, self.every = has, pairs, every
        self.gone = gone = [every] * (CARDS + 1)
        for card, there in has.items():
            gone[card] ^= there & every
        self.ready = gone.copy()  # By card, as is `gone`.
        self.removals: list[Removal] = []  # What any lane has removed.
        self._partners: dict[int, list[tuple[int, int]]] = {card: [] for card in has}
        # The covered card, the free one, the other slot that covers the first, and the lanes.
        self._overlapping: list[tuple[int, int, int, int]] = []
        self._unmade = [allowed for _, allowed in pairs]  # The lanes that may yet make each pair.
        for number, ((first, second), allowed) in enumerate(pairs):
            if first < PYRAMID_SIZE and second in (covers := _COVERS[first]):
                self._overlapping.append((first, second, sum(covers) - second, allowed))
                continue
            self._partners[first].append((second, number))
            if second != first:
                self._partners[second].append((first, number))
        self._slots = [(s, *_COVERS[s]) for s in reversed(range(PYRAMID_SIZE)) if s in has]
        self._turn = -1
        self._rounds = 0

    def hold_back(self, slots: list[int]) -> None:
        """These cards of the pyramid never go."""
        self._slots = [entry for entry in self._slots if entry[0] not in slots]
        self._overlapping = [entry for entry in self._overlapping if entry[0] not in slots]

    def turn(self, dealt: list[Pile]) -> Task[None]:
        """Makes every removal that it can, now that the piles lie like this."""
        gone, ready, every, make_ready = self.gone, self.ready, self.every, self._make_ready
        self._turn += 1
        ready[PYRAMID_SIZE:CARDS] = [0] * (CARDS - PYRAMID_SIZE)
        moved, pyramid_rests = True, self._turn > 0
        while moved:
            moved = False
            for pile in dealt:
                bare = every  # Those with no card above this one.
                for card, elsewhere in pile:
                    free = bare ^ (bare & elsewhere) if elsewhere else bare
                    if (now := ready[card] | free) != ready[card]:
                        moved |= make_ready(card, now)
                    if not (bare := bare & (gone[card] | elsewhere if elsewhere else gone[card])):
                        break
            if moved or not pyramid_rests:
                pyramid_rests = False
                for slot, left, right in self._slots:
                    if (now := gone[left] & gone[right]) != ready[slot]:
                        moved |= make_ready(slot, now)
                for upper, lower, beside, allowed in self._overlapping:
                    both = ready[lower] & gone[beside] & allowed
                    if both & gone[upper] & gone[lower] != both:
                        gone[upper] |= both
                        gone[lower] |= both
                        self.removals.append((self._turn, (upper, lower)))
                        moved = True
            self._rounds += 1 + every.bit_length() // _LANES_PER_ROUND
        if self._rounds >= _ROUNDS_PER_PAUSE:
            self._rounds = 0
            yield

    def _make_ready(self, card: int, now: int) -> bool:
        """Gives whether a pair was made."""
        gone, ready, unmade = self.gone, self.ready, self._unmade
        ready[card], moved = now, False
        for partner, number in self._partners[card]:
            if both := ready[partner] & unmade[number] & now:
                unmade[number] ^= both
                gone[card] |= both
                gone[partner] |= both
                self.removals.append((self._turn, (card, partner)))
                moved = True
        return moved

    def without(self, cards: Iterable[int]) -> int:
        """The lanes in which all these cards have gone."""
        lanes = self.every
        for card in cards:
            if not (lanes := lanes & self.gone[card]):
                break
        return lanes
