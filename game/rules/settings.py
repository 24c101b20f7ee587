"""The five settings that make a set of rules, the games whose rules are fixed, and the presets."""

from dataclasses import dataclass, field
from itertools import product

from game.rules.faults import Fault
from game.rules.holdings import (
    EIGHT_COLUMNS,
    STOCK_AND_WASTE,
    THREE_WASTES,
    TURNED_IN_THREES,
    Holding,
)
from game.rules.reasons import Choices, Reason, Refused, quoted

SETTING_VALUES: dict[str, tuple[str, ...]] = {
    "stock": ("down", "up"),
    "passes": ("1", "3", "unlimited"),
    "goal": ("pyramid", "all"),
    "overlap": ("off", "on"),
    "kings": ("tap", "auto"),
}


class BadSetting(Refused):
    """A setting or preset given a value that it does not have."""

    def __init__(self, name: str, given: object, allowed: tuple[str, ...]) -> None:
        super().__init__(
            Reason(Fault.NOT_A_CHOICE, text=quoted(given), setting=name, choices=Choices(allowed))
        )


class FixedSetting(BadSetting):
    """A setting named together with a game that has none."""

    def __init__(self, name: str, rules: str) -> None:
        Refused.__init__(self, Reason(Fault.FIXED_RULES, rules=rules, setting=name))


@dataclass(frozen=True, slots=True)
class Settings:
    """A set of rules. Values are the words used in links and flags.

    >>> CLASSIC.changed(passes=1, overlap="On").code
    'down/1/pyramid/on/tap'
    """

    stock: str = "down"
    passes: str = "3"
    goal: str = "pyramid"
    overlap: str = "off"
    kings: str = "tap"

    def __post_init__(self) -> None:
        for name, allowed in SETTING_VALUES.items():
            given = getattr(self, name)
            value = str(given).strip().lower()
            if value not in allowed:
                raise BadSetting(name, given, allowed)
            object.__setattr__(self, name, value)

    @staticmethod
    def preset(name: str) -> "Settings":
        settings = PRESETS.get(name.strip().lower())
        if settings is None:
            raise BadSetting("rules", name, tuple(PRESETS))
        return settings

    @staticmethod
    def from_code(code: str) -> "Settings":
        if code in FIXED_GAMES:
            return FIXED_GAMES[code]
        values = code.split("/")
        if len(values) != len(SETTING_VALUES):
            raise BadSetting("rules", code, tuple(preset.code for preset in PRESETS.values()))
        return Settings(*values)

    def changed(self, **values: str | int) -> "Settings":
        return Settings(**self.as_dict() | {name: str(value) for name, value in values.items()})

    def as_dict(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in SETTING_VALUES}

    @property
    def code(self) -> str:
        """All five values in one string, which `from_code` reads."""
        return "/".join(self.as_dict().values())

    @property
    def preset_name(self) -> str | None:
        return next((name for name, preset in PRESETS.items() if preset == self), None)

    @property
    def deciding(self) -> "Settings":
        """The one of DECIDING_SETTINGS under which just the same deals can be won."""
        return Settings(passes=self.passes, goal=self.goal, overlap=self.overlap)

    @property
    def holding(self) -> Holding:
        return STOCK_AND_WASTE

    @property
    def is_fixed(self) -> bool:
        """Whether this is a game with no settings to change."""
        return False

    @property
    def pass_limit(self) -> int | None:
        return None if self.passes == "unlimited" else int(self.passes)

    @property
    def stock_face_up(self) -> bool:
        return self.stock == "up"

    @property
    def clear_all(self) -> bool:
        return self.goal == "all"

    @property
    def overlap_pairs(self) -> bool:
        return self.overlap == "on"

    @property
    def auto_kings(self) -> bool:
        return self.kings == "auto"


@dataclass(frozen=True, slots=True)
class FixedGame(Settings):
    """A game that holds cards 29 to 52 in its own way. Its name is its code.

    >>> Settings.from_code("giza").holding.pile_count
    8
    """

    name: str = field(kw_only=True)
    holding: Holding = field(kw_only=True, repr=False)

    def changed(self, **values: str | int) -> Settings:
        if values:
            raise FixedSetting(next(iter(values)), self.name)
        return self

    def as_dict(self) -> dict[str, str]:
        return {}

    @property
    def code(self) -> str:
        return self.name

    @property
    def deciding(self) -> Settings:
        return self

    @property
    def is_fixed(self) -> bool:
        return True


CLASSIC = Settings()
ENDLESS = Settings(stock="up", passes="unlimited", kings="auto")
OPEN = Settings(stock="up")
STRICT = Settings(passes="1", goal="all")
TUT = FixedGame(passes="unlimited", name="tut", holding=TURNED_IN_THREES)
APOPHIS = FixedGame(goal="all", name="apophis", holding=THREE_WASTES)
GIZA = FixedGame(passes="1", goal="all", name="giza", holding=EIGHT_COLUMNS)
FIXED_GAMES: dict[str, Settings] = {game.name: game for game in (TUT, APOPHIS, GIZA)}
PRESETS = {"classic": CLASSIC, "endless": ENDLESS, "open": OPEN, "strict": STRICT} | FIXED_GAMES

ALL_SETTINGS = tuple(Settings(*values) for values in product(*SETTING_VALUES.values()))
# `stock` and `kings` never change whether a deal can be won, which leaves 12.
DECIDING_SETTINGS = tuple(s for s in ALL_SETTINGS if not s.stock_face_up and not s.auto_kings)
