"""The game inside other pages: a plain iframe, and <pyramid-solitaire>."""

import re

import pytest
from playwright.sync_api import expect

from game.features.embedding.snippets import frame_snippet
from game.features.journey.purposes import stage_game
from game.rules import CLASSIC, Position
from game.solver import solve
from tests.browser.chromium import UNOPTIMISED, launch_chromium
from tests.browser.hosting import SUB_PATH, files_in, serving, under
from tests.browser.short_game import (
    DEAL,
    SMALL_AND_STILL,
    get_proven_hint,
    play_first_pair,
    wait_until_live,
)
from tests.features.journey.playing import best_line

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
    with launch_chromium(playwright.chromium.launch, args=[UNOPTIMISED]) as launched:
        yield launched


def host_page(body, server):
    html = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">' + body
    return html.replace("HOME", server.url + SUB_PATH).encode()


@pytest.fixture
def host(new_page, site):
    """host(body): a page with that body. To the browser, localhost is another site."""
    with serving(under(SUB_PATH, files_in(site))) as server:

        def open_host(body, name="localhost", **options):
            server.files["host.html"] = host_page(body, server)
            page = new_page(hosts=("127.0.0.1", "localhost"), **SMALL_AND_STILL, **options)
            page.goto(server.url.replace("127.0.0.1", name) + "host.html")
            return page

        open_host.home = server.url + SUB_PATH
        yield open_host


def error_from(frame, expression):
    return frame.evaluate(
        f"async () => {{ try {{ await {expression} }} catch (e) {{ return e.name }} }}"
    )


def test_it_plays_in_a_sandbox_in_the_language_that_its_host_names(host):
    frame = FRAME.replace("EXTRA", 'sandbox="allow-scripts"').replace(DEAL, f"{DEAL}&lang=de")
    # Playwright's own way of blocking service workers throws in a sandbox.
    page = host(frame, service_workers="allow")
    play_first_pair(page.frame_locator("iframe").locator("html[lang=de]"))
    assert page.frames[1].evaluate("origin") == "null"
    assert error_from(page.frames[1], "indexedDB.open('any')") == "SecurityError"


@pytest.mark.without_solver
def test_a_button_pressed_while_a_frame_loads_never_takes_the_keys_from_its_host(host):
    page, held = host(f"<input>{FRAME}".replace("src=", "data-src=")), []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.locator("iframe").evaluate("frame => { frame.src = frame.dataset.src }")
    game = page.frame_locator("iframe")
    game.locator("[data-action=open-play]").click()
    expect(game.locator("[data-held]")).to_have_count(1)
    page.locator("input").click()
    page.unroute("**/*.wasm")
    wait_until_live(game)
    page.keyboard.type("dear")
    expect(page.locator("input")).to_have_value("dear")
    expect(game.locator("dialog[open]")).to_have_count(0)


def swipe(page, start, down):
    """Put a finger on the top of `start`, and move it down. Returns a function that lifts it."""
    box = start.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + min(box["height"] / 4, 20)
    devtools = page.context.new_cdp_session(page)

    def touch(kind, *points):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", {"x": x, "y": y})
    for step in range(1, 7):
        touch("touchMove", {"x": x, "y": y + down * step / 6})
    return lambda: touch("touchEnd")


@pytest.mark.without_solver
def test_the_host_keeps_its_keys_and_scrolling_but_a_finger_drags_a_free_card(host):
    above = '<div style="height: 200px"><input autofocus></div>'
    page = host(SCRIPT + above + ELEMENT + FAR_BELOW, has_touch=True)
    game = page.frame_locator("#a iframe")
    wait_until_live(game)
    page.keyboard.type("dnh ?")
    expect(page.locator("input")).to_have_value("dnh ?")
    expect(game.locator("[data-moves]")).to_have_text("0")
    assert page.evaluate("scrollY") == 0
    page.evaluate("scrollTo(0, 150)")

    free = game.locator("#game [data-card='8d']")
    top = free.bounding_box()["y"]
    lift = swipe(page, free, 60)
    page.frames[1].wait_for_function(
        "([card, y]) => card.getBoundingClientRect().y > y",
        arg=[free.element_handle(), top - page.locator("#a").bounding_box()["y"] + 30],
    )
    lift()
    assert page.evaluate("scrollY") == 150

    for start in (game.locator("#game [data-card='7d']"), game.locator("#board")):
        page.evaluate("scrollTo(0, 150)")
        lift = swipe(page, start, 100)
        page.wait_for_function("scrollY < 120")
        lift()

    game.locator("#game [data-card='8d']").hover()
    before = page.evaluate("scrollY")
    # The hover has just scrolled, and the browser drops a wheel's turn until it has drawn that.
    for _ in range(100):
        page.mouse.wheel(0, 20)
        if page.evaluate("new Promise(requestAnimationFrame).then(() => scrollY)") > before:
            break
    assert page.evaluate("scrollY") > before


