"""Every part of the site that holds words."""

import json
import re
from collections.abc import Mapping
from html import unescape

from babel.messages import Catalog

from game import art
from game.rules import Card
from game.site.index_page import description, dialog_styles, render_index
from game.site.languages import MANIFEST_WORDS, part_name
from game.site.licenses import BYTE_ORDER_MARK, licenses_text
from game.site.rules_page import render_rules
from game.site.templating import Bundles, Templates
from game.view.language import _, pgettext

_START_ROWS = [
    [Card.parse(code) for code in row.split()] for row in ("7h", "6s 8d", "9h 4c Td", "Qs Ah Kc Jd")
]


def inlined_sources() -> list[str]:
    """The style sheets and scripts that the pages ask for, which have to be bundled first."""
    return [
        "styles/main.css",
        *dialog_styles(),
        "styles/article.css",
        "styles/start.css",
        "web/picture.js",
        "web/too-old.js",
        "web/start-picture.js",
    ]


def render_pages(templates: Templates) -> dict[str, str]:
    """The parts that every language has."""
    with templates.speaking():
        manifest_words = {
            "lang": templates.language,
            "name": _("Pyramid Solitaire"),
            "short_name": pgettext("the app's name under its icon", "Pyramid"),
            "description": description(),
        }
    return {
        "index.html": render_index(templates),
        "rules.html": render_rules(templates),
        "start.html": templates.render("templates/start.html", rows=_START_ROWS),
        MANIFEST_WORDS: json.dumps(manifest_words),
    }


def worded_parts(bundles: Bundles, catalogues: Mapping[str, Catalog]) -> dict[str, str]:
    """The pages and the licences in English, and the words of each page in each other language."""
    english, licenses = Templates(bundles, catalogues), licenses_text()
    parts = render_pages(english) | {
        "licenses.txt": licenses,
        "licenses.html": english.render(
            "templates/licenses.html", licenses=licenses.removeprefix(BYTE_ORDER_MARK)
        ),
    }
    for language in catalogues:
        for name, text in render_pages(Templates(bundles, catalogues, language)).items():
            parts[part_name(language, name)] = text if name == MANIFEST_WORDS else _words_of(text)
    return parts


def _words_of(page: str) -> str:
    """What web/language.js puts into the English page to translate it, as JSON."""

    def found(pattern: str) -> str:
        return "".join(re.findall(pattern, page, re.DOTALL)[:1])

    words = {
        "title": unescape(found("<title>(.*?)</title>")),
        "description": unescape(found('<meta name="description" content="(.*?)">')),
        "body": found('<body>(.*?)(?:<script type="py"|</body>)').replace(art.sprite(), ""),
    }
    return json.dumps(words, ensure_ascii=False)
