"""What a site owner pastes into a page of their own."""

from collections.abc import Sequence
from html import escape
from urllib.parse import urljoin

from game.play.links import deal_parameters, write_query
from game.play.options import AIDS, CHOICES
from game.play.session import Session
from game.play.set_up import changed_options, game_parameters
from game.rules import Settings
from game.words.formats import sentences
from game.words.language import _
from game.words.names import game_name, rules_name

_PLACEHOLDER_HOME = "https://example.org/pyramid/"
_LOOK = tuple(name for name in CHOICES if name not in (*AIDS, "level"))


def introduction(rules: Settings, home: str | None) -> str:
    paste = _("Paste one of these into your page to offer a game under {rules}.")
    replace_it = _("Replace {address} with the address where you host the game.")
    return sentences(
        paste.format(rules=rules_name(rules)),
        _("Both carry your level or stage, and the aids that you have set in Options."),
        None if home else replace_it.format(address=_PLACEHOLDER_HOME),
    )


def parameters_for(session: Session, ticked: Sequence[tuple[str, str]]) -> dict[str, str]:
    """`ticked` holds the name and value of each ticked box."""
    names, game = {name for name, _value in ticked}, session.moment.game
    parameters = game_parameters(session)
    if "deal" in names and not game.purpose.link:
        parameters = deal_parameters(game.deal)
    options = changed_options(session)
    if "own-options" in names:
        options += changed_options(session, _LOOK)
    ticked = [*ticked, *(("options", choice) for choice in options)]
    for name in ("start", "options", "hide"):
        if words := dict.fromkeys(value for box, value in ticked if box == name):
            parameters[name] = " ".join(words)
    # A frame's address never changes, so it overrules its visitors only if it has an aid to set.
    if any(value.partition("=")[0] in AIDS for box, value in ticked if box == "options"):
        parameters["aids"] = "set"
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
