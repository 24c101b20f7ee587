"""A deck or a game in progress as it was read: each card, where it lies, and what is wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, reduce
from typing import NamedTuple

from game.decks.mistakes import Mistake
from game.decks.words import Kind, Word, count, join_cards, plain, split_words
from game.rules import ALL_CARDS, CLASSIC, ENDLESS, Card, Deck, Place, Position, Rank, Settings
from game.rules.cards import KING, SUIT_NAMES
from game.rules.faults import BadNotation, Fault, Spot
from game.rules.layout import PYRAMID_SIZE
from game.rules.notation import GONE, make_position, pyramid_spot
from game.rules.reasons import Reason, Refused, quoted

DECK_SIZE = len(ALL_CARDS)
_WHOLE_DECK = frozenset(ALL_CARDS)
_MOST_LISTED = 6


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
    _words: Sequence[Word] = field(default=(), compare=False, repr=False)

    @staticmethod
    def of(
        words: list[Word],
        waste: Sequence[Word] = (),
        pass_number: int | None = None,
        line: int = 1,
        problems: Sequence[Problem] = (),
    ) -> "Reading":
        """A game in progress has a `pass_number`. `problems` are those of the layout."""
        words = [*words, *waste]
        invented = count(words, Kind.RANK) > count(words, Kind.CARD)
        entries = tuple(_entries(words, invented))
        number = 1 if pass_number is None else pass_number
        reading = Reading(
            entries, tuple(problems), invented, line, len(waste), number, False, words
        )
        if _is_whole(entries) and not waste and number == 1:
            return reading
        reading = replace(reading, in_progress=pass_number is not None)
        return replace(reading, mistakes=(*problems, *reading._find_mistakes()))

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
        stock, waste = (
            [e.card for i, e in enumerate(self.entries) if e.card and self.place_of(i)[0] is pile]
            for pile in (Place.STOCK, Place.WASTE)
        )
        pyramid = [entry.card for entry in self.entries[:PYRAMID_SIZE]]
        try:
            return make_position(pyramid, stock, waste, self.pass_number, settings)
        except BadNotation as error:
            facts = dict(error.reason.facts)
            if self.suits_invented and isinstance(card := facts.get("card"), Card):
                facts["card"] = Rank(card.rank)
            raise BadDeck(Reason(error.reason.why, **facts)) from None

    def place_of(self, index: int) -> tuple[Place, int]:
        """Where an entry lies: its slot in the pyramid, or its depth in a pile, counted from 0."""
        if 0 <= (depth := index - len(self.entries) + self.waste_size) < self.waste_size:
            return Place.WASTE, depth
        return (
            (Place.PYRAMID, index) if index < PYRAMID_SIZE else (Place.STOCK, index - PYRAMID_SIZE)
        )

    def mended(self, index: int, text: str) -> "Reading":
        """This reading with one entry replaced by the cards in `text`, be they none or several.

        An index past the end appends. The cards now stand as they are shown, so faults in the
        layout of the typed text no longer count.
        """
        if index < 0:
            raise IndexError(index)
        end = len(self.entries) - self.waste_size
        words, waste = list(self._words[:end]), list(self._words[end:])
        part, at = (waste, index - end) if waste and index >= end else (words, index)
        part[at : at + 1] = join_cards(split_words(plain(text)))
        is_begun = self.in_progress or count(words, Kind.GONE)
        return Reading.of(words, waste, self.pass_number if is_begun else None, self.line)

    def _spot(self, index: int) -> Reason:
        place, depth = self.place_of(index)
        return Reason(Spot.WASTE, number=depth + 1) if place is Place.WASTE else _spot(index)

    def _find_mistakes(self) -> list[Problem]:
        size = len(self.entries)
        if size > DECK_SIZE + 1 and _is_whole(self.entries[:DECK_SIZE]):
            return [Problem(Reason(Mistake.MORE_TEXT), tuple(range(DECK_SIZE, size)))]
        if size > 2 * DECK_SIZE:
            return [Problem(Reason(Fault.DECK_SIZE, count=size))]
        found = [*self._unreadable(), *self._repeated()]
        if not self.in_progress:
            if size != DECK_SIZE and not self.mistakes:
                found.append(Problem(Reason(Fault.DECK_SIZE, count=size)))
            missing = [] if count(self._words, Kind.SURPLUS) else self._missing()
            return found + [Problem(reason) for reason in missing if len(missing) <= _MOST_LISTED]
        try:
            if not found and not self.mistakes:
                self.position(ENDLESS)  # These rules allow any pass.
        except BadDeck as error:
            spot = error.reason.facts.get("place")
            return [Problem(error.reason, tuple(i for i in range(size) if self._spot(i) == spot))]
        return found

    def _unreadable(self) -> Iterator[Problem]:
        named = {place for problem in self.mistakes for place in problem.places}
        for index, (entry, word) in enumerate(zip(self.entries, self._words, strict=True)):
            is_named = index in named and (word.kind is Kind.SURPLUS or not word.text)
            if not (entry.card or entry.is_gone or is_named):
                shown = quoted("".join(c if c.isprintable() else "�" for c in entry.text[:99]))
                why = Mistake.NO_SUIT if word.kind is Kind.RANK else Mistake.NOT_A_CARD
                why = why if shown else Mistake.EMPTY_PLACE
                yield Problem(Reason(why, text=shown, place=self._spot(index)), (index,))

    def _repeated(self) -> Iterator[Problem]:
        cards = {index: entry.card for index, entry in enumerate(self.entries) if entry.card}
        for card in dict.fromkeys(cards.values()):
            same = tuple(index for index in cards if cards[index] == card)
            ranks = tuple(index for index in cards if cards[index].rank == card.rank)
            if len(same) > 1 and self.suits_invented and len(ranks) > len(SUIT_NAMES):
                rank, fifth = Rank(card.rank, plural=True), self._spot(ranks[4])
                reason = Reason(Mistake.TOO_MANY, ranks=rank, count=len(ranks), place=fifth)
                yield Problem(reason, ranks)
            elif len(same) > 1:
                first, second = map(self._spot, same[:2])
                yield Problem(Reason(Fault.CARD_TWICE, card=card, first=first, second=second), same)

    def _missing(self) -> list[Reason]:
        missing = sorted(_WHOLE_DECK.difference(entry.card for entry in self.entries))
        if not self.suits_invented:
            return [Reason(Mistake.MISSING, card=card) for card in missing]
        ranks = [card.rank for card in missing]
        return [
            Reason(Mistake.TOO_FEW, ranks=Rank(rank, plural=True), count=4 - ranks.count(rank))
            for rank in dict.fromkeys(ranks)
        ]


def place_name(index: int) -> str:
    """Where the card at `index` of a deck lies.

    >>> place_name(4), place_name(32)
    ('row 3, card 2', 'stock card 5')
    """
    return str(_spot(index))


def _spot(index: int) -> Reason:
    number = index - PYRAMID_SIZE + 1
    return pyramid_spot(index) if number < 1 else Reason(Spot.STOCK, number=number)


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
    ranks = range(1, KING + 1) if invent_suits else ()
    free = {rank: iter(SUIT_NAMES) for rank in ranks}
    for word in words:
        suit = word.suit
        if invent_suits and word.kind is Kind.RANK:
            suit = next((s for s in free[word.rank] if (word.rank, s) not in taken), "s")
        yield _entry(word.text, word.rank, suit)


@lru_cache(maxsize=1024)
def _entry(text: str, rank: int, suit: str) -> Entry:
    """Entries are shared between decks, so that a file of thousands stays small in memory."""
    return Entry(text, Card(rank, suit) if rank and suit else None)
