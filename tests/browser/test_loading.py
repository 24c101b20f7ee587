"""What a visitor sees while Python starts, and when it cannot."""

import marshal
import re

import pytest
from playwright.sync_api import expect

from game.cli.serve import Handler
from game.site.bytecode import deflated
from game.site.node import ROOT
from game.site.static_site import static_site
from tests.browser.hosting import files_in, serving
from tests.browser.short_game import (
    DEAL,
    SMALL_AND_STILL,
    get_proven_hint,
    play_first_pair,
    wait_until_live,
    without_python,
)

FROM_2018 = """delete window.DecompressionStream; delete Array.prototype.at; delete Object.hasOwn;
delete Element.prototype.replaceChildren; delete String.prototype.replaceAll"""
SCRIPTS_FETCHED = """new Promise((resolve) => {
  const observer = new PerformanceObserver(() => {
    const fetched = performance.getEntriesByType("resource").filter(
      ({ name, initiatorType }) => initiatorType === "fetch" && name.endsWith(".js"));
    if (fetched.length === 3) resolve();
  });
  observer.observe({ type: "resource", buffered: true });
})"""
FAILED_REQUEST = "Failed to load|Failed to fetch|Part of the game"


@pytest.fixture
def page(new_page):
    return new_page(**SMALL_AND_STILL)


def failure_shown(page):
    expect(page.locator("#game")).to_have_attribute("data-state", "error")
    expect(page.locator("#boot-error-text")).to_be_visible()
    return page.locator("#boot-error-text").text_content()


def test_a_failed_download_is_named_with_its_cause_and_what_to_do(new_page, site_url):
    page = without_python(new_page(FAILED_REQUEST, **SMALL_AND_STILL))
    for name, answer, cause in [
        ("*.wasm", lambda route: route.abort(), "could not be downloaded"),
        ("library-*", lambda route: route.abort(), "could not be downloaded"),
        ("pyscript-*", lambda route: route.abort(), "could not be downloaded"),
        ("pyodide.asm-*.js", lambda route: route.abort(), "could not be downloaded"),
        ("*.wasm", lambda route: route.fulfill(status=404), "error 404"),
        ("*.wasm", lambda route: route.fulfill(body="<h1>Log in to the Wi-Fi</h1>"), "incomplete"),
    ]:
        page.route(f"**/assets/{name}", answer, times=1)
        page.goto(site_url, wait_until="commit")
        message = failure_shown(page)
        assert all(piece in message for piece in [*name.split("*"), cause])
        assert "Check your connection, then reload" in message


WATCH_PYTHON = """{
  const { promising } = WebAssembly;
  globalThis.switchesStacks = false;
  WebAssembly.promising = (run) => ((switchesStacks = true), promising(run));
}"""
NOTE_EXPORTS = """{
  globalThis.exported = [];
  const note = (module) => exported.push(...WebAssembly.Module.exports(module).map((e) => e.name));
  const { instantiate, Instance } = WebAssembly;
  WebAssembly.instantiate = (module, imports) => (note(module), instantiate(module, imports));
  WebAssembly.Instance = new Proxy(Instance, {
    construct: (_, [module, imports]) => (note(module), new Instance(module, imports)),
  });
}"""
AS_A_MAC = """Object.defineProperties(navigator, {
  platform: { value: "MacIntel" }, maxTouchPoints: { value: %d },
})"""


class PlainHost(Handler):
    """Knows only HTML and JavaScript."""

    def headers_for(self, path):
        known = {"html": "text/html", "js": "text/javascript"}
        return {"Content-Type": known.get(path.rpartition(".")[2], "application/octet-stream")}


def expect_guarded_pythons(page, wasm_gc_modules):
    get_proven_hint(page)
    for place in (page, page.workers[0]):
        assert place.evaluate("switchesStacks") is False
        exported = set(place.evaluate("exported"))
        assert len(exported & {"Jsv_GetError_import", "trampoline_call"}) == wasm_gc_modules


@pytest.fixture(scope="module")
def watched(parts):
    spies = (WATCH_PYTHON + NOTE_EXPORTS).encode()
    return static_site(parts | {"worker.js": spies + parts["worker.js"]})


def test_cards_progress_and_then_words_show_while_python_downloads(new_page, watched):
    page, held = new_page(**SMALL_AND_STILL), []
    page.add_init_script(WATCH_PYTHON + NOTE_EXPORTS + AS_A_MAC % 0)
    page.route("**/*.wasm", lambda route: held.append(route))
    with serving(watched) as server:
        page.goto(server.url)
        bar = page.locator("#boot-progress")
        expect(bar).not_to_have_js_property("value", 0)
        expect(bar).to_be_visible()
        expect(page.locator("[data-place=pyramid][data-face=up]")).to_have_count(28)
        expect(page.locator("#game")).to_have_attribute("data-state", "loading")
        assert bar.evaluate("bar => bar.value") < 0.5
        words = page.get_by_role("status").filter(has_text="still loading")
        expect(words).to_be_visible()
        assert page.evaluate("performance.now()") > 1990

        held[0].continue_()
        wait_until_live(page)
        expect(bar).to_be_hidden()
        expect(words).to_be_hidden()
        expect_guarded_pythons(page, wasm_gc_modules=2)


