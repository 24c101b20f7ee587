"""The single file, opened from disk with no network."""

import re

import pytest
from playwright.sync_api import expect

from game.site.single_file import single_file
from tests.browser.player import Player
from tests.browser.short_game import (
    DEAL,
    SMALL_AND_STILL,
    get_proven_hint,
    play_first_pair,
    wait_until_live,
)


@pytest.fixture(scope="module")
def file(parts, tmp_path_factory):
    path = tmp_path_factory.mktemp("single") / "my pyramid é.html"
    path.write_bytes(single_file(parts))
    return path


def test_it_plays_hints_leads_to_its_other_pages_and_resumes_in_another_language(new_page, file):
    page = new_page(offline=True, hosts=(), **SMALL_AND_STILL)
    page.goto(file.as_uri() + DEAL)
    play_first_pair(page)
    get_proven_hint(page)

    def follow(screen, link):
        Player(page, "").go(screen).unfold()
        with page.context.expect_page() as opened:
            page.locator("dialog[open]").get_by_role("link", name=link).click()
        page.keyboard.press("Escape")
        return opened.value

    expect(follow("Menu", "Licences").locator("pre")).to_contain_text("Mozilla Public License")

    rules = follow("Help", "All the rules")
    expect(rules.get_by_role("heading", name="Strategy")).to_be_visible()
    addresses = rules.locator("a[href]").evaluate_all("links => links.map((link) => link.href)")
    local = {address.split("?")[0].split("#")[0] for address in addresses if "file:" in address}
    assert local == {file.as_uri()}

    page.close()
    rules.goto(file.as_uri() + "?page=rules&lang=de")
    rules.get_by_role("link", name="Zurück zum Spiel").first.click()
    wait_until_live(rules)
    expect(rules.locator("[data-moves]")).to_have_text("1")
    expect(rules.locator("[data-card='8d']")).to_have_attribute("data-place", "gone")
    expect(rules.locator("[data-stock]")).to_have_attribute("aria-label", re.compile("24 Karten"))


def test_a_file_that_was_cut_short_says_so(new_page, file, tmp_path):
    cut = tmp_path / "cut.html"
    cut.write_bytes(file.read_bytes()[:3_000_000])
    page = new_page(expected_errors="incomplete or damaged")
    page.goto(cut.as_uri())
    expect(page.locator("#boot-error-text")).to_contain_text("Download or copy it again")
