"""Cuts a line into words, and says which of them are cards."""

import re
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from game.rules.cards import RANK_CODES, SUIT_NAMES


class Kind(Enum):
    CARD = "a rank with its suit"
    RANK = "a rank alone"
    SUIT = "a suit alone"
    NUMBER = "a number that is no rank"
    TYPO = "nearly a card"
    PROSE = "anything else"


class Word(NamedTuple):
    text: str
    kind: Kind
    rank: int = 0
    suit: str = ""
    gap: str = ""  # The separators that follow it, without spaces.
    number: int | None = None  # Its number in a numbered list.


_SPELLED = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RANKS = {
    spelling: rank
    for rank, word in enumerate([*_SPELLED, "jack", "queen", "king"], 1)
    for spelling in (word, RANK_CODES[rank - 1].lower(), str(rank), f"{rank:02}")
} | {"deuce": 2, "knave": 11, "🔟": 10}
_SYMBOLS = {"c": "♣♧", "d": "♦♢◆◇", "h": "♥♡❤", "s": "♠♤"}
_SUITS = {
    spelling: suit
    for suit, name in SUIT_NAMES.items()
    for spelling in (suit, name, name[:-1], *_SYMBOLS[suit])
}
# Unicode's playing cards. Each suit has a knight, 12, between its jack and its queen.
_PICTURES = {
    chr(0x1F0A0 + 16 * block + rank + (rank > 11)): (rank, suit)
    for block, suit in enumerate("shdc")
    for rank in range(1, 14)
}
_PLAIN_CHARACTERS: dict[int, int | None] = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    # Marks that take no room: of direction, joining, hyphenation, emoji style and byte order.
    **dict.fromkeys([*range(0x200C, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x206A)]),
    **dict.fromkeys([0xAD, 0x20E3, 0xFE0E, 0xFE0F, 0xFEFF]),
}

_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}[mK]")

_BETWEEN = r"\s\x1a\u200b,;:.|/\\_=+*~<>()\[\]{}\"'`\-‐-―−‘-‟«»•·…→、。・─-╿"
_WORD = re.compile(rf"([^{_BETWEEN}]+(?:['’](?:s|t|d|m|ll|ve|re)\b)?)([{_BETWEEN}]*)")
_SYMBOL = "".join(_SYMBOLS.values())
_RANK = rf"(?:1[0-3]|0?[1-9]|{'|'.join(name for name in RANKS if len(name) > 2)}|[atjqk🔟])"
_SUIT = rf"(?:clubs?|diamonds?|hearts?|spades?|[cdhs{_SYMBOL}])"
_PICTURE = "[🂠-🃿]"
_RANK_FIRST = re.compile(rf"(?P<rank>{_RANK})(?:of)?(?P<suit>{_SUIT})|{_PICTURE}", re.I | re.A)
_SUIT_FIRST = re.compile(rf"(?P<suit>{_SUIT})(?P<rank>{_RANK})", re.I | re.A)
_ONE_RANK = re.compile(r"10|[2-9atjqk]", re.I | re.A)
_CARD_SIGN = re.compile(rf"[\d?�{_SYMBOL}]|^[atjqkx].$|^.[cdhs]$", re.I)
_LONGEST_TYPO = 4
_LONGEST_WORD = 12
_LONGEST_PART = 40
_UNREAD = (Kind.TYPO, Kind.PROSE)
_FILLERS = frozenset(["the", "and", "then", "&"])


def plain(text: str) -> str:
    """`text` without invisible marks, and with full-width characters at their usual width."""
    text = _TERMINAL_COLOUR.sub("", text)
    if text.isascii():
        return text
    # UTF-8 suits, after a program has taken them for Windows-1252.
    for garbled, symbol in zip("£¦¥\xa0", "♣♦♥♠", strict=True):
        text = text.replace("â™" + garbled, symbol)
    return text.translate(_PLAIN_CHARACTERS)


def split_words(line: str) -> list[Word]:
    """The words of `line`. A rank and a suit written apart are still two words."""
    return [word for text, gap in _WORD.findall(line) for word in _words_in(text, gap)]


@lru_cache(maxsize=4096)
def _words_in(text: str, gap: str) -> tuple[Word, ...]:
    if text.lower() in _FILLERS:
        return ()
    word = _single(text)
    glued = _glued(text) if word.kind in (Kind.NUMBER, Kind.TYPO, Kind.PROSE) else []
    *first, last = glued or [word]
    return (*first, last._replace(gap=gap.replace(" ", "")))


