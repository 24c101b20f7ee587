"""The player's language. Every sentence that they read or hear passes through here."""

from gettext import NullTranslations

from game.words.grammar import with_forms

_catalogue = NullTranslations()  # English is the language of the source, and needs no entries.
_is_zero_plural = False
# The catalogue is Brazil's, where zero takes the singular. These regions write as Portugal does.
_AS_IN_PORTUGAL = "pt-PT pt-AO pt-CH pt-CV pt-GQ pt-GW pt-LU pt-MO pt-MZ pt-ST pt-TL"


def use(catalogue: NullTranslations, locale: str = "") -> None:
    """Call this before anything is worded: some wordings are cached. `locale` is like "pt-PT"."""
    global _catalogue, _is_zero_plural
    _catalogue = catalogue
    _is_zero_plural = locale in _AS_IN_PORTUGAL.split()


def _(sentence: str) -> str:
    return with_forms(_catalogue.gettext(sentence))


def ngettext(singular: str, plural: str, count: int) -> str:
    like = 2 if count == 0 and _is_zero_plural else count
    return with_forms(_catalogue.ngettext(singular, plural, like))


def pgettext(context: str, sentence: str) -> str:
    return with_forms(_catalogue.pgettext(context, sentence))
