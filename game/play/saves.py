"""A game as a stored record, and how copies of one game are merged.

A *sitting* is one spell of play at a game, in one tab. A save's *trail* names each sitting that has
led to it, with how many changes that sitting had made by then. So of two copies, either one has
all that the other's trail has and replaces it, or they have diverged and both are kept. No clock
has a say in that.
"""

import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.play.deal import Deal
from game.play.game import Clock, Game, Moment, Status
from game.play.purposes import Purposes
from game.play.storage.fields import BadRecord, Fields, read_rules
from game.play.storage.kinds import Kind
from game.rules import format_deck, format_position, parse_deck, parse_line, parse_position
from game.rules.reasons import N_

Trail = dict[str, int]  # The last sitting comes last.

_JUST_TURNED = " / turned"
_SITTING = r"[0-9a-f]{8}\.[0-9]{1,9}"
_IS_TRAIL = re.compile(f"{_SITTING}(?: {_SITTING})*+").fullmatch
_IS_ID = re.compile("[0-9a-f]{12}").fullmatch


@lru_cache(maxsize=4)  # Each tap compares its save with the last one.
def read_trail(text: str) -> Trail:
    sittings = (word.split(".") for word in text.split()) if _IS_TRAIL(text) else ()
    return {name: int(count) for name, count in sittings}


def write_trail(trail: Trail) -> str:
    return " ".join(f"{name}.{count}" for name, count in trail.items())


def covers(later: Trail, earlier: Trail) -> bool:
    return all(later.get(name, -1) >= count for name, count in earlier.items())


class Save(NamedTuple):
    """One copy of a game. Only `game` replays the moves, so listing many saves is quick."""

    id: str
    trail: str
    frame: str  # What the frame that it was played in saves its games under.
    rules: str
    cards: str  # A deal number, a deck or a position.
    purpose: str
    moves: str  # Undone ones too.
    cursor: int
    status: str
    undos: int
    shown: bool
    has_been_won: bool
    begun: int
    top_score: int
    # These three can grow with no new step on the trail.
    hints: int
    milliseconds: int
    saved_at: int

    @staticmethod
    def of(now: Moment, trail: str, frame: str, saved_at: int) -> "Save":
        game = now.game
        return Save(
            game.id,
            trail,
            frame,
            *written_deal(game.deal),
            game.purpose.text,
            game.written(),
            game.cursor,
            game.purpose.status(now).value,
            game.undos,
            game.shown,
            game.has_been_won,
            game.begun,
            game.top_score,
            game.hints,
            int(game.clock.seconds * 1000),
            saved_at,
        )

    @property
    def handle(self) -> str:
        """It names this copy, and whatever later play makes of it."""
        return f"{self.id}.{self.trail.rpartition(' ')[2].partition('.')[0]}"

    @property
    def is_live(self) -> bool:
        return self.status == Status.LIVE

    @property
    def deal(self) -> Deal:
        """Raises ValueError."""
        rules = read_rules(self.rules)
        if self.cards.isdecimal():
            return Deal.numbered(int(self.cards), rules)
        if "/" not in self.cards:
            return Deal(parse_deck(self.cards), rules)
        start = parse_position(self.cards.removesuffix(_JUST_TURNED), rules)
        return Deal.at(replace(start, just_turned=self.cards.endswith(_JUST_TURNED)))

    def follows(self, other: "Save") -> bool:
        """Whether this copy is `other`, or has come from it."""
        return covers(read_trail(self.trail), read_trail(other.trail))

    def stands_like(self, other: "Save") -> bool:
        return self[:-3] == other[:-3]

    def game(self, purposes: Purposes) -> Game:
        """Replays every move, so a save can hold only what the rules allow. Raises ValueError."""
        deal = self.deal
        game = Game(deal, purposes.read(self.purpose, deal), parse_line(self.moves))
        if self.cursor > game.cursor:
            raise BadRecord("cursor")
        game.id, game.cursor, game.clock = self.id, self.cursor, Clock(self.milliseconds / 1000)
        game.undos, game.hints, game.shown = self.undos, self.hints, self.shown
        game.has_been_won, game.begun = self.has_been_won, self.begun
        game.top_score = self.top_score
        return game


Copies = tuple[Save, ...]  # None of them follows another.


@lru_cache(maxsize=1)  # Each tap saves the same deal.
def written_deal(deal: Deal) -> tuple[str, str]:
    """A save's `rules` and `cards`."""
    if start := deal.position:
        cards = format_position(start) + (_JUST_TURNED if start.just_turned else "")
    else:
        cards = str(deal.number or format_deck(deal.deck))
    return deal.settings.code, cards


def _merged(first: Copies, second: Copies) -> Copies:
    by_trail: dict[frozenset[tuple[str, int]], Save] = {}
    for save in first + second:
        trail = frozenset(read_trail(save.trail).items())
        if same := by_trail.get(trail):
            grown = map(max, same[-3:], save[-3:])
            save = Save._make((*max(same, save)[:-3], *grown))
        by_trail[trail] = save
    saves = by_trail.values()
    return tuple(sorted(s for s in saves if not any(o is not s and o.follows(s) for o in saves)))


_TYPES = [str] * 7 + [int, str, int, bool, bool] + [int] * 4  # Of all but `saved_at`.
_MOST_COPIES = 100  # Merging takes the square of their number.


def _read_save(fields: Fields) -> Save:
    save = Save._make(map(fields.values.get, Save._fields))
    if [*map(type, save[:-1])] != _TYPES or not (_IS_ID(save.id) and _IS_TRAIL(save.trail)):
        raise BadRecord
    counts = save.cursor, save.undos, save.begun, save.top_score, save.hints, save.milliseconds
    if min(counts) < 0 or max(counts) >= 2**53:
        raise BadRecord
    read_rules(save.rules)
    return save._replace(status=Status(save.status).value, saved_at=fields.time("saved_at"))


def _read_copies(fields: Fields) -> Copies:
    copies = tuple(map(_read_save, fields.inners("copies")))
    if not 0 < len(copies) <= _MOST_COPIES:
        raise BadRecord("copies")
    return copies


# Its key is named by the game's id.
GAME: Kind[Copies] = Kind(
    "game",
    N_("a saved game"),
    read=_read_copies,
    write=lambda copies: {"copies": [save._asdict() for save in copies]},
    merge=_merged,
)
