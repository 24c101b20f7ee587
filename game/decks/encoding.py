"""From the bytes of a file to its text."""

import json
import math
import re

from game.decks.mistakes import Mistake
from game.decks.reading import BadDeck
from game.decks.words import plain, split_words
from game.rules import Reason

MAX_BYTES = 16_000_000
_WIDE = ("utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be")
ENCODINGS = ("utf_8", "cp1252", "utf_16", "utf_32", *_WIDE)  # The build ships these codecs.
_NOT_PLAIN_TEXT = re.compile(r"[\x00-\x08\x0e-\x19]|\A(?:%PDF-|\{\\rtf)")


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252.

    >>> decode("7♦ A♦".encode("utf-16-be"))
    '7♦ A♦'
    """
    if len(data) > MAX_BYTES:
        raise BadDeck(Reason(Mistake.FILE_TOO_LARGE, limit=MAX_BYTES // 1_000_000))
    from charset_normalizer import from_bytes  # Typed text has no need of it.

    likely = (json.detect_encoding(data).removesuffix("-sig"), "cp1252")
    for name in (*likely, *_WIDE):
        # Cards are not prose, so no text may be turned down for looking like noise.
        for match in from_bytes(data, cp_isolation=[name], threshold=math.inf):
            text = str(match).rstrip("\0")
            # Almost any bytes are valid UTF-16, so an unlikely encoding has to show some cards.
            cards = [word for word in split_words(plain(text[:2000])) if word.rank]
            if not _NOT_PLAIN_TEXT.search(text) and (name in likely or len(cards) > 9):
                return text
    raise BadDeck(Reason(Mistake.NOT_TEXT))
