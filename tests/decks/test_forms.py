"""Every way of writing a whole deck gives that deck."""

import json

import pytest

from game.decks import BadDeck, decode, read_decks
from game.rules.cards import SUIT_NAMES
from tests.decks.samples import (
    CODES,
    DECK,
    OTHER,
    RANKS,
    SYMBOLS,
    THIRD,
    TYPED,
    flat,
    in_words,
    ranks_of,
    read_one,
    rows,
    triangle,
    wrapped,
)

STOCK = flat(DECK[28:])
PYRAMID = "\n".join(rows(DECK))
STOCK_FIRST = [*range(28, 52), *range(28)]
NUMBERS = ranks_of(DECK)


def lines(items):
    return "\n".join(items)


@pytest.mark.parametrize("path", sorted(TYPED.glob("ok-*")), ids=lambda path: path.stem)
def test_samples_are_deal_617(path):
    reading = read_one(decode(path.read_bytes()))
    assert ranks_of(reading.deck) == NUMBERS
    assert reading.suits_invented == (path.stem == "ok-ranks-only")
    assert reading.suits_invented or reading.deck == DECK


SPELLINGS = {
    "lower": lambda card: str(card).lower(),
    "upper": lambda card: str(card).upper().replace("T", "10"),
    "numbers": lambda card: f"{card.rank}{card.suit}",
    "padded": lambda card: f"{card.rank:02}{card.suit}",
    "suit first": lambda card: str(card)[::-1].upper(),
    "suit first, numbers": lambda card: f"{card.suit}{card.rank}",
    "symbol first": lambda card: SYMBOLS[card.suit] + str(card)[0],
    "symbol first, apart": lambda card: f"{SYMBOLS[card.suit]} {card.rank}",
    "apart": lambda card: " ".join(str(card)),
    "hyphen": lambda card: "-".join(str(card)),
    "outline": lambda card: str(card)[0] + "♧♢♡♤"["cdhs".index(card.suit)],
    "emoji": lambda card: f"{card.rank}{SYMBOLS[card.suit]}\ufe0f",
    "garbled": lambda card: f"{card.rank}{SYMBOLS[card.suit]}".encode().decode("cp1252"),
    "full width": lambda card: "".join(chr(ord(char) + 0xFEE0) for char in str(card)),
    "pictures": lambda card: chr(
        0x1F0A0 + 16 * "shdc".index(card.suit) + card.rank + (card.rank > 11)
    ),
    "words": in_words,
    "title case": lambda card: in_words(card).title(),
    "the": lambda card: f"the {card.name}",
    "no of": lambda card: in_words(card).replace(" of", ""),
    "snake": lambda card: card.name.replace(" ", "_"),
    "camel": lambda card: in_words(card).title().replace(" ", ""),
    "quoted": lambda card: f"“{card}”",
    "bracketed": lambda card: f"[{card}]",
}


@pytest.mark.parametrize("layout", [flat, triangle])
@pytest.mark.parametrize("between", [" ", ", ", "\n"])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_spellings(spelling, between, layout):
    assert read_one(layout([SPELLINGS[spelling](card) for card in DECK], between)).deck == DECK


@pytest.mark.parametrize(
    "spelling", ["lower", "upper", "numbers", "suit first", "symbol first", "emoji", "pictures"]
)
@pytest.mark.parametrize("layout", [flat, triangle])
def test_cards_need_nothing_between_them(spelling, layout):
    assert read_one(layout([SPELLINGS[spelling](card) for card in DECK], "")).deck == DECK


SEPARATORS = [*",;\t|-/.:_+–\xa0\u3000\u200b、\r", " - ", " | ", ". ", " -> ", ",,", "\r\n", "\n\n"]


@pytest.mark.parametrize("layout", [flat, triangle])
@pytest.mark.parametrize("between", SEPARATORS)
def test_separators(between, layout):
    assert read_one(layout(DECK, between)).deck == DECK
    for ranks in (RANKS, NUMBERS):
        assert ranks_of(read_one(layout(ranks, between)).deck) == NUMBERS


