"""What is left of the table while a notice stands on it."""

from typing import NamedTuple


class Size(NamedTuple):
    width: float
    height: float

    def scale_into(self, room: "Size") -> float:
        return min(room.width / self.width, room.height / self.height)


def room_beside(table: Size, notice_left: float, notice_top: float, shape: Size) -> Size:
    """Above the notice or to its left, whichever holds a larger `shape`.

    Everything is measured from the table's top left corner.

    >>> room_beside(Size(390, 520), 8, 280, Size(4, 3))
    Size(width=390, height=280)
    >>> room_beside(Size(720, 360), 490, -20, Size(4, 3))
    Size(width=490, height=360)
    """
    above = table._replace(height=max(0, min(table.height, notice_top)))
    beside = table._replace(width=max(0, min(table.width, notice_left)))
    return max(above, beside, key=shape.scale_into)
