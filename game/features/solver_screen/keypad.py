"""What the keys of the pad, and of a real keyboard, do to the sheet or to the game."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from game.features.solver_screen import following
from game.features.solver_screen.desk import Desk
from game.features.solver_screen.doubts import Doubt, Why
from game.features.solver_screen.record import Pane
from game.features.solver_screen.sheet import GAP, GONE, MOST_PLACES, Sheet
from game.rules import Rank, Reason
from game.rules.cards import RANK_CODES
from game.rules.layout import PYRAMID_SIZE, ROW_SLOTS
from game.rules.reasons import N_

PILE_ROW = 12  # Places in each row of the drawn pile.

_ROWS = (*ROW_SLOTS, *(range(p, p + PILE_ROW) for p in range(PYRAMID_SIZE, MOST_PLACES, PILE_ROW)))
_RANK_OF_KEY = {code: rank for rank, code in enumerate(RANK_CODES.lower(), 1)} | {"0": 10}
_ONE_IS_UNCLEAR = N_("Type A for an ace, 10 for a ten, and J, Q or K for a court card.")
_CHOOSE_FIRST = N_("Tap a card first.")
_CLEARED = N_("The cards were cleared. Undo brings them back.")


class Keypad:
    def __init__(self, desk: Desk, court_letters: Mapping[str, int] = {}) -> None:
        """`court_letters` gives the rank of each capital letter of the page's language."""
        self._desk = desk
        self._ranks = _RANK_OF_KEY | {key.lower(): rank for key, rank in court_letters.items()}

    @property
    def _sheet(self) -> Sheet:
        return self._desk.record.sheet

    def enter(self, rank: int) -> None:
        desk, sheet = self._desk, self._sheet
        if desk.record.page is Pane.MOVES:
            following.see(desk, rank)
            return
        if desk.is_aimed and (sheet.left(rank) > 0 or sheet.cells[desk.cursor] == rank):
            desk.edit(sheet.put(desk.cursor, rank), desk.cursor)
            return
        places = sheet.places_of(rank)
        if desk.is_aimed:
            doubt = Doubt(Reason(Why.NONE_LEFT, ranks=Rank(rank, plural=True)), places)
        else:
            twins = tuple(place for place in places if {place - 1, place + 1} & set(places))
            doubt = Doubt(Reason(Why.NO_ROOM), twins)
        # An earlier tap may have been a double one. Refusing this one then makes up the count, so
        # someone who taps on would end with a whole deck, but not their own.
        desk.edit(replace(sheet, is_unchecked=True), remark=doubt)

    def _at_cursor(self, change: Callable[[int], Sheet]) -> None:
        if self._desk.is_aimed:
            self._desk.edit(change(self._desk.cursor), self._desk.cursor)
        else:
            self._desk.say(Doubt(Reason(_CHOOSE_FIRST)))

    def mark_gone(self) -> None:
        self._at_cursor(lambda place: self._sheet.put(place, GONE))

    def erase(self) -> None:
        """Empties this place, or the one before if this is empty. Nothing moves."""
        place = self._desk.cursor
        if place and self._sheet.cells[place] == GAP:
            place -= 1
        self._desk.edit(self._sheet.put(place, GAP), place)

    def insert(self) -> None:
        self._at_cursor(self._sheet.inserted)

    def delete(self) -> None:
        self._at_cursor(self._sheet.deleted)

    def clear(self) -> None:
        self._desk.lay_out(Sheet(), Doubt(Reason(_CLEARED)))

    def set_waste(self, count: int) -> None:
        self._desk.edit(self._sheet.with_waste(count))

    def set_pass(self, number: int) -> None:
        self._desk.edit(replace(self._sheet, pass_number=number))

    def set_just_turned(self, just_turned: bool) -> None:
        self._desk.edit(replace(self._sheet, just_turned=just_turned))

    def end_pile(self) -> None:
        self._desk.edit(self._sheet.put_all(self._sheet.unseen_tail, GONE), self._desk.cursor)

    def go_on(self) -> None:
        """The main button: it solves, and vouches for the cards if that was asked for."""
        doubt = self._desk.doubt
        if doubt and doubt.reason.why == Why.UNCHECKED:
            self._desk.edit(replace(self._sheet, is_unchecked=False))
        self._desk.go(Pane.MOVES)

    def press(self, key: str) -> bool:
        """`key` is as a keyboard event names it. Says whether it means anything here."""
        desk, key = self._desk, key.lower()
        unclear = Doubt(Reason(_ONE_IS_UNCLEAR))
        is_playing = desk.record.page is Pane.MOVES
        others = self._playing_keys() if is_playing else self._entering_keys()
        if key in others:
            others[key]()
        elif is_playing and not following.asking(desk):
            return False
        # A 1 begins a 10. It could also be meant as an ace, or begin 12 for a queen.
        elif key == "1" or (key in ("2", "3") and desk.remark == unclear):
            desk.say(unclear)
        elif key in self._ranks:
            self.enter(self._ranks[key])
        else:
            return False
        return True

    def _playing_keys(self) -> dict[str, Callable[[], None]]:
        return {
            **dict.fromkeys("*g", lambda: following.see(self._desk, GONE)),
            **dict.fromkeys(("backspace", "arrowleft"), lambda: following.go_back(self._desk)),
            "arrowright": lambda: following.go_on(self._desk),
        }

    def _entering_keys(self) -> dict[str, Callable[[], None]]:
        desk = self._desk
        return {
            **dict.fromkeys("*g", self.mark_gone),
            **dict.fromkeys(("insert", "+"), self.insert),
            "backspace": self.erase,
            "delete": self.delete,
            "arrowleft": lambda: desk.point(desk.cursor - 1),
            "arrowright": lambda: desk.point(desk.cursor + 1),
            "arrowup": lambda: desk.point(_across_rows(desk.cursor, -1)),
            "arrowdown": lambda: desk.point(_across_rows(desk.cursor, 1)),
            "home": lambda: desk.point(0),
            "end": lambda: desk.point(MOST_PLACES),
        }


def _across_rows(place: int, rows: int) -> int:
    row = next(number for number, places in enumerate(_ROWS) if place in places)
    other = _ROWS[min(max(row + rows, 0), len(_ROWS) - 1)]
    return other[min(place - _ROWS[row].start, len(other) - 1)]