def _single(text: str) -> Word:
    lower = text.lower()
    if lower in RANKS:
        return Word(text, Kind.RANK, RANKS[lower])
    if lower in _SUITS:
        return Word(text, Kind.SUIT, suit=_SUITS[lower])
    if text in _PICTURES:
        return Word(text, Kind.CARD, *_PICTURES[text])
    match = _RANK_FIRST.fullmatch(lower) or _SUIT_FIRST.fullmatch(lower)
    if match and match["rank"]:
        return Word(text, Kind.CARD, RANKS[match["rank"]], _SUITS[match["suit"]])
    if text.isdecimal():
        return Word(text, Kind.NUMBER)
    near = match or (len(text) <= _LONGEST_TYPO and _CARD_SIGN.search(text))
    return Word(text, Kind.TYPO if near else Kind.PROSE)


def _glued(text: str) -> list[Word]:
    """Cards written with nothing between them, if that is what most of `text` is."""
    if text.isalpha() and len(text) < _LONGEST_WORD:
        allowed = 0  # Or "Thanks" would hold the 10 of hearts and the king of spades.
    else:
        allowed = max(len(text) // 4, 2 if len(text) >= 6 else 0)
    unread, pattern = min(
        ((len(pattern.sub("", text)), pattern) for pattern in (_RANK_FIRST, _SUIT_FIRST)),
        key=lambda item: item[0],
    )
    return _cut(text, pattern) if unread <= allowed else []


def _cut(text: str, pattern: re.Pattern[str]) -> list[Word]:
    """The matches of `pattern`, and whatever lies between them as typos."""
    words, end = [], 0
    for match in pattern.finditer(text):
        words += [Word(text[end : match.start()], Kind.TYPO), _single(match[0])]
        end = match.end()
    return [word for word in [*words, Word(text[end:], Kind.TYPO)] if word.text]


def is_run_of_ranks(word: Word) -> bool:
    """Whether `word` is many ranks run together, and can be neither a word nor a number."""
    is_long = len(word.text) >= _LONGEST_WORD and not word.text.isdecimal()
    return is_long and len(split_ranks(word)) > 1


def split_ranks(word: Word) -> list[Word]:
    """The ranks that "358" or "2AT7" runs together, or else the word itself."""
    allowed = len(word.text) // _LONGEST_WORD * 2
    if word.rank or len(_ONE_RANK.sub("", word.text)) > allowed:
        return [word]
    *first, last = _cut(word.text, _ONE_RANK)
    return [*first, last._replace(gap=word.gap)]


def join_cards(words: list[Word]) -> list[Word]:
    """`words`, with each "7 d", "♦ 7" and "seven of diamonds" made into one word."""
    if all(word.kind is Kind.CARD for word in words):
        return words
    words = _join_phrases(words)
    suits = [index for index, word in enumerate(words) if word.kind is Kind.SUIT]
    if not suits:
        return words

    def ranks_at(step: int) -> int:
        beside = (index + step for index in suits if 0 <= index + step < len(words))
        return sum(
            words[index].kind is Kind.RANK and not is_marker(words[index]) for index in beside
        )

    ranks_first = ranks_at(-1) >= ranks_at(1) and (suits[0] > 0 or len(words) == 1)
    first, second = (Kind.RANK, Kind.SUIT) if ranks_first else (Kind.SUIT, Kind.RANK)
    joined: list[Word] = []
    waiting: Word | None = None  # The last word, unless it is already joined to another.
    for word in words:
        if waiting and (
            (waiting.kind is first and word.kind is second)
            or (waiting.kind is first and word.kind in _UNREAD and not waiting.gap)
            or (word.kind is second and waiting.kind in _UNREAD and not waiting.gap)
        ):
            joined[-1], waiting = _joined(waiting, word), None
        else:
            joined.append(word)
            waiting = word
    return joined


def is_marker(word: Word) -> bool:
    """Whether `word` is written like the "3." or "3)" of a numbered list."""
    return word.text.isdecimal() and word.gap[:1] in (".", ")", ":", "=") and "," not in word.gap


def _join_phrases(words: list[Word]) -> list[Word]:
    joined: list[Word] = []
    for word in words:
        in_phrase = len(joined) > 1 and joined[-1].text.lower() == "of"
        if in_phrase and (joined[-2].kind is Kind.RANK or word.kind is Kind.SUIT):
            joined[-2:] = [_joined(*joined[-2:], word)]
        else:
            joined.append(word)
    return joined


def _joined(*parts: Word) -> Word:
    first, last = parts[0], parts[-1]
    word = as_typo(parts)
    if {first.kind, last.kind} != {Kind.RANK, Kind.SUIT}:
        return word
    return word._replace(kind=Kind.CARD, rank=first.rank or last.rank, suit=first.suit or last.suit)


def as_typo(parts: Sequence[Word]) -> Word:
    """Several words as one that cannot be read."""
    text = " ".join(part.text[:_LONGEST_PART] for part in parts)
    return Word(text, Kind.TYPO, gap=parts[-1].gap, number=parts[0].number)
