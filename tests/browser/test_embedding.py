"""The game inside other pages: a plain iframe, and <pyramid-solitaire>."""

import pytest
from playwright.sync_api import expect

from game.rules import CLASSIC, Position
from game.solver import solve
from tests.browser.chromium import OPTIMISE_LATE, launch_chromium
from tests.browser.hosting import SUB_PATH, files_in, serving, under
from tests.browser.short_game import (
    DEAL,
    SMALL_AND_STILL,
    get_proven_hint,
    play_first_pair,
    wait_until_live,
)

FRAME = (
    f'<iframe src="HOME{DEAL}" title="Pyramid Solitaire" width="600" height="500" EXTRA></iframe>'
)
SCRIPT = '<script src="HOMEembed.js" defer></script>'
ELEMENT = '<pyramid-solitaire id="a" deal="617" rules="classic" theme="dark"></pyramid-solitaire>'
FAR_BELOW = '<div style="height: 4000px"></div>'
RECORDER = """<script>
  window.heard = [];
  for (const type of ["ready", "move", "won", "stuck"]) {
    addEventListener(type, ({ target, detail }) => {
      heard.push({ type, from: target.id, ...detail });
      target.dataset.last = type;
    });
  }
</script>"""


@pytest.fixture(scope="module")
def browser(playwright):
    """The whole browser, whose private windows block third-party storage."""
    with launch_chromium(playwright.chromium.launch, args=[OPTIMISE_LATE]) as launched:
        yield launched


@pytest.fixture
def host(new_page, site):
    """host(body): a page with that body. To the browser, localhost is another site."""
    with serving(under(SUB_PATH, files_in(site))) as server:

        def open_host(body, name="localhost", **options):
            html = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">' + body
            server.files["host.html"] = html.replace("HOME", server.url + SUB_PATH).encode()
            page = new_page(hosts=("127.0.0.1", "localhost"), **SMALL_AND_STILL, **options)
            page.goto(server.url.replace("127.0.0.1", name) + "host.html")
            return page

        open_host.home = server.url + SUB_PATH
        yield open_host


def error_from(frame, expression):
    return frame.evaluate(
        f"async () => {{ try {{ await {expression} }} catch (e) {{ return e.name }} }}"
    )


def test_it_plays_in_a_cross_site_frame_with_storage_blocked(host):
    page = host(FRAME.replace("EXTRA", ""))
    frame = page.frames[1]
    play_first_pair(frame)
    get_proven_hint(frame)
    assert error_from(frame, "localStorage") == "SecurityError"


def test_it_plays_and_solves_in_a_sandbox(host):
    # Playwright's own way of blocking service workers throws in a sandbox.
    page = host(FRAME.replace("EXTRA", 'sandbox="allow-scripts"'), service_workers="allow")
    frame = page.frames[1]
    play_first_pair(frame)
    get_proven_hint(frame)
    assert frame.evaluate("origin") == "null"
    assert error_from(frame, "indexedDB.open('any')") == "SecurityError"


def test_the_host_keeps_its_focus_keys_and_scrolling(host):
    page = host(
        f"<input autofocus>{SCRIPT}{RECORDER}<div style='height: 600px'></div>{ELEMENT}{FAR_BELOW}"
    )
    expect(page.locator("#a")).to_have_attribute("data-last", "ready")
    page.keyboard.type("dnh ?")
    expect(page.locator("input")).to_have_value("dnh ?")
    assert page.evaluate("scrollY") == 0
    game = page.frame_locator("#a iframe")
    expect(game.locator("[data-moves]")).to_have_text("0")

    game.locator("#game [data-card='8d']").hover()
    before = page.evaluate(
        "addEventListener('scroll', () => document.body.dataset.y = scrollY), scrollY"
    )
    page.mouse.wheel(0, 200)
    expect(page.locator("body")).to_have_attribute("data-y", str(before + 200))


def test_a_finger_scrolls_the_host_until_the_game_is_used(host):
    game = host(SCRIPT + ELEMENT).frame_locator("#a iframe")
    wait_until_live(game)
    card = game.locator("#game [data-card='8d']")
    expect(card).to_have_css("touch-action", "pan-y")
    card.click()
    expect(card).to_have_css("touch-action", "none")


