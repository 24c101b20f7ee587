"""Labels that say where cards lie: "Pyramid", "Row 3:", "Stock (24 cards):", "Pass 2"."""

import re
from typing import NamedTuple

from game.decks.words import NUMERALS, Kind, count, join_cards, split_words


class Label(NamedTuple):
    part: str = ""  # "pyramid", "row", "stock", "waste", "pass", or nothing if there is no label.
    number: int = 0  # Of the row or the pass.
    backwards: str = ""  # The words with which it says that its cards are not in dealing order.


_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"]
_NUMBERS = {"apex": 1, "peak": 1, "top": 1, "bottom": 7, "last": 7} | {
    name: number for names in (NUMERALS, _ORDINALS) for number, name in enumerate(names, 1)
}
_NTH = "|".join(_NUMBERS)
_BACKWARDS = r"bottom\ (?:card\ )?(?:first|to\ top|up)|top\ (?:card\ )?last|revers\w*|backwards"
_BACKWARDS += r"|right\ to\ left"
_LABEL = re.compile(
    rf"""(?<![a-z])(?:
        (?P<pyramid> pyramid | tableau | triangle | rows(?=:) )
      | (?P<stock> stock(?:\ ?pile)? | draw[ _]?pile | draw(?=\W?:) | talon )
      | (?P<waste> (?:waste|discards?)(?:\ ?pile)? )
      | (?P<row> (?:(?:row|line|level)[ _#]*|r)(?:[1-7]|{_NTH}) | apex | peak
          | (?:[1-7](?:st|nd|rd|th)?|{_NTH})\ row )
      | (?P<pass> pass[ :=#,;\t]*(?:\d{{1,6}}|{_NTH})(?:(?:\ of\ |/)\d)? | (?:\d\w\w|{_NTH})\ pass )
    )(?![a-z\d])
    # A remark may follow, such as "(24)" or "top first", and then any few words and a colon.
    (?:[ ,(]{{0,4}}(?:\(\d*\)|(?:{_BACKWARDS}|cards?|top|first|to|bottom|left|right)\b\)?)){{0,9}}
    (?:(?:[ ,]{{1,3}}[a-z]{{2,12}}){{0,4}}[ *]{{0,4}}:)?""",
    re.I | re.A | re.X,
)
_MAY_HAVE_LABEL = re.compile(r"[a-z]{3}|r\d", re.I)  # This passes over most lines far sooner.
_REMARK = re.compile(r"\((?=[^()]{0,80}[a-z]{3})([^()]{1,80})\)", re.I)
_POSITION = re.compile(r"(?i:position:)?([^/:]{55,})/([^/]*)/([^/]*)(?:/ *(\d+)\W*)?")


def labelled_parts(line: str) -> list[tuple[Label, str]]:
    """`line`, cut at its labels. A title that only mentions the pyramid has none."""
    if (parts := _POSITION.fullmatch(line)) and (parts[4] or "**" in line):
        line = "Pyramid: {} Stock: {} Waste: {} Pass {}".format(*parts.groups()[:3], parts[4] or 1)
    line = _REMARK.sub(_unless_remark, line)
    matches = list(_LABEL.finditer(line)) if _MAY_HAVE_LABEL.search(line) else []
    if not matches:
        return [(Label(), line)]
    lead, ends = line[: matches[0].start()], [match.start() for match in matches[1:]] + [len(line)]
    labelled = [(_label(m), line[m.end() : end]) for m, end in zip(matches, ends, strict=True)]
    if not matches[0][0].endswith(":"):
        rest = " ".join(text for _, text in labelled)
        if _is_prose(lead + rest) or (len(matches) > 1 and not split_words(lead + rest)):
            return [(Label(), line)]  # It is a sentence, or a header such as "pyramid,stock".
        if not split_words(rest) and re.search(r'[\t,;|(\[-][ "]*$', lead[-4:]):
            return [(labelled[0][0], lead)]  # The label follows its cards: "8s (stock)".
    return [(Label(), lead), *labelled] if split_words(lead) else labelled


def _label(match: re.Match[str]) -> Label:
    part = match.lastgroup or ""
    name = re.findall(rf"\d+|{_NTH}|$", match[part].lower())[0]
    backwards = " ".join(re.findall(_BACKWARDS, match[0].lower()))
    return Label(part, _NUMBERS.get(name) or int(name or 0), backwards)


def _is_prose(text: str) -> bool:
    words = join_cards(split_words(text))
    return 0 < len(words) <= 2 * count(words, Kind.PROSE)


def _unless_remark(match: re.Match[str]) -> str:
    """Parentheses stay if they hold cards, a label, or a warning about the order."""
    if warning := re.search(_BACKWARDS, match[1], re.I):
        return f" {warning[0]} "
    return " " if _is_prose(match[1]) and not _LABEL.fullmatch(match[1]) else match[0]
