"""Labels that say where cards lie: "Pyramid", "Row 3:", "Stock (24 cards):", "Pass 2"."""

import re
from typing import NamedTuple

from game.decks.notes import BACKWARDS
from game.decks.words import NUMERALS, Kind, count, split_words


class Label(NamedTuple):
    part: str  # "pyramid", "row", "stock", "waste" or "pass".
    number: int = 0  # Of the row or the pass.
    backwards: str = ""  # The words with which it says that its cards are not in dealing order.


_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"]
_NUMBERS = {"apex": 1, "peak": 1, "top": 1, "bottom": 7, "last": 7} | {
    name: number for names in (NUMERALS, _ORDINALS) for number, name in enumerate(names, 1)
}
_NTH = "|".join([*NUMERALS[:7], *_ORDINALS])
_LABEL = re.compile(
    r"(?<![a-z])(?:(?P<pyramid>pyramid|tableau|triangle)"
    r"|(?P<stock>stock(?: ?pile)?|draw[ _]?pile|draw(?=\W?:)|^draw(?=\W+\w\w?\b)|talon)"
    r"|(?P<waste>(?:waste|discards?)(?: ?pile)?)"
    rf"|(?P<row>(?:(?:row|line|level)[ _#]{{0,2}}|r)(?:[1-7]|{_NTH})|apex|peak"
    rf"|(?:[1-7](?:st|nd|rd|th)?|{_NTH}|top|bottom|last) row)"
    rf"|(?P<pass>pass[ :=#,;\t]{{0,4}}(?:\d{{1,6}}|{_NTH})(?:(?: of |/)\d)?"
    r"|(?:\d(?:st|nd|rd|th)|first|second|third) pass))(?![a-z\d])"
    # A remark may follow, such as "(24)", "top first", or any few words and a colon.
    rf"(?:[ ,]{{0,4}}(?:\(\d*\)|card \d\d?(?=[:,;\t])|(?:{BACKWARDS}|cards?|top|first|to|bottom"
    r"|left|right|in|order)\b)){0,9}(?:(?:[ ,]{1,3}[a-z]{2,12}){0,4}[ *]{0,4}:)?",
    re.I | re.A,
)
_MAY_HAVE_LABEL = re.compile(r"[a-z]{3}|r\d", re.I)  # This passes over most lines far sooner.
_POSITION = re.compile(r"([^/:]{55,})/([^/]*)/([^/]*)(?:/ *(\d+)\W*)?")


def labelled_parts(line: str) -> list[tuple[Label | None, str]]:
    """`line`, cut at its labels. A title that only mentions the pyramid has none."""
    if (parts := _POSITION.fullmatch(line)) and (parts[4] or "**" in line):
        line = "Pyramid: {} Stock: {} Waste: {} Pass {}".format(*parts.groups()[:3], parts[4] or 1)
    matches = list(_LABEL.finditer(line)) if _MAY_HAVE_LABEL.search(line) else []
    if not matches:
        return [(None, line)]
    lead, words = line[: matches[0].start()], split_words(_LABEL.sub(" ", line))
    has_colon = matches[0][0].endswith(":") and not (split_words(lead) and line.strip()[-1] != ":")
    is_sentence = words and 2 * count(words, Kind.PROSE) >= len(words)
    heads_columns = len(matches) > 1 and not words  # As "pyramid,stock" does.
    if not has_colon and (is_sentence or heads_columns):
        return [(None, line)]
    ends = [match.start() for match in matches[1:]] + [len(line)]
    labelled = [(_label(m), line[m.end() : end]) for m, end in zip(matches, ends, strict=True)]
    is_last = len(matches) == 1 and line[matches[0].start() :].strip(' \t,;|)]"')[-1] != ":"
    if is_last and not split_words(labelled[0][1]) and re.search(r'[\t,;|(\[-][ "]*$', lead[-4:]):
        return [(labelled[0][0], lead)]  # The label follows its cards: "8s,stock", "8s (stock)".
    return [(None, lead), *labelled] if lead.strip() else [*labelled]


def _label(match: re.Match[str]) -> Label:
    part = match.lastgroup or ""
    found = re.search(rf"\d+|{'|'.join(_NUMBERS)}|$", match[part].lower())
    name = found[0] if found else ""
    backwards = re.search(BACKWARDS, match[0].lower())
    return Label(part, _NUMBERS.get(name) or int(name or 0), backwards[0] if backwards else "")
