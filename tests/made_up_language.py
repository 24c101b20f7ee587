"""A language for finding unmarked words: every marked sentence, respelt in Cyrillic letters.

It passes for Russian, so that a browser writes its dates and lists without Latin letters too.
"""

import re
from functools import cache
from string import ascii_letters

from babel.messages import Catalog

from game.site.catalogue_check import NOTICE
from game.site.messages import extract
from game.site.parts import pages_and_scripts

TAG = "ru"
_LETTERS = "абцдефгхийклмнопщрстувшжыз"
_RESPELL = str.maketrans(ascii_letters, _LETTERS + _LETTERS.upper())
# Placeholders of Python and of Jinja2, tags, and entities.
_KEPT = re.compile(r"(\{[^{}]*\}|%\(\w+\)s|<[^<>]+>|&\w+;)")


def respelt(sentence):
    pieces = _KEPT.split(sentence)
    pieces[::2] = [piece.translate(_RESPELL) for piece in pieces[::2]]
    return "".join(pieces)


@cache
def catalogue():
    made_up = Catalog(locale=TAG, header_comment=NOTICE, fuzzy=False)
    for message in extract():
        if message.pluralizable:
            one, many = map(respelt, message.id)
            made_up.add(message.id, (one, many, many), message.locations, context=message.context)
        elif message.id:
            made_up.add(message.id, respelt(message.id), message.locations, context=message.context)
    return made_up


def in_made_up_language(parts):
    """The parts of a site that has this language in the place of Russian."""
    made_up = pages_and_scripts({TAG: catalogue()})
    return parts | {name: part for name, part in made_up.items() if name.startswith(f"{TAG}.")}


def english_in(text):
    """The words in Latin letters. A lone letter is a rank or a key, which no language changes."""
    return re.findall(r"[A-Za-z]{2,}", text)
