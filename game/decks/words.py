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
    GONE = "the mark for a card that has gone"
    SUIT = "a suit alone"
    TYPO = "nearly a card"
    SURPLUS = "the last card of a row, with those that the row has no room for"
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
_RANK_FIRST = re.compile(rf"(?P<rank>{_RANK})(?:of)?(?P<suit>{_SUIT})|[🂡-🃞]", re.I | re.A)
_SUIT_FIRST = re.compile(rf"(?P<suit>{_SUIT})(?P<rank>{_RANK})", re.I | re.A)
_NEARLY_A_CARD = re.compile(r"(?=.{1,4}$).*[\d?�♠-♧].*|[atjqkx].|.[cdhs]", re.I)
_BETWEEN = r"\s\x1a,;:.|/\\_=+*~<>()\[\]{}\"'`\-‐-―−‘-‟«»•·→、。・─-╿"
_WORD = re.compile(rf"([^{_BETWEEN}]+(?:['’](?:s|t|d|m|ll|ve|re)\b)?)([{_BETWEEN}]*)")
# Stars that touch a word are Markdown's bold, and mark no card as gone.
_GONE_MARK = re.compile(r"""(?<![^\s,;|/"'(\[-])\*\*(?![^\s,;|/"')\]-])""")
_FILLERS = frozenset(["the", "and", "then", "&", "card", "parse", "empty", "none"])


def plain(text: str) -> str:
    """`text` without invisible marks, and with full-width characters at their usual width."""
    text = unicodedata.normalize("NFKC", text).replace("\u200b", " ")
    marks = [ord(char) for char in set(text) if unicodedata.category(char) in ("Cf", "Mn", "Me")]
    return text.translate(dict.fromkeys(marks))


def count(words: Iterable[Word], *kinds: Kind) -> int:
    return sum(word.kind in kinds for word in words)


def split_words(line: str) -> list[Word]:
    """The words of `line`. A rank and a suit written apart are still two words."""
    found = _WORD.findall(_GONE_MARK.sub("gone", line))
    return [word for text, gap in found for word in _words_in(text, gap)]


@lru_cache(maxsize=4096)
def _words_in(text: str, gap: str) -> tuple[Word, ...]:
    if text.lower() in _FILLERS:
        return ()
    words = [_single(text)]
    if words[0].kind in (Kind.TYPO, Kind.PROSE):
        # Cards may have nothing between them. But "Thanks" is not Th, a typo and Ks.
        is_word = len(text) < (12 if text.isalpha() else 6)
        pattern = min(_RANK_FIRST, _SUIT_FIRST, key=lambda pattern: len(pattern.sub("", text)))
        words = cut(words[0], pattern, 0 if is_word else max(len(text) // 4, 2))
    return (*words[:-1], words[-1]._replace(gap=gap.replace(" ", "")))


def _single(text: str) -> Word:
    spelling = text.lower()
    if len(text) == 1 and "🂡" <= text <= "🃞":
        spelling = unicodedata.name(text, "").lower().removeprefix("playing card").replace(" ", "")
    if spelling in _RANKS:
        return Word(text, Kind.RANK, _RANKS[spelling])
    if spelling in _SUITS:
        return Word(text, Kind.SUIT, suit=_SUITS[spelling])
    if spelling == "gone":
        return Word(GONE, Kind.GONE)
    match = _RANK_FIRST.fullmatch(spelling) or _SUIT_FIRST.fullmatch(spelling)
    if match and match["rank"]:
        return Word(text, Kind.CARD, _RANKS[match["rank"]], _SUITS[match["suit"]])
    if text.isdecimal():
        return Word(text, Kind.NUMBER)
    return Word(text, Kind.TYPO if _NEARLY_A_CARD.fullmatch(text) else Kind.PROSE)


def cut(word: Word, pattern: re.Pattern[str], slips: int) -> list[Word]:
    """`word` cut into matches of `pattern`, if no more than `slips` characters lie between them."""
    if len(pattern.sub("", word.text)) > slips:
        return [word]
    words, end = [], 0
    for match in pattern.finditer(word.text):
        words += [Word(word.text[end : match.start()], Kind.TYPO), _single(match[0])]
        end = match.end()
    *first, last = [part for part in [*words, Word(word.text[end:], Kind.TYPO)] if part.text]
    return [*first, last._replace(gap=word.gap, number=word.number)]


def join_cards(words: list[Word]) -> list[Word]:
    """`words`, with each "7 d", "♦ 7" and "seven of diamonds" made into one word."""
    kinds = [word.kind for word in words if word.kind in (Kind.RANK, Kind.SUIT)]
    suits_lead = kinds[:1] == [Kind.SUIT] and kinds[-1] is Kind.RANK
    first, second = (Kind.SUIT, Kind.RANK) if suits_lead else (Kind.RANK, Kind.SUIT)
    slips = (Kind.TYPO, Kind.PROSE) if kinds.count(Kind.SUIT) > 1 else ()
    joined: list[Word] = []
    for word in words:
        joined.append(word)
        if len(joined) > 2 and joined[-2].text.lower() == "of":
            if joined[-3].kind is Kind.RANK or word.kind is Kind.SUIT:
                joined[-3:] = [as_one(joined[-3:])]
        elif len(joined) > 1 and word.text.lower() != "of" and " " not in joined[-2].text:
            last = joined[-2]
            is_half = (last.kind is first and word.kind in slips) or (
                last.kind in slips and word.kind is second
            )
            if (last.kind, word.kind) == (first, second) or (is_half and not last.gap):
                joined[-2:] = [as_one(joined[-2:])]
    return joined


def as_one(parts: list[Word]) -> Word:
    """Several words as one: a card if they are its rank and its suit, and otherwise a typo."""
    first, last = parts[0], parts[-1]
    text = " ".join(part.text[:40] for part in parts)
    word = Word(text, Kind.TYPO, gap=last.gap, number=first.number)
    between = [part.text.lower() for part in parts[1:-1]]
    if {first.kind, last.kind} != {Kind.RANK, Kind.SUIT} or between not in ([], ["of"]):
        return word
    return word._replace(kind=Kind.CARD, rank=first.rank or last.rank, suit=first.suit or last.suit)