def test_a_frame_resumes_from_records_of_its_own_where_third_party_storage_is_allowed(
    playwright, watch, site, tmp_path
):
    # A private window never allows it, and Debian's Chromium does not by default.
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text('{"profile": {"cookie_controls_mode": 0}}')
    launch = playwright.chromium.launch_persistent_context
    options = SMALL_AND_STILL | {"args": [UNOPTIMISED]}
    with (
        serving(under(SUB_PATH, files_in(site))) as server,
        launch_chromium(launch, user_data_dir=tmp_path, **options) as context,
    ):
        watch(context, hosts=("127.0.0.1", "localhost"))
        server.files["host.html"] = host_page(SCRIPT + ELEMENT, server)
        page = context.new_page()
        page.goto(server.url.replace("127.0.0.1", "localhost") + "host.html")
        game = page.frame_locator("#a iframe")
        play_first_pair(game)
        page.reload()
        wait_until_live(game)
        expect(game.locator("[data-moves]")).to_have_text("1")
        expect(game.locator("#game [data-card='8d']")).to_have_attribute("data-place", "gone")
        keys = page.frames[1].evaluate("Object.keys(localStorage)")
        assert {key.partition(":")[0] for key in keys} == {"pyramid-solitaire-frame"}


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
    figures = [(event.pop("score"), event.pop("hints"), event.pop("undos")) for event in heard]
    assert figures == [(0, 0, 0), (5, 0, 0), (5, 0, 0), (5, 0, 0)]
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


def from_menu(game, action):
    game.locator("#game [data-action=open-menu]").press("Enter")
    game.locator(f"#menu [data-action={action}]").press("Enter")


def change(page, **attributes):
    """Set attributes of the element, and wait until it is ready again."""
    page.locator("#a").evaluate(
        """(element, attributes) => {
          delete element.dataset.last;
          for (const pair of Object.entries(attributes)) element.setAttribute(...pair);
        }""",
        attributes,
    )
    expect(page.locator("#a")).to_have_attribute("data-last", "ready")


def test_the_element_tells_of_a_win_once_and_of_being_stuck(host):
    page = host(SCRIPT + RECORDER + ELEMENT, name="127.0.0.1")
    game = page.frame_locator("#a iframe")
    wait_until_live(game)
    line = solve(Position.deal(617, CLASSIC)).line
    play_by_keys(game, line)
    expect(page.locator("#a")).to_have_attribute("data-last", "won")
    assert page.evaluate("heard.at(-1).moves") == len(line)

    game.locator("#ending h2").press("Control+z")
    game.locator("#redo").click()
    expect(game.locator("#ending")).to_be_visible()

    # An attribute that names another game opens that game.
    change(page, passes="1", hide="hint", options="outlook=on")
    assert_no_way_to_help(page, game)
    expect(page.locator("#a")).to_have_attribute("data-last", "stuck")
    assert [event["type"] for event in page.evaluate("heard")].count("won") == 1


def line_to_being_stuck():
    """In deal 617 with one pass, which can be won."""
    position, line = Position.deal(617, CLASSIC.changed(passes="1")), []
    while not position.is_stuck:
        line.append(position.stock_move or position.legal_moves()[0])
        position = position.after(line[-1])
    return line


def test_a_change_of_look_keeps_the_game_without_storage_and_adds_nothing_to_the_history(host):
    page = host(SCRIPT + RECORDER + ELEMENT)
    game = page.frame_locator("#a iframe")
    wait_until_live(game)
    assert error_from(page.frames[1], "localStorage") == "SecurityError"
    entries = page.evaluate("history.length")
    page.locator("#a").evaluate("element => element.newGame()")  # It is not the host's deal.
    game.locator("[data-stock]").press("d")
    expect(page.locator("#a")).to_have_attribute("data-last", "move")
    get_proven_hint(game)
    start = game.locator("#game").get_attribute("data-start")

    for language in ("de", ""):
        change(page, lang=language, theme="light")
        expect(game.locator(f"html[lang={language or 'en'}][data-theme=light]")).to_be_attached()
        expect(game.locator("#game")).to_have_attribute("data-start", start)
        expect(game.locator("[data-moves]")).to_have_text("1")
    page.locator("#a").evaluate("element => element.removeAttribute('deal')")
    change(page, stage="2", hide="journey")
    expect(game.locator("#top")).to_contain_text("Stage 2")
    assert page.evaluate("history.length") == entries
    assert_a_lone_stage_leads_only_to_a_new_game(game, stage_game("2"))


