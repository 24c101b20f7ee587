"""The player's own rules and options."""

from dataclasses import dataclass, field

from game.play.storage.records import BadRecord, Fields, Json, read_rules
from game.rules import CLASSIC, Settings

# The first value of each is the default. The page sets each as a data- attribute on <html>.
CHOICES: dict[str, tuple[str, ...]] = {
    "language": ("auto", "en", "de", "es", "fr", "it", "ja", "pl", "pt", "ru"),
    "deals": ("winnable", "any"),
    "level": ("any", "easy", "medium", "hard", "expert"),
    "fair-hints": ("off", "on"),
    "outlook": ("off", "on"),
    "quick-pair": ("off", "on"),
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


@dataclass(frozen=True)
class Preferences:
    rules: Settings = CLASSIC
    chosen: dict[str, str] = field(default_factory=dict)

    def __getitem__(self, name: str) -> str:
        return self.chosen.get(name, CHOICES[name][0])

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    def merged(self, other: "Preferences") -> "Preferences":
        """Where both have made a choice, that of `other` holds."""
        return Preferences(other.rules, self.chosen | other.chosen)

    def to_json(self) -> Json:
        return {"rules": self.rules.code, "chosen": self.chosen}

    @staticmethod
    def from_json(fields: Fields) -> "Preferences":
        written = fields.inner("chosen")
        chosen = {name: written.text(name) for name in written.names if name in CHOICES}
        for name, value in chosen.items():
            if value not in CHOICES[name]:
                raise BadRecord(name)
        return Preferences(read_rules(fields.text("rules")), chosen)