LAYOUTS = {
    "json": json.dumps(CODES),
    "json, indented": json.dumps({"name": "Ace of spades", "id": 7, "deck": CODES}, indent=2),
    "json, objects": json.dumps([card._asdict() for card in DECK], indent=1),
    "json, suit first": json.dumps([{"suit": c.suit, "rank": c.rank} for c in DECK]),
    "json, stock first": json.dumps({"stock": CODES[28:], "pyramid": CODES[:28]}),
    "json, rows": json.dumps({"rows": [row.split() for row in rows(DECK)], "stock": CODES[28:]}),
    "json, last comma": json.dumps({"remarks": "hard", "name": "7h", "deck": CODES})[:-1] + ",}",
    "python": f"deck = {CODES}",
    "python, pairs": str([tuple(card) for card in DECK]),
    "python, repr": repr(DECK),
    "csv, header": lines([flat([f"card{n}" for n in range(1, 53)], ","), flat(DECK, ",")]),
    "csv, short header": lines([flat([f"c{n}" for n in range(1, 53)], ","), flat(DECK, ",")]),
    "csv, numbers above": lines([flat(range(1, 53), ";"), flat(DECK, ";")]),
    "csv, empty cells": triangle(DECK, ",,").replace("\n", ",,,\n,,,\n,"),
    "csv, positions": lines(["Position,Card", *(f"{n},{c}" for n, c in enumerate(DECK, 1))]),
    "csv, positions backwards": lines([f"{n},{c}" for n, c in enumerate(DECK, 1)][::-1]),
    "csv, positions last": lines([f"{c},{n}" for n, c in enumerate(DECK, 1)][::-1]),
    "bold labels": f"**Stock:** {STOCK}\n**Pyramid**\n{PYRAMID}",
    "csv, positions sorted by card": lines(
        f"{DECK.index(card) + 1},{card}" for card in sorted(DECK)
    ),
    "csv, rank and suit": lines(
        ["n,rank,suit", *(f"{n},{c.rank},{SUIT_NAMES[c.suit]}" for n, c in enumerate(DECK))]
    ),
    "csv, suit and rank": lines(f"{n},{c.suit},{c.rank}" for n, c in enumerate(DECK, 1)),
    "csv, columns sorted by name": lines(
        flat(row, ",")
        for row in zip(*sorted((f"card{n}", c) for n, c in enumerate(DECK, 1)), strict=True)
    ),
    "csv, quoted cell": f'name,deck,stuck on\n"Tuesday, 7h","{flat(DECK, ",")}",Kd',
    "csv, stock first": lines(
        ["card;where", *(f"{DECK[n]};{'Pyramid' if n < 28 else 'Stock'}" for n in STOCK_FIRST)]
    ),
    "labels after the cards": f"{STOCK} (stock)\n{flat(DECK[:28])} (pyramid)",
    "labels after each card": lines(
        f"{DECK[n]};{'Pyramid' if n < 28 else 'Stock'}" for n in STOCK_FIRST
    ),
    "label left at the end of a row": f"{PYRAMID}, Stock:\n{STOCK}",
    "spreadsheet row labels": lines(
        ["Deck,,,", *(f"Row {n},{row}" for n, row in enumerate(rows(DECK, ","), 1)), STOCK]
    ),
    "terminal colours": flat(f"\x1b[1;31m{card}\x1b[0m" for card in DECK),
    "csv, notes": lines(f"{card},seen on screen" for card in DECK),
    "csv, parts": lines(f"{'pyramid' if n < 28 else 'stock'},{c}" for n, c in enumerate(DECK)),
    "csv, two cells": f"pyramid,stock\n{flat(DECK[:28])},{STOCK}",
    "numbered": lines(f"{n}. {card}" for n, card in enumerate(DECK, 1)),
    "numbered words": lines(f"{n}) {card.name}" for n, card in enumerate(DECK, 1)),
    "numbered inline": flat(f"{n}. {card}" for n, card in enumerate(DECK, 1)),
    "numbered in columns": lines(
        f"{n + 1}. {DECK[n]}  {n + 27}. {DECK[n + 26]}" for n in range(26)
    ),
    "numbered rows": lines(f"{n}: {row}" for n, row in enumerate([*rows(DECK), STOCK], 1)),
    "bullets": lines(f"• {card}" for card in DECK),
    "markdown": f"## Deal\n```\n{triangle(DECK)}\n```",
    "wrapped": wrapped(DECK, 13),
    "wrapped late": wrapped(DECK, 50),
    "comments": f"# 7d is the apex\n{PYRAMID} // Kd is free\n{STOCK} # then 8s",
    "slashed rows": " // ".join([*rows(DECK), STOCK]),
    "captioned": f"Deal #617: {flat(DECK)}",
    "sentence": f"My cards are {flat(DECK[:-1], ', ')} and {DECK[-1]}. Please help!",
    "counted": f"Pyramid (28 cards):\n{PYRAMID}\nStock (24 cards, top first): {STOCK}\nWaste:",
    "stock first": f"Stock: {STOCK}\nPyramid: {flat(DECK[:28])}",
    "stock first, one line": f"Stock: {STOCK} Pyramid: {flat(DECK[:28])}",
    "stock first, called deck": f"Deck: {STOCK}\nPyramid: {flat(DECK[:28])}",
    "stock first, alone labelled": f"Stock: {STOCK}\n\n{flat(DECK[:28])}",
    "stock first, by shape": f"{STOCK}\n{PYRAMID}",
    "bottom row first": lines([*rows(DECK)[::-1], STOCK]),
    "bottom row first, one line": " / ".join([*rows(DECK)[::-1], STOCK]),
    "bottom row first, said": lines(["Pyramid (bottom up):", *rows(DECK)[::-1], "Stock:", STOCK]),
    "row labels": lines([*(f"Row {n}: {row}" for n, row in enumerate(rows(DECK), 1)), STOCK]),
    "row labels, falling": lines(
        [*(f"Row {n + 1}: {rows(DECK)[n]}" for n in range(6, -1, -1)), STOCK]
    ),
    "row labels, from below": lines(
        [*(f"R{n} {row}" for n, row in enumerate(rows(DECK)[::-1], 1)), f"Draw pile {STOCK}"]
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout):
    assert read_one(LAYOUTS[layout]).deck == DECK


RANK_LAYOUTS = {
    "run together": flat(RANKS, ""),
    "rows run together": triangle(RANKS, ""),
    "rows run together, with tens": triangle(RANKS, "").replace("T", "10"),
    "decimals": flat([f"{rank}.0" for rank in NUMBERS], ","),
    "numbered": lines(f"{n}. {rank}" for n, rank in enumerate(NUMBERS, 1)),
    "positions": lines(f"{n},{rank}" for n, rank in enumerate(NUMBERS, 1)),
    "row labels": lines(f"Row {n} {row}" for n, row in enumerate(rows(NUMBERS), 1))
    + f"\nStock (24): {flat(NUMBERS[28:])}",
    "table": lines(["Rank,Note,Position", *(f"{r},ok,{n}" for n, r in enumerate(NUMBERS, 1))]),
    "other columns": f"id\tdeck\tshortest\n3\t{flat(NUMBERS)}\t0\t12",
    "json": json.dumps({"deal": 7, "deck": NUMBERS}),
}


@pytest.mark.parametrize("layout", RANK_LAYOUTS)
def test_ranks_alone_get_invented_suits(layout):
    reading = read_one(RANK_LAYOUTS[layout])
    assert reading.suits_invented
    assert ranks_of(reading.deck) == NUMBERS
    assert len(set(reading.deck)) == 52


TITLES = [
    "A hard one",
    "As played on Tuesday",
    "Ace of spades challenge",
    "Game 7",
    "Game 7:",
    "Game 3 of 10",
    "Stuck on 7h",
    "Mum's deck, don't touch",
    "March 3",
    "3 March 2026",
    "2026-03-12",
    "2345",
    "12/11/10",
    "3.4.12 10:12",
    "Pyramid Solitaire",
    "Stock is face down",
    "Level 3",
    "3 passes",
    "Thanks",
    "Jack",
    "sep=;",
    "-----",
]


@pytest.mark.parametrize("title", TITLES)
@pytest.mark.parametrize("layout", [flat, triangle])
@pytest.mark.parametrize("cards", [CODES, RANKS], ids=["suits", "ranks"])
def test_titles_and_dates_are_not_cards(title, layout, cards):
    if title == "Jack" and cards is RANKS:
        # Among bare ranks this is a card, and the reader says that there is one too many.
        assert read_one(f"{title}\n{layout(cards)}").problems
        return
    for text in (f"{title}\n{layout(cards)}", f"{layout(cards)}\n\n{title}"):
        assert ranks_of(read_one(text).deck) == NUMBERS


DECKS = [DECK, OTHER, THIRD]
FILES = {
    "a line each": lines(map(flat, DECKS)),
    "numbered": lines(f"{n}. {flat(deck)}" for n, deck in enumerate(DECKS, 1)),
    "with lengths": lines(["deck\tshortest", *(f"{flat(d)}\t{n}" for n, d in enumerate(DECKS))]),
    "blocks": "\n\n".join(map(triangle, DECKS)),
    "blocks, touching": lines(map(triangle, DECKS)),
    "titled": lines(f"Deck {n}\n{wrapped(deck, 13)}" for n, deck in enumerate(DECKS, 1)),
    "headed by a number": lines(f"{n}\n{triangle(deck)}" for n, deck in enumerate(DECKS, 1)),
    "stock first": lines(f"Stock: {flat(d[28:])}\nPyramid:\n{lines(rows(d))}" for d in DECKS),
    "a card a line": lines(flat(deck, "\n") for deck in DECKS),
    "a deck a column": lines(flat(cards, ",") for cards in zip(*DECKS, strict=True)),
    "one line": flat(DECK + OTHER + THIRD),
    "json": json.dumps([list(map(str, deck)) for deck in DECKS]),
    "json, indented": json.dumps([list(map(str, deck)) for deck in DECKS], indent=2),
}


@pytest.mark.parametrize("name", FILES)
def test_several_decks(name):
    assert [reading.deck for reading in read_decks(FILES[name])] == DECKS


def test_decks_with_and_without_suits_share_a_file():
    first, second = read_decks(lines([triangle(RANKS), triangle(OTHER)]))
    assert (ranks_of(first.deck), second.deck) == (NUMBERS, OTHER)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("spelling", ["lower", "emoji", "pictures", "full width"])
def test_unicode_is_read_by_its_mark_or_its_first_letter(spelling, encoding):
    text = triangle([SPELLINGS[spelling](card) for card in DECK])
    assert decode(f"\ufeff{text}".encode(encoding)) == text
    assert decode(f"Deck\n{text}".encode(encoding)) == f"Deck\n{text}"


@pytest.mark.parametrize("cards", [CODES, RANKS], ids=["suits", "ranks"])
@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        *(
            (title, "shift_jis")
            for title in ["ピラミッド", "ゲーム1", "今日の問題 617", "ソリティア"]
        ),
        *((title, "cp1252") for title in ["Zoë’s “deck” – März", "Déjà vu", "Mão nº 3", "À toi"]),
    ],
)
def test_a_title_in_an_old_encoding_leaves_plain_cards_readable(title, encoding, cards):
    for layout in (flat, triangle):
        text = decode(f"{title}\r\n{layout(cards)}".encode(encoding))
        assert ranks_of(read_one(text).deck) == NUMBERS


@pytest.mark.parametrize("between", ["\xa0", "–", " • ", "” “"])
def test_the_punctuation_of_windows_1252_parts_cards(between):
    assert read_one(decode(triangle(DECK, between).encode("cp1252"))).deck == DECK


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"PK\x03\x04",
        flat(DECK, "\t").encode().replace(b"5s", b"5\0s"),
        bytes(range(256)),
    ],
)
def test_binary_files_are_refused(data):
    with pytest.raises(BadDeck, match="not a text file"):
        decode(data)
