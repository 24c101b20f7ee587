"""From the bytes of a file to its text."""

import json
import math
import re

from game.decks.mistakes import Mistake
from game.decks.reading import BadDeck
from game.rules import Reason

MAX_BYTES = 16_000_000
# The build ships these codecs with the page.
ENCODINGS = (
    *("utf_8", "cp1252"),
    *("utf_16", "utf_16_le", "utf_16_be"),
    *("utf_32", "utf_32_le", "utf_32_be"),
)
_NOT_PLAIN_TEXT = re.compile(r"[\x00-\x08\x0e-\x19]|\A(?:%PDF-|\{\\rtf)")


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252.

    >>> decode("7♦ A♦".encode("utf-16-be"))
    '7♦ A♦'
    """
    if len(data) > MAX_BYTES:
        raise BadDeck(Reason(Mistake.FILE_TOO_LARGE, limit=MAX_BYTES // 1_000_000))
    from charset_normalizer import from_bytes  # Typed text has no need of it.

    unicode = json.detect_encoding(data).removesuffix("-sig")
    # Cards are not prose, so no text may be turned down for looking like noise.
    matches = from_bytes(
        data, cp_isolation=[unicode, "cp1252"], threshold=math.inf, preemptive_behaviour=False
    )
    # Almost any bytes are valid Windows-1252, which makes it the last choice.
    match = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if match is None or _NOT_PLAIN_TEXT.search(text := str(match).rstrip("\0")):
        raise BadDeck(Reason(Mistake.NOT_TEXT))
    return text
