"""The rules page, and the card art as a browser lays it out there."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.game.legibility import OVERPRINTED
from tests.browser.player import backs_painted

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
THEMES = ("light", "dark", "contrast")

FIND_VIOLATIONS = """async () => {
  const added = axe.getRules(["wcag22aa"]).map((rule) => [rule.ruleId, {enabled: true}]);
  const rules = Object.fromEntries(added);
  const {violations} = await axe.run({rules, resultTypes: ["violations"]});
  return violations.map((found) => `${found.id}: ${found.nodes[0].html}`);
}"""

# For each card in the list of pairs, the box of each part on show, in hundredths of its width.
MEASURE_PARTS = """(width) => {
  document.querySelector(".pairs").style.setProperty("--w", `${width}px`);
  return [...document.querySelectorAll(".pairs .face")].map((face) => {
    const card = face.getBoundingClientRect();
    const shown = [...face.children].filter((part) => getComputedStyle(part).display !== "none");
    return Object.fromEntries(shown.map((part) => {
      const box = part.getBoundingClientRect();
      const edges = [box.left - card.x, box.top - card.y, box.right - card.x, box.bottom - card.y];
      return [part.classList[0].slice("face-".length), edges.map((edge) => edge * 100 / width)];
    }));
  });
}"""

READ_COLOURS = """() => ({
  paper: getComputedStyle(document.querySelector(".face")).backgroundColor,
  shade: getComputedStyle(document.querySelector(".covered"), "::before").backgroundColor,
  inks: [..."cdhs"].map(
    (suit) => getComputedStyle(document.querySelector(`[data-suit=${suit}] .face`)).color,
  ),
})"""


@pytest.fixture
def open_rules(new_page, site_url):
    def opened(theme="light", width=1100, **options):
        page = new_page(viewport={"width": width, "height": 800}, **options)
        page.goto(f"{site_url}rules.html?theme={theme}")
        return page

    return opened


def choose(page, **choices):
    page.evaluate("(choices) => Object.assign(document.documentElement.dataset, choices)", choices)


def luminance(colour, shade):
    *over, alpha = map(float, re.findall(r"[\d.]+", shade))
    under = map(float, re.findall(r"[\d.]+", colour))
    mixed = [(a * alpha + b * (1 - alpha)) / 255 for a, b in zip(over, under, strict=True)]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in mixed)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def worst_contrast(colours):
    """Of any ink on the paper, under the shade of a covered card."""
    ink = max(luminance(ink, colours["shade"]) for ink in colours["inks"])
    return (luminance(colours["paper"], colours["shade"]) + 0.05) / (ink + 0.05)


def apart(first, second):
    return any(
        a[axis + 2] <= b[axis] for a, b in ((first, second), (second, first)) for axis in (0, 1)
    )


@pytest.mark.parametrize(("theme", "width"), [("light", 320), ("dark", 1100), ("contrast", 700)])
def test_the_page_is_accessible_and_fits_its_width(open_rules, theme, width):
    page = open_rules(theme, width)
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    page.evaluate(AXE.read_text("utf-8"))
    assert page.evaluate(FIND_VIOLATIONS) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_large_text_enlarges_the_page_and_twice_the_size_still_fits_a_phone(open_rules):
    page = open_rules(width=320)
    choose(page, largeText="on")
    expect(page.locator("html")).to_have_css("font-size", "20.8px")
    choose(page, largeText="off")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    expect(page.locator("html")).to_have_css("font-size", "32px")
    assert page.locator("body").evaluate(OVERPRINTED) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_the_page_works_without_scripts_and_leads_back_to_the_game(open_rules, site_url):
    page = open_rules(java_script_enabled=False)
    page.get_by_role("link", name="Dead deals").click()
    expect(page.get_by_role("img", name="Ringed: 6 of spades")).to_be_in_viewport()
    page.get_by_role("link", name="Back to the game").last.click()
    expect(page).to_have_url(site_url + "index.html")


def test_the_index_shows_on_a_half_covered_card_and_nothing_collides(open_rules):
    page = open_rules()
    for values, valued_cards in (("off", 0), ("on", 4)):
        choose(page, values=values)
        for width in (38, 47, 75, 110, 160):
            cards = page.evaluate(MEASURE_PARTS, width)
            assert len(cards) == 13
            assert sum("value" in parts for parts in cards) == valued_cards
            assert sum("pips" in parts for parts in cards) == (9 if width > 84 else 0)
            for parts in cards:
                _, top, right, bottom = parts["rank"]
                assert right <= 53
                assert bottom - top > (26 if width > 84 else 41)
                index = [parts[name] for name in ("rank", "suit", "value") if name in parts]
                assert all(box[3] <= 140 * 0.46 for box in index)
                assert all(apart(a, b) for n, a in enumerate(index) for b in index[:n])


def test_ink_is_readable_in_every_theme_even_on_a_covered_card(open_rules):
    page = open_rules()
    for theme in THEMES:
        for suits, inks in (("two", 2), ("four", 4)):
            choose(page, theme=theme, suits=suits)
            colours = page.evaluate(READ_COLOURS)
            assert len(set(colours["inks"])) == inks
            assert worst_contrast(colours) >= 4.5, (theme, suits)


def test_cards_keep_their_ink_and_paper_under_forced_colours(open_rules):
    page = open_rules()
    usual = page.evaluate(READ_COLOURS)
    page.emulate_media(forced_colors="active", color_scheme="dark")
    assert page.evaluate(READ_COLOURS) == usual


def test_just_the_chosen_back_shows(open_rules):
    page = open_rules()
    for back in ("reeds", "stars", "sun"):
        choose(page, back=back)
        assert backs_painted(page.locator(".back").first) == [back]
