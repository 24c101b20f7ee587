"""The picture that shows before Python is live, and taps on it. Python never starts in these."""

import json

import pytest
from playwright.sync_api import expect

from game.app import PURPOSES
from game.queries import CARD_PARAMETERS, RULE_VALUES
from tests.browser.short_game import SMALL_AND_STILL, without_python

STORED_SCENE = {"moves": {"text": "7"}}


@pytest.fixture
def page(new_page):
    return without_python(new_page(**SMALL_AND_STILL))


def tap(page, selector):
    """Where a finger would, whichever element lies on top there."""
    box = page.locator(selector).bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 4)


def take_taps(page):
    return json.loads(page.evaluate("pyramidPage.takeEarlyTaps()"))


def test_taps_on_cards_and_the_stock_are_marked_and_handed_over_once(page, site_url):
    page.goto(site_url, wait_until="domcontentloaded")
    card = page.locator("#game [data-spot=r6c1]").get_attribute("data-card")
    for selector in ("#game [data-spot=r6c1]", "[data-stock]", "[data-moves]", "[data-stock]"):
        tap(page, selector)
    expect(page.locator("[data-tapped]")).to_have_count(2)
    early = take_taps(page)
    assert early["taps"] == [card, "stock", "stock"]
    assert (len(early["cards"]), early["cards"][card]) == (52, "r6c1")

    tap(page, "[data-stock]")
    expect(page.locator("[data-tapped]")).to_have_count(0)
    assert take_taps(page)["taps"] == []


def test_the_record_of_taps_is_bounded(page, site_url):
    page.goto(site_url, wait_until="domcontentloaded")
    page.locator("[data-stock]").evaluate("stock => { for (let n = 999; n--; ) stock.click() }")
    assert len(take_taps(page)["taps"]) == 100


def test_a_link_gets_backs_on_the_table_of_its_rules_and_no_tap_on_them_is_recorded(page, site_url):
    page.goto(site_url + "?rules=Giza", wait_until="domcontentloaded")
    expect(page.locator("#game")).to_have_attribute("data-layout", "columns")
    expect(page.locator("[data-stock]")).to_be_hidden()
    expect(page.locator("#board [data-face=up]")).to_have_count(0)
    page.goto(site_url + "?deal=5", wait_until="domcontentloaded")
    tap(page, "#game [data-spot=r6c1]")
    tap(page, "[data-stock]")
    expect(page.locator("[data-tapped]")).to_have_count(0)
    assert take_taps(page)["taps"] == []


def test_a_press_that_began_too_early_never_reaches_the_live_game(page, site_url):
    page.goto(site_url, wait_until="domcontentloaded")
    page.locator("[data-stock]").hover(force=True)
    page.mouse.down()
    page.evaluate(
        """() => {
          document.getElementById("game").dataset.state = "playing";
          window.heard = [];
          for (const type of ["pointerdown", "pointerup", "click"]) {
            document.addEventListener(type, () => heard.push(type));
          }
        }"""
    )
    page.mouse.up()
    assert page.evaluate("heard") == []
    tap(page, "[data-stock]")
    assert page.evaluate("heard") == ["pointerdown", "pointerup", "click"]


def test_a_stored_picture_shows_only_if_its_game_will_open(page, site_url):
    def shows(query, picture, tab_game=None):
        page.goto(site_url + "embed.js")  # Any small file of the site will do.
        record = json.dumps({"scene": STORED_SCENE, **picture})
        page.evaluate("text => localStorage.setItem('pyramid-solitaire:2:picture', text)", record)
        page.goto(site_url + query, wait_until="domcontentloaded")
        if tab_game:
            page.evaluate("game => history.replaceState({ game }, '')", tab_game)
            page.reload(wait_until="domcontentloaded")
        return page.locator("[data-moves]").text_content() == "7"

    assert shows("", {"query": "?deal=5", "game": "a"})
    assert shows("?deal=5", {"query": "?deal=5", "game": "a"})
    assert not shows("?deal=6", {"query": "?deal=5", "game": "a"})
    of_purposes = {name for kind in PURPOSES.values() for name in kind.parameters} - {"win"}
    for name in (*CARD_PARAMETERS, *RULE_VALUES, *of_purposes):
        assert not shows(f"?{name}=5", {"query": "", "game": "a"}), name
    for query in ("?deal=daily", "?deal=5&win=x"):
        assert not shows(query, {"query": query, "game": "a"})
        assert shows(query, {"query": query, "game": "a"}, tab_game="a")
    assert not shows("", {"query": "", "game": "a"}, tab_game="b")
    # Version 1.0 stored pictures without their game.
    assert shows("", {"query": "?deal=5"})
    assert not shows("", {"query": ""}, tab_game="a")
