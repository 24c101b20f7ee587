"""Every part of the site that holds words."""

import json

from game.site.index_page import description, dialog_styles, render_index
from game.site.licenses import BYTE_ORDER_MARK, licenses_text
from game.site.rules_page import render_rules
from game.site.templating import Templates
from game.view.language import _, pgettext


def inlined_sources() -> list[str]:
    """The style sheets and scripts that the pages ask for, which have to be bundled first."""
    return [
        "styles/main.css",
        *dialog_styles(),
        "styles/article.css",
        "styles/start.css",
        "web/picture.js",
        "web/start-picture.js",
    ]


def render_pages(templates: Templates) -> dict[str, str]:
    with templates.speaking():
        licenses = licenses_text()
        manifest_words = {
            "lang": templates.language,
            "name": _("Pyramid Solitaire"),
            "short_name": pgettext("the app's name under its icon", "Pyramid"),
            "description": description(),
        }
    return {
        "index.html": render_index(templates),
        "rules.html": render_rules(templates),
        "start.html": templates.render("templates/start.html"),
        "licenses.txt": licenses,
        "licenses.html": templates.render(
            "templates/licenses.html", licenses=licenses.removeprefix(BYTE_ORDER_MARK)
        ),
        "manifest-words.json": json.dumps(manifest_words),
    }
