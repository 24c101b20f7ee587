"""What a site owner pastes into a page of their own."""

from collections.abc import Mapping, Sequence
from html import escape
from urllib.parse import urljoin

from game.play.deal import Deal
from game.play.links import deal_parameters, rules_parameters, write_query
from game.play.options import CHOICES
from game.rules import Settings
from game.words.formats import sentences
from game.words.language import _
from game.words.names import game_name, rules_name

_PLACEHOLDER_HOME = "https://example.org/pyramid/"


def introduction(rules: Settings, home: str | None) -> str:
    paste = _("Paste one of these into your page to offer a game under {rules}.")
    replace_it = _("Replace {address} with the address where you host the game.")
    return sentences(
        paste.format(rules=rules_name(rules)),
        None if home else replace_it.format(address=_PLACEHOLDER_HOME),
    )


def parameters_for(
    deal: Deal, options: Mapping[str, str], ticked: Sequence[tuple[str, str]]
) -> dict[str, str]:
    """`options` are the player's own, and `ticked` the name and value of each ticked box."""
    names = {name for name, _value in ticked}
    parameters = deal_parameters(deal) if "deal" in names else rules_parameters(deal.settings)
    if "own-options" in names:
        changed = (
            f"{name}={value}" for name, value in options.items() if value != CHOICES[name][0]
        )
        ticked = [*ticked, *(("options", choice) for choice in changed)]
    for name in ("start", "options", "hide"):
        if words := dict.fromkeys(value for box, value in ticked if box == name):
            parameters[name] = " ".join(words)
    return parameters


def element_snippet(home: str | None, parameters: dict[str, str]) -> str:
    attributes = " ".join(f'{name}="{escape(value)}"' for name, value in parameters.items())
    return (
        f'<script src="{escape(_beside(home, "embed.js"))}" defer></script>\n'
        f"<pyramid-solitaire {attributes}></pyramid-solitaire>"
    )


def frame_snippet(home: str | None, parameters: dict[str, str]) -> str:
    return (
        f'<iframe src="{escape(frame_address(home, parameters))}" title="{escape(game_name())}" '
        'width="100%" height="600" style="display: block; border: 0; max-height: 100svh" '
        'loading="lazy" allow="clipboard-write; web-share; screen-wake-lock"></iframe>'
    )


def frame_address(home: str | None, parameters: dict[str, str]) -> str:
    """The game's page would go on to the start picture by itself, but is a larger download."""
    page = _beside(home, "start.html") if "start" in parameters else home or _PLACEHOLDER_HOME
    return page + write_query(parameters)


def _beside(home: str | None, name: str) -> str:
    return urljoin(home or _PLACEHOLDER_HOME, name)
