"""Renders the Jinja2 templates, in the language of a catalogue."""

import io
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from gettext import GNUTranslations, NullTranslations

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from game import art
from game.rules import PRESETS, SETTING_VALUES, Card
from game.rules.cards import KING, PAIR_TOTAL
from game.rules.score import ROW_POINTS
from game.site.node import ROOT
from game.view import language, rules_words
from game.view.names import rank_name

Bundles = Mapping[str, str]  # Minified scripts and style sheets, by the path of their source.

# What every template can use.
_SHARED = {
    "PRESETS": PRESETS,
    "SETTING_VALUES": SETTING_VALUES,
    "PAIRS": [[Card(rank, "h"), Card(PAIR_TOTAL - rank, "s")] for rank in range(1, 7)],
    "LONE_KING": Card(KING, "d"),
    "ROW_POINTS": ROW_POINTS,
    "words": rules_words,
    "rank_name": rank_name,
    "sprite": lambda: Markup(art.sprite()),
    "table_styles": lambda: Markup(art.table_styles()),
    "monument": lambda: Markup(art.monument()),
    "card_face": lambda card: Markup(art.card_face(card)),
}


class Templates:
    """`catalogue` is a compiled .mo file, or None for English."""

    def __init__(self, bundles: Bundles, catalogue: bytes | None = None) -> None:
        self.catalogue = catalogue
        self._bundles = bundles
        self._words = GNUTranslations(io.BytesIO(catalogue)) if catalogue else NullTranslations()
        self.language = self._words.info().get("language", "en").replace("_", "-")

    @contextmanager
    def speaking(self) -> Iterator[None]:
        """Within this, game.view words things in the catalogue's language."""
        _switch_to(self._words)
        try:
            yield
        finally:
            _switch_to(NullTranslations())

    def render(self, path: str, **names: object) -> str:
        """The template at `path` in the checkout. Its macros and includes see `names` too."""
        environment = Environment(
            loader=FileSystemLoader(ROOT),
            autoescape=True,
            undefined=StrictUndefined,
            extensions=["jinja2.ext.i18n"],
            trim_blocks=True,
            lstrip_blocks=True,
        )
        environment.install_gettext_translations(self._words)  # type: ignore[attr-defined]
        environment.globals |= _SHARED | names
        environment.globals |= {
            "language": self.language,
            "bundle": lambda source: Markup(self._bundles[source]),
        }
        with self.speaking():
            return environment.get_template(path).render()


def _switch_to(words: NullTranslations) -> None:
    """The game keeps to one language, so game.view caches what it has worded. A build does not."""
    language.use(words)
    for name, module in list(sys.modules.items()):
        if name.startswith("game.view."):
            for function in vars(module).values():
                if hasattr(function, "cache_clear"):
                    function.cache_clear()


def files_in(folder: str, pattern: str) -> list[str]:
    """Paths as templates and the bundler take them: from the top of the checkout."""
    return sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / folder).glob(pattern))
