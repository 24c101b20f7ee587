"""Playing with the network gone, and new releases."""

import re
import zipfile
import zlib

import pytest
from playwright.sync_api import expect

from game.site.bytecode import deflated
from game.site.output import write_zip
from game.site.static_site import static_site
from tests.browser.chromium import launch_chromium
from tests.browser.hosting import SUB_PATH, Host, files_in, serving, under
from tests.browser.short_game import (
    DEAL,
    SMALL_AND_STILL,
    get_proven_hint,
    play_first_pair,
    wait_until_live,
)

# Looks for a release, waits for the outcome, and says whether a new one has taken over.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed));
  }
  const page = await (await fetch("index.html")).text();
  return page.includes("<i id=new>");
}"""
# The rules page starts no Python, so tests of the service worker alone register it from there.
REGISTER = """async () => {
  await navigator.serviceWorker.register("sw.js");
  await new Promise((taken) => navigator.serviceWorker.addEventListener("controllerchange", taken));
}"""
# The page asks its service worker when it starts, and again when the network comes back.
ASK_AGAIN = """() => {
  delete document.documentElement.dataset.offline;
  dispatchEvent(new Event("online"));
}"""
CACHED = """async () => {
  const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(opened.map((cache) => cache.keys()));
  return requests.flat().map((request) => new URL(request.url).pathname);
}"""


@pytest.fixture(scope="module")
def old(parts):
    return under(SUB_PATH, static_site(parts))


def release(parts, mark):
    """A release with another page, game and worker, on the same runtime."""
    changed = {
        "index.html": parts["index.html"].replace(b"<body>", b"<body><i id=new></i>"),
        "game.bin": deflated(zlib.decompress(parts["game.bin"]) + mark),
        "worker.js": parts["worker.js"] + b"//" + mark,
    }
    return under(SUB_PATH, static_site(parts | changed))


@pytest.fixture
def host(old):
    with serving(old, Host) as server:
        server.home = server.url + SUB_PATH
        yield server


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow", **SMALL_AND_STILL)


def keep_site(page, home):
    page.goto(home + "rules.html")
    page.evaluate(REGISTER)


def wait_until_ready(page):
    wait_until_live(page)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def assets(files):
    return {"/" + path for path in files if "/assets/" in path}


def cached_assets(page):
    return {path for path in page.evaluate(CACHED) if "/assets/" in path}


class OddHost(Host):
    """Serves rules.html as rules, refuses the manifest, and declares gzip wherever it sees it."""

    def answer(self):
        if self.path.endswith("/rules.html"):
            self.send_response(308)
            self.send_header("Location", "rules")
            self.end_headers()
            return b""
        self.path = re.sub("/rules$", "/rules.html", self.path).replace(".webmanifest", ".refused")
        return super().answer()

    def headers_for(self, path):
        is_gzip = self.server.files.get(path, b"").startswith(b"\x1f\x8b")
        return super().headers_for(path) | ({"Content-Encoding": "gzip"} if is_gzip else {})


def test_after_one_visit_to_the_unpacked_zip_every_kind_of_page_works_without_the_network(
    new_page, host, old, parts, tmp_path
):
    write_zip(static_site(parts), tmp_path / "site.zip")
    with zipfile.ZipFile(tmp_path / "site.zip") as archive:
        archive.extractall(tmp_path / "host" / SUB_PATH)
    host.RequestHandlerClass, host.files = OddHost, files_in(tmp_path / "host")
    page = new_page("[Mm]anifest", service_workers="allow", **SMALL_AND_STILL)
    page.goto(host.home + "de/" + DEAL)
    play_first_pair(page)
    wait_until_ready(page)
    page.locator("#game [data-action=open-menu]").click()
    page.locator("#menu-more summary").click()
    expect(page.locator("dialog[open]").locator(".offline")).to_be_visible()

    # Any site on this origin can empty the cache. It is filled again before the page says "ready".
    page.evaluate("caches.keys().then((all) => Promise.all(all.map((one) => caches.delete(one))))")
    page.evaluate(ASK_AGAIN)
    wait_until_ready(page)
    assert cached_assets(page) == assets(old)

    host.is_up = False
    assert not [path for path in host.requests if re.search("solver|/fr/", path)]
    # A language that was never fetched gives way to English, which has the same save.
    page.goto(host.home + f"index.html{DEAL}&lang=fr&utm_source=chat#top")
    expect(page.locator("html[lang=en] #warning")).to_contain_text("in English for now")
    wait_until_ready(page)
    expect(page.locator("[data-moves]")).to_have_text("1")
    get_proven_hint(page)
    page.goto(host.home + "de/solver.html")
    expect(page.locator("html[lang=de] dialog#solver")).to_be_visible()
    for name in ("solver.html", "de/solver.html"):
        kept = page.evaluate("async (url) => (await fetch(url)).text()", host.home + name)
        assert kept == old[SUB_PATH + name].decode()
    for name, heading in {"rules": "Strategy", "de/rules.html": "Strategie"}.items():
        page.goto(host.home + name)
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
    page.goto(host.home + "de?deal=5")
    expect(page).to_have_url(re.compile(re.escape(host.home + "de/?deal=5")))
    page.goto(host.home + "start.html")
    expect(page.locator("#play")).to_be_visible()
    assert "Pyodide" in page.evaluate("async () => (await fetch('licenses.txt')).text()")


def test_it_can_be_installed_and_keeps_using_the_webassembly_that_the_browser_has_compiled(
    playwright, watch, old, tmp_path
):
    wasm = "/" + next(path for path in old if path.endswith(".wasm"))
    mark_our_copy = """async (path) =>
      (await caches.open((await caches.keys())[0])).put(path, new Response("ours"))"""
    beginning = "async (path) => (await (await fetch(path)).text()).slice(0, 4)"
    # A private window, which is what new_page gives, installs nothing and caches no large file.
    launch = playwright.chromium.launch_persistent_context
    with serving(old) as server, launch_chromium(launch, user_data_dir=tmp_path) as context:
        watch(context)
        page, home = context.new_page(), server.url + SUB_PATH
        keep_site(page, home)
        devtools = context.new_cdp_session(page)
        manifest = devtools.send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == home
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}

        page.evaluate(mark_our_copy, wasm)
        assert page.evaluate(beginning, wasm) == "\0asm"
        devtools.send("Network.clearBrowserCache")
        assert page.evaluate(beginning, wasm) == "ours"


def test_a_release_spares_the_open_game_its_save_and_other_sites_and_fetches_only_changes(
    page, host, parts, old
):
    new, neighbour = release(parts, b"new"), under("another/", static_site(parts))
    host.files = old | neighbour
    keep_site(page, host.url + "another/")
    page.evaluate("async () => (await caches.open('blog')).put('/blog/post', new Response(''))")
    page.clock.install()
    page.goto(host.home + DEAL)
    play_first_pair(page)
    wait_until_ready(page)
    get_proven_hint(page)

    # A game that is left open looks for a release every hour.
    page.evaluate(
        """() => navigator.serviceWorker.addEventListener("controllerchange", () => {
          document.body.dataset.released = "";
        })"""
    )
    host.files = new
    host.requests.clear()
    page.clock.fast_forward("01:00:00")
    expect(page.locator("body[data-released]")).to_be_attached()
    assert assets(new) - assets(old) == {path for path in host.requests if "/assets/" in path}

    # Another tab gets the new release whole, while the open game keeps its own files.
    host.is_up = False
    second = page.context.new_page()
    asked = []
    second.on("request", lambda request: asked.append(request.url))
    second.goto(host.home)
    wait_until_ready(second)
    expect(second.locator("#new")).to_be_attached()
    expect(second.locator("[data-moves]")).to_have_text("1")
    assert {url for url in asked if "/assets/" in url} <= {host.url + path for path in new}
    expect(page.locator("body[data-released]")).to_be_attached()
    assert cached_assets(second) == assets(old | new | neighbour)

    page.goto(host.url + "another/rules.html")
    second.evaluate(ASK_AGAIN)
    wait_until_ready(second)
    assert cached_assets(second) == assets(new | neighbour)
    assert "/blog/post" in second.evaluate(CACHED)


@pytest.mark.without_solver
def test_an_update_that_is_cut_off_or_stale_leaves_the_old_release_whole(page, host, parts, old):
    keep_site(page, host.home)
    page.evaluate("window.first = navigator.serviceWorker.controller")
    index = SUB_PATH + "index.html"
    for fault in ("missing", "cut off", "stale"):
        new = release(parts, fault.encode())
        game = next(path for path in new if "/game-" in path)
        host.files = {
            "missing": {path: data for path, data in new.items() if path != game},
            "cut off": new | {game: new[game][:1000]},
            "stale": new | {index: old[index]},
        }[fault]
        host.requests.clear()
        assert not page.evaluate(UPDATE), fault
        assert host.requests[f"/{SUB_PATH}sw.js"]
        assert page.evaluate("navigator.serviceWorker.controller === first")
        assert cached_assets(page) >= assets(old)

    # Had the stale page been cached as the new one, it would be served from now on.
    host.files = new
    assert page.evaluate(UPDATE)


class MovedHost(Host):
    def answer(self):
        if not self.path.startswith("/" + SUB_PATH):
            return super().answer()
        self.send_response(301)
        self.send_header("Location", self.server.new_home + self.path.removeprefix("/" + SUB_PATH))
        self.end_headers()
        return b""


@pytest.mark.without_solver
def test_a_player_follows_a_site_that_moves_and_is_asked_first_if_saves_would_stay_behind(
    new_page, host, parts
):
    page = new_page("redirect|same-origin", service_workers="allow", **SMALL_AND_STILL)
    keep_site(page, host.home)
    host.RequestHandlerClass = MovedHost
    with serving({"index.html": b"<link rel=icon href=data:,>"}) as elsewhere:
        host.new_home = elsewhere.url
        page.goto(host.home + DEAL)
        expect(page.locator("#warning")).to_contain_text("export them here first")
        play_first_pair(page)
        page.get_by_role("link", name="Go to the new address").click()
        expect(page).to_have_url(elsewhere.url + DEAL)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    host.RequestHandlerClass = Host
    page.goto(host.home + DEAL)
    wait_until_ready(page)
    host.RequestHandlerClass, host.new_home = MovedHost, host.url + "new/"
    host.files = under("new/", static_site(parts))
    # A game that is left open looks for a release whenever it is shown again.
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("html")).to_have_attribute("data-offline", "moved")
    page.goto(host.home + "rules.html")
    expect(page).to_have_url(host.new_home + "rules.html")
