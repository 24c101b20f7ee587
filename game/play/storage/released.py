"""What the first release can read. These lists never change.

A tab or an installed copy may still run that release. It sets aside any record under its keys
that it cannot read, so whatever it does not know is stored under keys that begin with MORE.
"""

from itertools import product

MORE = "more:"

_SETTINGS = ("down up", "1 3 unlimited", "pyramid all", "off on", "tap auto")
_RULES = {"/".join(values) for values in product(*map(str.split, _SETTINGS))}
_SWITCHES = "outlook quick-pair counts values show-moves show-clock show-score sound shortcuts"
_CHOICES = dict.fromkeys(_SWITCHES.split(), "off on") | {
    "deals": "winnable any",
    "theme": "auto light dark contrast",
    "felt": "nile lapis desert plum",
    "back": "sun reeds stars",
    "suits": "two four",
    "hand": "right left",
}


def knows_rules(code: str) -> bool:
    return code in _RULES


def knows_choice(name: str, value: str) -> bool:
    return knows_rules(value) if name == "rules" else value in _CHOICES.get(name, "").split()


def knows_key(key: str) -> bool:
    name, _, rest = key.partition(":")
    if name in ("stats", "daily"):
        return knows_rules(rest)
    return name == "game" or key in ("settings", "dealt")
