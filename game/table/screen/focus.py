"""Moves the keyboard focus about the table, and keeps it from being lost."""

from collections.abc import Iterator
from contextlib import contextmanager

from pyscript import document

from game.browser.dialogs import open_dialogs
from game.browser.dom import Element, Event, Timer, listen, watch_attribute
from game.rules import Place
from game.table import keys
from game.table.keys import Stop
from game.table.scene import STOCK
from game.table.screen.surface import Surface, box_of
from game.table.spots import pile_of, slot_of

_OUT_OF_SIGHT = "[hidden], [inert], dialog:not([open])"
# With no card left to go to: the note's button, else New game.
_LAST_RESORT = "#note:not([hidden]) #note-action:not([hidden]), #game [data-action=new-game]"


class Focus:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._last: Element = None  # What had the focus last. It may have gone since.
        self._displaced = "", ""  # The card that had the focus at the last move, and its spot.
        self._soon = Timer(self._pass_on)
        listen(document, "focusin", self._focused)
        watch_attribute("hidden", self._rescue)
        watch_attribute("open", self._rescue)

    @property
    def name(self) -> str | None:
        """The id of the card or pile that has the focus."""
        active = document.activeElement
        name = active.id if active else ""
        return name if name == STOCK or name.startswith("card-") else None

    def move(self, key: str, explore: bool) -> None:
        """`explore`: go to covered cards too."""
        name = self.name
        if name is None:
            self._enter()
            return
        self._surface.land_cards()
        stops = [self._stop(other) for other in self._names(covered_too=explore)]
        find = keys.nearest_towards if explore else keys.step
        self._put(find(self._stop(name), stops, key).name)

    @contextmanager
    def kept(self) -> Iterator[None]:
        """Around a drawing of the cards: if the focused one leaves, a card near by takes over."""
        name = self.name
        spot = self._spot(name) if name else ""
        shows = name not in (None, STOCK) and document.activeElement.matches(":focus-visible")
        yield
        # The stock keeps the focus for as long as it can have it.
        is_safe = name == STOCK and self._surface.scene[STOCK]["tabindex"]
        if name is None or is_safe:
            return
        self._displaced = name, spot
        # Moving the focus lays the page out. After a tap, which shows no focus, that can wait.
        if shows or name == STOCK:
            self._pass_on()
        else:
            self._soon.start(0)

    def _pass_on(self) -> None:
        name, spot = self._displaced
        is_elsewhere = self.name != name and document.activeElement != document.body
        if is_elsewhere or not document.hasFocus():
            return
        if name in self._names(covered_too=True) and self._spot(name) == spot:
            if self.name != name:  # The card was moved in the page, which dropped the focus.
                self._put(name)
        else:
            nearest = sorted(
                self._names(), key=lambda other: keys.spot_distance(spot, self._spot(other))
            )
            self._put_on_first(nearest)

    def _focused(self, event: Event) -> None:
        self._last = event.target if hasattr(event.target, "closest") else None

    def _rescue(self) -> None:
        """Puts the focus on the table if the control that had it has gone.

        A focus on the body is no sign of that: Safari leaves it there when a button is clicked.
        """
        last = self._last
        is_lost = last and (not last.isConnected or last.closest(_OUT_OF_SIGHT))
        if is_lost and document.hasFocus() and not open_dialogs():
            self._enter()

    def _enter(self) -> None:
        spots = {name: self._spot(name) for name in self._names()}
        self._put_on_first(sorted(spots, key=lambda name: (not slot_of(spots[name]), spots[name])))

    def _put_on_first(self, names: list[str]) -> None:
        if names:
            self._put(names[0])
        else:
            document.querySelector(_LAST_RESORT).focus()

    def _spot(self, name: str) -> str:
        return self._surface.scene.get(name, {}).get("data-spot") or STOCK

    def _names(self, covered_too: bool = False) -> list[str]:
        scene = self._surface.scene
        wanted = ("0", "-1") if covered_too else ("0",)
        return [name for name, node in scene.items() if node.get("tabindex") in wanted]

    def _stop(self, name: str) -> Stop:
        box = box_of(self._surface.element(name))
        spot = self._spot(name)
        column = pile_of(spot) if spot.startswith(Place.COLUMN) else 0
        return Stop(name, box.x, box.y, box.width, not slot_of(spot), column)

    def _put(self, name: str) -> None:
        self._surface.element(name).focus()
