"""Renders the Jinja2 templates, in the language of a catalogue."""

import io
import sys
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from gettext import GNUTranslations, NullTranslations

from babel import Locale
from babel.lists import format_list
from babel.messages import Catalog
from babel.numbers import format_decimal, format_percent
from jinja2 import Environment, FileSystemLoader, MemcachedBytecodeCache, StrictUndefined
from jinja2.environment import TemplateModule
from markupsafe import Markup

from game import art
from game.play.options import CHOICES
from game.rules import PRESETS, SETTING_VALUES, Card
from game.rules.cards import KING, PAIR_TOTAL
from game.rules.score import ROW_POINTS
from game.site.catalogues import compiled, packed_for_play
from game.site.node import ROOT
from game.words import formats, language, rules_words
from game.words.grammar import capitalised
from game.words.names import rank_name

Bundles = Mapping[str, str]  # Minified scripts and style sheets, by the path of their source.

# The packages of game/ that cache nothing in the player's language.
_WORDLESS = ("art", "decks", "rules", "site", "solver")
# What every template can use.
_SHARED = {
    "CHOICES": CHOICES,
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


class BabelStyle(formats.Style):
    """Numbers and lists in a built page, written as its language writes them."""

    def __init__(self, language: str) -> None:
        self._language = language

    def number(self, value: int) -> str:
        return format_decimal(value, locale=self._language)

    def percent(self, share: float) -> str:
        return format_percent(share, locale=self._language)

    def listed(self, items: Sequence[str]) -> str:
        return format_list(items, locale=self._language)


class _Compiled(dict[str, bytes]):
    """Jinja2's store for compiled templates, which all languages share."""

    def set(self, key: str, value: bytes, timeout: int | None = None) -> None:
        self[key] = value


_COMPILED = MemcachedBytecodeCache(_Compiled())  # type: ignore[arg-type]


class Templates:
    """The templates in one `language`. Each language in `catalogues` is offered beside English."""

    def __init__(
        self, bundles: Bundles, catalogues: Mapping[str, Catalog] = {}, language: str = "en"
    ) -> None:
        self.language = language
        self.catalogue = b""  # What Python needs during play, deflated.
        self._bundles = bundles
        self._offered = ["en", *catalogues]
        self._words = NullTranslations()
        self._style = formats.Style()
        if language != "en":
            self._style = BabelStyle(language)
            self.catalogue = zlib.compress(packed_for_play(catalogues[language]))
            self._words = GNUTranslations(io.BytesIO(compiled(catalogues[language])))

    @contextmanager
    def speaking(self) -> Iterator[None]:
        """Within this, the game words things in the catalogue's language."""
        _switch_to(self._words, self._style)
        try:
            yield
        finally:
            _switch_to(NullTranslations(), formats.Style())

    def render(self, path: str, **names: object) -> str:
        return str(self.module(path, **names))

    def module(self, path: str, **names: object) -> TemplateModule:
        """The template at `path` in the checkout, rendered, with what it sets as attributes.

        Its macros and includes see `names` too.
        """
        environment = Environment(
            loader=FileSystemLoader(ROOT),
            bytecode_cache=_COMPILED,
            autoescape=True,
            undefined=StrictUndefined,
            extensions=["jinja2.ext.i18n"],
            trim_blocks=True,
            lstrip_blocks=True,
        )
        environment.install_gettext_translations(self._words)  # type: ignore[attr-defined]
        percents = Locale.parse(self.language).percent_formats[None].pattern
        environment.globals |= _SHARED | names
        environment.globals |= {
            "language": self.language,
            "number": lambda value: format_decimal(value, locale=self.language),
            "percent": lambda share, places: format_percent(
                share, percents.replace("0", f"0.{'0' * places}"), locale=self.language
            ),
            "languages": {code: own_name(code) for code in self._offered},
            "bundle": lambda source: Markup(self._bundles[source]),
        }
        with self.speaking():
            return environment.get_template(path).make_module()


def own_name(language: str) -> str:
    """
    >>> own_name("fr"), own_name("ja")
    ('Français', '日本語')
    """
    return capitalised(Locale(language).language_name or language)


def _switch_to(words: NullTranslations, style: formats.Style) -> None:
    """The game keeps to one language, so it caches what it has worded. A build does not."""
    language.use(words)
    formats.style = style
    for name, module in list(sys.modules.items()):
        if name.startswith("game.") and name.split(".")[1] not in _WORDLESS:
            for function in vars(module).values():
                if hasattr(function, "cache_clear"):
                    function.cache_clear()


def files_in(folder: str, pattern: str) -> list[str]:
    """Paths as templates and the bundler take them: from the top of the checkout."""
    return sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / folder).glob(pattern))
