"""The player's own rules and options."""

from dataclasses import dataclass, field

from game.play.records import BadRecord, Fields, Json
from game.rules import CLASSIC, Settings

# The first value of each is the default. The page sets each as a data- attribute on <html>.
CHOICES: dict[str, tuple[str, ...]] = {
    "deals": ("winnable", "any"),
    "outlook": ("off", "on"),
    "quick-pair": ("off", "on"),
    "counts": ("off", "on"),
    "values": ("off", "on"),
    "show-moves": ("on", "off"),
    "show-clock": ("on", "off"),
    "show-score": ("on", "off"),
    "sound": ("off", "on"),
    "shortcuts": ("on", "off"),
    "theme": ("auto", "light", "dark", "contrast"),
    "felt": ("nile", "lapis", "desert", "plum"),
    "back": ("sun", "reeds", "stars"),
    "suits": ("two", "four"),
    "hand": ("right", "left"),
    "large-text": ("off", "on"),
}


@dataclass
class Preferences:
    rules: Settings = CLASSIC
    chosen: dict[str, str] = field(default_factory=dict)

    def __getitem__(self, name: str) -> str:
        return self.chosen.get(name, CHOICES[name][0])

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    def to_json(self) -> Json:
        return {"rules": self.rules.code, "chosen": self.chosen}

    @staticmethod
    def from_json(fields: Fields) -> "Preferences":
        written = fields.inner("chosen")
        chosen = {name: written.text(name) for name in written.names if name in CHOICES}
        for name, value in chosen.items():
            if value not in CHOICES[name]:
                raise BadRecord(f'"{value[:40]}" is not a choice for {name}')
        return Preferences(Settings.from_code(fields.text("rules")), chosen)
