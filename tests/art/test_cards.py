import gzip
import re
import struct
from xml.etree import ElementTree

import pytest

from game.art import card_face, monument, sprite, table_styles
from game.art.backs import back_pictures
from game.art.glyphs import SUIT_OUTLINES
from game.art.icons import icon_files
from game.art.scenes import scene_pictures
from game.play.options import CHOICES
from game.rules import ALL_CARDS, Card

START = r"M[-\d.]+ [-\d.]+"
DRAWINGS = {drawing.get("id"): drawing for drawing in ElementTree.fromstring(sprite())[0]}
EVERYTHING = sprite() + "".join(card_face(card) for card in ALL_CARDS)


def used_by(element):
    return [use.get("href").removeprefix("#") for use in element.iter("use")]


def outlines_in(name):
    return [path.get("d") for path in DRAWINGS[name].iter("path")]


def shape_of(outline):
    return re.sub(START, "", outline)


def parts_of(card):
    face = ElementTree.fromstring(card_face(card))
    return dict(zip((use.get("class") for use in face), used_by(face), strict=True))


def test_every_drawing_is_defined_once_and_used():
    assert len(DRAWINGS) == sprite().count(" id=")
    assert set(re.findall(r'href="#(.*?)"', EVERYTHING)) == set(DRAWINGS)


def test_no_drawing_refers_to_another_since_each_reference_is_a_copy():
    assert "<use" not in sprite()


def test_each_face_shows_its_own_rank_and_suit():
    for card in ALL_CARDS:
        parts = parts_of(card)
        assert parts["face-rank"] + parts["face-suit"] == f"art-{str(card)[0]}art-{card.suit}"


def test_a_number_card_has_that_many_pips_of_its_suit():
    for card in ALL_CARDS:
        if 2 <= card.rank <= 10:
            pips = outlines_in(parts_of(card)["face-pips"])[-1]
            assert shape_of(pips) == shape_of(SUIT_OUTLINES[card.suit]) * card.rank
            assert len(set(re.findall(START, pips))) == pips.count("M")


@pytest.mark.parametrize(("code", "value"), [("Ac", "1"), ("Jd", "11"), ("Qh", "12"), ("Ks", "13")])
def test_aces_and_courts_carry_their_value(code, value):
    digits = outlines_in(parts_of(Card.parse(code))["face-value"])
    one = outlines_in("art-value-1")
    assert digits == [d for n in value for d in (one if n == "1" else outlines_in(f"art-{n}"))]


def test_every_back_in_options_is_drawn():
    assert CHOICES["back"] == tuple(back_pictures())


def test_every_table_in_options_but_the_plain_felt_has_a_landscape():
    assert set(CHOICES["felt"]) - set(scene_pictures()) == {"plum"}


def test_the_landscapes_are_still_and_light():
    for pictures in scene_pictures().values():
        for picture in pictures:
            tags = {shape.tag.partition("}")[2] for shape in ElementTree.fromstring(picture).iter()}
            assert tags <= {"svg", "g", "path", "linearGradient", "stop"}
    assert len(gzip.compress((table_styles() + monument()).encode())) < 10_000


def test_the_art_needs_no_font_filter_or_style_attribute():
    assert EVERYTHING.isascii()
    assert not re.search(r"<text|<image|filter|style=", EVERYTHING)


def test_the_art_is_light():
    assert len(gzip.compress(EVERYTHING.encode())) < 8_000
    assert max(len(parts_of(card)) for card in ALL_CARDS) == 4


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("icon-192.png", (192, 192)),
        ("icon-512.png", (512, 512)),
        ("icon-maskable-512.png", (512, 512)),
        ("apple-touch-icon.png", (180, 180)),
        ("preview.png", (1200, 630)),
    ],
)
def test_each_png_has_its_stated_size(name, size):
    png = icon_files()[name]
    assert png.startswith(b"\x89PNG\r\n\x1a\n")
    assert struct.unpack(">II", png[16:24]) == size


def test_icons_and_preview_are_small():
    files = icon_files()
    assert len(files.pop("preview.png")) < 60_000
    assert sum(map(len, files.values())) < 40_000


def test_the_svg_icon_and_the_backs_stand_alone():
    for picture in (icon_files()["icon.svg"].decode(), *back_pictures().values()):
        assert ElementTree.fromstring(picture).tag == "{http://www.w3.org/2000/svg}svg"
        assert not re.search(r"href|var\(|currentColor", picture)
