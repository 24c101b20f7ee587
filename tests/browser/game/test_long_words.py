"""The smallest phone, in the languages whose words are longest."""

import pytest
from playwright.sync_api import expect

from game.rules import Position
from game.solver import solve
from tests.browser.game.legibility import OUT_OF_REACH, OVERPRINTED, SPLIT_WORDS
from tests.browser.player import SCREENS
from tests.play.visits import leave_unfinished, saved_after

SMALLEST = {"width": 320, "height": 568}
# What may stand in one row only, or must be no wider than its place.
MISFITS = """root => {
    const shown = selector => [...root.querySelectorAll(selector)].filter(e => e.checkVisibility());
    const tops = e => [...e.children].filter(c => c.checkVisibility()).map(c => c.offsetTop);
    const rows = e => new Set(tops(e)).size;
    const isLarge = document.documentElement.dataset.largeText === "on"; // Then bars may wrap.
    return [
        ...shown(isLarge ? ".tools" : ".actions, .tools, .solver-tools").filter(e => rows(e) > 1),
        ...shown("#pass, .dialog-body").filter(e => e.scrollWidth > e.clientWidth),
    ].map(e => `${e.id || e.className} is too wide`);
}"""


def faults_in(element):
    element.evaluate("e => e.querySelectorAll('details').forEach(details => details.open = true)")
    checks = (OVERPRINTED, SPLIT_WORDS, MISFITS, OUT_OF_REACH)
    return [fault for check in checks for fault in element.evaluate(check)]


@pytest.mark.parametrize(("language", "large_text"), [("ru", "off"), ("de", "on")])
def test_the_table_and_the_dialogs_fit_the_smallest_phone(new_player, language, large_text):
    player = new_player(viewport=SMALLEST, locale=language)
    page = player.page
    storage = saved_after("?deal=4", solve(Position.deal(4)).line)
    session = storage.visit()
    session.choose("large-text", large_text)
    won = session.handle
    leave_unfinished(session, [1]).resume(won)
    player.open_from_save(storage)
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("#ending .primary")).to_be_in_viewport(ratio=1)
    faults = {"won": faults_in(player.dialog)}

    player.keys("Escape")
    player.go("Today").tap(page.locator("[data-action=play-task][data-value='0']"))  # The daily.
    expect(player.dialog).to_have_count(0)
    faults["table"] = faults_in(page.locator("#game"))
    for name in SCREENS:
        expect(player.go(name).dialog).to_be_visible()
        if name == "Deal checker":
            player.unfold()
            undecided = "#deal-table td:not([data-verdict=yes], [data-verdict=no])"
            expect(page.locator(undecided)).to_have_count(0)
        faults[name] = faults_in(player.dialog)
        player.close_all()
    player.go("Solver").tap(page.locator("#solver-tab-cards"))
    expect(page.locator("#solver-key")).to_be_visible()
    faults["solver"] = faults_in(page.locator("#solver"))
    page.goto(player.site_url + "rules.html")
    expect(page.locator("html")).to_have_attribute("lang", language)
    faults["rules"] = page.locator("body").evaluate(SPLIT_WORDS)
    assert {name: found for name, found in faults.items() if found} == {}
