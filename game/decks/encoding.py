"""From the bytes of a file to its text."""

import codecs
import re

from game.decks.reading import BadDeck

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
# The codecs module's own functions need no import, which a trimmed library could not serve.
_DECODERS = {
    "utf-32-le": codecs.utf_32_le_decode,
    "utf-32-be": codecs.utf_32_be_decode,
    "utf-16-le": codecs.utf_16_le_decode,
    "utf-16-be": codecs.utf_16_be_decode,
    "utf-8": codecs.utf_8_decode,
}
# Where Windows-1252 differs from Latin-1: bytes 0x80 to 0x9F.
_WINDOWS_1252 = dict(enumerate("€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ", 0x80))
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_SPARSEST_ZEROS = 20  # In wide text, at least one byte of so many is zero.
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a mark.

    >>> decode("7♦ A♦".encode("utf-16-be"))
    '7♦ A♦'
    """
    if data.startswith(_DOCUMENTS):
        raise BadDeck("This is a document, workbook or archive. Save it as plain text or CSV.")
    text = _decoded(data).rstrip("\0")
    if _CONTROL.search(text):
        raise BadDeck("This is not a text file. Save the cards as plain text or CSV.")
    return text


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return _DECODERS[encoding](data[len(mark) :], "replace", True)[0]
    for encoding in _likely_encodings(data):
        try:
            return _DECODERS[encoding](data, "strict", True)[0]
        except UnicodeDecodeError:
            continue
    return codecs.latin_1_decode(data)[0].translate(_WINDOWS_1252)


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    """Wide encodings give themselves away by the zero bytes of digits and spaces."""
    if data.count(0) * _SPARSEST_ZEROS < len(data):
        return ("utf-8",)
    little_first = data[1::2].count(0) >= data[::2].count(0)
    return ("utf-32-le", "utf-32-be", "utf-16-le" if little_first else "utf-16-be")
