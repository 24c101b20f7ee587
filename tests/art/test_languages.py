"""The built pages hold no word that a catalogue cannot change."""

import base64
import json
import re
import zlib
from collections import defaultdict
from gettext import GNUTranslations, NullTranslations
from html.parser import HTMLParser
from io import BytesIO

import pytest

from game.rules import Card
from game.site.catalogues import FOLDER, compiled, is_used_in_play, packed_for_play, read_catalogue
from game.site.markup import SOLVER_EDITS, fill
from game.site.messages import extract
from game.site.node import ROOT
from game.site.pages import pages
from game.site.templating import Templates
from game.words import language
from game.words.names import card_name
from tests import made_up_language
from tests.made_up_language import english_in, respelt

SPOKEN = {"aria-label", "aria-description", "title", "alt", "placeholder"}
SPOKEN |= {"data-label", "data-offline", "data-unstored"}
WORDED_META = {"description", "og:title", "og:description", "og:image:alt"}
# Code, and other people's licences, which are not ours to translate.
NOT_WORDS = {"script", "style", "pre"}


class Words(HTMLParser):
    """All that a visitor can read or hear on a page."""

    def __init__(self, page):
        super().__init__()
        self.found, self.inside = [], None
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        named = dict(attributes)
        self.inside = "pre" if named.get("translate") == "no" else tag
        self.found += [value for name, value in attributes if name in SPOKEN]
        if named.get("type") == "text/html":
            self.inside = "waiting dialog"
        if named.get("name", named.get("property")) in WORDED_META:
            self.found.append(named["content"])

    def handle_endtag(self, tag):
        self.inside = None

    def handle_data(self, text):
        if self.inside == "waiting dialog":
            self.found += Words(text).found
        elif self.inside not in NOT_WORDS:
            # The loaders fill in a {name} of their own sentences later.
            self.found.append(re.sub(r"\{\w+\}", "", text))


def rendered(language="en"):
    catalogues = {made_up_language.TAG: made_up_language.catalogue()}
    templates = Templates(defaultdict(str), catalogues, language)
    texts = pages(templates)
    solver = texts["index.html"]
    for old, new in json.loads(texts[SOLVER_EDITS]):
        solver = fill(solver, old, new)
    return texts | {"solver.html": solver}


@pytest.fixture(scope="module")
def english():
    return rendered()


@pytest.fixture(scope="module")
def made_up():
    return rendered(made_up_language.TAG)


@pytest.mark.parametrize("name", ["index.html", "rules.html", "solver.html"])
def test_no_english_is_left_in_a_page_of_another_language(english, made_up, name):
    assert english_in(" ".join(Words(english[name]).found))
    assert english_in(" ".join(Words(made_up[name]).found)) == []
    assert '<html lang="en">' in english[name]
    assert f'<html lang="{made_up_language.TAG}">' in made_up[name]


def test_the_manifest_is_translated(made_up):
    manifest = json.loads(made_up["manifest-words.json"])
    assert manifest.pop("lang") == made_up_language.TAG
    assert english_in(" ".join(manifest.values())) == []


def test_translation_keeps_every_tag_of_a_page(english, made_up):
    for name in ("index.html", "rules.html"):
        before, after = (re.findall(r"<(?!/?script)/?\w+", p[name]) for p in (english, made_up))
        assert before == after


def test_only_a_page_in_another_language_carries_a_catalogue(english, made_up):
    carried = r'<script type="application/octet-stream" id="catalogue">(.*?)</script>'
    assert not re.search(carried, english["index.html"])
    text = re.search(carried, made_up["index.html"])[1]
    words = language.Catalogue(zlib.decompress(base64.b64decode(text)))
    assert words.gettext("Classic rules") == respelt("Classic rules")
    assert words.gettext("Large text") == "Large text"  # Only a template has it.


def test_the_first_picture_is_in_the_language_of_its_page(english, made_up):
    def texts(site):
        picture = json.loads(re.search(r'id="first-picture">(.*?)<', site["index.html"])[1])
        return " ".join(node.get("text", "") for node in picture.values())

    assert "Classic" in texts(english)
    assert english_in(texts(made_up)) == []


def test_rendering_another_language_leaves_the_process_in_english(english, made_up):
    assert card_name(Card.parse("7s")) == "7 of spades"
    assert rendered() == english


def test_extraction_finds_templates_python_contexts_and_plurals():
    catalogue = extract()
    assert catalogue["Large text"].locations[0][0] == "templates/features/options.html"
    assert catalogue["Play %(preset)s"]
    assert catalogue["Classic rules"]
    assert catalogue.get("Sun", "card back")
    assert catalogue["Stock: {count} card."].pluralizable


def test_the_made_up_language_keeps_placeholders_and_markup():
    sentence = '<a href="x?a&amp;b">Go</a> {count:,} %(name)s'
    assert respelt(sentence) == '<a href="x?a&amp;b">Го</a> {count:,} %(name)s'


def test_no_style_sheet_prints_a_word():
    for sheet in (ROOT / "styles").rglob("*.css"):
        printed = re.findall(r'(?<![\w-])content: "(.*?)"', sheet.read_text("utf-8"))
        assert english_in(" ".join(printed)) == [], sheet.name


@pytest.mark.parametrize("code", ["fr", "ja", "pl", "ru"])  # One of each kind of plural.
def test_a_pages_catalogue_words_everything_as_gettext_would(code):
    catalogue = read_catalogue(FOLDER / f"{code}.po")
    ours = language.Catalogue(packed_for_play(catalogue))
    theirs = GNUTranslations(BytesIO(compiled(catalogue)))
    questions = [("ngettext", "No such card", "No such cards", count) for count in (1, 2)]
    for message in filter(is_used_in_play, catalogue):
        if message.pluralizable:
            questions += [("ngettext", *message.id, n) for n in (*range(230), 1000, 1011, 5022)]
        elif message.context:
            questions.append(("pgettext", message.context, message.id))
        else:
            questions.append(("gettext", message.id))
    assert len(questions) > 500
    for method, *asked in questions:
        assert getattr(ours, method)(*asked) == getattr(theirs, method)(*asked)


def test_zero_takes_the_plural_in_portugal_and_the_singular_in_brazil():
    words = GNUTranslations(BytesIO(compiled(read_catalogue(FOLDER / "pt.po"))))

    def plurals(locale):
        language.use(words, locale)
        sentence = ("Stock: {count} card.", "Stock: {count} cards.")
        return ["cartas" in language.ngettext(*sentence, count) for count in range(3)]

    try:
        assert plurals("pt-PT") == plurals("pt-AO") == [True, False, True]
        assert plurals("pt-BR") == [False, False, True]
    finally:
        language.use(NullTranslations())
