"""Cuts a line into words, and says which of them are cards."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from game.rules.cards import RANK_CODES, SUIT_NAMES
from game.rules.notation import GONE


class Kind(Enum):
    CARD = "a rank with its suit"
    RANK = "a rank alone"
    SUIT = "a suit alone"
    GONE = "the mark for a card that has gone"
    TYPO = "nearly a card"
    NUMBER = "a number that is no rank"
    PROSE = "anything else"


class Word(NamedTuple):
    text: str
    kind: Kind
    rank: int = 0
    suit: str = ""
    gap: str = ""  # The separators that follow it, without spaces.
    number: int | None = None  # Its number in a numbered list.


NUMERALS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_RANKS = {"deuce": 2, "knave": 11, "🔟": 10} | {
    spelling: rank
    for rank, word in enumerate(["ace", *NUMERALS[1:], "jack", "queen", "king"], 1)
    for spelling in (word, RANK_CODES[rank - 1].lower(), str(rank), f"{rank:02}")
}
# The last spelling of each suit is its symbol as a spreadsheet shows it in the wrong encoding.
_SYMBOLS = {"c": "♣ ♧ âtm£", "d": "♦ ♢ ◆ ◇ âtm¦", "h": "♥ ♡ ❤ âtm¥", "s": "♠ ♤ âtm"}
_SUITS = {
    spelling: suit
    for suit, name in SUIT_NAMES.items()
    for spelling in (suit, name, name[:-1], *_SYMBOLS[suit].split())
}
_RANK, _SUIT = ("|".join(sorted(names, key=len, reverse=True)) for names in (_RANKS, _SUITS))
_RANK_FIRST = re.compile(rf"(?P<rank>{_RANK})(?: ?of)? ?(?P<suit>{_SUIT})", re.I | re.A)
_SUIT_FIRST = re.compile(rf"(?P<suit>{_SUIT}) ?(?P<rank>{_RANK})", re.I | re.A)
# What a spreadsheet shows in a cell that it cannot work out: "#N/A", "#REF!", "#WERT!".
CELL_ERROR = r"#(?:N/?[ADV]\b|Н/Д|[¡¿]?[A-ZА-ЯÀ-Ż][A-ZА-ЯÀ-Ż/0]{2,9}[!?])"
_NEARLY_A_CARD = re.compile(rf"(?=.{{1,4}}$).*[\d?�♠-♧].*|[atjqkx].|.[cdhs]|{CELL_ERROR}", re.I)
_BETWEEN = r"\s\x1a,;:.|/\\_=+*~<>()\[\]{}\"'`\-‐-―−‘-‟«»•·→、。・─-╿"
_WORD = re.compile(rf"({CELL_ERROR}|[^{_BETWEEN}]+(?:['’](?:s|t|d|m|ll|ve|re)\b)?)([{_BETWEEN}]*)")
# Stars that touch a word are Markdown's bold, and mark no card as gone.
_GONE_MARK = re.compile(r"""(?<![^\s,;|/"'(\[、-])\*\*(?![^\s,;.|/"')\]、。-])""")
# What is left of characters that could not be decoded. A run of them was a word, and one that is
# no part of a word was a dash, a quote or a hard space.
_LOST = re.compile(r"((?:�[@-~]?){2,})|(?<![a-z]{3})�(?![a-z]{3})")
_FILLERS = frozenset(["the", "and", "then", "&", "card", "parse", "empty", "none"])


def plain(text: str) -> str:
    """`text` without invisible marks or full-width letters, and with 🃇 spelt out as a card."""
    text = unicodedata.normalize("NFKC", text)
    if "�" in text:
        text = _LOST.sub(lambda lost: "�" * 5 if lost[1] else " ", text)
    changes = {"\u200b": " "}
    for char in set(text) - changes.keys():
        if unicodedata.category(char) in ("Cf", "Mn", "Me"):
            changes[char] = ""
        elif (name := unicodedata.name(char, "")).startswith("PLAYING CARD"):
            changes[char] = "".join(name.title().split()[2:]) + " "
    return text.translate(str.maketrans(changes))


def count(words: Iterable[Word], *kinds: Kind) -> int:
    return len([word for word in words if word.kind in kinds])


def split_words(line: str) -> list[Word]:
    """The words of `line`. A rank and a suit written apart are still two words."""
    found = _WORD.findall(_GONE_MARK.sub("gone", line))
    return [word for text, gap in found for word in _words_in(text, gap)]


@lru_cache(maxsize=4096)
def _words_in(text: str, gap: str) -> tuple[Word, ...]:
    """Cards may have nothing between them. But "Thanks" is not Th, a typo and Ks."""
    pattern = min(_RANK_FIRST, _SUIT_FIRST, key=lambda pattern: len(pattern.sub("", text)))
    is_short = len(text) < (12 if text.isalpha() else 6)
    is_run = len(pattern.sub("", text)) <= (0 if is_short else max(len(text) // 4, 2))
    *words, last = cut(text, pattern) if is_run else [read_word(text)]
    return () if text.lower() in _FILLERS else (*words, last._replace(gap=gap.replace(" ", "")))


def cut(text: str, pattern: re.Pattern[str]) -> list[Word]:
    """Each match of `pattern` in `text` as a word, and likewise whatever lies between them."""
    return [read_word(part) for part in pattern.sub(r" \g<0> ", text).split()]


@lru_cache(maxsize=4096)
def read_word(text: str) -> Word:
    spelling = text.lower()
    if match := _RANK_FIRST.fullmatch(spelling) or _SUIT_FIRST.fullmatch(spelling):
        return Word(text, Kind.CARD, _RANKS[match["rank"]], _SUITS[match["suit"]])
    if spelling in _RANKS:
        return Word(text, Kind.RANK, _RANKS[spelling])
    if spelling in _SUITS:
        return Word(text, Kind.SUIT, suit=_SUITS[spelling])
    if spelling in ("gone", GONE):
        return Word(GONE, Kind.GONE)
    if text.removeprefix("#").isdecimal():
        return Word(text, Kind.NUMBER)
    return Word(text, Kind.TYPO if _NEARLY_A_CARD.fullmatch(text) else Kind.PROSE)


def join_cards(words: list[Word]) -> list[Word]:
    """`words`, with each "7 d", "♦ 7" and "seven of diamonds" made into one word."""
    kinds = [word.kind for word in words if word.kind in (Kind.RANK, Kind.SUIT)]
    suits_lead = kinds[:1] == [Kind.SUIT] and kinds[-1] is Kind.RANK
    first, second = (Kind.SUIT, Kind.RANK) if suits_lead else (Kind.RANK, Kind.SUIT)
    suits_stand_apart = kinds.count(Kind.SUIT) > 1
    joined: list[Word] = []
    for word in words:
        joined.append(word)
        if len(joined) > 2 and joined[-2].text.lower() == "of":
            if joined[-3].kind is Kind.RANK or word.kind is Kind.SUIT:
                joined[-3:] = [as_one(joined[-3:])]
        elif len(joined) > 1 and joined[-2].kind is first:
            is_mistyped_suit = suits_stand_apart and len(word.text) == 1 and word.kind is Kind.PROSE
            if word.kind is second or is_mistyped_suit:
                joined[-2:] = [as_one(joined[-2:])]
    return joined


def as_one(parts: list[Word]) -> Word:
    """Several words as one: a card if together they spell one, and otherwise a typo."""
    word = read_word(" ".join(part.text[:40] for part in parts))
    kind = Kind.CARD if word.kind is Kind.CARD else Kind.TYPO
    return word._replace(kind=kind, gap=parts[-1].gap, number=parts[0].number)
