"""Renders rules.html. Its pictures and numbers come from the game itself."""

from markupsafe import Markup

from game.art.examples import EXAMPLES
from game.art.icons import icon_svg
from game.rules import Settings
from game.rules.score import REMOVAL_POINTS, ROW_POINTS
from game.site.diagram_words import describe
from game.site.templating import Templates
from game.solver.table import TABLE_DEALS, winnable_share

# Percent of deals that can be won, from solitairewinrates.com/Pyramid.html: 100 million deals each.
PUBLISHED_ODDS = {
    Settings(passes="1"): 9.02,
    Settings(passes="1", overlap="on"): 22.77,
    Settings(passes="1", goal="all"): 6.80,
    Settings(passes="1", goal="all", overlap="on"): 15.92,
    Settings(passes="unlimited"): 66.87,
    Settings(passes="unlimited", overlap="on"): 83.15,
}


def render_rules(templates: Templates) -> str:
    return templates.render(
        "rules.html",
        emblem=Markup(icon_svg()),
        describe=describe,
        winnable_share=winnable_share,
        Settings=Settings,
        EXAMPLES=EXAMPLES,
        PUBLISHED_ODDS=PUBLISHED_ODDS,
        REMOVAL_POINTS=REMOVAL_POINTS,
        ROW_POINTS=ROW_POINTS,
        TABLE_DEALS=TABLE_DEALS,
    )
