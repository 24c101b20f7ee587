"""Finds every marked sentence. `python -m game.site.messages` writes locale/messages.pot."""

import io

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import write_po

from game.site.node import ROOT
from game.site.templating import files_in

TEMPLATE = ROOT / "locale/messages.pot"
KEYWORDS = {
    name: DEFAULT_KEYWORDS[name] for name in ("_", "N_", "ngettext", "pgettext", "npgettext")
} | {"gettext": None}  # Jinja2 turns a `trans` block into a call of gettext.
_PYTHON = "python"
_JINJA = "jinja2.ext:babel_extract"


def extract() -> Catalog:
    """The sentences of the templates and of the game's Python, untranslated."""
    sources = dict.fromkeys(["index.html", "rules.html"], _JINJA)
    sources |= dict.fromkeys(files_in("templates", "**/*.html"), _JINJA)
    sources |= dict.fromkeys(files_in("game", "**/*.py"), _PYTHON)
    catalogue = Catalog(project="Pyramid Solitaire")
    for path, method in sources.items():
        # Unless told not to be silent, Jinja2 finds nothing in a template with a mistake in it.
        found = extract_from_file(method, ROOT / path, KEYWORDS, options={"silent": "false"})
        for line, message, _comments, context in found:
            catalogue.add(message, locations=[(path, line)], context=context)
    return catalogue


def compiled(catalogue: Catalog) -> bytes:
    """The .mo file that `make_parts` takes."""
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def main() -> None:
    catalogue = extract()
    with TEMPLATE.open("wb") as file:
        write_po(file, catalogue)
    print(f"Wrote {len(catalogue)} messages to {TEMPLATE}")


if __name__ == "__main__":
    main()
