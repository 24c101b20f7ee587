"""Finds every marked sentence in the source."""

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file

from game.site.node import ROOT
from game.site.templating import files_in
from game.words import names

KEYWORDS = {
    name: DEFAULT_KEYWORDS[name] for name in ("_", "N_", "ngettext", "pgettext", "npgettext")
} | {"gettext": None}  # Jinja2 turns a `trans` block into a call of gettext.
_RANKS_FILE = names.__name__.replace(".", "/") + ".py"
_PYTHON = "python"
_JINJA = "jinja2.ext:babel_extract"


def extract() -> Catalog:
    """The sentences of the templates and of the game's Python, each with the names of its files."""
    sources = dict.fromkeys(["index.html", "rules.html"], _JINJA)
    sources |= dict.fromkeys(files_in("templates", "**/*.html"), _JINJA)
    sources |= dict.fromkeys(files_in("game", "**/*.py"), _PYTHON)
    catalogue = Catalog(project="Pyramid Solitaire")
    for kind, name in names.RANK_ENTRIES.values():
        catalogue.add(name, locations=[(_RANKS_FILE, 0)], context=kind)
    for path, method in sources.items():
        # Unless told not to be silent, Jinja2 finds nothing in a template with a mistake in it.
        found = extract_from_file(method, ROOT / path, KEYWORDS, options={"silent": "false"})
        for _line, message, _comments, context in found:
            catalogue.add(message, locations=[(path, 0)], context=context)
    return catalogue
