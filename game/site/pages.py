"""Every part of the site that holds words."""

import base64
import json
from collections.abc import Mapping, Sequence
from typing import Any

from babel.messages import Catalog
from jinja2.environment import TemplateModule
from markupsafe import Markup

from game.art.awards import award_styles
from game.art.examples import EXAMPLES
from game.art.icons import icon_svg
from game.play.choices import FIRST_DEAL
from game.play.game import Game
from game.play.options import CHOICES
from game.rules import DECIDING_SETTINGS, PRESETS, Card, Settings
from game.rules.cards import RANK_CODES
from game.rules.layout import PYRAMID_SIZE
from game.rules.score import REMOVAL_POINTS, ROW_POINTS
from game.site.diagram_words import describe
from game.site.licenses import BYTE_ORDER_MARK, licenses_text
from game.site.markup import MANIFEST_WORDS, SOLVER_EDITS, part_name
from game.site.templating import Bundles, Templates, files_in
from game.solver.table import TABLE_DEALS, winnable_share
from game.table.scene import CARD_IDS, picture_of
from game.table.spots import LAYOUTS
from game.words.language import _, pgettext
from game.words.names import level_name

# Percent of deals that can be won, from solitairewinrates.com/Pyramid.html: 100 million deals each.
PUBLISHED_ODDS = {
    Settings(passes="1"): 9.02,
    Settings(passes="1", overlap="on"): 22.77,
    Settings(passes="1", goal="all"): 6.80,
    Settings(passes="1", goal="all", overlap="on"): 15.92,
    Settings(passes="unlimited"): 66.87,
    Settings(passes="unlimited", overlap="on"): 83.15,
}
# Each page's template sets these. The single file's loader puts them into the English page.
_WORDS = ("title", "description", "body")
_START_ROWS = [
    [Card.parse(code) for code in row.split()] for row in ("7h", "6s 8d", "9h 4c Td", "Qs Ah Kc Jd")
]


def inlined_sources() -> list[str]:
    """The style sheets and scripts that the pages ask for, which have to be bundled first."""
    return [
        "styles/main.css",
        *feature_styles(),
        "styles/article.css",
        "styles/start.css",
        "web/picture.js",
        "web/too-old.js",
        "web/start-picture.js",
    ]


def worded_parts(bundles: Bundles, catalogues: Mapping[str, Catalog]) -> dict[str, str]:
    """The pages in each language, and the two that are the same in all."""
    languages = [Templates(bundles, catalogues, code) for code in ("en", *catalogues)]
    english, licenses = languages[0], licenses_text()
    parts = {
        "start.html": start_page(languages),
        "licenses.txt": licenses,
        "licenses.html": english.render(
            "templates/licenses.html", licenses=licenses.removeprefix(BYTE_ORDER_MARK)
        ),
    }
    for templates in languages:
        own = pages(templates)
        parts |= {part_name(templates.language, name): text for name, text in own.items()}
    return parts


def pages(templates: Templates) -> dict[str, str]:
    index, rules = index_page(templates), rules_page(templates)
    parts = {
        MANIFEST_WORDS: manifest_words(templates),
        SOLVER_EDITS: json.dumps(solver_edits(templates, index), ensure_ascii=False),
    }
    for name, page in {"index": index, "rules": rules}.items():
        parts[f"{name}.html"] = _naming_index(page)
        words = {piece: _naming_index(getattr(page, piece)) for piece in _WORDS}
        parts[f"{name}.json"] = json.dumps(words, ensure_ascii=False)
    return parts


def _naming_index(markup: object) -> str:
    """Some hosts, such as plain file stores, do not answer for a folder with its index.html."""
    return str(markup).replace('href="./', 'href="index.html')


def solver_edits(templates: Templates, index: Any) -> list[tuple[str, str]]:
    solver: Any = templates.module("templates/solver_page.html")
    head: Any = templates.module("templates/head.html")
    return [
        (head.about(index.title, index.description), head.about(solver.title, solver.description)),
        ("<body>", f'<body class="solver-page">{solver.article}'),
    ]


def start_page(languages: Sequence[Templates]) -> str:
    """It has so few words that one page holds them in every language."""
    words = {}
    for templates in languages:
        with templates.speaking():
            words[templates.language] = {
                "name": _("Pyramid Solitaire"),
                "picture": _("A pyramid of playing cards"),
                "play": _("Play"),
            }
    return languages[0].render("templates/start.html", rows=_START_ROWS, start_words=words)


def manifest_words(templates: Templates) -> str:
    with templates.speaking():
        words = {
            "lang": templates.language,
            "name": _("Pyramid Solitaire"),
            "short_name": pgettext("the app's name under its icon", "Pyramid"),
            "description": description(),
        }
    return json.dumps(words)


def description() -> str:
    return _(
        "Pair cards that add up to 13 and clear the pyramid. It always knows whether you can "
        "still win. No ads, no tracking, and it plays offline."
    )


def feature_styles() -> list[str]:
    return files_in("styles/features", "**/*.css")


def index_page(templates: Templates) -> TemplateModule:
    """The game's page, with the first visit's deal drawn on its table."""
    with templates.speaking():
        picture = picture_of(Game(FIRST_DEAL))
    return templates.module(
        "index.html",
        about_the_game=description,
        award_styles=lambda: Markup(award_styles()),
        feature_templates=files_in("templates/features", "*.html"),
        feature_styles=feature_styles(),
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


def _rank_sign(rank: int) -> str:
    """As it is drawn on the card, which is the same in every language."""
    return RANK_CODES[rank - 1].replace("T", "10")


def rules_page(templates: Templates) -> TemplateModule:
    """Its pictures and numbers come from the game itself."""
    return templates.module(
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
