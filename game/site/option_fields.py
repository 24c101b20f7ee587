"""The fields of the Options dialog."""

from game import art
from game.play.preferences import CHOICES
from game.rules import SETTING_VALUES
from game.view.wording import PRESET_BLURBS, SETTING_TITLES, SETTING_WORDS

# A title, then a label for each value in the order of CHOICES. A title alone makes a switch.
_LOOK = {
    "theme": ("Theme", "Automatic", "Light", "Dark", "High contrast"),
    "felt": ("Table", "Nile", "Lapis", "Desert", "Plum"),
    "back": ("Card backs", "Sun", "Reeds", "Stars"),
    "suits": ("Suit colours", "Two", "Four"),
    "hand": ("Layout", "Right-handed", "Left-handed"),
    "show-moves": ("Show the move count",),
    "show-clock": ("Show the clock",),
    "show-score": ("Show the score",),
}
_PLAY = {
    "deals": ("Deals", "Only winnable", "Any deal"),
    "outlook": ("Always show whether I can still win",),
    "quick-pair": ("Pair with one tap when a card has only one partner",),
    "counts": ("Show how many of each rank are left",),
    "values": ("Show 1, 11, 12 and 13 on aces and court cards",),
    "sound": ("Quiet sounds",),
    "shortcuts": ("Single-letter keyboard shortcuts",),
}


def rule_fields() -> str:
    presets = {
        name: f"<b>{name.capitalize()}</b> <small>{blurb}</small>"
        for name, blurb in PRESET_BLURBS.items()
    }
    settings = "".join(
        _radios(name, SETTING_TITLES[name], {v: SETTING_WORDS[name, v][0] for v in values}, "rule")
        + f'<p class="fine" id="about-{name}"></p>'
        for name, values in SETTING_VALUES.items()
    )
    return (
        _radios("rules", "Ready-made rules", presets, "rule")
        + '<details id="each-setting"><summary>Set each rule yourself</summary>'
        + f"{settings}</details>"
    )


def look_fields() -> str:
    return _choice_fields(_LOOK)


def play_fields() -> str:
    return _choice_fields(_PLAY)


def _choice_fields(fields: dict[str, tuple[str, ...]]) -> str:
    return "".join(
        _radios(name, title, dict(zip(CHOICES[name], labels, strict=True)), "choice")
        if labels
        else f'<label class="switch"><span>{title}</span>'
        f'<input type="checkbox" role="switch" name="{name}" data-change="choice"></label>'
        for name, (title, *labels) in fields.items()
    )


def _radios(name: str, title: str, labels: dict[str, str], action: str) -> str:
    radios = "".join(
        f'<label><input type="radio" name="{name}" value="{value}" data-change="{action}">'
        f"<span>{label}</span>{_sample(name, value)}</label>"
        for value, label in labels.items()
    )
    return (
        f'<fieldset class="choices" id="choose-{name}">'
        f"<legend>{title}</legend><div>{radios}</div></fieldset>"
    )


def _sample(name: str, value: str) -> str:
    """The dialog hides the table, so tables and backs are shown beside their names."""
    if name not in ("felt", "back"):
        return ""
    picture = art.card_back() if name == "back" else ""
    return f'<span class="sample" data-{name}="{value}">{picture}</span>'
