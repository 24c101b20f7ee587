"""The site in the made-up language: how it is chosen, and that no English is left in play."""

import pytest
from playwright.sync_api import expect

from game.cli.serve import Handler
from game.rules import Position
from game.site.static_site import static_site
from game.solver import solve
from tests.browser.hosting import serving
from tests.browser.player import Player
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
OPENERS = ":is(#game, #menu) [data-action^=open-]"


@pytest.fixture(scope="module")
def translated(parts):
    return in_made_up_language(parts)


@pytest.fixture
def host(translated):
    frame = b'<iframe sandbox="allow-scripts" src="index.html?lang=ru"></iframe>'
    with serving(static_site(translated) | {"host.html": frame}) as server:
        yield server


class Unplugged(Handler):
    def handle(self):
        """The connection closes with no answer."""


def expect_language(view, code):
    expect(view.locator("html")).to_have_attribute("lang", code)
    wait_until_live(view)


def test_no_english_is_seen_or_heard_in_another_language(new_page, host):
    player = Player(new_page(locale="ru-RU", **SMALL_AND_STILL), host.url)
    page, start = player.page, Position.deal(4)

    def press(action):
        page.locator(f"[data-action={action}]:visible").last.click()

    player.open_from_save(saved_after("?deal=4", careless_line(start)))
    page.evaluate(GATHER)
    press("review")
    press("review-reveal")
    player.keys("ArrowLeft", "Escape")
    player.expect_state("stuck")
    page.evaluate("document.querySelector('dialog[open]')?.close()")
    press("replay")
    player.click(start.pyramid[0])
    player.keys("t", "p", "h")
    expect(page.locator("[data-hinted]").first).to_be_attached()
    player.play(start, solve(start).line)
    expect(page.locator("dialog#ending")).to_be_visible()
    player.keys("Escape")
    openers = page.locator(f"{OPENERS}, #game [data-action=share]")
    assert openers.count() > 6
    for opener in openers.all():
        opener.dispatch_event("click")
        expect(player.dialog).to_be_visible()
        page.evaluate("document.querySelectorAll('dialog[open]').forEach((open) => open.close())")
    texts = page.evaluate("[...gathered]")
    assert any(respelt("Removed") in text for text in texts)
    assert [text for text in texts if english_in(text)] == []


def test_a_chosen_language_keeps_the_game_and_plays_offline(new_page, host):
    page = new_page("ERR_|Failed", service_workers="allow", locale="ru-RU", **SMALL_AND_STILL)
    ready = page.locator("html[data-offline=ready]")
    cached = """async () => (await (await caches.open((await caches.keys())[0])).keys())
        .map(({url}) => url).join()"""
    page.goto(f"{host.url}{DEAL}&lang=de-AT")
    expect_language(page, "de")
    play_first_pair(page)
    ready.wait_for()
    assert "assets/de/rules" in page.evaluate(cached) and "/ru/" not in page.evaluate(cached)
    expect(page.locator("#rules-link")).to_have_attribute("href", "rules.html?lang=de-at")

    page.get_by_role("button", name="Optionen").click()
    page.locator("#languages summary").click()
    host.RequestHandlerClass = Unplugged
    page.get_by_role("button", name="Русский").click()
    expect(page.locator("#language-refused")).to_contain_text("needs an internet connection")
    assert '"ru"' not in page.evaluate("Object.values(localStorage).join()")
    host.RequestHandlerClass = Handler
    page.get_by_role("button", name="Русский").click()
    expect_language(page, "ru")
    expect(page.locator("[data-moves]")).to_have_text("1")
    assert page.url == host.url + DEAL
    ready.wait_for()

    host.files = {}
    page.goto(host.url + "rules.html")
    expect(page.locator("h1")).to_have_text(respelt("How to play Pyramid Solitaire"))
    app = "fetch(document.querySelector('[rel=manifest]').href).then((got) => got.json())"
    assert page.evaluate(app)["name"] == respelt("Pyramid Solitaire")


def test_a_language_that_cannot_be_had_gives_way_with_a_message(new_page, host):
    page = without_python(new_page("ERR_FAILED", locale="ru", **SMALL_AND_STILL))
    page.goto(host.url + "?lang=xx&options=large-text=on,felt=no&hide=hint,share")
    expect(page.locator("#warning")).to_contain_text("“xx”")
    expect(page.locator("html[lang=ru][data-large-text=on]:not([data-felt])")).to_be_attached()
    expect(page.locator("html")).to_have_attribute("data-hide", "hint share")
    page.route("**/assets/de/*", lambda route: route.abort())
    page.goto(host.url + "?lang=de")
    expect(page.locator("html[lang=en] #warning")).to_contain_text("in English for now")


def test_a_sandboxed_frame_gets_its_language(new_page, host):
    page = without_python(new_page(service_workers="allow", **SMALL_AND_STILL))
    page.goto(host.url + "host.html", wait_until="commit")
    frame = page.frame_locator("iframe")
    expect(frame.locator("html[lang=ru] #game h1")).to_have_text(respelt("Pyramid Solitaire"))
    expect(frame.locator("#catalogue")).to_be_attached()
