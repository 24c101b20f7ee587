"""Moves the keyboard focus about the table, and keeps it from being lost."""

from pyscript import document

from game.ui.dom import open_dialog
from game.ui.table import Table, box_of
from game.view import navigation
from game.view.navigation import Stop
from game.view.scene import STOCK


class Focus:
    def __init__(self, table: Table) -> None:
        self._table = table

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
            self.enter()
            return
        self._table.land_cards()
        here = self._stop(name)
        stops = [self._stop(other) for other in self._names(covered_too=explore)]
        find = navigation.nearest_towards if explore else navigation.step
        self._put(find(here, stops, key).name)

    def enter(self) -> None:
        self._put(min(self._names(), key=self._spot))

    def keep(self, name: str | None, spot: str) -> None:
        """After a move: `name` had the focus, at `spot`. If it left, a card near by takes over."""
        if name is None or name == STOCK or not document.hasFocus():
            return
        if not self._table.scene[name]["role"] or self._spot(name) != spot:
            name = min(self._names(), key=lambda n: navigation.spot_distance(spot, self._spot(n)))
        self._put(name)

    def rescue(self) -> None:
        """Puts the focus on the table if the control that had it has gone."""
        active = document.activeElement
        is_lost = not active or active == document.body or not active.getClientRects().length
        if is_lost and document.hasFocus() and not open_dialog():
            self.enter()

    def spot_of(self, name: str | None) -> str:
        return self._spot(name) if name else ""

    def _spot(self, name: str) -> str:
        return self._table.scene[name].get("data-spot") or STOCK

    def _names(self, covered_too: bool = False) -> list[str]:
        wanted = ("0", "-1") if covered_too else ("0",)
        cards = [name for name, node in self._table.scene.items() if node.get("tabindex") in wanted]
        return [*cards, STOCK]

    def _stop(self, name: str) -> Stop:
        box = box_of(self._table.element(name))
        return Stop(name, box.x, box.y, box.width, is_pile=not navigation.slot_of(self._spot(name)))

    def _put(self, name: str) -> None:
        self._table.element(name).focus()
