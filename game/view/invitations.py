"""What a player sends to a friend, or pastes into a site of their own."""

from typing import NamedTuple

from game.play.challenge import Challenge
from game.play.deal import Deal
from game.play.links import deal_parameters, rules_parameters, share_query, write_query
from game.rules import format_deck
from game.view import wording


class Invitation(NamedTuple):
    text: str
    url: str | None


def invite(deal: Deal, home: str | None, challenge: Challenge | None = None) -> Invitation:
    """With no `home` to link to, the text alone is enough to set up the same game."""
    cards = f"deal {deal.number}" if deal.number else "this deck"
    game = f"{cards} of Pyramid Solitaire, {wording.rules_name(deal.settings)}"
    text = f"Try {game}."
    if challenge:
        used = wording.help_used(challenge.used_hints, challenge.used_undo)
        text = f"{wording.challenge_text(challenge)} on {game}. I used {used}."
    if home:
        return Invitation(text, home + share_query(deal, challenge))
    return Invitation(text if deal.number else f"{text}\n{format_deck(deal.deck)}", None)


def embed_snippets(deal: Deal, home: str, with_deal: bool) -> tuple[str, str]:
    """The HTML for the custom element, and for a plain frame."""
    exact = Deal(deal.deck, deal.settings, deal.number)
    parameters = deal_parameters(exact) if with_deal else rules_parameters(deal.settings)
    attributes = " ".join(f'{name}="{value}"' for name, value in parameters.items())
    source = (home + write_query(parameters)).replace("&", "&amp;")
    return (
        f'<script src="{home.rpartition("/")[0]}/embed.js" defer></script>\n'
        f"<pyramid-solitaire {attributes}></pyramid-solitaire>",
        f'<iframe src="{source}" title="Pyramid Solitaire" width="100%" height="600" '
        'loading="lazy" allow="clipboard-write; web-share"></iframe>',
    )
