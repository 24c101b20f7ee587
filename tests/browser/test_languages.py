"""How a page's language is chosen, and that no English is left in play in another."""

import pytest
from playwright.sync_api import expect

from game.rules import Position
from game.site.static_site import static_site
from game.solver import solve
from tests.browser.hosting import Host, files_in, serving
from tests.browser.player import SCREENS, Player
from tests.browser.short_game import (
    DEAL,
    SMALL_AND_STILL,
    play_first_pair,
    wait_until_live,
    without_python,
)
from tests.made_up_language import english_in, in_made_up_language, respelt
from tests.play.visits import saved_after
from tests.positions import careless_line

# Gathers all that the page could ever show or say, each time that anything in it changes.
GATHER = """() => {
  const SPOKEN = ["aria-label", "aria-description", "aria-valuetext", "title", "alt",
    "placeholder", "data-label"];
  window.gathered = new Set();
  const gather = () => {
    for (const element of document.querySelectorAll("title, body *")) {
      if (element.closest("script, style, noscript, textarea, kbd, code, [translate=no]")) continue;
      for (const name of SPOKEN) gathered.add(element.getAttribute(name) ?? "");
      for (const node of element.childNodes) if (node.nodeType === 3) gathered.add(node.data);
    }
  };
  gather();
  const changes = {subtree: true, childList: true, attributeFilter: SPOKEN};
  new MutationObserver(gather).observe(document.body, changes);
}"""


def expect_language(view, code):
    expect(view.locator("html")).to_have_attribute("lang", code)
    wait_until_live(view)


def test_no_english_is_seen_or_heard_in_another_language(new_page, parts):
    with serving(static_site(in_made_up_language(parts))) as host:
        texts = texts_of_a_visit(Player(new_page(locale="ru-RU", **SMALL_AND_STILL), host.url))
    assert any(respelt("Removed") in text for text in texts)
    assert [text for text in texts if english_in(text)] == []


def texts_of_a_visit(player):
    page, start = player.page, Position.deal(4)

    def press(action):
        player.tap(page.locator(f"[data-action={action}]:visible").last)

    player.open_from_save(saved_after("?deal=4", careless_line(start)))
    page.evaluate(GATHER)
    press("review")
    press("review-reveal")
    player.keys("ArrowLeft", "Escape")
    player.expect_state("stuck")
    page.evaluate("document.querySelector('dialog[open]')?.close()")
    press("replay")
    expect(player.moves).to_have_text("0")
    player.keys("Control")  # Or so quick a click could pass for the end of a double tap.
    player.click(start.pyramid[0])
    player.keys("t", "p", "h")
    expect(page.locator("[data-hinted]").first).to_be_attached()
    player.play(start, solve(start).line)
    expect(page.locator("dialog#ending")).to_be_visible()
    for screen in SCREENS:
        player.close_all()
        if screen != "Unfinished games":  # There are none.
            player.go(screen)
    return page.evaluate("[...gathered]")


@pytest.mark.without_solver
def test_a_chosen_language_needs_the_network_and_keeps_the_game(new_page, site):
    with serving(files_in(site), Host) as host:
        page = new_page("ERR_|Failed", locale="fr-FR", **SMALL_AND_STILL)
        player = Player(page, host.url).open(f"{DEAL}&lang=de-AT")
        play_first_pair(page)
        expect(page.locator("#rules-link")).to_have_attribute("href", "rules.html?lang=de-at")
        player.go("Options").unfold()
        host.is_up = False
        player.press("Русский")
        expect(page.locator("#language-refused")).to_contain_text("Internet")
        assert '"ru"' not in page.evaluate("Object.values(localStorage).join()")
        host.is_up = True
        player.press("Русский")
        expect_language(page, "ru")
        expect(player.moves).to_have_text("1")
        assert page.url == f"{host.url}ru/{DEAL}"
        # The old language's page is not left behind for Back to load.
        assert page.evaluate("navigation.currentEntry.index") == 0
        player.go("Share")
        expect(player.dialog.get_by_role("textbox")).to_have_value(host.url + DEAL)
        page.goto(host.url + "rules.html#odds")
        expect(page).to_have_url(host.url + "ru/rules.html#odds")


def test_each_address_leads_to_the_language_that_it_or_the_browser_names(new_page, site_url):
    page = new_page(locale="fr-FR", **SMALL_AND_STILL)
    for asked, reached in {
        "": "fr/",
        "de/": "de/",
        "?lang=en": "?lang=en",
        "?options=language=es": "es/?options=language=es",
        "index.html?lang=ja&deal=5": "ja/index.html?deal=5",
        "de/rules.html?lang=en": "rules.html?lang=en",
        "de/?lang=pt-PT": "pt/?lang=pt-PT",
        "solver.html": "fr/solver.html?open=solver",
        "de/?start=click": "start.html?start=click&lang=de",
    }.items():
        without_python(page).goto(site_url + asked, wait_until="commit")
        expect(page).to_have_url(site_url + reached)
    expect(page.locator("html[lang=de] #play")).to_have_text("Spielen")

    page.goto(site_url + "?lang=xx&options=large-text=on,felt=no&hide=hint,share")
    expect(page.locator("#warning")).to_contain_text("xx")
    expect(page.locator("html[lang=fr][data-large-text=on]:not([data-felt])")).to_be_attached()
    expect(page.locator("html")).to_have_attribute("data-hide", "hint share")


def test_the_solvers_address_opens_it_again_though_a_reload_leaves_it_closed(new_page, site_url):
    page, address = without_python(new_page(**SMALL_AND_STILL)), site_url + "solver.html"
    page.goto(address, wait_until="domcontentloaded")
    page.evaluate("address => history.replaceState({ game: 'a' }, '', address)", address)
    page.reload(wait_until="domcontentloaded")
    assert page.evaluate("location.search") == ""
    page.goto(address, wait_until="domcontentloaded")
    assert page.evaluate("location.search") == "?open=solver"


def test_the_solvers_page_reads_without_scripts(new_page, site_url):
    page = new_page(java_script_enabled=False, **SMALL_AND_STILL)
    page.goto(site_url + "de/solver.html")
    expect(page.get_by_role("heading", name="Löser für")).to_be_in_viewport()
    expect(page.get_by_role("listitem").filter(has_text="Lösen")).to_be_in_viewport()
    expect(page.locator("#about-solver progress")).to_be_hidden()
