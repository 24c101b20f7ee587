"""Where the cards of a celebration stand, and where on the table it has room.

The stage is 200 wide and 150 high, and is measured from its middle. styles/celebration.css puts
the sun at (0, SUN_Y), and the pyramid in front of it.
"""

import math
from typing import NamedTuple

WIDTH, HEIGHT = 200, 150
SUN_Y = -8


class Pose(NamedTuple):
    x: float
    y: float
    turn: float  # Degrees clockwise.
    width: float
    order: float  # From 0, the first to arrive, to 1.
    face: str = ""  # The code of the card to show. Without one, its back shows.


def _around_sun(radius: float, degrees: float) -> tuple[float, float]:
    angle = math.radians(degrees)
    return radius * math.sin(angle), SUN_Y - radius * math.cos(angle)


def wings() -> list[Pose]:
    """The winged sun: on each side, two tiers of feathers that sweep up to a tip."""
    poses = []
    for tier, count in enumerate((11, 9)):
        for feather in reversed(range(count)):
            along = feather / 10
            x = 27 + 60 * along - 3 * tier
            y = SUN_Y + 15 - 14 * tier - 10 * along - 34 * along**2
            turn = 172 - 100 * along**1.3
            poses += [Pose(side * x, y, side * turn, 15 - tier, along) for side in (-1, 1)]
    return poses


def rays() -> list[Pose]:
    """Two rings of backs, as the sun's rays."""
    outer = [(56, degrees, 13.0) for degrees in range(-112, 113, 16)]
    inner = [(39, degrees, 9.5) for degrees in range(-104, 105, 16)]
    return [
        Pose(*_around_sun(radius, degrees), degrees, width, (degrees + 112) / 224)
        for radius, degrees, width in outer + inner
    ]


def court() -> list[Pose]:
    """The twelve court cards and an ace, each of them whole, in an arch over the sun."""
    faces = ["Jc", "Jd", "Qs", "Qh", "Kc", "Kd", "Ah", "Ks", "Kh", "Qc", "Qd", "Js", "Jh"]
    poses = []
    for place, face in enumerate(faces, -6):
        angle = math.radians(place * 16.5)
        x, y = 84 * math.sin(angle), 18 - 79 * math.cos(angle)
        poses.append(Pose(x, y, place * 14, 18, abs(place) / 6, face))
    return poses


FORMATIONS = {"wings": wings, "court": court, "rays": rays}
