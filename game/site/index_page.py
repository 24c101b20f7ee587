"""Renders index.html, the game's page, with the first visit's deal drawn on its table."""

import base64

from markupsafe import Markup

from game.art.awards import award_styles
from game.play.dealer import FIRST_DEAL
from game.play.game import Game
from game.play.preferences import CHOICES
from game.rules import DECIDING_SETTINGS, PRESETS
from game.rules.cards import RANK_CODES
from game.rules.layout import PYRAMID_SIZE
from game.site.templating import Templates, files_in
from game.view.language import _
from game.view.levels import level_name
from game.view.scene import CARD_IDS, picture_of
from game.view.spots import LAYOUTS


def description() -> str:
    return _(
        "Pair cards that add up to 13 and clear the pyramid. It always knows whether you can "
        "still win. No ads, no tracking, and it plays offline."
    )


def dialog_styles() -> list[str]:
    return files_in("styles/dialogs", "*.css")


def render_index(templates: Templates) -> str:
    with templates.speaking():
        picture = picture_of(Game(FIRST_DEAL))
    return templates.render(
        "index.html",
        description=description,
        award_styles=lambda: Markup(award_styles()),
        dialogs=sorted(files_in("templates/dialogs", "*.html"), key=_opens_over_others),
        dialog_styles=dialog_styles(),
        catalogue=base64.b64encode(templates.catalogue or b"").decode(),
        first_pyramid=FIRST_DEAL.deck[:PYRAMID_SIZE],
        first_stock=FIRST_DEAL.deck[PYRAMID_SIZE:],
        first_picture=picture,
        layouts={name: LAYOUTS[rules.holding] for name, rules in PRESETS.items()},
        level_name=level_name,
        rank_sign=_rank_sign,
        CARD_IDS=CARD_IDS,
        CHOICES=CHOICES,
        DECIDING_SETTINGS=DECIDING_SETTINGS,
    )


def _opens_over_others(template: str) -> bool:
    """These come last, so that the last open dialog in the page is the one on top."""
    return template.endswith(("/share.html", "/confirm.html"))


def _rank_sign(rank: int) -> str:
    """As it is drawn on the card, which is the same in every language."""
    return RANK_CODES[rank - 1].replace("T", "10")