def test_an_ipad_plays_without_pyodides_wasm_gc_modules_from_the_plainest_host(new_page, watched):
    page = new_page(**SMALL_AND_STILL)
    page.add_init_script(WATCH_PYTHON + NOTE_EXPORTS + AS_A_MAC % 5)
    with serving(watched, PlainHost) as server:
        page.goto(server.url + DEAL)
        play_first_pair(page)
        expect_guarded_pythons(page, wasm_gc_modules=0)


def test_a_browser_without_webassembly_is_told_so(page, site_url):
    page.add_init_script("delete window.WebAssembly")
    page.goto(site_url)
    assert "needs WebAssembly" in failure_shown(page)


@pytest.mark.parametrize(
    ("browser_is", "advice"),
    [
        ("CSS.supports = (...asked) => !/:has/.test(asked)", "Update it"),
        ("CSS.supports = (...asked) => !/color-mix/.test(asked)", "Update it"),
        (f"{FROM_2018}; {AS_A_MAC % 5}", "iPadOS 16.4"),
    ],
    ids=["Firefox 120", "Chrome 110", "iOS 12"],
)
def test_an_old_browser_gets_advice_that_can_help_it(page, site_url, browser_is, advice):
    page.add_init_script(browser_is)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(site_url)
    assert advice in failure_shown(page)
    assert [url for url in fetched if url.endswith((".wasm", ".bin"))] == []
    page.goto(site_url + "?lang=de")
    expect(page.locator("html[lang=de] #boot-error-text")).to_contain_text("Gerät")
    assert page.locator("body").inner_text().split() == page.inner_text("#boot-error").split()


def test_a_browser_that_can_read_no_other_script_is_still_told_that_it_is_too_old(page, site):
    def unless_the_check(script):
        return script[0] if "old-ios" in script[0] else ""

    html = (site / "index.html").read_text("utf-8")
    html = re.sub("<script>.*?</script>", unless_the_check, html, flags=re.DOTALL)
    page.add_init_script(f"{FROM_2018}; delete window.CSS")
    with serving(files_in(site) | {"index.html": html.encode()}) as server:
        page.goto(server.url)
        assert "too old" in failure_shown(page)


def test_running_out_of_memory_is_reported(new_page, site_url):
    page = new_page("Out of memory", **SMALL_AND_STILL)
    page.add_init_script(
        """const { instantiate } = WebAssembly;
        WebAssembly.instantiate = (module, imports) =>
          imports ? Promise.reject(new RangeError("Out of memory")) : instantiate(module);"""
    )
    page.goto(site_url)
    assert "(Out of memory)" in failure_shown(page)


def test_an_error_in_python_is_reported(new_page, parts):
    page = new_page("No module named", **SMALL_AND_STILL)
    with serving(static_site(parts | {"game.bin": deflated(marshal.dumps({}))})) as server:
        page.goto(server.url)
        assert "No module named 'game'" in failure_shown(page)


def test_the_unbuilt_page_says_how_to_build_it(page):
    page.goto((ROOT / "index.html").as_uri())
    assert "python3 run.py" in failure_shown(page)


def test_the_built_folder_opened_by_double_click_points_to_the_single_file(new_page, site):
    page = new_page(expected_errors="manifest|ERR_FAILED")
    page.goto((site / "index.html").as_uri())
    assert "--single-file" in failure_shown(page)


def test_the_policy_stops_eval_and_injected_scripts(new_page, site_url):
    page = without_python(new_page("Content Security Policy", **SMALL_AND_STILL))
    page.goto(site_url, wait_until="domcontentloaded")
    blocked = page.evaluate(
        """() => new Promise((resolve) => {
          const seen = [];
          addEventListener("securitypolicyviolation", ({ blockedURI }) => {
            if (seen.push(blockedURI) === 2) resolve(seen.sort());
          });
          document.body.append(Object.assign(document.createElement("script"), { text: "1" }));
          setTimeout(() => { try { eval("1"); } catch {} });
        })"""
    )
    assert blocked == ["eval", "inline"]


@pytest.mark.parametrize("sandbox", ["", "sandbox=allow-scripts"])
def test_an_open_frame_starts_its_solver_after_a_release_has_replaced_every_file(
    page, site, sandbox
):
    class Uncached(Handler):
        def headers_for(self, path):
            return super().headers_for(path) | {"Cache-Control": "no-store"}

    host = f'<link rel=icon href=data:,><iframe {sandbox} width=600 height=680 src="./{DEAL}">'
    with serving(files_in(site) | {"host.html": host.encode() + b"</iframe>"}, Uncached) as server:
        page.goto(server.url + "host.html")
        wait_until_live(page.frames[1])
        page.frames[1].evaluate(SCRIPTS_FETCHED)
        server.files = {}
        play_first_pair(page.frames[1])
        get_proven_hint(page.frames[1])
