"""A deck or a game in progress as it was read: each card, where it lies, and what is wrong."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache, reduce
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.decks.mistakes import Mistake
from game.decks.tokens import Kind, Word, count, join_cards, plain, read_word, split_words
from game.rules import (
    ALL_CARDS,
    APOPHIS,
    CLASSIC,
    ENDLESS,
    GIZA,
    Card,
    Deck,
    Place,
    Position,
    Rank,
    Settings,
)
from game.rules.cards import SUIT_NAMES
from game.rules.faults import BadNotation, Fault, Spot
from game.rules.layout import PYRAMID_SIZE
from game.rules.notation import GONE, checked_position, pyramid_spot
from game.rules.reasons import Reason, Refused, quoted

DECK_SIZE = len(ALL_CARDS)
_WHOLE_DECK = frozenset(ALL_CARDS)
_MOST_LISTED = 6
# The rules that allow the most, for each number of `pile_sizes`.
_LOOSEST_RULES = {0: ENDLESS} | {rules.holding.pile_count: rules for rules in (APOPHIS, GIZA)}


class BadDeck(Refused):
    """Input that gives no deck or position. The reason says why."""

    def __init__(self, reason: Reason | str) -> None:
        super().__init__(Reason("{text}", text=reason) if isinstance(reason, str) else reason)


class Entry(NamedTuple):
    """One place as it was typed. `card` is None if it is unreadable, empty or marked gone."""

    text: str
    card: Card | None

    @property
    def is_gone(self) -> bool:
        return self.text == GONE


class Problem(NamedTuple):
    """Something to mend. `places` are indexes into the entries; a missing card has none."""

    reason: Reason
    places: tuple[int, ...] = ()

    @property
    def message(self) -> str:
        return str(self.reason)


@dataclass(frozen=True, slots=True)
class Reading:
    """One deck of a text, right or wrong: the pyramid, the stock and the waste, each top first."""

    entries: tuple[Entry, ...]
    mistakes: tuple[Problem, ...] = ()  # What keeps it from being a position.
    suits_invented: bool = False
    line: int = field(default=1, compare=False)  # Where its first card stands in the text.
    waste_size: int = 0
    pass_number: int = 1
    in_progress: bool = False
    pile_sizes: tuple[int, ...] = ()  # With several wastes or columns: how they share `waste_size`.
    is_in_threes: bool = field(default=False, compare=False)  # Typed like unlabelled columns.

    @property
    def problems(self) -> tuple[Problem, ...]:
        """What keeps it from being a whole deck: its mistakes, or that the game has begun."""
        return self.mistakes or (Problem(Reason(Mistake.IN_PROGRESS)),) * self.in_progress

    @property
    def complaint(self) -> str:
        """The first few problems, as one message."""
        return str(_together(self.problems)) if self.problems else ""

    @property
    def deck(self) -> Deck:
        """The 52 cards. Raises BadDeck, naming the problems, if there are any."""
        if self.problems:
            raise BadDeck(_together(self.problems))
        return tuple(entry.card for entry in self.entries if entry.card)

    def position(self, settings: Settings = CLASSIC) -> Position:
        """The fresh deal or the game in progress. Raises BadDeck for one that cannot be."""
        if self.mistakes:
            raise BadDeck(_together(self.mistakes))
        cards, end = [entry.card for entry in self.entries], len(self.entries) - self.waste_size
        sizes = self.pile_sizes or (self.waste_size,)
        ends = accumulate([PYRAMID_SIZE, end - PYRAMID_SIZE, *sizes])
        stock, *piles = ([*filter(None, cards[start:stop])] for start, stop in pairwise(ends))
        if self.is_in_threes and not (settings.holding.has_stock or self.pile_sizes):
            raise BadDeck(Reason(Mistake.WHICH_END))
        if self.pile_sizes and len(piles) != settings.holding.pile_count:
            raise BadDeck(Reason(Mistake.OTHER_GAME))
        try:
            if not self.in_progress:
                return Position.from_deck(self.deck, settings)
            return checked_position(cards[:PYRAMID_SIZE], stock, piles, self.pass_number, settings)
        except BadNotation as error:
            facts = dict(error.reason.facts)
            if self.suits_invented and isinstance(card := facts.get("card"), Card):
                facts["card"] = Rank(card.rank)
            raise BadDeck(Reason(error.reason.why, **facts)) from None

    def place_of(self, index: int) -> tuple[Place, int]:
        """Where an entry lies: its slot in the pyramid, or its depth in a pile, counted from 0."""
        if 0 <= (depth := index - len(self.entries) + self.waste_size) < self.waste_size:
            return Place.WASTE, depth
        if index >= PYRAMID_SIZE:
            return Place.STOCK, index - PYRAMID_SIZE
        return Place.PYRAMID, index

    def mended(self, index: int, text: str) -> "Reading":
        """This reading with one entry replaced by the cards in `text`, be they none or several.

        An index past the end appends. The cards now stand as they are shown, so faults in the
        layout of the typed text no longer count.
        """
        if index < 0:
            raise IndexError(index)
        texts = [entry.text for entry in self.entries]
        texts[index : index + 1] = [word.text for word in join_cards(split_words(plain(text)))]
        is_in_waste = self.waste_size and index >= len(self.entries) - self.waste_size
        waste_size = self.waste_size + (len(texts) - len(self.entries) if is_in_waste else 0)
        sizes = list(self.pile_sizes)
        if sizes and is_in_waste:
            sizes[self._pile_of(index)[0]] += waste_size - self.waste_size
        blank = replace(
            self,
            mistakes=(),
            waste_size=waste_size,
            pile_sizes=tuple(sizes),
            in_progress=self.in_progress or GONE in texts,
        )
        return blank.filled_with(texts)

    def filled_with(self, texts: list[str]) -> "Reading":
        """This reading with `texts` for its cards. Mistakes that it already has hide all others."""
        words = [read_word(text) for text in texts]
        invented = count(words, Kind.RANK) > count(words, Kind.CARD)
        reading = replace(self, entries=tuple(_entries(words, invented)), suits_invented=invented)
        if _is_whole(reading.entries) and not self.waste_size and self.pass_number == 1:
            return replace(reading, in_progress=False, pile_sizes=())
        return replace(reading, mistakes=self.mistakes or tuple(reading._find_mistakes()))

    def _pile_of(self, index: int) -> tuple[int, int]:
        """Which of several piles an entry lies in, and how deep, both counted from 0."""
        depth = index - len(self.entries) + self.waste_size
        starts = list(accumulate([0, *self.pile_sizes[:-1]]))
        pile = bisect(starts, depth) - 1
        return pile, depth - starts[pile]

    def _spot(self, index: int) -> Reason:
        place, depth = self.place_of(index)
        if place is Place.PYRAMID:
            return pyramid_spot(depth)
        if place is Place.WASTE and self.pile_sizes:
            pile, depth = self._pile_of(index)
            return Reason(Spot.PILE, pile=pile + 1, number=depth + 1)
        return Reason(Spot.WASTE if place is Place.WASTE else Spot.STOCK, number=depth + 1)

    def _find_mistakes(self) -> list[Problem]:
        size = len(self.entries)
        if size > DECK_SIZE + 1 and _is_whole(self.entries[:DECK_SIZE]):
            return [Problem(Reason(Mistake.MORE_TEXT), tuple(range(DECK_SIZE, size)))]
        found = [*self._unreadable(), *self._miscounted()]
        try:
            if self.in_progress and not found:
                self.position(_LOOSEST_RULES[len(self.pile_sizes)])
        except BadDeck as error:
            spot = error.reason.facts.get("place")
            return [Problem(error.reason, tuple(i for i in range(size) if self._spot(i) == spot))]
        return found

    def _unreadable(self) -> Iterator[Problem]:
        for index, entry in enumerate(self.entries):
            if not (entry.card or entry.is_gone):
                why = Mistake.NO_SUIT if read_word(entry.text).rank else Mistake.NOT_A_CARD
                why, text = why if entry.text else Mistake.EMPTY_PLACE, shown(entry.text)
                yield Problem(Reason(why, text=text, place=self._spot(index)), (index,))

    def _miscounted(self) -> Iterator[Problem]:
        """Cards that appear twice, and what a whole deck lacks. Made-up suits are never named."""
        cards = {index: entry.card for index, entry in enumerate(self.entries) if entry.card}
        for card in dict.fromkeys(cards.values()):
            same = tuple(index for index in cards if cards[index] == card)
            if len(same) > 1 and self.suits_invented and self._count_of(card.rank).places:
                yield self._count_of(card.rank)
            elif len(same) > 1:
                first, second = map(self._spot, same[:2])
                yield Problem(Reason(Fault.CARD_TWICE, card=card, first=first, second=second), same)
        if not self.in_progress and len(self.entries) != DECK_SIZE:
            yield Problem(Reason(Fault.DECK_SIZE, count=len(self.entries)))
        missing = sorted(_WHOLE_DECK.difference(cards.values()))
        if self.in_progress or len(missing) > _MOST_LISTED:
            return
        if self.suits_invented:
            yield from map(self._count_of, dict.fromkeys(card.rank for card in missing))
        else:
            yield from (Problem(Reason(Mistake.MISSING, card=card)) for card in missing)

    def _count_of(self, rank: int) -> Problem:
        """How many cards of a rank there are, with their places if they are too many."""
        places = tuple(i for i, e in enumerate(self.entries) if e.card and e.card.rank == rank)
        reason = Reason(Mistake.RANK_COUNT, ranks=Rank(rank, plural=True), count=len(places))
        return Problem(reason, places if len(places) > len(SUIT_NAMES) else ())


def place_name(index: int) -> str:
    """Where the card at `index` of a deck lies.

    >>> place_name(4), place_name(32)
    ('row 3, card 2', 'stock card 5')
    """
    return str(Reading(())._spot(index))


def shown(text: str) -> str:
    """Typed text, made short and printable enough for a message."""
    return quoted("".join(char if char.isprintable() else "�" for char in text[:99]))


def _is_whole(entries: tuple[Entry, ...]) -> bool:
    return len(entries) == DECK_SIZE and {entry.card for entry in entries} == _WHOLE_DECK


def _together(problems: tuple[Problem, ...]) -> Reason:
    reasons = [problem.reason for problem in problems]
    if len(reasons) > _MOST_LISTED:
        reasons[_MOST_LISTED:] = [Reason(Mistake.MORE_PROBLEMS)]
    return reduce(lambda a, b: Reason(Mistake.TWO_SENTENCES, first=a, second=b), reasons)


def _entries(words: list[Word], invent_suits: bool) -> Iterator[Entry]:
    """With `invent_suits`, each bare rank takes a suit that is still free."""
    taken = {(word.rank, word.suit) for word in words}
    for word in words:
        suit = word.suit
        if invent_suits and word.kind is Kind.RANK:
            suit = next((s for s in SUIT_NAMES if (word.rank, s) not in taken), "s")
            taken.add((word.rank, suit))
        yield _entry(word.text, word.rank, suit)


@lru_cache(maxsize=1024)
def _entry(text: str, rank: int, suit: str) -> Entry:
    """Entries are shared between decks, so that a file of thousands stays small in memory."""
    return Entry(text, Card(rank, suit) if rank and suit else None)
