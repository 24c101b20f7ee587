"""The player's language. Every sentence that they read or hear passes through here."""

import marshal
from gettext import NullTranslations

from game.words.grammar import with_forms

_catalogue = NullTranslations()  # English is the language of the source, and needs no entries.
_is_zero_plural = False
# The catalogue is Brazil's, where zero takes the singular. These regions write as Portugal does.
_AS_IN_PORTUGAL = "pt-PT pt-AO pt-CH pt-CV pt-GQ pt-GW pt-LU pt-MO pt-MZ pt-ST pt-TL"


class Catalogue(NullTranslations):
    """A language as its page carries it. Reading a .mo file would hold up the start.

    `packed` comes from `game.site.catalogues.packed_for_play`.
    """

    def __init__(self, packed: bytes) -> None:
        super().__init__()
        self._entries: dict[tuple[str | None, str], list[str]]
        self._form_of: bytes  # Which of an entry's forms each count below 200 takes.
        self._entries, self._form_of = marshal.loads(packed)

    def gettext(self, message: str) -> str:
        return self._entries.get((None, message), [message])[0]

    def pgettext(self, context: str, message: str) -> str:
        return self._entries.get((context, message), [message])[0]

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        if not (forms := self._entries.get((None, msgid1))):
            return super().ngettext(msgid1, msgid2, n)
        # From a hundred to a million, only the last two digits matter.
        return forms[self._form_of[min(n, 100 + n % 100)]]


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
