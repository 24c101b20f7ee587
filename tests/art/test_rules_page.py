import math
import re
from pathlib import Path

import pytest

from game.art.examples import EXAMPLES
from game.rules import DECIDING_SETTINGS, Settings
from game.site import BuildError
from game.site.rules_page import PUBLISHED_ODDS, render_rules
from game.solver.table import TABLE_DEALS, is_winnable

SOURCE = (Path(__file__).parents[2] / "rules.html").read_text("utf-8")
SECTIONS = "goal free-cards stock passes goals overlap kings dead-deals odds strategy questions"


@pytest.fixture(scope="module")
def page():
    return render_rules(SOURCE)


@pytest.fixture(scope="module")
def odds(page):
    cells = re.findall(r'<td data-rules="(.*?)"><b>(.*?)%</b>', page)
    return {Settings.from_code(code): float(share) for code, share in cells}


def test_every_mark_is_filled_and_every_picture_shown(page):
    assert "<!-- fill" not in page
    assert re.findall(r"fill: picture (\S+)", SOURCE) == list(EXAMPLES)


def test_an_unknown_mark_stops_the_build_and_is_named():
    with pytest.raises(BuildError, match="picture sphinx"):
        render_rules("<!-- fill: picture sphinx -->")


def test_the_contents_list_every_section_and_every_link_has_a_target(page):
    sections = re.findall(r'<section id="(.*?)"', page)
    assert set(SECTIONS.split()) <= set(sections)
    assert re.findall(r'<li><a href="#(.*?)"', page) == sections
    assert set(re.findall(r'href="#(.*?)"', page)) <= set(re.findall(r' id="(.*?)"', page))


def test_no_link_leaves_the_site(page):
    assert all(href.startswith(("#", "./")) for href in re.findall(r'<a [^>]*href="(.*?)"', page))


def test_the_odds_are_those_of_the_table_for_all_twelve_settings(odds):
    assert set(odds) == set(DECIDING_SETTINGS)
    for settings, share in odds.items():
        won = sum(is_winnable(deal, settings) for deal in range(1, TABLE_DEALS + 1))
        assert share == round(100 * won / TABLE_DEALS, 1)


def test_our_odds_are_within_chance_of_the_published_ones_beside_them(page, odds):
    for settings, published in PUBLISHED_ODDS.items():
        cell = re.search(f'<td data-rules="{settings.code}">.*?</td>', page)[0]
        assert f"Published {published:.2f}%" in cell
        standard_error = math.sqrt(published * (100 - published) / TABLE_DEALS)
        assert abs(odds[settings] - published) < 3 * standard_error
