import math
import re
from pathlib import Path

import pytest

from game.art.examples import EXAMPLES
from game.rules import DECIDING_SETTINGS, FIXED_GAMES, Settings
from game.site.pages import PUBLISHED_ODDS
from game.solver.table import TABLE_DEALS, is_winnable

SOURCE = (Path(__file__).parents[2] / "rules.html").read_text("utf-8")
SECTIONS = "goal free-cards stock passes goals overlap kings dead-deals odds strategy questions"


@pytest.fixture(scope="module")
def odds(rules_page):
    cells = re.findall(r'<td data-rules="(.*?)"><b>(.*?)%</b>', rules_page)
    return {Settings.from_code(code): float(share) for code, share in cells}


def test_every_picture_is_shown():
    assert re.findall(r'diagram\("(.*?)"\)', SOURCE) == list(EXAMPLES)


def test_the_contents_list_every_section_and_every_link_has_a_target(rules_page):
    sections = re.findall(r'<section id="(.*?)"', rules_page)
    assert set(SECTIONS.split()) <= set(sections)
    assert re.findall(r'<li><a href="#(.*?)"', rules_page) == sections
    assert set(re.findall(r'href="#(.*?)"', rules_page)) <= set(
        re.findall(r' id="(.*?)"', rules_page)
    )


def test_no_link_leaves_the_site(rules_page):
    assert all(
        href.startswith(("#", "./", "solver.html"))
        for href in re.findall(r'<a [^>]*href="(.*?)"', rules_page)
    )


def test_the_odds_are_those_of_the_table_for_all_twelve_settings(odds):
    assert set(odds) == set(DECIDING_SETTINGS)
    for settings, share in odds.items():
        won = sum(is_winnable(deal, settings) for deal in range(1, TABLE_DEALS + 1))
        assert share == round(100 * won / TABLE_DEALS, 1)


def test_each_game_with_fixed_rules_has_a_section_with_its_odds_and_a_link(rules_page):
    for name, settings in FIXED_GAMES.items():
        section = re.search(f'<section id="{name}">.*?</section>', rules_page, re.DOTALL)[0]
        won = sum(is_winnable(deal, settings) for deal in range(1, TABLE_DEALS + 1))
        assert f"<strong>{won / TABLE_DEALS:.1%}</strong>" in section
        assert f'href="./?rules={name}"' in section


def test_our_odds_are_within_chance_of_the_published_ones_beside_them(rules_page, odds):
    for settings, published in PUBLISHED_ODDS.items():
        cell = re.search(f'<td data-rules="{settings.code}">.*?</td>', rules_page)[0]
        assert f"Published {published:.2f}%" in cell
        standard_error = math.sqrt(published * (100 - published) / TABLE_DEALS)
        assert abs(odds[settings] - published) < 3 * standard_error
