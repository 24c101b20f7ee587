"""The options, and the rules and level that the player has chosen for new games."""

from contextlib import suppress
from dataclasses import dataclass, field

from game.play.storage.kinds import LATEST
from game.play.storage.store import Store
from game.rules import CLASSIC, BadSetting, Settings

# The first value of each is the default. The page sets each as a data- attribute on <html>.
CHOICES: dict[str, tuple[str, ...]] = {
    "language": ("auto", "en", "de", "es", "fr", "it", "ja", "pl", "pt", "ru"),
    "deals": ("winnable", "any"),
    "level": ("any", "easy", "medium", "hard", "expert"),
    "fair-hints": ("off", "on"),
    "outlook": ("off", "on"),
    "quick-pair": ("off", "on"),
    "outlines": ("on", "off"),
    "counts": ("off", "on"),
    "values": ("off", "on"),
    "show-moves": ("on", "off"),
    "show-clock": ("on", "off"),
    "show-score": ("on", "off"),
    "sound": ("off", "on"),
    "vibration": ("off", "on"),
    "shortcuts": ("on", "off"),
    "theme": ("auto", "light", "dark", "contrast"),
    "felt": ("nile", "lapis", "desert", "plum"),
    "face": ("egyptian", "plain"),
    "back": ("sun", "reeds", "stars"),
    "suits": ("two", "four"),
    "hand": ("right", "left"),
    "large-text": ("off", "on"),
}
# The options that change the task, and not just its look. A link to a set-up carries them.
AIDS = (
    *("values", "outlines", "counts", "quick-pair", "outlook", "fair-hints"),
    *("show-moves", "show-clock", "show-score"),
)
ANY = "any"
OPTIONS = LATEST.key("options")  # The rules are in it too. web/choices.js reads it before Python.


@dataclass(frozen=True)
class Preferences:
    rules: Settings = CLASSIC
    chosen: dict[str, str] = field(default_factory=dict)

    def __getitem__(self, name: str) -> str:
        return self.chosen.get(name, CHOICES[name][0])

    def is_on(self, name: str) -> bool:
        return self[name] == "on"


def read_preferences(store: Store, defaults: dict[str, str]) -> Preferences:
    """A choice that only a later release offers stays stored, and has no effect here."""
    stored, rules = store.chosen(OPTIONS), CLASSIC
    with suppress(BadSetting):
        rules = Settings.from_code(stored.get("rules", CLASSIC.code))
    offered = {name: value for name, value in stored.items() if value in CHOICES.get(name, ())}
    return Preferences(rules, defaults | offered)


def store_choice(store: Store, name: str, value: str) -> None:
    """Raises BadSetting for a choice that is not offered."""
    if value not in CHOICES.get(name, ()):
        raise BadSetting(name, value, CHOICES.get(name, tuple(CHOICES)))
    store.choose(OPTIONS, name, value)
