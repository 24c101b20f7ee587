"""Presets and settings in a player's words. The built pages use these too."""

from typing import NamedTuple

from game.rules import Settings
from game.rules.reasons import N_
from game.words import formats
from game.words.language import _


class PresetWords(NamedTuple):
    name: str
    rules: str  # The name, as that of a set of rules.
    blurb: str


class SettingWords(NamedTuple):
    label: str  # Beside its button in Custom rules.
    phrase: str  # In a list of settings.
    rule: str  # In full.


_PRESETS = {
    "classic": (N_("Classic"), N_("Classic rules"), N_("Face-down stock, three passes")),
    "endless": (N_("Endless"), N_("Endless rules"), N_("Face-up stock, no limit on passes")),
    "open": (
        N_("Open"),
        N_("Open rules"),
        N_("Face-up stock, as in Microsoft’s game"),
    ),
    "strict": (N_("Strict"), N_("Strict rules"), N_("One pass, and every card must go")),
    "tut": (N_("Tut’s Tomb"), N_("Tut’s Tomb rules"), N_("Turn three cards at a time")),
    "apophis": (N_("Apophis"), N_("Apophis rules"), N_("Three wastes; every card must go")),
    "giza": (N_("Giza"), N_("Giza rules"), N_("Eight columns, and no stock")),
}

_FIXED_RULES = {
    "tut": N_("Tap the stock to turn three cards onto the waste. Only the top one is free."),
    "apophis": N_(
        "Tap the stock to turn a card onto each of three wastes. The top of each is free."
    ),
    "giza": N_(
        "There is no stock. The other 24 cards lie face up in eight columns, and the uncovered"
        " card of each is free."
    ),
}

_TITLES = {
    "stock": N_("Stock"),
    "passes": N_("Passes through the stock"),
    "goal": N_("Goal"),
    "overlap": N_("Pair with the covering card"),
    "kings": N_("Kings"),
}

_SETTINGS = {
    ("stock", "down"): (
        N_("Face down"),
        N_("stock face down"),
        N_("The stock is face down. A card just turned may pair with the waste card it lands on."),
    ),
    ("stock", "up"): (
        N_("Face up"),
        N_("stock face up"),
        N_("The top of the stock is face up, and pairs like any free card."),
    ),
    ("passes", "1"): (N_("One"), N_("one pass"), N_("You go through the stock only once.")),
    ("passes", "3"): (
        N_("Three"),
        N_("three passes"),
        N_("You may go through the stock three times."),
    ),
    ("passes", "unlimited"): (
        N_("No limit"),
        N_("no limit on passes"),
        N_("You may go through the stock as often as you like."),
    ),
    ("goal", "pyramid"): (
        N_("Clear the pyramid"),
        N_("clear the pyramid"),
        N_("You win when the pyramid is gone. Cards may be left in the stock and waste."),
    ),
    ("goal", "all"): (
        N_("Clear every card"),
        N_("clear every card"),
        N_("You win when all 52 cards are gone."),
    ),
    ("overlap", "off"): (
        N_("Off"),
        N_("no covered pairs"),
        N_("A covered pyramid card cannot be paired."),
    ),
    ("overlap", "on"): (
        N_("On"),
        N_("pair with the covering card"),
        N_("A pyramid card may pair with the one free card still covering it."),
    ),
    ("kings", "tap"): (
        N_("Tap to remove"),
        N_("tap kings"),
        N_("A free king goes when you tap it."),
    ),
    ("kings", "auto"): (
        N_("Leave by themselves"),
        N_("kings leave by themselves"),
        N_("A free king leaves by itself."),
    ),
}


def preset_words(preset: str) -> PresetWords:
    return PresetWords(*map(_, _PRESETS[preset]))


def setting_title(setting: str) -> str:
    return _(_TITLES[setting])


def setting_words(setting: str, value: str) -> SettingWords:
    return SettingWords(*map(_, _SETTINGS[setting, value]))


def rules_in_force(settings: Settings) -> str:
    """One sentence for each setting. A game with fixed rules first says where its cards lie."""
    if not settings.is_fixed:
        return formats.sentences(
            *(setting_words(*each).rule for each in settings.as_dict().items())
        )
    return formats.sentences(
        _(_FIXED_RULES[settings.code]),
        setting_words("passes", settings.passes).rule if settings.holding.has_stock else None,
        setting_words("goal", settings.goal).rule,
    )
