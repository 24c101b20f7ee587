"""From the bytes of a file to its text."""

import json
import re

from game.decks.mistakes import Mistake
from game.decks.reading import BadDeck
from game.rules import Reason

MAX_BYTES = 16_000_000
# The build ships these codecs.
ENCODINGS = ("utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be")
_NOT_PLAIN_TEXT = re.compile(r"[\x00-\x08\x0e-\x19]|\A(?:%PDF-|\{\\rtf)")


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or UTF-32. In an older encoding, only ASCII survives.

    >>> decode("7♦ A♦".encode("utf-16")), decode("Zoë: 7d Ad".encode("cp1252"))
    ('7♦ A♦', 'Zo�: 7d Ad')
    """
    if len(data) > MAX_BYTES:
        raise BadDeck(Reason(Mistake.FILE_TOO_LARGE, limit=MAX_BYTES // 1_000_000))
    text = data.decode(json.detect_encoding(data), errors="replace").rstrip("\0")
    if _NOT_PLAIN_TEXT.search(text):
        raise BadDeck(Reason(Mistake.NOT_TEXT))
    return text
