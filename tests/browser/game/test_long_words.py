"""The smallest phone, in the languages whose words are longest."""

import pytest
from playwright.sync_api import expect

from game.rules import Position
from game.solver import solve
from tests.browser.game.legibility import OUT_OF_REACH, OVERPRINTED, SPLIT_WORDS
from tests.play.visits import saved_after

SMALLEST = {"width": 320, "height": 568}
# What may stand in one row only, or must be no wider than its place.
MISFITS = """root => {
    const shown = selector => [...root.querySelectorAll(selector)].filter(e => e.checkVisibility());
    const rows = e => new Set([...e.children].map(child => child.offsetTop)).size;
    return [
        ...shown(".actions, .tools, .solver-tools").filter(e => rows(e) > 1),
        ...shown("#pass, .dialog-body").filter(e => e.scrollWidth > e.clientWidth),
    ].map(e => `${e.id || e.className} is too wide`);
}"""
THREE_LINES = 60  # Pixels: the deal's name and its level beside the tools, and a line below.
DIALOGS = {
    "today": ["open-today"],
    "options": ["open-options"],
    "menu": ["open-menu"],
    "statistics": ["open-menu", "open-statistics"],
    "deals": ["open-menu", "open-checker"],
}


def faults_in(element):
    element.evaluate("e => e.querySelectorAll('details').forEach(details => details.open = true)")
    checks = (OVERPRINTED, SPLIT_WORDS, MISFITS, OUT_OF_REACH)
    return [fault for check in checks for fault in element.evaluate(check)]


def press(page, *actions):
    for action in actions:
        page.locator(f"[data-action={action}]:visible").last.click()


@pytest.mark.parametrize("language", ["ru", "de"])
def test_the_table_and_the_dialogs_fit_the_smallest_phone(new_player, language):
    player = new_player(viewport=SMALLEST, locale=language)
    page = player.page
    player.open_from_save(saved_after("?deal=4", solve(Position.deal(4)).line))
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("#won .primary")).to_be_in_viewport(ratio=1)
    faults = {"won": faults_in(player.dialog)}

    player.keys("Escape")
    press(page, "open-today")
    page.locator("[data-action=play-task][data-value='0']").click()  # The daily deal.
    expect(page.locator("#top[data-long]")).to_be_visible()
    faults["table"] = faults_in(page.locator("#game"))
    assert page.locator(".top").bounding_box()["height"] <= THREE_LINES
    for name, actions in DIALOGS.items():
        press(page, *actions)
        expect(page.locator(f"#{name}")).to_be_visible()
        if name == "deals":
            expect(
                page.locator("#deal-table td:not([data-verdict=yes], [data-verdict=no])")
            ).to_have_count(0)
        faults[name] = faults_in(page.locator(f"#{name}"))
        player.keys("Escape")
    player.keys("?")
    faults["help"] = faults_in(page.locator("#help[open]"))
    player.keys("Escape")
    press(page, "open-menu", "open-solver")
    page.locator("#solver-tab-cards").click()
    expect(page.locator("#solver-pad")).to_be_visible()
    faults["solver"] = faults_in(page.locator("#solver"))
    page.goto(player.site_url + "rules.html")
    expect(page.locator("html")).to_have_attribute("lang", language)
    faults["rules"] = page.locator("body").evaluate(SPLIT_WORDS)
    assert {name: found for name, found in faults.items() if found} == {}
