"""Keeps the player's options and rules in the store.

A choice that the first release knows is in `settings`, where that release can see and change it.
Any other is in a record of its own, and holds over the one in `settings`.
"""

from contextlib import suppress

from game.play.preferences import CHOICES, Preferences
from game.play.storage import released
from game.play.storage.kinds import ADDED_CHOICES, SETTINGS, key_for
from game.play.storage.store import Store
from game.rules import BadSetting, Settings

_SETTINGS = key_for(SETTINGS)
_ADDED = key_for(ADDED_CHOICES)


def read_preferences(store: Store) -> Preferences:
    preferences = store.read(_SETTINGS) or Preferences()
    for name, value in (store.read(_ADDED) or {}).items():
        # A choice that only a later release offers stays stored, and has no effect here.
        with suppress(BadSetting):
            preferences = _with_choice(preferences, name, value)
    return preferences


def store_choice(store: Store, name: str, value: str) -> None:
    """`name` is an option or "rules". Raises BadSetting for a choice that is not offered."""
    _with_choice(Preferences(), name, value)
    if released.knows_choice(name, value):
        store.update(_SETTINGS, lambda here: _with_choice(here or Preferences(), name, value))
        store.update(_ADDED, lambda here: here and {n: v for n, v in here.items() if n != name})
    else:
        store.merge(_ADDED, {name: value})


def _with_choice(preferences: Preferences, name: str, value: str) -> Preferences:
    if name == "rules":
        return Preferences(Settings.from_code(value), preferences.chosen)
    if value not in CHOICES.get(name, ()):
        raise BadSetting(name, value, CHOICES.get(name, tuple(CHOICES)))
    return Preferences(preferences.rules, preferences.chosen | {name: value})
