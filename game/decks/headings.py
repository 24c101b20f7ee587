"""Labels that say where cards lie, such as "Row 3:" or "Stock (24 cards):", and their remarks."""

import re
from typing import NamedTuple

from game.decks import words
from game.decks.tokens import CELL_ERROR, NUMERALS, Kind, count, join_cards, split_words
from game.decks.words import LETTER


class Label(NamedTuple):
    part: str = ""  # "pyramid", "row", "stock", "waste", "column", "pass", or nothing.
    number: int = 0  # Of the row, the pile or the pass.
    text: str = ""  # As it was typed.
    backwards: str = ""  # The words with which its line says that cards are not in dealing order.
    remark: str = ""  # What its line says besides, that the reader does not understand.
    is_remark_inside: bool = False  # Whether that has cards on both sides.
    size: int | None = None  # How many cards its line says that there are.
    is_top_first: bool = False  # Whether its line says so.
    is_empty: bool = False  # Whether it says so.


_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"]
_NUMBERS = {"apex": 1, "peak": 1, "top": 1, "bottom": 7, "last": 7} | {
    name: number for names in (NUMERALS, _ORDINALS) for number, name in enumerate(names, 1)
}
_NTH = "|".join(_NUMBERS)
_UNDERSTOOD = f"{words.TOP_FIRST}|{words.HARMLESS}|{words.CARDS}|{words.EMPTY}"
_LABEL = re.compile(
    rf"""(?<![{LETTER}])(?:
        (?P<pyramid> {words.PYRAMID}(?![ -]?solit) | ピラミッド | rows(?=:) )
      | (?P<stock> {words.STOCK} | draw(?=\W?:) )
      | (?P<waste> {words.WASTE}\ [1-3](?=\ ?:|,\ {words.TOP_FIRST})
          | (?:[1-3]番目の)?{words.WASTE} )
      | (?P<column> {words.COLUMN}[ _#]*[1-8] | [1-8]列目 )
      | (?P<row> (?:{words.ROW}[ _#]*|r)(?:[1-7]|{_NTH}) | apex | peak | [1-7]段目
          | (?:[1-7](?:st|nd|rd|th)?|{_NTH})\ row )
      | (?P<pass> {words.PASS}[ :=#,;\t]*(?:\d{{1,6}}|{_NTH})(?:(?:\ {words.OUT_OF}\ |/)\d)?
          | (?:\d\w\w|{_NTH})\ pass | (?:全\d周のうち)?\d{{1,6}}周目(?:です)? )
    )(?![{LETTER}\d])
    (?:[ ,(-]{{0,4}}(?:\(\)|(?:{_UNDERSTOOD})\b\)?)){{0,9}}
    # Any few words may come before a colon.
    (?:(?P<_remark>(?:[ ,-]{{0,3}}[^\W\d]{{1,24}}+){{0,8}}+)[ *]{{0,4}}:
      (?:\ ?{words.EMPTY}\b)?)?""",
    re.I | re.X,
)
# This passes over most lines far sooner.
_MAY_HAVE_WORDS = re.compile(r"[^\W\d]{3}|r\d|[#一-鿿]|//", re.I)
_COMMENT = re.compile(
    rf'(?<![^\s,;"])(?!{CELL_ERROR})#(?!\d).*|^\s*//.*'
    # Slashes that cards follow are no comment: "7d // Ad 5c".
    r"|//(?=[^/]*\b[a-zA-Z]{4})(?![^/]*(?i:club|diamond|heart|spade)).*"
)
_SIZE = re.compile(  # "24 cards", or "Stock (24)".
    rf"\b(\d\d?) ?(?:{words.CARDS}\b(?! \d)|枚)|(?<=[^\W\d]{{3}} )\((\d\d?)\)", re.I
)
_IN_BRACKETS = re.compile(r"\((?=[^()]{0,200}(?:[^\W\d]{3}|[一-鿿]))([^()]{1,200})\)")
_BACKWARDS = re.compile(rf"(?<![{LETTER}]){words.BACKWARDS}", re.I)
_TOP_FIRST = re.compile(words.TOP_FIRST, re.I)
_WASTE = re.compile(rf"(?<![{LETTER}]){words.WASTE}(?![{LETTER}])", re.I)
_HARMLESS = re.compile(rf"(?:[\W_]|(?:{_UNDERSTOOD}|{words.BACKWARDS})\b)*+", re.I)
_POSITION = re.compile(r"(?i:position:)?([^/:]{55,})/([^/]*)/([^/]*)(?:/ *(\d+)\W*)?")