def assert_a_lone_stage_leads_only_to_a_new_game(game, stage):
    expect(game.get_by_role("button", name="Skip")).to_have_count(0)
    play_by_keys(game, best_line(stage))
    expect(game.locator("#ending :is(#ending-buttons, #ending-links) :visible")).to_have_text(
        ["New game"]
    )
    assert game.locator("#ending").evaluate("e => e.scrollHeight == e.clientHeight")
    game.locator("#ending .primary").press("Enter")
    expect(game.locator("#top")).not_to_contain_text("Stage")


def assert_no_way_to_help(page, game):
    """It ends with the game stuck."""

    def offered(dialog):
        expect(game.locator(dialog)).to_be_visible()
        text = game.locator(dialog).inner_text()
        page.keyboard.press("Escape")
        return text

    game.locator("[data-stock]").press("h")
    from_menu(game, "open-options")
    game.locator(".more-choices summary").click()
    assert not re.search("still win|[Hh]int", offered("#options"))
    from_menu(game, "open-solver")
    assert "on the table" not in offered("#solver")

    play_by_keys(game, line_to_being_stuck())
    assert not re.search("Review|could win|lost", offered("#ending"))
    expect(game.locator("#outlook")).to_be_hidden()
    expect(game.locator("#outlook")).to_have_attribute("data-verdict", "unknown")
    expect(game.locator("[data-hinted]")).to_have_count(0)


@pytest.mark.without_solver
def test_messages_from_any_other_window_are_ignored(host):
    other = '<iframe id="other" src="HOMErules.html"></iframe>'
    page = host(SCRIPT + RECORDER + other + ELEMENT.replace("theme", 'start="click" theme'))
    expect(page.frame_locator("#a iframe").locator("#play")).to_be_visible()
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
    assert page.evaluate("heard") == []


def test_the_element_takes_its_shape_from_its_width_and_fits_the_window(host):
    page = host(SCRIPT + FAR_BELOW + ELEMENT)

    def height(style):
        page.locator("#a").evaluate("(element, style) => { element.style = style }", style)
        box = page.locator("#a iframe").bounding_box()
        assert box == page.locator("#a").bounding_box()
        return box["height"]

    widths = (320, 500, 560, 800, 1900)
    assert [height(f"width: {width}px") for width in widths] == [420, 625, 420, 600, 720]
    assert [height(f"height: {wanted}px") for wanted in (350, 1200)] == [350, 1200]
    assert [height(f"{bound}-height: 350px") for bound in ("max", "min")] == [350, 468]
    assert height("min-height: 900px") == 900
    page.set_viewport_size({"width": 844, "height": 340})
    assert height("") == 340


def test_the_element_has_a_width_where_its_parent_takes_the_width_of_its_content(host):
    parents = (
        "<table><tr><td>{}</table>",
        '<div style="float: left">{}</div>',
        '<div style="clear: both; display: flex; justify-content: center"><div>{}</div></div>',
        '<div style="display: grid; place-items: center"><div>{}</div></div>',
    )
    page = host(SCRIPT + FAR_BELOW + "".join(parent.format(ELEMENT) for parent in parents))

    def widths(window):
        page.set_viewport_size({"width": window, "height": 720})
        assert page.evaluate("document.documentElement.scrollWidth") == window
        return [frame.bounding_box()["width"] for frame in page.locator("iframe").all()]

    assert widths(1000) == [640] * 4
    assert widths(360) == [338, 344, 344, 344]


def test_the_plain_snippet_fits_its_parent_and_the_window(host):
    page = host(frame_snippet("HOME", {"start": "click"}).replace('"start', '"HOMEstart'))
    assert page.locator("iframe").bounding_box() == page.locator("body").bounding_box()
    page.set_viewport_size({"width": 844, "height": 340})
    assert page.locator("iframe").bounding_box() == {"x": 8, "y": 8, "width": 828, "height": 340}


def test_the_element_lets_an_old_browser_say_that_it_is_too_old(host):
    page = host(SCRIPT + ELEMENT)
    page.add_init_script("""
      delete window.DecompressionStream;
      delete ShadowRoot.prototype.adoptedStyleSheets;
      window.CSSStyleSheet = undefined;
    """)
    page.reload()
    expect(page.frame_locator("#a iframe").locator("#boot-error-text")).to_contain_text("too old")
    assert page.locator("#a iframe").bounding_box()["height"] == 468
