"""The player's language. Every sentence that they read or hear passes through here."""

from gettext import NullTranslations

from game.view.grammar import with_forms

_catalogue = NullTranslations()  # English is the language of the source, and needs no entries.


def use(catalogue: NullTranslations) -> None:
    """Call this before anything is worded: some wordings are cached."""
    global _catalogue
    _catalogue = catalogue


def _(sentence: str) -> str:
    return with_forms(_catalogue.gettext(sentence))


def ngettext(singular: str, plural: str, count: int) -> str:
    return with_forms(_catalogue.ngettext(singular, plural, count))


def pgettext(context: str, sentence: str) -> str:
    return with_forms(_catalogue.pgettext(context, sentence))
