"""What a site owner pastes into a page of their own."""

from dataclasses import replace
from html import escape

from game.play.deal import Deal
from game.play.links import deal_parameters, rules_parameters, write_query
from game.rules import Settings
from game.view.formats import sentences
from game.view.invitations import game_name
from game.view.language import _
from game.view.names import rules_name

_PLACEHOLDER_HOME = "https://example.org/pyramid/"


def introduction(rules: Settings, home: str | None) -> str:
    paste = _("Paste one of these into your page to offer a game under {rules}.")
    replace_it = _("Replace {address} with the address where you host the game.")
    return sentences(
        paste.format(rules=rules_name(rules)),
        None if home else replace_it.format(address=_PLACEHOLDER_HOME),
    )


def snippets(deal: Deal, home: str | None, with_deal: bool) -> tuple[str, str]:
    """The HTML for the custom element, and for a plain frame."""
    home = home or _PLACEHOLDER_HOME
    exact = replace(deal, day=None)
    parameters = deal_parameters(exact) if with_deal else rules_parameters(deal.settings)
    attributes = " ".join(f'{name}="{escape(value)}"' for name, value in parameters.items())
    return (
        f'<script src="{escape(home.rpartition("/")[0])}/embed.js" defer></script>\n'
        f"<pyramid-solitaire {attributes}></pyramid-solitaire>",
        f'<iframe src="{escape(home + write_query(parameters))}" title="{escape(game_name())}" '
        'width="100%" height="600" loading="lazy" allow="clipboard-write; web-share"></iframe>',
    )
