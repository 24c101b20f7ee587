"""What cards and piles are called in the game's nine languages.

A list has commas between its phrases. tests/decks checks these against the catalogues.
"""

import re
import unicodedata
from collections import Counter

from game.rules.court_letters import COURT_LETTERS


def any_of(phrases: str) -> str:
    """A pattern for these phrases, whose accents may be left off or lost in an old encoding."""

    def letter(char: str) -> str:
        bare = unicodedata.normalize("NFD", char)[0]
        return re.escape(char) if bare == char else f"[{char}{bare}�]"

    longest_first = sorted(re.split(r",\s*", phrases), key=len, reverse=True)
    return "(?:{})".format("|".join("".join(map(letter, phrase)) for phrase in longest_first))


# Japanese has no spaces, so only the letters of an alphabet can run on into a longer word.
LETTER = "a-zà-öø-žа-яё"
PYRAMID = any_of("pyramid, tableau, triangle, pyramide, pirámide, pirâmide, piramida, пирамида")
STOCK = any_of(
    """stock, stock pile, stockpile, draw pile, drawpile, draw_pile, talon, stapel, nachziehstapel,
    ziehstapel, mazo, pioche, tallone, mazzo, talia, monte, колода, 山札"""
)
STOCK_OR_DECK = ("stapel", "mazo", "mazzo", "talia", "колода")
WASTE = any_of(
    """waste, waste pile, wastepile, discard, discards, discard pile, ablage, ablagestapel,
    descarte, descartes, défausse, scarti, pila di scarti, stos, сброс, 捨て札, 捨札"""
)
ROW = any_of("row, line, level, reihe, fila, rangée, rząd, fileira, ряд")
COLUMN = any_of("column, spalte, columna, colonne, colonna, kolumna, coluna, столбец")
PASS = any_of("pass, runde, vuelta, passage, giro, runda, passada, проход, 周回")
OUT_OF = any_of("of, von, de, sur, di, z, из")
CARDS = any_of("cards, card, karten, karte, cartas, carta, cartes, carte, kart, karty, карт, карты")
EMPTY = any_of(
    "empty, none, leer, vacío, vide, vuoto, nessuno, pusta, pusty, pusto, vazio, пусто, なし"
)
TOP_FIRST = any_of(
    """top first, top card first, oberste zuerst, oberste karte zuerst, la de arriba primero,
    dessus en premier, prima quella in cima, od wierzchu, topo primeiro, верхняя первая, 上から"""
)
# These say nothing that could change a deck.
HARMLESS = any_of(
    """top to bottom, top down, from the top, left to right, in order, in dealing order, face down,
    face up, deck, pack, pile, stack, hand, reserve, rest, remaining, left, of, the, and,
    then, stock, draw, in draw order, game, deal"""
)
BACKWARDS = any_of(
    """bottom first, bottom card first, bottom row first, bottom to top, bottom up, from the bottom,
    top last, top card last, top is last, top card is last, last is top, last card is top, revers,
    last card is on top, top at the end, top card at the end, backwards, upside down, right to left,
    rückwärts, umgekehrt, von unten, oberste zuletzt, von rechts, al revés, invers, invertid,
    invertit, al final, desde abajo, de derecha, l'envers, en dernier, de bas en, de droite,
    al contrario, dal basso, da destra, od końca, od dołu, odwrotn, od prawej, ao contrário,
    de baixo, da direita, обратн, наоборот, снизу, справа налево, 逆順, 下から, 右から"""
)

_NAMES = {
    "ace": "ass, asso, туз, エース",
    "two": "dwójka, двойка",
    "three": "trójka, тройка",
    "four": "czwórka, четвёрка",
    "five": "piątka, пятёрка",
    "six": "szóstka, шестёрка",
    "seven": "siódemka, семёрка",
    "eight": "ósemka, восьмёрка",
    "nine": "dziewiątka, девятка",
    "ten": "dziesiątka, десятка",
    "jack": "bube, jota, valet, fante, walet, valete, валет, ジャック",
    "queen": "dame, reina, donna, dama, дама, クイーン",
    "king": "könig, rey, roi, re, król, rei, король, キング",
    "clubs": "kreuz, de tréboles, de trèfle, di fiori, trefl, de paus, треф, クラブの",
    "diamonds": "karo, de diamantes, de carreau, di quadri, de ouros, бубен, ダイヤの",
    "hearts": "herz, de corazones, de cœur, de coeur, di cuori, kier, de copas, червей, ハートの",
    "spades": "pik, de picas, de pique, di picche, de espadas, пик, スペードの",
    "gone": "weg, retirada, retirée, tolta, zdjęta, saiu, убрана, 取った",
}
_SUIT = any_of(", ".join(_NAMES[suit] for suit in ("clubs", "diamonds", "hearts", "spades")))
_PATTERNS = {name: any_of(phrases) for name, phrases in _NAMES.items()}
_PATTERNS["ace"] += rf"|[aá]s(?= {_SUIT})"  # On its own, "As" is the ace of spades.
_NAME = re.compile(
    rf"(?<![{LETTER}])(?:{'|'.join(f'(?P<{name}>{p})' for name, p in _PATTERNS.items())})"
    rf"(?![{LETTER}:])",
    re.I,
)
_AND = re.compile(r" (?:und|y|et|e|i|и) |と")
_MAY_HAVE_NAME = re.compile(r"[^\W\d]{3}|re", re.I)  # This passes over most lines far sooner.

_ENGLISH = {rank: letter for letter, rank in COURT_LETTERS["en"].items()}
_IN_ENGLISH = {"А": "A"} | {
    letter: _ENGLISH[rank] for letters in COURT_LETTERS.values() for letter, rank in letters.items()
}
_COURT = re.compile(rf"(?<![\w'’�#])([{''.join(_IN_ENGLISH)}])(?=[cdhs]?(?![\w'’�]))", re.I)
_LONE_SUIT = re.compile(r"(?<![\w'’�])[chs](?![\w'’�])", re.I)


def in_english(lines: list[str]) -> list[str]:
    """`lines`, with the cards of the other languages named as in English.

    >>> [line.split() for line in in_english(["dame de cœur", "B♣ Д♠"])]
    [['queen', 'hearts'], ['J♣', 'Q♠']]

    A letter is read only where the text does not prefer the English one: beside K, an R could be
    a queen ("reina"), and beside lone letters for the other suits, a D is diamonds.
    """
    lines = [_with_english_names(line) if _MAY_HAVE_NAME.search(line) else line for line in lines]
    text = "\n".join(lines)
    used = Counter(map(str.upper, _COURT.findall(text)))
    if used["D"] and 2 * len(_LONE_SUIT.findall(text)) >= used["D"]:
        del used["D"]
    foreign = {
        letter: _IN_ENGLISH[letter]
        for letter in used
        if used[letter] > used[_IN_ENGLISH[letter]] or not letter.isascii()
    }
    if not foreign:
        return lines
    return _COURT.sub(lambda court: foreign.get(court[1].upper(), court[1]), text).split("\n")


def _with_english_names(line: str) -> str:
    line, names = _NAME.subn(lambda name: f" {name.lastgroup} ", line)
    return _AND.sub(" ", line) if names else line
