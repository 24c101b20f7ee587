"""The one place that names the features. Their code is loaded only when it is first needed."""

from importlib import import_module

from game.features import Part
from game.play.purposes import Purposes

FEATURES = """
    backup choosing embedding endings hints journey menu options practice progress review
    rewards sharing solver_screen today welcome
""".split()  # noqa: SIM905

PARTS: list[Part] = []
PURPOSES = Purposes()  # What a game can be played for, by the name that its save gives.

for feature in (import_module(f"game.features.{name}") for name in FEATURES):
    for part in getattr(feature, "PARTS", ()):
        PARTS.append(part._replace(path=f"{feature.__name__}.{part.path}"))
    for name, kind in getattr(feature, "PURPOSES", {}).items():
        PURPOSES[name] = kind._replace(path=f"{feature.__name__}.{kind.path}")