def labelled_parts(line: str) -> list[tuple[Label, str]]:
    """`line` without its remarks, cut at its labels. A title that mentions a pile has none."""
    if (parts := _POSITION.fullmatch(line)) and (parts[4] or "**" in line):
        line = _position_with_labels(*parts.groups())
    if not _MAY_HAVE_WORDS.search(line):
        return [(Label(), line)]
    line, said = _without_remarks(line)
    matches = list(_LABEL.finditer(line))
    if not matches:
        return [(said, line)]
    lead, ends = line[: matches[0].start()], [match.start() for match in matches[1:]] + [len(line)]
    labelled = [(_label(m, said), line[m.end() : e]) for m, e in zip(matches, ends, strict=True)]
    if ":" not in matches[0][0]:
        rest = " ".join(text for _, text in labelled)
        if _is_prose(lead + rest) or (len(matches) > 1 and not split_words(lead + rest)):
            return [(said, line)]  # It is a sentence, or a header such as "pyramid,stock".
        if not split_words(rest) and re.search(r'[\t,;|(\[-][ "]*$', lead[-4:]):
            return [(labelled[0][0], lead)]  # The label follows its cards: "8s (stock)".
    return [(Label(), lead), *labelled] if split_words(lead) else labelled


def is_label(text: str) -> bool:
    match = _LABEL.fullmatch(text)
    return bool(match and not match["_remark"])


def is_harmless(text: str) -> bool:
    """Whether `text` holds only words that are known to leave a deck as it is."""
    return bool(_HARMLESS.fullmatch(text))


def backwards_words(text: str) -> str:
    return " ".join(_BACKWARDS.findall(text)).lower()


def mentions_waste(text: str) -> bool:
    return bool(_WASTE.search(text))


def _position_with_labels(pyramid: str, stock: str, waste: str, pass_number: str | None) -> str:
    piles = waste.split("|")
    if len(piles) in (3, 8):
        name = "Waste" if len(piles) == 3 else "Column"
        waste = " ".join(f"{name} {n}, top first: {pile}" for n, pile in enumerate(piles, 1))
    else:
        waste = f"Waste: {waste}"
    return f"Pyramid: {pyramid} Stock: {stock} {waste} Pass {pass_number or 1}"


def _without_remarks(line: str) -> tuple[str, Label]:
    """The line without its comment, its count of cards and its asides, and what they all say."""
    remarks = []

    def comment(match: re.Match[str]) -> str:
        text = match[0].strip("#/ \t")
        if is_label(text):  # Markdown's headings look like comments.
            return f" ({text.rstrip(':')})"
        prose = " ".join(word.text for word in split_words(text) if word.kind is Kind.PROSE)
        remarks.append("" if is_harmless(prose) else text)
        return ""

    def aside(match: re.Match[str]) -> str:
        if is_label(match[1]) or not (_is_prose(match[1]) or is_harmless(match[1])):
            return match[0]
        remarks.append("" if is_harmless(match[1]) else match[1])
        return "\f" if remarks[-1] else " "

    size = _SIZE.search(line)
    rest = _IN_BRACKETS.sub(aside, _SIZE.sub("", _COMMENT.sub(comment, line)))
    pieces = map(split_words, rest.split("\f") if "\f" in rest else [])
    return rest.replace("\f", " "), Label(
        backwards=backwards_words(line),
        is_remark_inside=sum(count(piece, Kind.CARD, Kind.RANK) > 1 for piece in pieces) > 1,
        remark=" ".join(filter(None, remarks)),
        size=int(size[1] or size[2]) if size else None,
        is_top_first=bool(_TOP_FIRST.search(line)),
    )


def _label(match: re.Match[str], said: Label) -> Label:
    part = next(name for name, text in match.groupdict().items() if text)
    text, remark = match[part], match["_remark"] or ""
    name = re.findall(rf"\d+(?!周の)|{_NTH}|$", text.lower())[0]
    return said._replace(
        part=part,
        number=_NUMBERS.get(name) or int(name or 0),
        text=text,
        is_empty=bool(re.search(f"{words.EMPTY}$", match[0], re.I)),
        remark=said.remark or ("" if is_harmless(remark) else remark.strip(" ,-")),
    )


def _is_prose(text: str) -> bool:
    found = join_cards(split_words(text))
    return 0 < len(found) <= 2 * count(found, Kind.PROSE)
