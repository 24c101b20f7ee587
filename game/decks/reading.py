"""A deck as it was read: each card, and what is wrong."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from game.decks.words import RANKS, Kind, Word, join_cards, plain, split_words
from game.rules.cards import ALL_CARDS, KING, SUIT_NAMES, Card, Deck, rank_name
from game.rules.layout import COLUMN_OF, PYRAMID_SIZE, ROW_OF

DECK_SIZE = len(ALL_CARDS)
_WHOLE_DECK = frozenset(ALL_CARDS)
_LONGEST_SHOWN = 24
_MOST_LISTED = 6


class BadDeck(ValueError):
    """Input that is not a whole deck. The message says why."""


class Entry(NamedTuple):
    """One card as it was typed. `card` is None if it could not be read."""

    text: str
    card: Card | None


class Problem(NamedTuple):
    """Something to mend. `places` are indexes into the entries; a missing card has none."""

    message: str
    places: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Reading:
    """One deck of a text, in dealing order, right or wrong."""

    entries: tuple[Entry, ...]
    problems: tuple[Problem, ...]
    suits_invented: bool
    line: int = field(default=1, compare=False)  # Where its first card stands in the text.

    @staticmethod
    def of(words: Sequence[Word], line: int = 1, faults: Iterable[Problem] = ()) -> "Reading":
        """What these words come to. `faults` are those of their layout."""
        entries = tuple(_entry(word.text, word.rank, word.suit) for word in words)
        if len(entries) == DECK_SIZE and {entry.card for entry in entries} == _WHOLE_DECK:
            return Reading(entries, tuple(faults), False, line)
        kinds = [word.kind for word in words]
        invented = kinds.count(Kind.RANK) > kinds.count(Kind.CARD)
        if invented:
            entries = _with_suits(words, entries)
        return Reading(entries, (*faults, *_problems(entries, invented)), invented, line)

    @property
    def complaint(self) -> str:
        """The first few problems, as one message."""
        messages = [problem.message for problem in self.problems]
        if len(messages) > _MOST_LISTED + 1:
            messages[_MOST_LISTED:] = [f"There are {len(messages) - _MOST_LISTED} more problems."]
        return " ".join(messages)

    @property
    def deck(self) -> Deck:
        """The 52 cards. Raises BadDeck, naming the problems, if there are any."""
        if self.problems:
            raise BadDeck(self.complaint)
        return tuple(entry.card for entry in self.entries if entry.card)

    def mended(self, index: int, text: str) -> "Reading":
        """This reading with one entry replaced by the cards in `text`, be they none or several.

        An index past the end appends. The cards now stand as they are shown, so faults in the
        layout of the typed text no longer count.
        """
        if index < 0:
            raise IndexError(index)
        words = [self._word(entry) for entry in self.entries]
        words[index : index + 1] = join_cards(split_words(plain(text)))
        return Reading.of(words, self.line)

    @staticmethod
    def _word(entry: Entry) -> Word:
        if rank := RANKS.get(entry.text.lower()):
            return Word(entry.text, Kind.RANK, rank)
        return (
            Word(entry.text, Kind.CARD, *entry.card) if entry.card else Word(entry.text, Kind.TYPO)
        )


def place_name(index: int) -> str:
    """Where the card at `index` of a deck lies.

    >>> place_name(4), place_name(32)
    ('row 3, card 2', 'stock card 5')
    """
    if index < PYRAMID_SIZE:
        return f"row {ROW_OF[index] + 1}, card {COLUMN_OF[index] + 1}"
    return f"stock card {index - PYRAMID_SIZE + 1}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@lru_cache(maxsize=1024)
def _entry(text: str, rank: int, suit: str) -> Entry:
    """Shared between decks, so that a file of thousands stays small in memory."""
    return Entry(text, Card(rank, suit) if rank and suit else None)


def _with_suits(words: Sequence[Word], entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
    """Gives each bare rank a suit that is still free. Suits never matter to the game."""
    taken = {entry.card for entry in entries}
    free = {
        rank: [suit for suit in SUIT_NAMES if (rank, suit) not in taken]
        for rank in range(1, KING + 1)
    }
    return tuple(
        _entry(word.text, word.rank, free[word.rank].pop(0) if free[word.rank] else "s")
        if word.kind is Kind.RANK
        else entry
        for word, entry in zip(words, entries, strict=True)
    )


def _problems(entries: tuple[Entry, ...], ranks_only: bool) -> list[Problem]:
    if len(entries) > 2 * DECK_SIZE:
        return [Problem(f"{_size(entries)} Put each deck on a line of its own.", ())]
    problems = [_unreadable(index, text) for index, (text, card) in enumerate(entries) if not card]
    places: dict[Card, list[int]] = {card: [] for card in ALL_CARDS}
    for index, entry in enumerate(entries):
        if entry.card:
            places[entry.card].append(index)
    missing = [card for card, found in places.items() if not found]
    doubled = [card for card, found in places.items() if len(found) > 1]

    if ranks_only:
        for rank in sorted({card.rank for card in doubled}):
            found = sorted(index for suit in SUIT_NAMES for index in places[Card(rank, suit)])
            if len(found) > len(SUIT_NAMES):
                doubled = [card for card in doubled if card.rank != rank]
                message = f"The {rank_name(rank)} appears {len(found)} times, not 4: {_at(found)}."
                problems.append(Problem(message, tuple(found)))
    for card in doubled:
        times = "twice" if len(places[card]) == 2 else f"{len(places[card])} times"
        message = f"The {card.name} appears {times}: {_at(places[card])}."
        problems.append(Problem(message, tuple(places[card])))
    if len(entries) != DECK_SIZE:
        problems.append(Problem(_size(entries), ()))
    if missing:
        problems.append(Problem(_missing(missing, ranks_only), ()))
    return problems


def _size(entries: tuple[Entry, ...]) -> str:
    return f"The deck has {counted(len(entries), 'card')}, but needs {DECK_SIZE}."


def _unreadable(index: int, text: str) -> Problem:
    shown = "".join(char if char.isprintable() else "�" for char in text[:_LONGEST_SHOWN])
    shown += "…" * (len(text) > _LONGEST_SHOWN)
    fault = "has no suit" if text.lower() in RANKS else "is not a card"
    return Problem(f'"{shown}" at {place_name(index)} {fault}.', (index,))


def _at(places: list[int]) -> str:
    return _listed([f"at {place_name(index)}" for index in places], "; ")


def _missing(cards: list[Card], ranks_only: bool) -> str:
    names = [f"the {card.name}" for card in cards]
    if ranks_only:
        ranks = [card.rank for card in cards]
        names = [_some(ranks.count(rank), rank) for rank in sorted(set(ranks))]
    listed = _listed(names, ", ")
    return f"{listed[0].upper()}{listed[1:]} {'is' if len(cards) == 1 else 'are'} missing."


def _some(number: int, rank: int) -> str:
    return (
        f"{('one', 'two', 'three', 'all four')[number - 1]} {rank_name(rank)}{'s' * (number > 1)}"
    )


def _listed(items: list[str], between: str) -> str:
    if len(items) > _MOST_LISTED + 1:
        items = [*items[:_MOST_LISTED], f"{len(items) - _MOST_LISTED} more"]
    return f"{between.join(items[:-1])} and {items[-1]}" if len(items) > 1 else items[0]
