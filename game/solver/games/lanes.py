"""Plays a last pass in thousands of ways at once. Each way is a *lane*: one bit of every integer.

A lane says which cards there are, and which may pair. A card goes as soon as it is free and one of
its partners is free or gone, and the stock is turned when none can. If each card has one partner,
that is real play.
"""

from collections.abc import Iterable

from game.rules import APOPHIS
from game.rules.layout import COVERING_SLOTS, PYRAMID_SIZE
from game.solver.tasks import Task

# Cards are numbered: the pyramid's by their slots, and the others from PYRAMID_SIZE on.
CARDS = 52
_COVERS = [covers or (CARDS, CARDS) for covers in COVERING_SLOTS]  # That card is always gone.
_WASTES = APOPHIS.holding.pile_count
_LANES_PER_PAUSE = 2000  # With more, `play` pauses at every turn.

Pair = tuple[int, int]  # A king pairs with itself.
Removal = tuple[int, Pair]  # The number of turns made before it, and the cards.
# A pile from its top down, as if nothing had gone: each card, and the lanes that lack it here.
Pile = list[tuple[int, int]]
Turns = list[list[Pile]]  # The piles before each turn, and after the last.


def play(
    has: dict[int, int],
    turns: Turns,
    pairs: Iterable[tuple[Pair, int]],
    lanes: int,
    removals: list[Removal] | None = None,
) -> Task[int]:
    """Which of `lanes` win. Each card and each pair comes with the lanes that have it.

    What any lane removes is added to `removals`.
    """
    gone = [lanes] * (CARDS + 1)
    for card, there in has.items():
        gone[card] ^= there & lanes
    ready = gone.copy()  # The lanes in which each card is free or gone.
    partners: dict[int, list[tuple[int, int]]] = {card: [] for card in has}
    for (low, high), allowed in pairs:
        partners[low].append((high, allowed))
        if high != low:
            partners[high].append((low, allowed))
    slots = [(slot, *_COVERS[slot]) for slot in reversed(range(PYRAMID_SIZE)) if slot in has]

    def make_ready(card: int, now: int, turn: int) -> bool:
        """Gives whether a pair was made."""
        fresh, ready[card], moved = now ^ ready[card], now, False
        for partner, allowed in partners[card]:
            if both := fresh & ready[partner] & allowed:
                gone[card] |= both
                gone[partner] |= both
                moved = True
                if removals is not None:
                    removals.append((turn, (card, partner)))
        return moved

    for turn, dealt in enumerate(turns):
        ready[PYRAMID_SIZE:] = gone[PYRAMID_SIZE:]
        piles = [[entry for entry in pile if gone[entry[0]] != lanes] for pile in dealt]
        moved, pyramid_rests = True, turn > 0
        while moved:
            moved = False
            for pile in piles:
                bare = lanes  # Those with no card above this one.
                for card, elsewhere in pile:
                    free = bare ^ (bare & elsewhere) if elsewhere else bare
                    if (now := ready[card] | free) != ready[card]:
                        moved |= make_ready(card, now, turn)
                    if not (bare := bare & (gone[card] | elsewhere)):
                        break
            if moved or not pyramid_rests:
                pyramid_rests = False
                for slot, left, right in slots:
                    if (now := gone[left] & gone[right]) != ready[slot]:
                        moved |= make_ready(slot, now, turn)
        if lanes.bit_length() > _LANES_PER_PAUSE:
            yield
    yield
    for card in has:
        lanes &= gone[card]
    return lanes


def dealt_afresh(has: dict[int, int], every: int) -> Turns:
    """A whole pass of Apophis. In each lane, the stock is its pile cards in order of number."""
    cards = [card for card in has if card >= PYRAMID_SIZE]
    at_depth: list[dict[int, int]] = [{} for _ in cards]  # The lanes that have each card so deep.
    with_count = {0: every}  # The lanes that have had so many cards.
    for card in cards:
        before, with_count = with_count, {}
        for depth, lanes in before.items():
            if having := lanes & has[card]:
                at_depth[depth][card] = having
                with_count[depth + 1] = with_count.get(depth + 1, 0) | having
            if lacking := lanes ^ having:
                with_count[depth] = with_count.get(depth, 0) | lacking

    piles: list[dict[int, int]] = [{} for _ in range(_WASTES)]
    turns: Turns = [[]]
    for first in range(0, max(with_count), _WASTES):
        for pile, dealt in zip(piles, at_depth[first:], strict=False):
            for card, lanes in dealt.items():
                pile[card] = pile.get(card, every) ^ lanes
        turns.append([sorted(pile.items(), reverse=True) for pile in piles])
    return turns