def test_each_element_loads_when_near_and_tells_only_of_its_own_game(host):
    second = '<pyramid-solitaire id="b" deal="2" rules="endless"></pyramid-solitaire>'
    page = host(SCRIPT + SCRIPT + RECORDER + ELEMENT + FAR_BELOW + second)
    first_game, second_game = (page.frame_locator(f"#{name} iframe") for name in "ab")
    play_first_pair(first_game)
    expect(first_game.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("#a")).to_have_attribute("data-last", "move")
    assert page.locator("#b iframe").get_attribute("src") is None

    page.locator("#b").scroll_into_view_if_needed()
    wait_until_live(second_game)
    second_game.locator("[data-stock]").click()
    expect(page.locator("#b")).to_have_attribute("data-last", "move")
    heard = page.evaluate("heard")
    assert all(isinstance(event.pop("seconds"), int) for event in heard)
    assert heard == [
        {"type": "ready", "from": "a", "deal": 617, "rules": "classic", "moves": 0},
        {"type": "move", "from": "a", "deal": 617, "rules": "classic", "moves": 1},
        {"type": "ready", "from": "b", "deal": 2, "rules": "endless", "moves": 0},
        {"type": "move", "from": "b", "deal": 2, "rules": "endless", "moves": 1},
    ]


def play_by_keys(game, moves):
    for move in moves:
        for card in getattr(move, "cards", ()):
            game.locator(f"#game [data-card='{card}']").press("Enter")
        if not getattr(move, "cards", ()):
            game.locator("[data-stock]").press("d")


def test_the_element_tells_of_a_win_and_of_being_stuck(host):
    page = host(SCRIPT + RECORDER + ELEMENT)
    game = page.frame_locator("#a iframe")
    wait_until_live(game)
    line = solve(Position.deal(617, CLASSIC)).line
    play_by_keys(game, line)
    expect(page.locator("#a")).to_have_attribute("data-last", "won")
    assert page.evaluate("heard.at(-1).moves") == len(line)

    # A changed attribute opens that game.
    page.locator("#a").evaluate("element => element.setAttribute('passes', '1')")
    expect(page.locator("#a")).to_have_attribute("data-last", "ready")
    position, line = Position.deal(617, CLASSIC.changed(passes="1")), []
    while not position.is_stuck:
        line.append(position.stock_move or position.legal_moves()[0])
        position = position.after(line[-1])
    play_by_keys(game, line)
    expect(page.locator("#a")).to_have_attribute("data-last", "stuck")


def test_messages_from_any_other_window_are_ignored(host):
    other = '<iframe id="other" src="HOMErules.html"></iframe>'
    page = host(SCRIPT + RECORDER + other + ELEMENT)
    expect(page.locator("#a")).to_have_attribute("data-last", "ready")
    page.evaluate(
        "addEventListener('message', () => document.body.dataset.n = ++window.n), window.n = 0"
    )
    post = "parent.postMessage({ source: 'pyramid-solitaire', type: 'won', detail: {} }, '*')"
    page.evaluate(post)
    page.frame_locator("#other").locator("html").evaluate(f"() => {post}")
    # The element's own frame, once it has been taken to another origin.
    elsewhere = host.home.replace("127.0.0.1", "localhost") + "rules.html"
    page.locator("#a iframe").evaluate("(frame, url) => { frame.src = url }", elsewhere)
    strategy = page.frame_locator("#a iframe").get_by_role("heading", name="Strategy", exact=True)
    strategy.evaluate(f"() => {post}")
    expect(page.locator("body")).to_have_attribute("data-n", "3")
    assert [event["type"] for event in page.evaluate("heard")] == ["ready"]


@pytest.mark.parametrize(("width", "height"), [(320, 420), (500, 625), (560, 420), (800, 600)])
def test_the_element_takes_its_shape_from_its_width(host, width, height):
    page = host(f'{SCRIPT}{FAR_BELOW}<div style="width: {width}px">{ELEMENT}</div>')
    box = page.locator("#a iframe").bounding_box()
    assert (box["width"], box["height"]) == (width, height)


def test_a_framed_game_leaves_the_full_pages_game_and_settings_alone(host):
    framed = host(SCRIPT + FAR_BELOW + ELEMENT, name="127.0.0.1")
    full = framed.context.new_page()
    full.goto(host.home + DEAL)
    play_first_pair(full)
    full.goto(host.home + "rules.html")
    before = full.evaluate("({ ...localStorage })")

    framed.bring_to_front()
    framed.locator("#a").scroll_into_view_if_needed()
    game = framed.frame_locator("#a iframe")
    wait_until_live(game)
    expect(game.locator("[data-moves]")).to_have_text("0")
    for _ in range(2):
        game.locator("[data-stock]").click()
    expect(game.locator("[data-moves]")).to_have_text("2")
    game.get_by_role("button", name="Options").click()
    game.locator("#options").get_by_role("switch").last.click()

    after = full.evaluate("({ ...localStorage })")
    assert before.items() < after.items()
    full.goto(host.home)
    wait_until_live(full)
    expect(full.locator("[data-moves]")).to_have_text("1")
